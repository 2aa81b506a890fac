"""A modular line: any `value` cells in a row leave different remainders when divided by it."""

from solver.messages import Message
from solver.rules.clue import Clue
from solver.rules.constraints import Constraint
from solver.rules.drawing import Part, stroke
from solver.rules.geometry import Geometry
from solver.rules.relations import along, cycle, in_cycle
from solver.rules.shapes import Value, line


def _needs_small_value(clue: Clue, grid: Geometry) -> "Message | None":
    too_large = (clue.value or 0) > grid.size
    return Message("clue.range", field="value", least=2, most=grid.size) if too_large else None


SHAPE = line(value=Value(least=2, default=lambda _: 3), needs=_needs_small_value)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    period = SHAPE.value_of(clue, grid)
    return in_cycle([digit % period for digit in along(digits, clue.cells)], period)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    period = SHAPE.value_of(clue, grid)
    return cycle(clue.cells, period, [digit % period for digit in range(1, grid.size + 1)])


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [stroke(clue.cells, "teal", 0.23, "beaded", value=SHAPE.unusual_value(clue, grid))]
