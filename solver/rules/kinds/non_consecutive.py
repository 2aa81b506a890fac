"""Neighbours with no dot of either colour don't differ by 1."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Pair
from solver.rules.drawing import Part
from solver.rules.geometry import Geometry
from solver.rules.shapes import switch

_MARKS = ("white_dot", "black_dot")

SHAPE = switch()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(_not_consecutive(digits[a], digits[b]) for a, b in grid.bare_edges(*_MARKS))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Pair(a, b, _not_consecutive) for a, b in grid.bare_edges(*_MARKS)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return []


def _not_consecutive(first: int, second: int) -> bool:
    return abs(first - second) != 1
