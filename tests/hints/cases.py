"""Our own puzzles, by the hardest technique that they need."""

from solver import solve
from solver.formats import to_position
from solver.model.position import Position
from solver.model.puzzle import Puzzle

XY_WING = "......7.6..7......4.25.....731.6..24..43..1..5..9....7......41..1......9..5..2.8."
X_CHAIN = ".1.38.....4.1..98......74.......6...73..2..1.92......8.8...1..4...9..1.....24...."
CHAIN = ".....6.4...24.3...6.7.......56..1......9......3..8.5........4....314..92..8.72..1"
#: The ladder takes a direct hidden pair here, though there is a naked single.
NAKED_SINGLE = "28.7....53.12.5..875.6.8.2.923461857415987.3.67852349114.35..898..1..5..5..8.6..4"


def solution_of(line):
    return solve(line).solutions[0].digits


def played(line, entries=None, notes=None):
    """The puzzle with these digits and masks, by cell."""
    entries, notes = entries or {}, notes or {}
    return Position(
        to_position(line).puzzle,
        [entries.get(cell, 0) for cell in range(81)],
        [notes.get(cell, 0) for cell in range(81)],
    )


def as_pencilmarks(line):
    """The puzzle with no givens at all: each is a cell with a single note."""
    masks = [1 << digit if digit else 0x3FE for digit in to_position(line).digits]
    return Position(Puzzle(bytes(81)), (), masks)
