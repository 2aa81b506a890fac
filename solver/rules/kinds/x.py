"""An X between two neighbours: they total 10."""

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
    return sum(along(digits, clue.cells)) == 10


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Sum(clue.cells, 10)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [letter(clue.cells, "X")]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import true_edges

    return true_edges("x", solution, grid, rng)
