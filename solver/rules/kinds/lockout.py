"""A lockout line: the ends differ by at least the value, and the rest lie outside them."""

from solver.rules.clue import Clue
from solver.rules.constraints import Automaton, Constraint
from solver.rules.drawing import RING, Part, stroke, token
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import Value, line

SHAPE = line(value=Value(default=lambda _: 4))


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    held = along(digits, clue.cells)
    low, high = sorted([held[0], held[-1]])
    is_wide = high - low >= SHAPE.value_of(clue, grid)
    return is_wide and not any(low <= digit <= high for digit in held[1:-1])


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    start = (SHAPE.value_of(clue, grid), 0, 0)
    return [Automaton(clue.cells[-1:] + clue.cells[:-1], start, _step)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    ends = clue.cells[0], clue.cells[-1]
    value = SHAPE.unusual_value(clue, grid)
    return [
        stroke(clue.cells, "blue", 0.1, value=value, gaps=(RING, RING)),
        token(ends, "diamond", 0.47, edge="blue"),
    ]


def _step(state: "tuple[int, int, int]", place: int, digit: int) -> "tuple[int, int, int] | None":
    """Read the two ends, which come first, and then reject any digit that isn't outside them."""
    gap, low, high = state
    if place == 0:
        return gap, digit, digit
    if place == 1:
        return (gap, min(low, digit), max(high, digit)) if abs(digit - low) >= gap else None
    return None if low <= digit <= high else state
