"""A grid whose every cell is given in its place, as in an array."""

from collections.abc import Sequence
from itertools import chain
from math import isqrt
from typing import Any

from solver.formats.read.cells import symbol_of
from solver.formats.read.symbols import Symbols, with_usual_marks
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.rules.geometry import SIZES

CELL_COUNTS = tuple(size * size for size in SIZES)

_DIGITS = frozenset(range(10))


def clean_array(items: list[Any]) -> bytes | None:
    """Return the givens if the list is one 9×9 of the integers 0 to 9, as rows or flat."""
    if len(items) == 9 and all(isinstance(row, list) and len(row) == 9 for row in items):
        items = list(chain(*items))
    is_clean = len(items) == 81 and set(map(type, items)) == {int} and _DIGITS.issuperset(items)
    return bytes(items) if is_clean else None


def exact_grid(rows: Sequence[Sequence[object]], symbols: Symbols) -> Position:
    """Read N rows of N values. A fault raises an error that names the row or cell."""
    widths = sorted(map(len, rows))
    width = widths[len(widths) // 2] if widths else 0
    # A 9×9 that lost a row or a column is far likelier than an 8×8 that gained one.
    size = 9 if 9 in (width, len(rows)) else width if width in SIZES else len(rows)
    size = size if size in SIZES else 9
    if len(rows) != size:
        raise PuzzleError(Message("size.row_count", size=size, count=len(rows)))
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            raise PuzzleError(Message("size.row_length", row=number, size=size, count=len(row)))
    return exact_run([value for row in rows for value in row], symbols)


def exact_run(values: Sequence[object], symbols: Symbols) -> Position:
    """Read N×N values in one flat run. A fault raises an error."""
    if len(values) not in CELL_COUNTS:
        raise PuzzleError(wrong_count(len(values)))
    found = symbols.read(with_usual_marks(list(map(symbol_of, values))))
    if isinstance(found, Message):
        raise PuzzleError(found)
    return found


def wrong_count(count: int) -> Message:
    """Return the error for a run of this many cells, naming the size it was likeliest to be."""
    near = [it for it in CELL_COUNTS if it > 81 and abs(it - count) <= isqrt(it)]
    needed = near[0] if near else 81
    return Message("size.cell_count", size=isqrt(needed), needed=needed, count=count)
