"""How a command fails."""

from solver.messages import Message


class CommandError(Exception):
    """A command can't go on, for a reason that its user can put right."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.text())
        self.message = message
