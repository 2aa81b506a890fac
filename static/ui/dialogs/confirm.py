"""The question that comes before a game's solution is shown."""

from ui.app.state import Dialog


class ConfirmSolution(Dialog):
    """Its buttons name the game's own actions."""

    name = "confirm"
    template = "dialogs/confirm"
