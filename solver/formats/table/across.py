"""Tables with one puzzle a row and a column for each of its cells."""

from collections.abc import Sequence

from solver.formats.cells import digit_of
from solver.formats.fit import count_repeats
from solver.formats.table.block import SIZE, Row, is_empty, value_of
from solver.formats.table.order import order_of
from solver.formats.table.places import Places
from solver.formats.table.window import bad_value
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

_LENGTH = CLASSIC.cell_count
_MOST_COLUMNS_BEFORE = 10
_SAMPLE = 3 * SIZE


def find_first_columns(rows: Sequence[Row]) -> list[int]:
    """Where puzzles that run across the rows start: nowhere, in one column, or it is unclear."""
    # A worksheet's row stops at its last value, so it may be short of its final blanks.
    wide = [cells for _, cells in rows if len(cells) > _LENGTH - 3 * SIZE][:_SAMPLE]
    sample = [digits for digits in map(_digits, wide) if _is_puzzle(digits)]
    if not sample:
        return []
    width = max(map(len, wide))
    costs = {}
    for first in range(_MOST_COLUMNS_BEFORE + 1):
        grids = [_cut(digits, first) for digits in sample]
        faults = sorted(
            grid.count(None) + count_repeats(bytes([digit or 0 for digit in grid]))
            for grid in grids
        )
        # Rows that cross several grids, side by side, repeat digits all over.
        if faults[len(faults) // 2] <= (1 if len(faults) >= SIZE - 2 else 3):
            overhang = first + _LENGTH > width
            costs[first] = (overhang and width >= _LENGTH, sum(faults), first + _LENGTH != width)
    return [first for first, cost in costs.items() if cost == min(costs.values())]


def find_order(rows: Sequence[Row]) -> tuple[int, list[int]] | None:
    """Where a header such as "r1c1 … r9c9" starts, and the order of its columns."""
    for _, cells in rows[:_SAMPLE]:
        for first in range(min(_MOST_COLUMNS_BEFORE, len(cells) - _LENGTH) + 1):
            if order := order_of([value_of(cell) for cell in cells[first : first + _LENGTH]]):
                return (first, order) if order != sorted(order) else None
    return None


def reorder(row: Row, first: int, order: list[int]) -> Row:
    """The row with its columns from `first` in that order."""
    index, cells = row
    own = [*cells[first : first + _LENGTH], *[None] * _LENGTH]
    return index, [*cells[:first], *(own[at] for at in order), *cells[first + _LENGTH :]]


def read_across(row: Row, firsts: list[int], places: Places) -> Position | Message | None:
    """The row's puzzle; None for a header, a title or an empty row."""
    index, cells = row
    first = firsts[0]
    digits = _digits(cells[first : first + _LENGTH])
    values = [value_of(cell) for cell in cells[first : first + _LENGTH]]
    written = sum(not is_empty(value) for value in values) - digits.count(None)
    if written <= max(digits.count(None), 1):
        return None
    if len(firsts) > 1:
        one, other = (places.cell(index, column) for column in firsts[:2])
        return Message("table.ambiguous", first=one, second=other)
    if None in digits:
        cell = digits.index(None)
        return bad_value(values[cell], (index, first + cell), places)
    if len(digits) < _LENGTH and (places.first_line is not None or written == len(digits)):
        place = places.cell(index, first)
        return Message("table.line_length", place=place, count=len(digits), needed=_LENGTH)
    return Position(Puzzle(bytes([digit or 0 for digit in _cut(digits, 0)])))


def _digits(cells: Sequence[object]) -> list[int | None]:
    return [digit_of(value_of(cell)) for cell in cells]


def _is_puzzle(digits: list[int | None]) -> bool:
    givens = [column for column, digit in enumerate(digits) if digit]
    is_spread = len(givens) > SIZE and givens[-1] - givens[0] > _LENGTH // 2
    return is_spread and len(givens) > digits.count(None)


def _cut(digits: list[int | None], first: int) -> list[int | None]:
    grid = digits[first : first + _LENGTH]
    return grid + [0] * (_LENGTH - len(grid))
