"""No digit repeats in a window: a box set one cell in from the edge and from the next window."""

from solver.messages import Message
from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Distinct
from solver.rules.drawing import Part, outline, shade
from solver.rules.geometry import Geometry, box_shape
from solver.rules.relations import no_repeat
from solver.rules.shapes import switch


def _needs_windows(_: Clue, grid: Geometry) -> "Message | None":
    return None if _windows(grid) else Message("clue.needs_square_boxes", size=grid.size)


SHAPE = switch(_needs_windows)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(no_repeat(digits, window) for window in _windows(grid))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Distinct(window, house="extra") for window in _windows(grid)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    windows = _windows(grid)
    shaded = shade([cell for cells in windows for cell in cells], "grey")
    return [shaded] + [outline(cells, "fine") for cells in windows]


def _windows(grid: Geometry) -> "list[list[int]]":
    size, (height, width) = grid.size, box_shape(grid.size)
    starts = range(1, size - width, width + 1) if height == width else ()
    return [
        [(top + n // width) * size + left + n % width for n in range(size)]
        for top in starts
        for left in starts
    ]
