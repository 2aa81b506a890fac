"""The whole puzzles in one row of a table: in its cells, or as one run of them."""

import re
from collections.abc import Sequence

from solver.formats.read.exact_grids import exact_grid
from solver.formats.read.loose_rows import is_border, split_row
from solver.formats.read.puzzle_lines import SHORTEST, clean_line, lines_in, read_other_size
from solver.formats.read.rows import Row, texts
from solver.formats.read.symbols import Symbols
from solver.formats.reading import Reading
from solver.messages import PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle

_CODE_MARK = re.compile("[/~+]")
_SMALL_WORD = re.compile(r"(?<![^\s,;:|])[0-4.]{16}(?![^\s,;|])")

Found = dict[int, list[Reading]]
"""The puzzles by their column, which is -1 for one that takes the whole row."""


def lines_in_row(row: Row, symbols: Symbols) -> Found:
    """Find the one-line puzzles in a row that are long enough to be unambiguous."""
    if row.line and len(row.cells) < SHORTEST and "E+" not in row.line.upper():
        return {}
    cells = texts(row)
    # A short cell may still be a link, a variant's constraint, or a line that was rounded.
    long = [it for it in enumerate(cells) if len(it[1]) >= SHORTEST or _CODE_MARK.search(it[1])]
    beside = next((cell for _, cell in long[::-1] if len(cell) > 81 and cell.isalnum()), "")
    found = {at: readings for at, cell in long if (readings := _in_cell(cell, symbols, beside))}
    if found:
        return found
    if (
        len(row.cells) > 25
        and all(row.cells)
        and (small := read_other_size(list(map(str, row.cells)), symbols))
    ):
        return {-1: [Reading(small)]}
    if len(cells) in (3, 9, 27) and {len(cell.strip()) for cell in cells} == {81 // len(cells)}:
        return {-1: readings} if (readings := lines_in(" ".join(cells), symbols)) else {}
    return {}


def small_lines_in_row(row: Row, symbols: Symbols, columns: Sequence[int] | None) -> Found:
    """Find 4×4 lines, which count only where nothing else explains them."""
    if all(row.cells) and (small := read_other_size(list(map(str, row.cells)), symbols)):
        return {0 if row.line else -1: [Reading(small)]}
    found: Found = {}
    for column, cell in enumerate(texts(row)):
        words = re.split(r"[\s,;]+", cell.strip()) if columns is None or column in columns else []
        for word in [it for it in words if len(it) == 16 and ("." in it or it == words[0])]:
            if small := read_other_size(word, symbols):
                found.setdefault(column, []).append(Reading(small))
    return found


def labelled_small_lines(row: Row, symbols: Symbols) -> Found:
    """Find 4×4 lines beside a number, rating or solution, which could pass for a grid's row."""
    text = row.line or (str(row.cells[0]) if len(row.cells) == 1 else "")
    words = _SMALL_WORD.findall(text) if len(text.strip()) > 16 else []
    # No row of a 16×16 has a digit twice.
    if not words or not (symbols.has_seen(4) or re.search(r"([1-4]).*\1", words[0])):
        return {}
    readings = [Reading(small) for word in words if (small := read_other_size(word, symbols))]
    return {0: readings} if readings else {}


def _in_cell(text: str, symbols: Symbols, beside: str) -> list[Reading]:
    """Read the puzzles in a cell: lines, or a grid with a line break after each row."""
    if givens := clean_line(text.strip()):
        return [Reading(Position(Puzzle(givens)))]
    lines = [line for line in text.splitlines() if line.strip() and not is_border(line)]
    rows = [split_row(line) or "" for line in lines] if len(lines) > 3 else []
    if not rows or not all(rows):
        return lines_in(text, symbols, beside)
    try:
        return [Reading(exact_grid(rows, symbols))]
    except PuzzleError as error:
        return [Reading(error.message)]
