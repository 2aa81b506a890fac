"""The items in one pair of brackets, as a 9×9 grid."""

import re
from typing import NamedTuple

from solver.formats.cells import quote, unknown_mark
from solver.formats.reading import Reading
from solver.formats.text.objects import in_key_order, keys_are_rows
from solver.formats.text.rows import split_row
from solver.formats.text.symbols import with_known_blanks, word_digit
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

_SIZE, _CELLS = CLASSIC.size, CLASSIC.cell_count
_FEWEST = 4  # Rows, or cells in a row, for a list to be meant as a grid.
SHORTEST_TEXT = 30

Notes = dict[str, str | list[str]]
Value = str | list[str] | Notes | Reading


class Item(NamedTuple):
    """A value in brackets, with its key if it has one."""

    key: str
    line: int
    value: Value


def keyed_grid(items: list[Item], inner_key: str, start: int) -> Position | Message | None:
    """The grid in an object that has a key for each row or column."""
    if len(items) != _SIZE:
        return None
    lines = {key: (line, _as_row("", value) or []) for key, line, value in items}
    keys = in_key_order(lines)
    if not keys or any(len(row) != _SIZE or not _are_cells(row) for _, row in lines.values()):
        return None
    are_rows = keys_are_rows(keys[0], inner_key)
    if are_rows is None:
        return on_line(start, Message("read.rows_or_columns"))
    rows = [[(lines[key][0], cell) for cell in lines[key][1]] for key in keys]
    ordered = rows if are_rows else zip(*rows, strict=True)
    return _position([cell for row in ordered for cell in row])


def listed_grid(items: list[Item], start: int) -> Position | Message | None:
    """The grid in a list of rows or of cells, which opens on the line `start`."""
    rows = [(line, row) for key, line, value in items if (row := _as_row(key, value))]
    if sum(_are_cells(row) for _, row in rows) >= _FEWEST:
        for number, (line, row) in enumerate(rows, 1):
            if len(row) != _SIZE:
                return on_line(line, Message("read.row_length", row=number, count=len(row)))
        if len(rows) != _SIZE:
            return on_line(start, Message("read.row_count", count=len(rows)))
        return _position([(line, cell) for line, row in rows for cell in row])
    cells = [(line, value) for _, line, value in items if isinstance(value, str)]
    if len(cells) < SHORTEST_TEXT or not _are_cells([cell for _, cell in cells]):
        return None
    if len(cells) != _CELLS:
        return on_line(start, Message("read.cell_count", count=len(cells)))
    return _position(cells)


def _as_row(key: str, value: object) -> list[str] | None:
    # Under other keys, nine lists are as likely to be columns as rows.
    if key and not re.fullmatch(r"r(ow)?\W?_?\d|第.行", key, re.IGNORECASE):
        return None
    if isinstance(value, list):
        return _as_row("", value[0]) if len(value) == 1 else value
    return split_row(value) if isinstance(value, str) and len(value) > _FEWEST else None


def _are_cells(values: list[str]) -> bool:
    digits = sum(word_digit(value) is not None for value in values)
    if digits and len(values) in (_SIZE, _CELLS) and unknown_mark(values):
        return True
    return digits >= _FEWEST and digits * 2 > len(values)


def _position(cells: list[tuple[int, str]]) -> Position | Message:
    givens = []
    values = with_known_blanks([value for _, value in cells])
    for cell, (line, value) in enumerate(cells):
        digit = word_digit(values[cell])
        if digit is None:
            name = CLASSIC.cell_name(cell)
            return on_line(line, Message("read.value", cell=name, value=quote(value)))
        givens.append(digit)
    return Position(Puzzle(bytes(givens)))


def on_line(line: int, reason: Message) -> Message:
    """The reason, with its place."""
    return Message("read.on_line", line=line, reason=reason)
