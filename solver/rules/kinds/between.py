"""A between line: the inner digits lie strictly between the two ends."""

from solver.rules.clue import Clue
from solver.rules.constraints import Automaton, Constraint
from solver.rules.drawing import RING, Part, stroke, token
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import line

SHAPE = line()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    held = along(digits, clue.cells)
    low, high = sorted([held[0], held[-1]])
    return all(low < digit < high for digit in held[1:-1])


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Automaton(clue.cells[-1:] + clue.cells[:-1], (0, 0), _step)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    ends = clue.cells[0], clue.cells[-1]
    return [
        stroke(clue.cells, "grey", 0.12, gaps=(RING + 0.05, RING + 0.05)),
        token(ends, "circle", edge="pencil"),
    ]


def _step(ends: "tuple[int, int]", place: int, digit: int) -> "tuple[int, int] | None":
    """Read the two ends, which come first, and then reject any digit that isn't between them."""
    low, high = ends
    if place < 2:
        return (min(low, digit), max(high, digit)) if place else (digit, digit)
    return ends if low < digit < high else None
