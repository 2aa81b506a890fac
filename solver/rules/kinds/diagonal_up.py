"""No digit repeats on the diagonal from the bottom left to the top right."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Distinct
from solver.rules.drawing import Part, diagonal
from solver.rules.geometry import Geometry
from solver.rules.relations import no_repeat
from solver.rules.shapes import switch

SHAPE = switch()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return no_repeat(digits, _diagonal(grid))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Distinct(_diagonal(grid), house="antidiagonal")]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    cells = _diagonal(grid)
    return [diagonal(cells[0], cells[-1])]


def _diagonal(grid: Geometry) -> "list[int]":
    return [(n + 1) * (grid.size - 1) for n in range(grid.size)]
