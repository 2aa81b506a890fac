"""A V between two neighbours: they total 5."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Sum
from solver.rules.drawing import Part, letter
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import edge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

SHAPE = edge()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return sum(along(digits, clue.cells)) == 5


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Sum(clue.cells, 5)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [letter(clue.cells, "V")]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import true_edges

    return true_edges("v", solution, grid, rng)
