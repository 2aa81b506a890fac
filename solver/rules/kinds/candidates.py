"""Each marked cell holds one of the clue's digits."""

from solver.rules.clue import Clue
from solver.rules.constraints import Allowed, Constraint
from solver.rules.digits import SYMBOLS
from solver.rules.drawing import Part, corner_text
from solver.rules.geometry import Geometry
from solver.rules.shapes import marks

SHAPE = marks(digits=True)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(digits[cell] in clue.digits for cell in clue.cells)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Allowed(cell, clue.digits) for cell in clue.cells]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    symbols = "".join([SYMBOLS[digit] for digit in sorted(set(clue.digits))])
    return [corner_text(clue.cells, "{" + symbols + "}")]
