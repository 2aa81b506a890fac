"""A thermometer: digits rise from the bulb, which is the first cell."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Distinct, Pair
from solver.rules.drawing import Part, stroke, token
from solver.rules.geometry import Geometry
from solver.rules.relations import less, steps
from solver.rules.shapes import line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

SHAPE = line()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(digits[a] < digits[b] for a, b in steps(clue.cells))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Distinct(clue.cells)] + [Pair(a, b, less) for a, b in steps(clue.cells)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [
        stroke(clue.cells, "grey", 0.28, branches=True),
        token(clue.cells[:1], "circle", fill="grey"),
    ]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import true_lines

    return true_lines("thermo", solution, grid, rng, 6)
