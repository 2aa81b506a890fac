"""An arrow: the first `head` cells, read as a decimal number, equal the total of the rest."""

from solver.messages import Message
from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Sum
from solver.rules.drawing import RING, Part, pill, stroke
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.registry import RandomSource

_LONGEST_HEAD = 4


def _needs_shaft(clue: Clue, grid: Geometry) -> "Message | None":
    most = min(len(clue.cells) - 1, _LONGEST_HEAD)
    if clue.head is not None and not 1 <= clue.head <= most:
        return Message("clue.range", field="head", least=1, most=most)
    return Message("clue.needs_decimal") if (clue.head or 1) > 1 and grid.size > 9 else None


SHAPE = line(head=True, needs=_needs_shaft)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    head, held = clue.head or 1, along(digits, clue.cells)
    return int("".join(map(str, held[:head]))) == sum(held[head:])


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    head = clue.head or 1
    weights = [10 ** (head - 1 - place) for place in range(head)]
    return [Sum(clue.cells[:head], weights=weights, minus=clue.cells[head:])]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    head, shaft = clue.cells[: clue.head or 1], clue.cells[clue.head or 1 :]
    row, column = divmod(shaft[0], grid.size)
    nearest = min([((c // grid.size - row) ** 2 + (c % grid.size - column) ** 2, c) for c in head])
    cells = (nearest[1],) + shaft
    return [stroke(cells, "pencil", 0.045, gaps=(RING, 0), ends="tip", branches=True), pill(head)]


def propose(solution: bytes, grid: Geometry, rng: "RandomSource") -> "list[Clue]":
    from solver.rules.proposals import true_lines

    return true_lines("arrow", solution, grid, rng, 4, lambda held: sum(held[1:]) <= held[0])
