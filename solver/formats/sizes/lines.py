"""Puzzles written as one word, a symbol for each cell."""

import re
from collections.abc import Sequence
from math import isqrt

from solver.formats.fit import count_repeats, is_proper
from solver.formats.sizes.evidence import CELL_COUNTS, LARGE, SMALLEST, is_meant, is_mistyped
from solver.formats.sizes.symbols import Symbols, is_symbol, symbol_of, values_of
from solver.messages import Message
from solver.model.position import Position

_SHORTEST_LARGE = LARGE * LARGE - LARGE
_SMALL = re.compile(r"[0-9.*_xX?-]+")
_BLANKS = (".", "0", "X")


def may_be_line(word: str) -> bool:
    """A quick test, by length alone."""
    return len(word) in CELL_COUNTS or len(word) >= _SHORTEST_LARGE


def read_lines(words: Sequence[str], symbols: Symbols) -> dict[int, Position | Message | None]:
    """What each word that is meant as a line holds, by its index; None for a solution."""
    lines = {
        index: cells
        for index, word in enumerate(words)
        if may_be_line(word) and (cells := _cells(word)) and is_line(cells, symbols)
    }
    longest = max(map(len, lines.values()), default=0)
    # Beside a larger puzzle, 16 digits are an id.
    lines = {at: cells for at, cells in lines.items() if len(cells) > min(16, longest - 1)}
    filled = [at for at, cells in lines.items() if _is_filled(cells)]
    solutions = filled[1:] if len(filled) == len(lines) else filled
    beside = lines[solutions[0]] if solutions else []
    return {
        at: None if at in solutions else _read(cells, beside, symbols)
        for at, cells in lines.items()
    }


def is_line(cells: Sequence[str], symbols: Symbols) -> bool:
    """Whether the cells were meant as a puzzle in one line, even a large one that is faulty."""
    values, size = values_of(cells), isqrt(len(cells))
    if len(cells) not in CELL_COUNTS:
        return _is_damaged(cells, values)
    if size >= LARGE:
        # Two 9×9s that have run together have no letters, and clash everywhere.
        return is_meant(values) or (max(values) > 9 and cells.count(".") > size)
    if not is_meant(values):
        return is_mistyped(values) and (size > SMALLEST or cells.count(".") > size)
    if symbols.has_seen(size) or cells.count(".") > size:
        return True
    # Ids and phone numbers have no dots to speak of, and seldom keep the rules.
    givens = len(values) - values.count(0)
    if size == SMALLEST:
        return not count_repeats(values) and (givens > size + 1 or is_proper(values))
    return len(set(values) - {0}) >= SMALLEST - 1 and givens >= size


def _cells(word: str) -> list[str]:
    if len(word) > 26 * 26 or (len(word) < _SHORTEST_LARGE and not _SMALL.fullmatch(word)):
        return []
    if not word.strip("-_*xX?"):  # A rule.
        return []
    cells = [symbol_of(symbol) for symbol in word]
    return cells if sum(not is_symbol(cell) for cell in cells) <= len(cells) // 100 else []


def _is_damaged(cells: Sequence[str], values: bytes) -> bool:
    needed = _nearest(len(cells))
    has_blanks = max(map(cells.count, _BLANKS)) > len(cells) // 5
    has_letters = sum(value > 9 for value in values) > SMALLEST
    return has_blanks and has_letters and abs(len(cells) - needed) <= 2 * isqrt(needed)


def _nearest(count: int) -> int:
    return min(CELL_COUNTS, key=lambda needed: abs(needed - count))


def _is_filled(cells: Sequence[str]) -> bool:
    size = isqrt(len(cells))
    most = size if size >= LARGE else 0  # 0 and X may be digits there.
    return "." not in cells and max(cells.count("0"), cells.count("X")) <= most


def _read(cells: list[str], beside: list[str], symbols: Symbols) -> Position | Message:
    if len(cells) in CELL_COUNTS:
        return symbols.read(cells, beside)
    needed = _nearest(len(cells))
    return Message("size.cell_count", size=isqrt(needed), needed=needed, count=len(cells))
