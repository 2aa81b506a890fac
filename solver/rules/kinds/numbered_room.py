"""A numbered room: the Xth digit is the value, X being the first digit."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint
from solver.rules.drawing import Part, outside_number
from solver.rules.geometry import Geometry
from solver.rules.relations import points_at
from solver.rules.shapes import Value, outside

SHAPE = outside(Value())


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return digits[clue.cells[digits[clue.cells[0]] - 1]] == clue.value


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return points_at(clue.cells[0], clue.cells, SHAPE.value_of(clue, grid))


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [outside_number(clue.cells, clue.value, "diamond")]
