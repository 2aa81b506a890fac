"""The four cells round a circle hold its digits, each at least as often as it is listed."""

from solver.messages import Message
from solver.rules.clue import Clue
from solver.rules.constraints import Automaton, Constraint
from solver.rules.digits import SYMBOLS
from solver.rules.drawing import Part, badge
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import corner


def _needs_room(clue: Clue, _: Geometry) -> "Message | None":
    return Message("clue.most_digits", most=4) if len(clue.digits) > 4 else None


SHAPE = corner(_needs_room)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    held = along(digits, clue.cells)
    return all(held.count(digit) >= clue.digits.count(digit) for digit in clue.digits)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Automaton(sorted(clue.cells), tuple(sorted(clue.digits)), _step, _accept)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [badge(clue.cells, [SYMBOLS[digit] for digit in sorted(clue.digits)])]


def _step(missing: "tuple[int, ...]", _: int, digit: int) -> "tuple[int, ...]":
    if digit not in missing:
        return missing
    index = missing.index(digit)
    return missing[:index] + missing[index + 1 :]


def _accept(missing: "tuple[int, ...]") -> bool:
    return not missing
