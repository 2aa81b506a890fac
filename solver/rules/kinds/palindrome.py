"""A palindrome line: it reads the same both ways."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Pair
from solver.rules.drawing import Part, stroke
from solver.rules.geometry import Geometry
from solver.rules.relations import along, equal, folded
from solver.rules.shapes import line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

SHAPE = line()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    held = along(digits, clue.cells)
    return held == list(reversed(held))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Pair(a, b, equal) for a, b in folded(clue.cells)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [stroke(clue.cells, "grey", 0.2, "cored")]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import mirrored_lines

    return mirrored_lines("palindrome", solution, grid, rng, 7)
