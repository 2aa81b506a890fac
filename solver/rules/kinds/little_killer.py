"""A little killer: the diagonal totals the value, and digits may repeat."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Sum
from solver.rules.drawing import Part, outside_arrow
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import Value, outside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

SHAPE = outside(Value(), diagonal=True)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return sum(along(digits, clue.cells)) == clue.value


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Sum(clue.cells, SHAPE.value_of(clue, grid))]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [outside_arrow(clue.cells, clue.value)]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import from_outside

    # One cell would be a given, and the total of a long diagonal says little.
    lines = rng.shuffled(from_outside(grid, ((1, 1), (1, -1), (-1, 1), (-1, -1))))
    lines = [cells for cells in lines if 2 <= len(cells) <= 6]
    return [Clue("little_killer", cells, sum(along(solution, cells))) for cells in lines]
