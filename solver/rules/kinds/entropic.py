"""An entropic line: any three cells in a row hold a low, a middle and a high digit."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint
from solver.rules.drawing import Part, stroke
from solver.rules.geometry import Geometry
from solver.rules.relations import along, cycle, in_cycle, third_of
from solver.rules.shapes import line, needs_thirds

SHAPE = line(needs=needs_thirds)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return in_cycle([third_of(digit, grid.size) for digit in along(digits, clue.cells)], 3)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return cycle(clue.cells, 3, [third_of(digit, grid.size) for digit in range(1, grid.size + 1)])


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [stroke(clue.cells, "orange", 0.2, "dashed")]
