"""Each marked cell is above every neighbour that lacks the same mark."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Pair
from solver.rules.drawing import Part, chevrons, shade
from solver.rules.geometry import Geometry
from solver.rules.relations import less
from solver.rules.shapes import marks

SHAPE = marks()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(digits[cell] > digits[other] for cell, other in grid.rim(clue))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Pair(other, cell, less) for cell, other in grid.rim(clue)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [shade(clue.cells, "grey"), chevrons(grid.rim(clue), outward=True)]
