"""Values as one grid: rows or a flat run, in lists, objects, numpy arrays or DataFrames."""

import re
from collections.abc import Iterable, Mapping, Set
from itertools import chain, islice
from math import isqrt
from typing import Any

from solver.formats.read.cells import count_repeats, quote_cell, symbol_of
from solver.formats.read.exact_grids import exact_grid, exact_run
from solver.formats.read.extra_keys import bare
from solver.formats.read.symbols import Symbols
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.geometry import LARGEST, SIZES, SMALLEST

GIVEN_KEYS = frozenset(("given", "fixed", "clue", "locked", "initial", "readonly"))

_MOST_ITEMS = 10_000
_ROW, _COLUMN = re.compile(r"r(ow)?\d+|第.行"), re.compile(r"c(ol(umn)?)?\d+|第.列")
# A word, a date or a cell's name.
_NO_ROW = re.compile(r"(?!.*xx)[A-Za-z]?[a-z]{3,10}|\d{4}-\d\d-\d\d|[Rr]\d+[Cc]\d+")
_NUMERALS = str.maketrans("一二三四五六七八九", "123456789")
_FIELDS = {
    **dict.fromkeys(("value", "val", "v", "digit", "number", "num"), "digit"),
    **dict.fromkeys(GIVEN_KEYS, "given"),
    **dict.fromkeys(("row", "r", "y"), "row"),
    "index": "index",
    **dict.fromkeys(("col", "column", "c", "x"), "column"),
    **dict.fromkeys(("id", "box", "block"), "other"),
}


def read_array(source: object, symbols: Symbols) -> Position:
    """Read the puzzle in a program's rows of values, or in one flat run of them."""
    items = _items(source)
    if items is None:
        raise PuzzleError(Message("read.type", type=type(source).__name__))
    if len(items) == 1:  # One record of a table.
        items = _items(items[0]) or items
    rows = [_row(item) if isinstance(item, str) else _items(item) for item in items]
    if hasattr(source, "columns") and (len(items), len(source.columns)) == (8, 9):
        raise PuzzleError(Message("read.frame_header", count=len(items)))
    if not items or len(items) > LARGEST or (len(items) == SMALLEST**2 and _are_cells(items)):
        return exact_run(items, symbols)
    for number, (row, item) in enumerate(zip(rows, items, strict=True), 1):
        if row is None:
            raise PuzzleError(Message("read.not_a_row", row=number, value=quote_cell(item)))
    return _read_rows([row or [] for row in rows], symbols)


def grid_in(value: list[Any] | dict[str, Any], symbols: Symbols) -> Position | None:
    """Return the grid in a decoded value, if any. Raise `PuzzleError` if it is faulty."""
    items = value if isinstance(value, list) else _in_key_order(value)
    if len(items) < SMALLEST - 1 or len(items) > _MOST_ITEMS:
        return None
    flat = list(chain(*items)) if all(isinstance(it, list) for it in items) else items
    if len(flat) > SMALLEST and all(map(_is_cell_object, flat)):
        return _place_cells([{_FIELDS[bare(k)]: v for k, v in it.items()} for it in flat], symbols)
    if (len(items) > LARGEST or len(items) == SMALLEST**2) and _are_cells(items):
        return exact_run(items, symbols)
    rows = [_row(item) for item in items]
    if sum(SMALLEST <= len(it) <= LARGEST and _are_cells(it) for it in rows) * 2 <= len(rows):
        return None
    small = {"", ".", *"01234"}
    if len(rows[0]) == SMALLEST**2 and small.issuperset(map(symbol_of, chain(*rows))):
        return None  # A list of 4×4s.
    position = _read_rows(rows, symbols)
    if isinstance(value, list) or _keys_are_rows(value):
        return position
    return exact_grid(list(zip(*rows, strict=True)), symbols)


def _read_rows(rows: list[list[Any]], symbols: Symbols) -> Position:
    """Read rows. Spreadsheet libraries drop an empty last row and column, so 8×8 is suspect."""
    if len(rows) == 8 and all(len(row) == 8 for row in rows):
        cells = [list(map(symbol_of, row)) for row in rows]
        padded = [*chain(*([*row, ""] for row in cells)), *[""] * 9]
        if count_repeats(padded) < count_repeats([*chain(*cells)]):
            raise PuzzleError(Message("size.row_count", size=9, count=8))
    return exact_grid(rows, symbols)


