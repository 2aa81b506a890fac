"""Giving a game a name."""

from solver.model.game_json import LONGEST_NAME
from ui.app.state import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Handlers, State, View


class Rename(Dialog):
    """The dialog for a game's name. An empty name brings back the default."""

    name = "rename"
    template = "dialogs/rename"

    def __init__(self, game: str, present: str, usual: str) -> None:
        super().__init__()
        self.game, self.present, self.usual = game, present, usual

    def actions(self) -> "Handlers":
        return {"save": self._save}

    def _save(self, state: "State", name: str) -> None:
        state.dialog = None
        state.then("games.renamed", {"id": self.game, "name": name.strip()[:LONGEST_NAME]})

    def view(self, state: "State") -> "View":
        field = {"value": self.present, "placeholder": self.usual, "maxlength": str(LONGEST_NAME)}
        return {"rename-name": field}
