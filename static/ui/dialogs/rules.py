"""A puzzle's size, and the switches for rules that need no drawing."""

from solver.rules.clue import Clue
from solver.rules.geometry import SIZES
from solver.rules.registry import kind_of
from ui.app.state import Dialog, pressed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.ruleset import Rules
    from ui.app.state import Handlers, State, View

_SWITCHES = ("diagonal_down", "diagonal_up", "windoku", "disjoint", "anti_knight", "anti_king")
_SIZES = SIZES + (5, 7)


class RulesDialog(Dialog):
    """The Make screen takes its buttons' actions, and tells it the rules that result."""

    name = "rules"
    template = "dialogs/rules"

    def __init__(self, rules: "Rules") -> None:
        super().__init__()
        self.rules = rules

    def actions(self) -> "Handlers":
        return {"show": self._show}

    def _show(self, state: "State", rules: "Rules") -> None:
        self.rules = rules
        state.cause("set_value", ("rules-size", str(rules.size)))  # a size may have been refused

    def view(self, state: "State") -> "View":
        rules = self.rules
        sizes = sorted(set(_SIZES + (rules.size,)))
        elements: View = {
            "rules-size": {"count": len(sizes)},
            "rules-note": state.note(state.say("make.resizing")),
        }
        for index, size in enumerate(sizes):
            option = {"value": str(size), "text": f"{size}×{size}", "selected": size == rules.size}
            elements[f"rules-size-{index}"] = option
        for kind in _SWITCHES:
            is_unfit = bool(kind_of(kind).SHAPE.fault(Clue(kind), rules))
            elements["switch-" + kind] = dict(
                pressed(Clue(kind) in rules.clues), unavailable=is_unfit
            )
        return elements
