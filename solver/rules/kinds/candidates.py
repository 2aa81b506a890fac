"""Each marked cell holds one of the clue's digits."""

from solver.rules.clue import Clue
from solver.rules.constraints import Allowed, Constraint
from solver.rules.geometry import Geometry
from solver.rules.shapes import marks

SHAPE = marks(digits=True)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(digits[cell] in clue.digits for cell in clue.cells)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Allowed(cell, clue.digits) for cell in clue.cells]
