"""A sign between two neighbours: the first is the greater."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Pair
from solver.rules.drawing import Part, sign
from solver.rules.geometry import Geometry
from solver.rules.relations import less
from solver.rules.shapes import edge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

SHAPE = edge(ordered=True)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return digits[clue.cells[0]] > digits[clue.cells[1]]


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Pair(clue.cells[1], clue.cells[0], less)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [sign(clue.cells)]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import true_edges

    # Signs are printed inside the boxes, and not on their borders.
    signs = true_edges("greater", solution, grid, rng)
    return [it for it in signs if len({grid.regions[cell] for cell in it.cells}) == 1]
