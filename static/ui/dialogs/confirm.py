"""The question that comes before a game's solution is shown."""

from ui.app.state import Dialog


class ConfirmSolution(Dialog):
    """A dialog without handlers: its buttons name the game's own actions."""

    name = "confirm"
    template = "dialogs/confirm"
