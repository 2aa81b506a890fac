"""Neighbours with no X or V don't total 5 or 10."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Pair
from solver.rules.drawing import Part
from solver.rules.geometry import Geometry
from solver.rules.shapes import switch

_MARKS = ("x", "v")

SHAPE = switch()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(_not_five_or_ten(digits[a], digits[b]) for a, b in grid.bare_edges(*_MARKS))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Pair(a, b, _not_five_or_ten) for a, b in grid.bare_edges(*_MARKS)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return []


def _not_five_or_ten(first: int, second: int) -> bool:
    return first + second not in (5, 10)
