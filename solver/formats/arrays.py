"""Python's own data as a puzzle: rows or a flat run, in lists, numpy arrays or DataFrames."""

from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from typing import Any

from solver.formats.cells import digit_of, quote
from solver.formats.sizes.lists import read_list, read_rows, split_cells
from solver.formats.sizes.symbols import Symbols
from solver.messages import Message, PuzzleError
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

_MOST_ITEMS = 10_000


def read_array(source: object, symbols: str | None = None) -> Puzzle:
    """The puzzle in rows of values, or in one run of them."""
    items = _items(source)
    if items is None:
        raise PuzzleError(Message("read.type", type=type(source).__name__))
    if len(items) == 1:  # One record of a table.
        items = _items(items[0]) or items
    is_classic = len(items) in (CLASSIC.size, CLASSIC.cell_count)
    if not is_classic and (puzzle := _other_size(items, Symbols(symbols))):
        return puzzle
    if len(items) == CLASSIC.size:
        items = [value for number, row in enumerate(items, 1) for value in _row(row, number)]
    elif len(items) != CLASSIC.cell_count:
        raise PuzzleError(Message(_shape_fault(source, items), count=len(items)))
    return Puzzle(bytes(_digit(value, cell) for cell, value in enumerate(items)))


def _other_size(items: list[object], symbols: Symbols) -> Puzzle | None:
    rows = [_cells(item) for item in items]
    are_rows = all(len(row) > 2 for row in rows)
    found = (read_rows(rows, symbols) if are_rows else None) or read_list(items, symbols)
    if isinstance(found, Message):
        raise PuzzleError(found)
    return found.puzzle if found else None


def _cells(row: object) -> Sequence[object]:
    return split_cells(row) if isinstance(row, str) else _items(row) or []


def _items(source: Any) -> list[object] | None:
    """The members of an ordered collection; None for anything else."""
    if isinstance(source, (str, bytes, bytearray, Mapping, Set, type)):
        return None
    if hasattr(source, "to_numpy"):  # Iterating over a DataFrame gives its column labels.
        source = source.to_numpy()
    if hasattr(source, "tolist"):  # Gives plain numbers, and None where an array is masked.
        if getattr(source, "size", 0) > _MOST_ITEMS:
            raise PuzzleError(Message("read.too_many_items", limit=_MOST_ITEMS))
        source = source.tolist()
    if not isinstance(source, Iterable):
        return None
    items = list(islice(source, _MOST_ITEMS + 1))
    if len(items) > _MOST_ITEMS:
        raise PuzzleError(Message("read.too_many_items", limit=_MOST_ITEMS))
    return items


def _row(row: object, number: int) -> list[object]:
    values = list(row) if isinstance(row, str) else _items(row)
    if values is None:
        raise PuzzleError(Message("read.not_a_row", row=number, value=quote(row)))
    if len(values) != CLASSIC.size:
        raise PuzzleError(Message("read.row_length", row=number, count=len(values)))
    return list(values)


def _digit(value: object, cell: int) -> int:
    digit = digit_of(value)
    if digit is None:
        raise PuzzleError(Message("read.value", cell=CLASSIC.cell_name(cell), value=quote(value)))
    return digit


def _shape_fault(source: object, items: list[object]) -> str:
    if hasattr(source, "columns") and len(items) == CLASSIC.size - 1:
        return "read.frame_header"
    return "read.row_count" if items and isinstance(items[0], Iterable) else "read.cell_count"
