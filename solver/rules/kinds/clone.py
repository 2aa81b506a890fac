"""The first half of the cells equals the second half, in order."""

from solver.messages import Message
from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Pair
from solver.rules.drawing import Part, corner_text, outline, shade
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


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    half, size = len(clue.cells) // 2, grid.size
    pairs = list(zip(clue.cells[:half], clue.cells[half:]))
    parts = [shade(clue.cells, "yellow")]
    is_shifted = len({(b // size - a // size, b % size - a % size) for a, b in pairs}) == 1
    if is_shifted and len(set(clue.cells)) == len(clue.cells):
        copies = [outline(cells, "fine", lettered=True) for cells in zip(*pairs)]
        return parts + copies
    # The shapes don't show which cells match, so each pair is numbered.
    return parts + [corner_text(pair, str(n + 1), lettered=True) for n, pair in enumerate(pairs)]
