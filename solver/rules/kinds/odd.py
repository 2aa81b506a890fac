"""Each marked cell holds an odd digit."""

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
    return all(digits[cell] % 2 == 1 for cell in clue.cells)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Allowed(cell, range(1, grid.size + 1, 2)) for cell in clue.cells]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [token(clue.cells, "circle", 0.35, fill="pencil", sheer=True)]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import true_marks

    return true_marks("odd", solution, grid, rng)
