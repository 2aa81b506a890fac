"""Cells a knight's move apart differ."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Distinct
from solver.rules.drawing import Part
from solver.rules.geometry import Geometry
from solver.rules.relations import no_repeat
from solver.rules.shapes import switch

_MOVES = ((1, -2), (1, 2), (2, -1), (2, 1))

SHAPE = switch()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(no_repeat(digits, pair) for pair in grid.pairs(*_MOVES))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Distinct(pair) for pair in grid.pairs(*_MOVES)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return []
