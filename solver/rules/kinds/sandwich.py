"""A sandwich: the digits between 1 and the highest digit total the value."""

from solver.rules.clue import Clue
from solver.rules.constraints import Automaton, Constraint
from solver.rules.drawing import Part, outside_number
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import Value, outside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

SHAPE = outside(Value(least=0))


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return _sandwich_sum(along(digits, clue.cells)) == clue.value


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Automaton(clue.cells, (grid.size, 0, clue.value), _step, _accept)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [outside_number(clue.cells, clue.value)]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import from_outside

    lines = rng.shuffled(from_outside(grid, ((0, 1), (1, 0))))
    return [Clue("sandwich", cells, _sandwich_sum(along(solution, cells))) for cells in lines]


def _sandwich_sum(held: "list[int]") -> int:
    first, last = sorted([held.index(1), held.index(len(held))])
    return sum(held[first + 1 : last])


def _step(state: "tuple[int, int, int]", _: int, digit: int) -> "tuple[int, int, int] | None":
    highest, crusts, owed = state
    if digit in (1, highest):
        return (highest, crusts + 1, owed) if crusts == 0 or (crusts == 1 and not owed) else None
    if crusts != 1:
        return state
    return (highest, crusts, owed - digit) if digit <= owed else None


def _accept(state: "tuple[int, int, int]") -> bool:
    return state[1] == 2
