"""An X-sum: the first X digits total the value, X being the first digit."""

from solver.rules.clue import Clue
from solver.rules.constraints import Automaton, Constraint
from solver.rules.drawing import Part, outside_number
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import Value, outside

SHAPE = outside(Value())


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    held = along(digits, clue.cells)
    return sum(held[: held[0]]) == clue.value


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Automaton(clue.cells, (0, clue.value), _step)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [outside_number(clue.cells, clue.value, "circle")]


def _step(state: "tuple[int, int]", place: int, digit: int) -> "tuple[int, int] | None":
    left, owed = state
    if place and not left:
        return state
    left, owed = (left if place else digit) - 1, owed - digit
    least = left * (left + 1) // 2  # The digits of a row or a column all differ.
    return (left, owed) if (owed >= least if left else owed == 0) else None
