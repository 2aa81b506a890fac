"""The cells add up to the value, and digits may repeat."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Sum
from solver.rules.drawing import Part, outline
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import Value, cell_list

SHAPE = cell_list(Value())


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return sum(along(digits, clue.cells)) == clue.value


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Sum(clue.cells, SHAPE.value_of(clue, grid))]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [outline(clue.cells, "dotted", clue.value)]
