"""Every way to fill a constraint's cells, as integers with one bit for each way (a *tuple*)."""

from collections.abc import Generator
from functools import reduce
from itertools import accumulate, pairwise
from operator import getitem, or_

from solver.narrowing.diagram import Layer

_REMEMBERED_BYTES = 1_500_000
_ENTRY_BYTES = 500
_TUPLES_PER_PAUSE = 20_000
_SYMBOLS = [bytes([slot]) for slot in range(32)]
_AS_BINARY = [b"0" * slot + b"1" + b"0" * (255 - slot) for slot in range(32)]


class _Choices(dict[int, tuple[int, int, list[tuple[int, int]]]]):
    """By a cell's candidates: the tuples that fit, the candidates in any, and their columns."""

    __slots__ = ("_capacity", "_columns")

    def __init__(self, columns: dict[int, int], capacity: int) -> None:
        self._columns, self._capacity = columns, capacity

    def __missing__(self, mask: int) -> tuple[int, int, list[tuple[int, int]]]:
        if len(self) > self._capacity:
            self.clear()
        tuples = possible = 0
        own = [(bit, column) for bit, column in self._columns.items() if mask & bit]
        for bit, column in own:
            tuples |= column
            possible |= bit
        # A cell's last digit is in every live tuple, so it needs no test.
        choice = self[mask] = tuples, possible, own if len(own) > 1 else []
        return choice


class Table:
    """A *column* is the tuples that have one digit in one cell."""

    is_exact = True

    def __init__(self, columns: list[dict[int, int]], count: int) -> None:
        """`columns` has, for each cell, the columns by their candidate's bit."""
        self._every_tuple = every_tuple = (1 << count) - 1
        length = count // 7 + _ENTRY_BYTES
        capacity = _REMEMBERED_BYTES // (length * len(columns))
        self._choices = [_Choices(each, capacity) for each in columns]
        #: By a digit's bit: the tuples without that digit.
        self._lacking = {
            bit: every_tuple ^ reduce(or_, [each.get(bit, 0) for each in columns])
            for bit in {bit for each in columns for bit in each}
        }
        #: About how many microseconds one call takes.
        self.cost = len(columns) * (2 + count // 2000)
        remembered = sum(min(capacity, 1 << len(each)) for each in columns)
        self.bytes = length * (sum(map(len, columns)) + len(self._lacking) + remembered)

    def narrow(self, masks: list[int]) -> tuple[list[int], int] | None:
        """The candidates in some live tuple, and the unplaced digits in all. None if none lives."""
        live, choices = self._every_tuple, list(map(getitem, self._choices, masks))
        for choice in choices:
            live &= choice[0]
        if not live:
            return None
        kept, unplaced, placed = [], 0, 0
        for _, mask, columns in choices:
            for bit, column in columns:
                if not live & column:
                    mask ^= bit
            if mask & mask - 1:
                unplaced |= mask
            else:
                placed |= mask
            kept.append(mask)
        needed, rest, lacking = 0, unplaced & ~placed, self._lacking
        while rest:
            bit = rest & -rest
            rest ^= bit
            if not live & lacking[bit]:
                needed |= bit
        return kept, needed


def tabulate(layers: list[Layer]) -> Generator[None, None, Table]:
    """The table of a diagram's paths.

    From the last cell back, each state gets all its paths as bytes, with one byte for each cell.
    Joining those is the only work that grows with the number of tuples.
    """
    length = len(layers)
    paths, tuples = [bytearray(length)], bytearray()  # By state, and for the whole layer.
    for place, layer in reversed(list(enumerate(layers))):
        counts = [len(each) // length for each in paths]
        tuples = bytearray().join([paths[to] for moves in layer for _, to in moves])
        digits = [b"".join([_SYMBOLS[slot] * counts[to] for slot, to in moves]) for moves in layer]
        tuples[place::length] = b"".join(digits)
        ends = accumulate([len(each) * length for each in digits], initial=0)
        paths = [tuples[start:end] for start, end in pairwise(ends)]
        if len(tuples) > _TUPLES_PER_PAUSE * length:
            yield None
    count, columns = len(tuples) // length, []
    for place, layer in enumerate(layers):
        slots, own = {slot for moves in layer for slot, _ in moves}, tuples[place::length]
        columns.append({1 << slot: int(own.translate(_AS_BINARY[slot]), 2) for slot in slots})
        if count > _TUPLES_PER_PAUSE:
            yield None
    return Table(columns, count)
