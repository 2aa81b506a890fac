"""A puzzle's size, the rules that need no drawing, and its title, author and words."""

from solver.model.details import LONGEST_NAME, LONGEST_TEXT
from solver.rules.clue import Clue
from solver.rules.geometry import SIZES
from solver.rules.registry import kind_names, kind_of
from ui.app.state import Dialog, pressed
from ui.board.clue_words import kind_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.puzzle import Puzzle
    from ui.app.state import Handlers, State, View

_SIZES = SIZES + (5, 7)


class RulesDialog(Dialog):
    """A dialog whose actions go to the Make screen, which sends back the changed puzzle."""

    name = "rules"
    template = "dialogs/rules"

    def __init__(self, puzzle: "Puzzle") -> None:
        super().__init__()
        self.rules, self.details = puzzle.rules, puzzle.details
        self.switches = [kind for kind in kind_names() if kind_of(kind).SHAPE.name == "switch"]

    def actions(self) -> "Handlers":
        return {
            "show": self._show,
            "switch": lambda state, index: state.then("switch", self.switches[int(index)]),
        }

    def _show(self, state: "State", puzzle: "Puzzle") -> None:
        self.rules = puzzle.rules
        # The size that was chosen may have been refused.
        state.add_effect("set_value", ("rules-size", str(puzzle.size)))

    def view(self, state: "State") -> "View":
        rules, details = self.rules, self.details
        sizes = sorted(set(_SIZES + (rules.size,)))
        elements: View = {
            "rules-size": {"count": len(sizes)},
            "rules-switches": {"count": len(self.switches)},
            "rules-note": state.note(state.say("make.resizing")),
            "rules-name": {"value": details.title, "maxlength": str(LONGEST_NAME)},
            "rules-author": {"value": details.author, "maxlength": str(LONGEST_NAME)},
            "rules-text": {"value": details.rules_text, "maxlength": str(LONGEST_TEXT)},
        }
        for index, size in enumerate(sizes):
            option = {"value": str(size), "text": f"{size}×{size}", "selected": size == rules.size}
            elements[f"rules-size-{index}"] = option
        for index, kind in enumerate(self.switches):
            elements[f"rules-switches-{index}"] = dict(
                pressed(Clue(kind) in rules.clues),
                text=kind_label(kind, state.language),
                unavailable=bool(kind_of(kind).SHAPE.fault(Clue(kind), rules)),
            )
        return elements
