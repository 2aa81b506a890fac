"""Puzzles as lists of rows or of cells, from Python or from a literal."""

import re
from collections import Counter
from collections.abc import Sequence

from solver.formats.sizes.evidence import (
    CELL_COUNTS,
    LARGE,
    OTHER_SIZES,
    SMALLEST,
    is_meant,
    is_mistyped,
)
from solver.formats.sizes.symbols import Symbols, is_symbol, symbol_of, values_of
from solver.messages import Message
from solver.model.position import Position
from solver.rules.ruleset import CLASSIC

_WORD = re.compile(r"[^\s|,;&!\[\]\"']+")


def split_cells(row: str) -> list[str]:
    """The cells of a row: its words if they are numbers set apart, and else its characters."""
    words = _WORD.findall(row)
    are_apart = len(words) >= SMALLEST and sum(len(word) > 2 for word in words) <= 1
    return (
        words
        if are_apart or (len(words) >= SMALLEST and all(map(_is_printed, words)))
        else list("".join(words))
    )


def _is_printed(word: str) -> bool:
    """Whether the word is one cell as programs print it, such as "12.0" or "NaN"."""
    return re.fullmatch(r"\d\d?\.0|\d\d?|[a-zA-Z<>]{3,4}", word) is not None and is_symbol(
        symbol_of(word)
    )


def read_list(values: Sequence[object], symbols: Symbols) -> Position | Message | None:
    """The puzzle in a flat list; None unless it has another size than 9×9."""
    if len(values) not in CELL_COUNTS:
        return None
    cells = [symbol_of(value) or "." for value in values]
    if sum(not is_symbol(cell) for cell in cells) > max(len(cells) // 20, 1):
        return None
    is_large = len(cells) >= LARGE * LARGE and max(values_of(cells)) > 9
    # With its blanks left empty, an 8×8 that holds a 9 is a 9×9 with empty edges.
    may_be_classic = len(cells) == (CLASSIC.size - 1) ** 2 and "" in map(symbol_of, values)
    is_slip = not may_be_classic and is_mistyped(values_of(cells))
    return symbols.read(cells) if is_large or is_slip or is_meant(values_of(cells)) else None


def read_rows(rows: Sequence[Sequence[object]], symbols: Symbols) -> Position | Message | None:
    """The same for a list of rows."""
    size = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    if size not in OTHER_SIZES or not size // 2 < len(rows) < 2 * size:
        return None
    if len(rows) == size and all(len(row) == size for row in rows):
        return read_list([value for row in rows for value in row], symbols)
    cells = [symbol_of(value) for row in rows for value in row]
    if not suggests(size, cells):
        return None
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            return Message("size.row_length", size=size, row=number, count=len(row))
    return Message("size.row_count", size=size, count=len(rows))


def suggests(size: int, cells: Sequence[str]) -> bool:
    """Whether the cells of a misshapen grid point to that size, and not to 9×9."""
    values = values_of(cells)
    if sum(not is_symbol(cell) for cell in cells) > 1 or not any(values):
        return False
    if size >= LARGE:
        return sum(value > 9 for value in values) > size // 2 and values.count(0) > size
    return max(values) == size and values.count(0) > size
