"""A skyscraper clue: so many digits are higher than all before them."""

from solver.rules.clue import Clue
from solver.rules.constraints import Automaton, Constraint
from solver.rules.drawing import Part, outside_number
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import Value, outside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

SHAPE = outside(Value())


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return _seen(along(digits, clue.cells)) == clue.value


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Automaton(clue.cells, (grid.size, clue.value, 0), _step, _accept)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [outside_number(clue.cells, clue.value, "square")]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import from_outside

    lines = rng.shuffled(from_outside(grid, ((0, 1), (1, 0), (0, -1), (-1, 0))))
    return [Clue("skyscraper", cells, _seen(along(solution, cells))) for cells in lines]


def _seen(held: "list[int]") -> int:
    return sum(digit > max([0] + held[:place]) for place, digit in enumerate(held))


def _step(state: "tuple[int, int, int]", _: int, digit: int) -> "tuple[int, int, int] | None":
    size, unseen, highest = state
    if digit <= highest:
        return state
    return (size, unseen - 1, digit) if 0 < unseen <= size - digit + 1 else None


def _accept(state: "tuple[int, int, int]") -> bool:
    size, unseen, highest = state
    return unseen == 0 and highest == size
