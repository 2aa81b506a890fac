"""A few hundred rows of a table, sorted by what each cell could mean."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solver.formats.cells import clean, digit_of, unknown_mark
from solver.messages import Message
from solver.rules.ruleset import CLASSIC

Spot = tuple[int, int]  # A row and a column of the table, from 0.
Row = tuple[int, Sequence[object]]  # A row's index, and its values.

SIZE = CLASSIC.size
# One or two cells such as "12" are more likely slips of the finger than notes.
FEWEST_BARE_NOTES = 3
_NOTES = re.compile(r"([\[{(]?)([1-9](?:[ ,、\n]*[1-9])*)[\]})]?")
_ROW_SPACING = re.compile(r"[\s,;|]")
TOTAL = re.compile(r"\s*((grand |sub)?totals?|sums?|合计|总计|小计)\W*", re.IGNORECASE)
_DIVIDER = re.compile(r"[|+│┃]|[-=+|:─━┼]{2,}")


class Ruled(NamedTuple):
    """A worksheet's value, in a cell with a border or a fill."""

    value: object


@dataclass(slots=True)
class Block:
    """`digits` has every cell that could be in a grid: 0 for a written blank, and for notes."""

    digits: dict[Spot, int] = field(default_factory=dict)
    notes: dict[Spot, int] = field(default_factory=dict)
    bare_notes: dict[Spot, object] = field(default_factory=dict)
    texts: dict[Spot, object] = field(default_factory=dict)
    # Ruled cells in a worksheet; in text, the fields that are there, even if empty.
    drawn: set[Spot] = field(default_factory=set)
    # In text: how many fields each row has, and the rows whose last field is empty.
    widths: dict[int, int] = field(default_factory=dict)
    untrimmed: set[int] = field(default_factory=set)


def value_of(cell: object) -> object:
    """The value, whether its cell is ruled or not."""
    return cell.value if isinstance(cell, Ruled) else cell


def is_empty(value: object) -> bool:
    """Whether the value shows nothing."""
    return value is None or (isinstance(value, str) and not (value and clean(value)))


def sort_cells(rows: Sequence[Row], *, is_text: bool) -> Block:
    """What the rows hold."""
    block = Block()
    for row, cells in _spread(_with_known_blanks(rows)):
        if is_text:
            block.widths[row] = len(cells)
            if len(cells) > 1 and is_empty(cells[-1]):
                block.untrimmed.add(row)
        for column, cell in enumerate(cells):
            if isinstance(cell, Ruled) or (is_text and len(cells) > 1):
                block.drawn.add((row, column))
            if not is_empty(value := value_of(cell)):
                _add(block, (row, column), value)
        _claim_caption_numbers(block, row, len(cells))
    # Among other long numbers, or all alike, they are totals or serial numbers.
    notes = set(map(str, block.bare_notes.values()))
    numbers = sum(isinstance(v, (int, float)) or str(v).isdigit() for v in block.texts.values())
    if len(notes) < FEWEST_BARE_NOTES or numbers * FEWEST_BARE_NOTES > len(block.bare_notes):
        for spot, value in block.bare_notes.items():
            block.texts[spot] = value
            block.digits.pop(spot, None)
    return block


def _add(block: Block, spot: Spot, value: object) -> None:
    if (digit := digit_of(value)) is not None:
        block.digits[spot] = digit
        return
    text = "" if isinstance(value, Message) else unicodedata.normalize("NFKC", str(value)).strip()
    if match := _NOTES.fullmatch(text.removesuffix(".0")):
        digits = [int(symbol) for symbol in match[2] if symbol.isdigit()]
        if digits == sorted(set(digits)):
            block.digits[spot] = 0
            block.notes[spot] = sum(1 << digit for digit in digits)
            if not match[1]:
                block.bare_notes[spot] = value
            return
    if not _DIVIDER.fullmatch(text):
        block.texts[spot] = value


def _claim_caption_numbers(block: Block, row: int, width: int) -> None:
    """In a row such as "Puzzle | 3 | Level | 2", or one of totals, numbers belong to the words."""
    spots = [(row, column) for column in range(width) if (row, column) in block.digits]
    words = [block.texts.get((row, column - 1)) for _, column in spots]
    # A row's label, such as "Row 3", has a number of its own.
    is_total = any(TOTAL.fullmatch(str(block.texts.get((row, n)))) for n in range(width))
    if is_total or all(isinstance(word, str) and _is_word(word) for word in words):
        for spot in spots:
            block.texts[spot] = block.bare_notes.pop(spot, block.digits.pop(spot))


def _is_word(text: str) -> bool:
    is_label = any(map(str.isnumeric, text))
    return not is_label and len(text.strip()) > (2 if text.isascii() else 1)


def _with_known_blanks(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows, with 0 for a mark such as "o" that a whole grid uses for its blanks."""
    marks: dict[int, str] = {}
    for row, cells in rows:
        texts = [str(value).strip() for value in map(value_of, cells) if not is_empty(value)]
        if len(texts) == SIZE and (mark := unknown_mark(texts)):
            marks[row] = mark
    known = []
    for row, cells in rows:
        mark = marks.get(row, "")
        near = range(row - SIZE + 1, row + SIZE)
        if mark and sum(marks.get(other) == mark for other in near) >= SIZE - 2:
            zeroed = [0 if str(value_of(cell)).strip() == mark else cell for cell in cells]
            known.append((row, zeroed))
        else:
            known.append((row, list(cells)))
    return known


def _spread(rows: Sequence[Row]) -> Iterable[Row]:
    """The rows, with a grid that was typed a whole row to a cell spread over columns."""
    spread: dict[int, list[object]] = {}
    for row, cells in rows:
        values = [value_of(cell) for cell in cells]
        filled = [column for column, value in enumerate(values) if not is_empty(value)]
        if 0 < len(filled) <= 2 and isinstance(last := values[filled[-1]], (str, int)):
            symbols = _ROW_SPACING.sub("", str(last))
            if len(symbols) == SIZE and None not in map(digit_of, symbols):
                spread[row] = [*values[: filled[-1]], *symbols]
    # Nine symbols now and then are a date or a serial number.
    is_grid = len(spread) > max(SIZE, len(rows)) // 2
    return [(row, spread.get(row, cells)) for row, cells in rows] if is_grid else rows
