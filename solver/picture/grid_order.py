"""Several grids in one picture: which to read, and the order of the rest."""

from collections.abc import Sequence
from math import dist

from solver.picture.boxes import drawn_box
from solver.picture.image import Image, Point
from solver.picture.lattice import SIZES, Lattice
from solver.picture.quads import Quad, area, centre, encloses, sides

_AS_LARGE = 0.8
_MOST_OBLONG = 1.4


def by_prominence(grids: Sequence[Lattice], image: Image) -> list[Lattice]:
    """Sort the grids largest first. Among equals, a centred one leads, then reading order."""
    middle = (image.width / 2, image.height / 2)

    def weight(grid: Lattice) -> float:
        # A table, a crossword or a keypad has no boxes.
        return area(grid.corners) * (1 if drawn_box(grid) else 0.5 if grid.size == 9 else 0.1)

    def is_aimed_at(grid: Lattice) -> bool:
        return dist(centre(grid.corners), middle) < max(sides(grid.corners)) / 4

    rest, ranked = list(grids), []
    while rest:
        least = _AS_LARGE * max(map(weight, rest))
        equals = _in_reading_order([grid for grid in rest if weight(grid) >= least], (1, 0))
        ranked += sorted(equals, key=is_aimed_at, reverse=True)
        rest = [grid for grid in rest if weight(grid) < least]
    return ranked


def other_grids(grids: Sequence[Lattice], chosen: Lattice, image: Image) -> list[Quad]:
    """List the other Sudoku grids wholly in view, in reading order as `chosen` is turned."""
    kept = [chosen]
    for grid in by_prominence(grids, image):
        apart = not any(_overlap(grid.corners, other.corners) for other in kept)
        if apart and _is_sudoku(grid, chosen) and all(map(image.holds, grid.corners)):
            kept.append(grid)
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = chosen.corners
    rightwards = (x1 - x0 + x2 - x3, y1 - y0 + y2 - y3)
    return [grid.corners for grid in _in_reading_order(kept, rightwards) if grid is not chosen]


def _overlap(one: Quad, other: Quad) -> bool:
    return encloses(one, centre(other)) or encloses(other, centre(one))


def _is_sudoku(grid: Lattice, chosen: Lattice) -> bool:
    """Tell whether the grid is square, and has boxes or matches a chosen grid that has none."""
    lengths = sides(grid.corners)
    if grid.size not in SIZES or grid.partial or max(lengths) > _MOST_OBLONG * min(lengths):
        return False
    scale = grid.mean_cell_side / chosen.mean_cell_side
    alike = grid.size == chosen.size and _AS_LARGE < scale < 1.25
    return bool(drawn_box(grid)) or (alike and not drawn_box(chosen))


def _in_reading_order(grids: list[Lattice], rightwards: Point) -> list[Lattice]:
    """Sort the grids row by row. Grids share a row if their centres are about level."""
    length = dist(rightwards, (0, 0))
    c, s = rightwards[0] / length, rightwards[1] / length

    def place(grid: Lattice) -> Point:
        x, y = centre(grid.corners)
        return x * c + y * s, y * c - x * s

    rest, ordered = sorted(grids, key=lambda grid: place(grid)[1]), []
    while rest:
        bottom = place(rest[0])[1] + max(sides(rest[0].corners)) / 2
        row = [grid for grid in rest if place(grid)[1] <= bottom]
        ordered += sorted(row, key=place)
        rest = rest[len(row) :]
    return ordered
