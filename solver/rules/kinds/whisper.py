"""A whisper line: each step differs by at least the value, by default half the size."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Pair
from solver.rules.drawing import Part, stroke
from solver.rules.geometry import Geometry
from solver.rules.relations import steps
from solver.rules.shapes import Value, line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

SHAPE = line(value=Value(default=lambda size: (size + 1) // 2))


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    gap = SHAPE.value_of(clue, grid)
    return all(abs(digits[a] - digits[b]) >= gap for a, b in steps(clue.cells))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Pair(a, b, _apart, SHAPE.value_of(clue, grid)) for a, b in steps(clue.cells)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [stroke(clue.cells, "green", 0.14, value=SHAPE.unusual_value(clue, grid))]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import true_lines

    return true_lines("whisper", solution, grid, rng, 6)


def _apart(first: int, second: int, gap: int) -> bool:
    return abs(first - second) >= gap
