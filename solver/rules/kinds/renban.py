"""A renban line: its digits are a run without repeats, in any order."""

from solver.rules.clue import Clue
from solver.rules.constraints import Automaton, Constraint, Distinct
from solver.rules.drawing import Part, stroke
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

SHAPE = line()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    held = sorted(along(digits, clue.cells))
    return held == list(range(held[0], held[0] + len(held)))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    cells, length = clue.cells, len(clue.cells)
    if length >= grid.size:
        return [Distinct(cells)]
    return [Distinct(cells), Automaton(cells, (length, 1, grid.size), _step)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [stroke(clue.cells, "purple", 0.3)]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import true_lines

    def may_lead(held: "list[int]") -> bool:
        return len(set(held)) == len(held) and max(held) - min(held) < longest

    longest = grid.size // 2 + 1
    return true_lines("renban", solution, grid, rng, longest, may_lead)


def _step(state: "tuple[int, int, int]", _: int, digit: int) -> "tuple[int, int, int] | None":
    """Keep the least and the most that a digit of the run can still be."""
    length, least, most = state
    if not least <= digit <= most:
        return None
    return length, max(least, digit - length + 1), min(most, digit + length - 1)
