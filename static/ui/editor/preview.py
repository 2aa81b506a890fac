"""Shows the sketch on the board as the clue that it will be."""

from solver.render.clues import ClueLayout
from solver.render.figure import LABEL_SIZE, figure_of
from solver.render.graphics import margins
from solver.rules.clue import Clue
from solver.rules.geometry import Geometry
from ui.board.drawing import node
from ui.board.lines import placement
from ui.editor.sketch import with_clue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.puzzle import Puzzle
    from solver.rules.ruleset import Rules
    from ui.app.state import Json, View
    from ui.editor.sketch import Sketch

_OUTSIDE_ROOM = 0.95


def drawable(sketch: "Sketch", rules: "Rules") -> "Clue | None":
    """Return the sketch's clue, with a stand-in for a missing number; None if it is invalid."""
    clue, shape = sketch.clue(), sketch.shape
    stand_in = Clue(clue.kind, clue.cells, 1 if shape.value else None, (1,) if shape.digits else ())
    return next((it for it in (clue, stand_in) if not shape.fault(it, rules)), None)


def overlay(sketch: "Sketch", rules: "Rules") -> "Json":
    """Unflag the clues while a sketch is changed, and join ordered cells that make no clue yet."""
    if not sketch.is_changed:
        return {}
    if drawable(sketch, rules) or not sketch.shape.ordered:
        return {"lit_clues": [], "clues": []}
    points = [f"{cell % rules.size}.5 {cell // rules.size}.5" for cell in sketch.cells]
    return {"paths": {"strong": "M" + "L".join(points)}}


def view(elements: "View", puzzle: "Puzzle", sketch: "Sketch") -> "View":
    """Describe the board's changed elements, with the sketch in place of the selected clue."""
    rules, board = puzzle.rules, dict(elements["board"])
    figure, shown = figure_of(rules), {"board": board}
    if sketch.shape.name == "outside":  # Making room only later would move the grid between taps.
        needed = zip(figure.margins, margins(puzzle.details.graphics, rules.size))
        board.update(placement(rules, [max(pair + (_OUTSIDE_ROOM,)) for pair in needed]))
    clue = drawable(sketch, rules) if sketch.is_changed else None
    if not clue:
        return shown
    grid = Geometry(rules.size, rules.regions, tuple(with_clue(rules.clues, sketch.original, clue)))
    stack = ClueLayout((clue,), grid, LABEL_SIZE).stack()
    if clue != sketch.clue():
        for mark in [mark for _, _, marks in stack for mark in marks if mark.text]:
            mark.text = "?"
    for name, layer in (("clues-under", figure.under), ("clues-over", figure.over)):
        nodes = elements[name]["nodes"]
        first = len(nodes) - len(layer)  # A file's own marks come before the clues.
        kept = [
            it
            for it, drawn in zip(nodes[first:], layer)
            if rules.clues[drawn.index] != sketch.original
        ]
        own = [
            ("g", [("data-sketch", clue.kind)], [node(mark) for mark in marks])
            for _, is_under, marks in stack
            if is_under == (layer is figure.under)
        ]
        shown[name] = {"nodes": nodes[:first] + kept + own}
    board["data-drawn"] = ""
    return shown
