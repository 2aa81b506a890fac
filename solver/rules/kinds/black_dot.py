"""A black Kropki dot: one digit is the other times its value, which is usually 2."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Pair
from solver.rules.drawing import Part, dot
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import Value, edge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

SHAPE = edge(Value(default=lambda _: 2))


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    low, high = sorted(along(digits, clue.cells))
    return high == low * SHAPE.value_of(clue, grid)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Pair(clue.cells[0], clue.cells[1], _in_ratio, SHAPE.value_of(clue, grid))]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [dot(clue.cells, "black", SHAPE.unusual_value(clue, grid))]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import true_edges

    return true_edges("black_dot", solution, grid, rng)


def _in_ratio(first: int, second: int, factor: int) -> bool:
    return first == second * factor or second == first * factor
