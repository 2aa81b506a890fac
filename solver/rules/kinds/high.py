"""Each marked cell holds a digit of more than half the size."""

from solver.rules.clue import Clue
from solver.rules.constraints import Allowed, Constraint
from solver.rules.drawing import Part, token
from solver.rules.geometry import Geometry
from solver.rules.shapes import marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

SHAPE = marks()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(2 * digits[cell] > grid.size for cell in clue.cells)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Allowed(cell, range(grid.size // 2 + 1, grid.size + 1)) for cell in clue.cells]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [token(clue.cells, "up", 0.42, fill="orange", edge="orange", sheer=True)]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import true_marks

    return true_marks("high", solution, grid, rng)
