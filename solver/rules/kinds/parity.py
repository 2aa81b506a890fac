"""A parity line: odd and even digits alternate."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint
from solver.rules.drawing import Part, stroke
from solver.rules.geometry import Geometry
from solver.rules.relations import cycle, steps
from solver.rules.shapes import line

SHAPE = line()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all((digits[a] + digits[b]) % 2 for a, b in steps(clue.cells))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return cycle(clue.cells, 2, [digit % 2 for digit in range(1, grid.size + 1)])


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [stroke(clue.cells, "red", 0.07, "zigzag")]
