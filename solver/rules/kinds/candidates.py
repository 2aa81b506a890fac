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
    runs: list[str] = []
    for digit in sorted(set(clue.digits)):
        if digit - 1 not in clue.digits:
            runs.append("")
        runs[-1] += SYMBOLS[digit]
    # Long runs are shortened, so that the text stays large enough to read.
    symbols = "".join([run if len(run) < 5 else f"{run[0]}-{run[-1]}" for run in runs])
    return [corner_text(clue.cells, "{" + symbols + "}")]
