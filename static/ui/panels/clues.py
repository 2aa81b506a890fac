"""The list of a puzzle's clues, to select or remove."""

from ui.app.state import Panel
from ui.editor.words import clue_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.ruleset import Rules
    from ui.app.state import Handlers, State, View


class Clues(Panel):
    """A panel that stays open while clues are removed."""

    name = "clues"
    template = "panels/clues"
    focus = "clues-title"

    def __init__(self, rules: "Rules") -> None:
        super().__init__()
        self.rules = rules

    def actions(self) -> "Handlers":
        clues = self.rules.clues
        return {
            "pick": lambda state, index: state.then("pick_clue", clues[int(index)]),
            "remove": lambda state, index: state.then("remove_clue", clues[int(index)]),
            "show": self._show,
        }

    def _show(self, state: "State", rules: "Rules") -> None:
        self.rules = rules
        state.add_effect("focus_on", self.focus)

    def view(self, state: "State") -> "View":
        clues = self.rules.clues
        title = state.say("clues", count=len(clues)) if clues else state.say("make.no_clues")
        elements: View = {"clues-title": {"text": title}, "clues-list": {"count": len(clues)}}
        for index, clue in enumerate(clues):
            label = clue_label(state, clue, self.rules)
            elements[f"clues-list-{index}-words"] = {"text": label}
            elements[f"clues-list-{index}-remove"] = {
                "aria-label": state.say("make.remove_one", clue=label)
            }
        return elements
