"""A nabner line: no two of its digits are equal or consecutive."""

from solver.rules.clue import Clue
from solver.rules.constraints import Automaton, Constraint, Distinct
from solver.rules.drawing import Part, stroke
from solver.rules.geometry import Geometry
from solver.rules.relations import along, steps
from solver.rules.shapes import line

SHAPE = line()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(high - low > 1 for low, high in steps(sorted(along(digits, clue.cells))))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Distinct(clue.cells), Automaton(clue.cells, 0, _step)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [stroke(clue.cells, "yellow", 0.25, "holed")]


def _step(barred: int, _: int, digit: int) -> "int | None":
    return None if barred >> digit & 1 else barred | 0b111 << digit - 1
