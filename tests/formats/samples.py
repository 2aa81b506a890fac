"""Puzzles and files that the tests of readers, jobs and commands share."""

import io
from pathlib import Path

import openpyxl
import pytest

from solver import PuzzleError

DATA = Path(__file__).parents[1] / "data" / "formats"
WORKBOOK = DATA / "sudoku.xlsx"

# The puzzle in WORKBOOK: its last row and column are empty.
LINE = "3.8.6.....7.....5.5.2.8136...145..3......89..2863......5..2.67......741.........."
SOLUTION = "318765294679234158542981367791452836435678921286319745154823679863597412927146583"
# Its first row and column are empty.
LATE_LINE = "...........5.671.3.6.....74..2.1...9..467.3...3.94..8..2...6....51.93..6...8...5."


def text_rows(line=LINE):
    return [line[start : start + 9] for start in range(0, 81, 9)]


def number_rows(line=LINE, blank=0):
    return [[blank if symbol == "." else int(symbol) for symbol in row] for row in text_rows(line)]


def table(separator, line=LINE, blank="", end="\n"):
    rows = number_rows(line, blank)
    return "".join(separator.join(map(str, row)) + end for row in rows)


def make_book(rows, **cells):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for name, value in cells.items():
        book.active[name] = value
    return book


def book_bytes(book):
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def refusal(read, *args):
    """The English reason why reading fails, which must exist in Chinese too."""
    with pytest.raises(PuzzleError) as caught:
        read(*args)
    assert caught.value.message.text("zh") != str(caught.value)
    return str(caught.value)
