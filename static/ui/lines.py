"""What the rules look like: the board's lines, and the drawing of the clues."""

from solver.render.figure import figure_of, note_grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.clue import Clue
    from solver.rules.ruleset import Rules
    from ui.state import Handlers, State, View

_SMALLEST_ZOOMED = 12

_last_drawn: "list[tuple[Rules, View]]" = []


def _draw(rules: "Rules") -> "View":
    size, figure = rules.size, figure_of(rules)
    across, down, span = note_grid(rules)
    # The board stays square, with the grid and its margins in the middle.
    left, top, right, bottom = figure.margins
    room = max(left + right, top + bottom)
    sizes = f"--size:{size};--across:{across};--down:{down};--span:{span};--room:{room:.3f};"
    place = f"--left:{(room + left - right) / 2:.3f};--top:{(room + top - bottom) / 2:.3f}"
    box = {"viewBox": f"0 0 {size} {size}"}
    elements: View = {
        "board": {
            "style": sizes + place,
            "data-margins": "" if room else None,
            "data-drawn": "" if figure.under or figure.over else None,
            "data-labels": "" if figure.has_labels else None,
        },
        "lines": box,
        "marks": box,
        "line-thin": {"d": figure.thin},
        "line-thick": {"d": figure.thick},
        "clues-under": {"nodes": []},
        "clues-over": {"nodes": []},
    }
    if rules.clues:
        from ui import drawing

        under, over = drawing.layers(figure)
        elements["clues-under"], elements["clues-over"] = {"nodes": under}, {"nodes": over}
    return elements


def _zoom(state: "State", _: None) -> None:
    state.zoomed = not state.zoomed
    state.cause("focus")


ACTIONS: "Handlers" = {"zoom": _zoom}


def view(state: "State", flags: "dict[Clue, str]") -> "View":
    """The drawing, with the flagged clues picked out, and the zoom."""
    rules = state.puzzle.rules
    if not _last_drawn or _last_drawn[0][0] is not rules:
        _last_drawn[:] = [(rules, _draw(rules))]
    elements = dict(_last_drawn[0][1])
    elements["board"] = dict(elements["board"], **{"data-zoomed": "" if state.zoomed else None})
    elements["flagged"] = {"nodes": []}
    if flags:
        from ui import drawing

        elements["flagged"] = {"nodes": drawing.flagged(figure_of(rules), rules, flags)}
    elements["zoom"] = {
        "hidden": rules.size < _SMALLEST_ZOOMED,
        "text": state.say("zoom_out" if state.zoomed else "zoom_in"),
    }
    return elements
