"""The first half of the cells equals the second half, in order."""

from solver.messages import Message
from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Pair
from solver.rules.geometry import Geometry
from solver.rules.relations import along, equal
from solver.rules.shapes import cell_list


def _needs_halves(clue: Clue, _: Geometry) -> "Message | None":
    return Message("clue.needs_halves") if len(clue.cells) % 2 else None


SHAPE = cell_list(needs=_needs_halves)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    half, held = len(clue.cells) // 2, along(digits, clue.cells)
    return held[:half] == held[half:]


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    half = len(clue.cells) // 2
    return [Pair(a, b, equal) for a, b in zip(clue.cells[:half], clue.cells[half:])]
