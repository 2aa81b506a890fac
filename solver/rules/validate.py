"""Validate the size, regions and clues that a user or a file gives, and parse cell names."""

from solver.messages import Message, PuzzleError
from solver.rules.clue import Clue, Rule
from solver.rules.geometry import LARGEST, SMALLEST, Geometry, box_shape, usual_regions
from solver.rules.registry import is_kind, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

MOST_CLUES = 5000
LONGEST_CLUE = LARGEST * LARGEST
MOST_CELLS_IN_ALL = 20_000
BASE_32 = "0123456789abcdefghijklmnopqrstuv"

_KEYS = ("kind", "cells", "value", "digits", "head")
_LONGEST_QUOTE = 40


def checked_size(size: "Any") -> int:
    """Return the size as an int. Raise `PuzzleError` if no grid can have it."""
    if not _is_integer(size) or not SMALLEST <= size <= LARGEST:
        raise PuzzleError(Message("variant.size", size=quote(size), least=SMALLEST, most=LARGEST))
    return int(size)


def checked_regions(regions: "Iterable[int] | str | None", size: int) -> bytes:
    """Return each cell's region, from numbers or base-32 text. None stands for the usual boxes."""
    if regions is None:
        if box_shape(size)[0] == 1:
            raise PuzzleError(Message("variant.needs_regions", size=size))
        return usual_regions(size)
    labels: list[Any] = list(regions)
    if len(labels) not in (0, size * size):
        raise PuzzleError(Message("variant.region_count", count=len(labels), needed=size * size))
    numbers = [BASE_32.find(it.lower()) for it in regions] if isinstance(regions, str) else labels
    for cell, number in enumerate(numbers):
        if not _is_integer(number) or not 0 <= number < size:
            name, last = Geometry(size, b"").cell_name(cell), BASE_32[size - 1]
            words = Message("variant.region_label", cell=name, label=quote(labels[cell]), last=last)
            raise PuzzleError(words)
    return bytes([int(number) for number in numbers])


def checked_clues(clues: "Iterable[object]", grid: Geometry) -> "tuple[Clue, ...]":
    """Return valid clues from `Clue`s or dicts. Raise `PuzzleError` for the first faulty one."""
    found, cells = [], 0
    for number, source in enumerate(clues, 1):
        if number > MOST_CLUES:
            raise PuzzleError(Message("clue.too_many", limit=MOST_CLUES))
        fields = _fields_of(source, number)
        try:
            clue = _checked_clue(fields, grid)
        except PuzzleError as error:
            kind, cause = source.name if isinstance(source, Rule) else fields["kind"], error.message
            raise PuzzleError(Message("clue.at", number=number, kind=kind, cause=cause)) from None
        found.append(source._on(clue.cells) if isinstance(source, Rule) else clue)
        cells += len(found[-1].cells)
        if cells > MOST_CELLS_IN_ALL:
            raise PuzzleError(Message("clue.too_many_cells", limit=MOST_CELLS_IN_ALL))
    return tuple(found)


def quote(value: object) -> str:
    """Return a short, printable form of an input value, for a message."""
    text = value if isinstance(value, str) else repr(value)
    shown = "".join(
        [
            it if " " <= it <= "~" or _is_printable_non_ascii(it) else "?"
            for it in text[:_LONGEST_QUOTE]
        ]
    )
    return shown + "…" * (len(text) > _LONGEST_QUOTE)


def _is_printable_non_ascii(character: str) -> bool:
    return ord(character) >= 0xA0 and not 0xD800 <= ord(character) <= 0xDFFF


def _fields_of(source: object, number: int) -> "dict[str, Any]":
    if isinstance(source, Rule):
        return {"kind": source.kind, "cells": source.cells}
    if isinstance(source, Clue):
        source = dict(
            zip(_KEYS, (source.kind, source.cells, source.value, source.digits, source.head))
        )
    if not isinstance(source, dict) or "kind" not in source:
        raise PuzzleError(Message("clue.no_kind", number=number))
    if not is_kind(source["kind"]):
        raise PuzzleError(Message("clue.unknown_kind", number=number, kind=quote(source["kind"])))
    return source


def _checked_clue(fields: "dict[str, Any]", grid: Geometry) -> Clue:
    for key in fields:
        if key not in _KEYS:
            raise PuzzleError(Message("clue.takes_no", field=quote(key)))
    value, head = fields.get("value"), fields.get("head")
    clue = Clue(
        fields["kind"],
        [_cell(cell, grid) for cell in _items(fields, "cells")],
        None if value is None else _read_integer(value, "value"),
        [_read_integer(digit, "digits") for digit in _items(fields, "digits")],
        None if head is None else _read_integer(head, "head"),
    )
    fault = kind_of(clue.kind).SHAPE.fault(clue, grid)
    if fault:
        raise PuzzleError(fault)
    return clue


def _items(fields: "dict[str, Any]", key: str) -> "Iterable[Any]":
    items = fields.get(key)
    if items is None:
        return ()
    if not isinstance(items, (list, tuple)):
        raise PuzzleError(Message("clue.not_list", field=key))
    if len(items) > LONGEST_CLUE:
        raise PuzzleError(Message("clue.too_long", field=key, limit=LONGEST_CLUE))
    return items


def _cell(cell: "Any", grid: Geometry) -> int:
    if _is_integer(cell):
        index = int(cell) if 0 <= cell < grid.cell_count else None
    else:
        name = cell.strip().lower() if isinstance(cell, str) else ""
        parts = name[1:].split("c")
        if name[:1] != "r" or len(parts) != 2 or not all(_is_decimal(part) for part in parts):
            raise PuzzleError(Message("clue.not_cell", cell=quote(cell)))
        index = grid.moved(0, int(parts[0]) - 1, int(parts[1]) - 1)
    if index is None:
        raise PuzzleError(Message("clue.off_grid", cell=quote(cell), size=grid.size))
    return index


def _read_integer(value: "Any", key: str) -> int:
    """Read a whole number, which files also write as 7.0 or "7"."""
    is_round = isinstance(value, float) and value % 1 == 0
    if _is_integer(value) or is_round or (isinstance(value, str) and _is_decimal(value.strip())):
        return int(value)
    raise PuzzleError(Message("clue.not_number", field=key, value=quote(value)))


def _is_integer(value: object) -> bool:
    """Return whether the value is an integer. NumPy's integers count, and booleans don't."""
    return not isinstance(value, bool) and (isinstance(value, int) or hasattr(value, "__index__"))


def _is_decimal(text: str) -> bool:
    return 0 < len(text) < 10 and all("0" <= symbol <= "9" for symbol in text)
