"""How a command fails."""

import sys

from solver.messages import Message


class CommandError(Exception):
    """A command can't go on, for a reason that its user can put right."""

    def __init__(self, message: Message) -> None:
        super().__init__(message.text())
        self.message = message


def complain(message: Message, language: str) -> None:
    """Tell the user what went wrong, after whatever was printed before."""
    sys.stdout.flush()
    if sys.stderr.isatty() and "tqdm" in sys.modules:
        from tqdm import tqdm

        tqdm.write(f"jiugong: {message.text(language)}", file=sys.stderr)  # Clear of the bar.
    else:
        print(f"jiugong: {message.text(language)}", file=sys.stderr)


def describe_os_error(error: OSError, name: str) -> Message:
    """The system's own reason, with the file that it concerns."""
    return Message("cli.system_error", name=name, reason=error.strerror or str(error))