def _items(source: Any) -> list[object] | None:
    """List the members of an ordered collection. Return None for anything else."""
    if isinstance(source, (str, bytes, bytearray, Mapping, Set, type)):
        return None
    if hasattr(source, "to_numpy"):  # Iterating over a DataFrame gives its column labels.
        source = source.to_numpy()
    is_large = hasattr(source, "tolist") and getattr(source, "size", 0) > _MOST_ITEMS
    if hasattr(source, "tolist") and not is_large:  # Plain numbers, and None where it is masked.
        source = source.tolist()
    items = list(islice(source, _MOST_ITEMS + 1)) if isinstance(source, Iterable) else None
    if is_large or len(items or ()) > _MOST_ITEMS:
        raise PuzzleError(Message("read.too_many_items", limit=_MOST_ITEMS))
    return items


def _row(item: object) -> list[Any]:
    if isinstance(item, list):
        return _row(item[0]) if len(item) == 1 and isinstance(item[0], str) else item
    if not isinstance(item, str):
        return _in_key_order(item) if isinstance(item, dict) else []
    words = re.findall(r"[^\s|,;]+", item)
    if len(words) in SIZES and _are_cells(words):
        return words
    return [] if _NO_ROW.fullmatch(item) else list(item if len(item) == 9 else "".join(words))


def _are_cells(values: list[Any]) -> bool:
    """Tell whether most of the values are one symbol or a blank, however that is spelt."""
    others = [it for it in values if type(it) is not int or it > LARGEST]
    odd = sum(isinstance(it, list | dict | bool) or len(symbol_of(it)) > 2 for it in others)
    return odd * 2 < len(values)


def _in_key_order(members: dict[str, Any]) -> list[Any]:
    """List the values under a series of keys, such as A to I or row1 to row9, or else []."""
    keys = {key.lower().translate(_NUMERALS): key for key in members if key != "index"}
    if len({re.sub(r"\d+|(?<![a-z])[a-z](?![a-z])", "#", key) for key in keys}) != 1:
        return []
    order = sorted(keys, key=lambda key: re.sub(r"\d+", lambda it: it[0].zfill(9), key))
    return [members[keys[key]] for key in order]


def _keys_are_rows(members: dict[str, Any]) -> bool:
    key, first = next(it for it in members.items() if it[0] != "index")
    outer, inner = bare(key), bare(next(iter(first), "")) if isinstance(first, dict) else ""
    if _ROW.fullmatch(outer) or _COLUMN.fullmatch(inner):
        return True
    if _COLUMN.fullmatch(outer) or _ROW.fullmatch(inner):
        return False
    if inner and (outer == "0") != (inner == "0"):  # A data frame numbers its rows from 0.
        return outer == "0"
    raise PuzzleError(Message("read.rows_or_columns"))


def _is_cell_object(value: object) -> bool:
    """Check for a cell object with only known keys; another key might carry a rule."""
    fields = [_FIELDS.get(bare(key)) for key in value] if isinstance(value, dict) else []
    return "digit" in fields and None not in fields


def _place_cells(cells: list[dict[str, Any]], symbols: Symbols) -> Position:
    """Read cell objects: all the cells in order or by index, or some by row and column."""
    size = isqrt(len(cells))
    names = ["row", "column"] if "row" in cells[0] or "column" in cells[0] else ["index"]
    places = [
        [str(cell.get(name, at if name == "index" else "")) for name in names]
        for at, cell in enumerate(cells)
    ]
    numbers = set(chain(*places))
    if names == ["index"]:
        labels = [[str(at + ("0" not in numbers))] for at in range(len(cells))]
    else:
        size = size if size in SIZES and size * size == len(cells) == len(numbers) ** 2 else 9
        span = [str(at + ("0" not in numbers)) for at in range(size)]
        labels = [[row, column] for row in span for column in span]
    placed = dict(zip(map(tuple, places), cells, strict=True))
    grid = [placed.pop(tuple(label), {}) for label in labels]
    has_edge = names == ["index"] or {"0", str(size)} & numbers
    if sum(map(bool, grid)) != len(cells) or not has_edge:
        raise PuzzleError(Message("read.cell_objects"))
    puzzle = exact_run([cell.get("digit") for cell in grid], symbols).puzzle
    are_given = (str(cell.get("given")).lower() not in ("false", "0") for cell in grid)
    givens = bytes(digit * given for digit, given in zip(puzzle.givens, are_given, strict=True))
    return Position(Puzzle(givens, puzzle.rules), puzzle.givens)
