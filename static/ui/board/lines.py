"""What the rules look like: the board's lines, and the drawing of the clues."""

from solver.render.figure import figure_of, note_grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from solver.model.graphics import Graphic
    from solver.model.puzzle import Puzzle
    from solver.rules.clue import Clue
    from solver.rules.ruleset import Rules
    from ui.app.state import Json, View
    from ui.board.drawing import Node

_last_drawn: "list[tuple[Rules, tuple[Graphic, ...], View]]" = []


def placement(rules: "Rules", margins: "Sequence[float]") -> "Json":
    """Return the properties that keep the board square, with the grid and its margins centred."""
    across, down, span = note_grid(rules)
    left, top, right, bottom = margins
    room = max(left + right, top + bottom)
    sizes = f"--size:{rules.size};--across:{across};--down:{down};--span:{span};--room:{room:.3f};"
    place = f"--left:{(room + left - right) / 2:.3f};--top:{(room + top - bottom) / 2:.3f}"
    return {"style": sizes + place, "data-margins": "" if room else None}


def _draw(rules: "Rules", graphics: "tuple[Graphic, ...]") -> "View":
    size, figure = rules.size, figure_of(rules)
    margins = list(figure.margins)
    under: list[Node] = []
    over: list[Node] = []
    if graphics:
        from ui.board.graphics import layers

        under, over, needed = layers(graphics, size)
        margins = [max(pair) for pair in zip(margins, needed)]
    if rules.clues:
        from ui.board import drawing

        below, above = drawing.layers(figure)
        under, over = under + below, over + above
    flags = {
        "data-drawn": "" if under or over else None,
        "data-labels": "" if figure.has_labels else None,
    }
    box = {"viewBox": f"0 0 {size} {size}"}
    return {
        "board": dict(placement(rules, margins), **flags),
        "washes": box,
        "lines": box,
        "marks": box,
        "line-thin": {"d": figure.thin},
        "line-thick": {"d": figure.thick},
        "clues-under": {"nodes": under},
        "clues-over": {"nodes": over},
    }


def _labels(size: int) -> "list[Node]":
    """Number the rows and the columns. Offsets are in pixels, since the gutter doesn't scale."""
    nodes: list[Node] = []
    for index in range(size):
        along = f"{100 * (index + 0.5) / size:.2f}%"
        for side, x, y in (("across", along, "-7"), ("down", "-8", along)):
            attributes = [("x", x), ("y", y), ("font-size", "10"), ("class", side)]
            nodes.append(("text", attributes, str(index + 1)))
    return nodes


def view(puzzle: "Puzzle", flags: "dict[Clue, str]", is_zoomed: bool, is_labelled: bool) -> "View":
    """Describe the lines and the clues, with the flagged ones picked out, and the labels."""
    rules, graphics = puzzle.rules, puzzle.details.graphics
    if not _last_drawn or _last_drawn[0][0] is not rules or _last_drawn[0][1] != graphics:
        _last_drawn[:] = [(rules, graphics, _draw(rules, graphics))]
    elements = dict(_last_drawn[0][2])
    modes = {"data-zoomed": "" if is_zoomed else None, "data-labelled": "" if is_labelled else None}
    elements["board"] = dict(elements["board"], **modes)
    if is_labelled:
        elements["labels"] = {"nodes": _labels(rules.size)}
    elements["flagged"] = {"nodes": []}
    if flags:
        from ui.board import drawing

        elements["flagged"] = {"nodes": drawing.flagged(figure_of(rules), rules, flags)}
    return elements
