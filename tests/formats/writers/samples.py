"""Positions and results for the writers' tests."""

import io

import openpyxl

from solver.formats.writers import Record, Result, write_records
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle, from_line

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
PUZZLE = Puzzle(from_line(LINE))
SOLUTION = Grid(from_line(SOLVED))
BARE = Position(PUZZLE)
# r1c3 is right and r1c4 is wrong; r1c6 has two notes and r1c7 has one.
PLAYED = Position(PUZZLE, [0, 0, 4, 2] + [0] * 77, [0] * 5 + [0b100000100, 1 << 9] + [0] * 74)


def saying(text):
    """A message that starts with users' text."""
    return Message("write.judged", title=text, verdict="x")


def unreadable(text):
    return Result(None, "unreadable", None, saying(text), saying(text))


def write(form, positions, language, solutions=None):
    records = map(Record, positions) if solutions is None else map(Record, positions, solutions)
    return write_records(form, records, language)


def open_book(pieces):
    return openpyxl.load_workbook(io.BytesIO(b"".join(pieces)))
