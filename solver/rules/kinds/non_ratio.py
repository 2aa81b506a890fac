"""Neighbours with no dot of either colour aren't in the ratio 1:2."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Pair
from solver.rules.drawing import Part
from solver.rules.geometry import Geometry
from solver.rules.shapes import switch

_MARKS = ("white_dot", "black_dot")

SHAPE = switch()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(_not_double(digits[a], digits[b]) for a, b in grid.bare_edges(*_MARKS))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Pair(a, b, _not_double) for a, b in grid.bare_edges(*_MARKS)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return []


def _not_double(first: int, second: int) -> bool:
    return first != 2 * second and second != 2 * first
