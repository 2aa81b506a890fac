"""Every 2×2 square holds a low, a middle and a high digit."""

from solver.rules.clue import Clue
from solver.rules.constraints import Automaton, Constraint
from solver.rules.drawing import Part
from solver.rules.geometry import Geometry
from solver.rules.relations import third_of
from solver.rules.shapes import needs_thirds, switch

SHAPE = switch(needs_thirds)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    thirds = [{third_of(digits[c], grid.size) for c in square} for square in _squares(grid)]
    return all(len(each) == 3 for each in thirds)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Automaton(square, (grid.size, 0), _step, _accept) for square in _squares(grid)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return []


def _squares(grid: Geometry) -> "list[tuple[int, ...]]":
    return [(first, first + 1, last - 1, last) for first, last in grid.pairs((1, 1))]


def _step(state: "tuple[int, int]", _: int, digit: int) -> "tuple[int, int]":
    size, seen = state
    return size, seen | 1 << third_of(digit, size)


def _accept(state: "tuple[int, int]") -> bool:
    return state[1] == 0b111
