"""What the rules look like: the board's lines, the cages' totals, and the rules by name."""

from solver.render.figure import figure, note_grid, totals
from solver.rules.ruleset import CLASSIC
from solver.rules.variants import variant_of, windows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.ruleset import Rules
    from ui.state import Handlers, State, View

_SMALLEST_ZOOMED = 12

_last_drawn: "list[tuple[Rules, View]]" = []


def _draw(rules: "Rules") -> "View":
    size, labels = rules.size, totals(rules)
    across, down, span = note_grid(rules)
    box = {"viewBox": f"0 0 {size} {size}"}
    elements: View = {
        "paper": {"style": f"--size:{size};--across:{across};--down:{down};--span:{span}"},
        "lines": box,
        "marks": box,
        "totals": {"count": len(labels)},
    }
    for role, path in figure(rules).items():
        elements["line-" + role] = {"d": path}
    for index, (cell, total) in enumerate(labels):
        place = f"--row:{cell // size};--column:{cell % size}"
        elements[f"totals-{index}"] = {"text": str(total), "style": place}
    return elements


def names(rules: "Rules") -> "list[str]":
    """The keys of the phrases that name a variant's rules."""
    variant = variant_of(rules)
    found = list(variant.flags)
    if "diagonal" in found and "antidiagonal" in found:
        found = ["diagonals"] + found[2:]
    if variant.regions:
        found.append("jigsaw")
    if variant.extras:
        found.append("windoku" if variant.extras == windows(rules.size) else "extra")
    return found + (["killer"] if variant.cages else [])


def _zoom(state: "State", _: None) -> None:
    state.zoomed = not state.zoomed
    state.cause("focus")


ACTIONS: "Handlers" = {"zoom": _zoom}


def view(state: "State") -> "View":
    """Some rules have no drawing, so all are named under the board."""
    rules = state.puzzle.rules
    if not _last_drawn or _last_drawn[0][0] is not rules:
        _last_drawn[:] = [(rules, _draw(rules))]
    elements = dict(_last_drawn[0][1])
    words = [f"{rules.size}×{rules.size}"] + [state.say("rule_" + name) for name in names(rules)]
    elements["board"] = {"data-zoomed": "" if state.zoomed else None}
    elements["rules-line"] = {"hidden": rules is CLASSIC}
    elements["rules-named"] = {"text": " · ".join(words)}
    elements["zoom"] = {
        "hidden": rules.size < _SMALLEST_ZOOMED,
        "text": state.say("zoom_out" if state.zoomed else "zoom_in"),
    }
    return elements
