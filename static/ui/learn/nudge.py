"""The second stage of a drill's help, in place of naming a technique that the learner knows."""

from solver.rules.digits import SYMBOLS
from ui.app.state import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.ruleset import Rules
    from ui.app.state import Json

_SINGLES = ("hidden_single_box", "hidden_single_line")
_SUBSETS = ("naked_pair", "hidden_pair", "naked_triple", "hidden_triple")
_ONE_DIGIT = (
    "pointing",
    "claiming",
    "x_wing",
    "swordfish",
    "finned_x_wing",
    "skyscraper",
    "two_string_kite",
    "simple_colouring",
    "x_chain",
)


def with_nudge(step: "Json", drill: str, rules: "Rules") -> "Json":
    """Return the step with a second stage that hints at this position but not the answer."""
    if drill in ("notes", "forcing_chain"):  # the first stage has already named the cell
        return step
    stages = list(step["stages"])
    changes = step["place"] or step["remove"]
    cell, digit = changes[0]
    cells, same = dict(stages[1]["cells"]), 0
    if drill in _SINGLES:
        words, same = phrase("learn.nudge_place", digit=SYMBOLS[digit]), digit
    elif drill in _ONE_DIGIT:
        words, same = phrase("learn.nudge_follow", digit=SYMBOLS[digit]), digit
    elif drill in _SUBSETS:
        cells["pattern"] = sorted(stages[-1]["cells"]["pattern"])
        words = phrase("learn.nudge_cells", cells=[rules.cell_name(it) for it in cells["pattern"]])
    elif drill == "last_cell":
        words = phrase("learn.nudge_missing")
    elif drill == "naked_single":
        cells["house"] = rules.peers[cell]
        words = phrase("learn.nudge_missing")
    elif step["place"]:
        cells["target"] = [cell]
        words = phrase("learn.nudge_cell", cell=rules.cell_name(cell))
    else:
        digits = [SYMBOLS[it] for it in sorted({digit for _, digit in changes})]
        words = phrase("learn.nudge_removes", digits=digits)
    stages[1] = dict(stages[1], words=words.translations(), cells=cells, same=same)
    return dict(step, stages=stages)
