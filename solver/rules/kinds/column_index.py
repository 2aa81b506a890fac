"""A digit d in a marked cell says that column d of its row holds the cell's column number."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint
from solver.rules.drawing import Part, axis, shade
from solver.rules.geometry import Geometry
from solver.rules.relations import points_at
from solver.rules.shapes import marks

SHAPE = marks()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    size = grid.size
    return all(digits[grid.row(c // size)[digits[c] - 1]] == c % size + 1 for c in clue.cells)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    size = grid.size
    return [it for c in clue.cells for it in points_at(c, grid.row(c // size), c % size + 1)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [shade(clue.cells, "red"), axis(clue.cells, upright=False)]
