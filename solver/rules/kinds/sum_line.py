"""A sum line: it splits into runs that each total the value, which is usually 10."""

from solver.rules.clue import Clue
from solver.rules.constraints import Automaton, Constraint
from solver.rules.drawing import Part, stroke
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import Value, line

SHAPE = line(value=Value(default=lambda _: 10))


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    total, running = SHAPE.value_of(clue, grid), 0
    for digit in along(digits, clue.cells):
        running = digit if running == total else running + digit
    return running == total


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Automaton(clue.cells, (SHAPE.value_of(clue, grid), 0), _step, _accept)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [stroke(clue.cells, "brown", 0.08, value=SHAPE.unusual_value(clue, grid), ends="bars")]


def _step(state: "tuple[int, int]", _: int, digit: int) -> "tuple[int, int] | None":
    total, running = state
    return (total, (running + digit) % total) if running + digit <= total else None


def _accept(state: "tuple[int, int]") -> bool:
    return state[1] == 0
