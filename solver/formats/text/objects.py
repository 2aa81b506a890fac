"""Grids whose cells, rows or columns are objects, so that keys say where each digit goes."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solver.formats.table.order import order_of
from solver.formats.text.symbols import word_digit
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

_SIZE = CLASSIC.size
_ROW = re.compile(r"r(ow)?\W?_?\d|第.行", re.IGNORECASE)
_COLUMN = re.compile(r"c(ol(umn)?)?\W?_?\d|第.列", re.IGNORECASE)
_FIELDS = {
    "digit": "value|val|v|digit|number|num",
    "row": "row|r|y",
    "column": "col|column|c|x",
    "index": "index",
    "given": "(is_?)?(given|fixed|clue|locked|initial|read_?only)",
    "other": "id|box|block",
}


class Cell(NamedTuple):
    """An object for one cell. `place` is its row and column, or its index, if it has them."""

    digit: int
    is_given: bool
    place: tuple[int, ...]


def read_cell(keyed: Mapping[str, object]) -> Cell | None:
    """The cell, unless the object has a key that we don't know, which might carry a rule."""
    fields = {}
    for key, value in keyed.items():
        names = (name for name, keys in _FIELDS.items() if re.fullmatch(keys, key, re.IGNORECASE))
        if (name := next(names, None)) is None or name in fields:
            return None
        fields[name] = str(value)
    digit = word_digit(fields["digit"]) if "digit" in fields else None
    place = [fields[name] for name in ("row", "column") if name in fields]
    place = place or [fields[name] for name in ("index",) if name in fields]
    if digit is None or not all(re.fullmatch("[0-9]{1,2}", part) for part in place):
        return None
    is_given = fields.get("given", "").lower() not in ("false", "0")
    return Cell(digit, is_given, tuple(map(int, place)))


def place_cells(cells: Sequence[Cell]) -> Position | Message:
    """The grid of all 81 cells, or of some that name their row and column."""
    numbers = {number for cell in cells for number in cell.place}
    widths = {len(cell.place) for cell in cells}
    if widths == {2} and (0 in numbers) != (_SIZE in numbers) and max(numbers) <= _SIZE:
        first = int(_SIZE in numbers)
        indexes = [(cell.place[0] - first) * _SIZE + cell.place[1] - first for cell in cells]
    elif len(cells) == CLASSIC.cell_count and widths == {0}:
        indexes = list(range(len(cells)))
    elif widths == {1} and max(numbers) - min(numbers) == CLASSIC.cell_count - 1:
        indexes = [cell.place[0] - min(numbers) for cell in cells]
    else:
        indexes = []
    if len(set(indexes)) != len(cells):
        return Message("read.cell_objects")
    givens, entries = bytearray(CLASSIC.cell_count), bytearray(CLASSIC.cell_count)
    for index, cell in zip(indexes, cells, strict=True):
        (givens if cell.is_given else entries)[index] = cell.digit
    return Position(Puzzle(bytes(givens)), bytes(entries))


def keys_are_rows(outer: str, inner: str) -> bool | None:
    """Whether the outer keys name rows or columns, from one key of each level; None if unclear."""
    if _ROW.fullmatch(outer) or _COLUMN.fullmatch(inner):
        return True
    if _COLUMN.fullmatch(outer) or _ROW.fullmatch(inner):
        return False
    # A data frame numbers its rows from 0, whatever its columns are called.
    if inner and (outer == "0") != (inner == "0"):
        return outer == "0"
    return None


def in_key_order(keyed: Mapping[str, object]) -> list[str] | None:
    """The nine keys of a series in order, without a data frame's index."""
    keys = [key for key in keyed if key != "index"]
    order = order_of(keys) if len(keys) == _SIZE else None
    return [keys[at] for at in order] if order else None
