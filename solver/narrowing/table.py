"""Every way to fill a constraint's cells, as integers with one bit for each way (a *tuple*)."""

from collections.abc import Generator, Iterable
from functools import lru_cache, reduce
from operator import and_, or_

from solver.narrowing.diagram import Layer

_REMEMBERED_BYTES = 1_500_000
_ENTRY_BYTES = 500
_TUPLES_PER_PAUSE = 20_000
_SYMBOLS = [bytes([slot]) for slot in range(32)]
_AS_BINARY = [b"0" * slot + b"1" + b"0" * (255 - slot) for slot in range(32)]


class _Fitting(dict[int, int]):
    """A cache from a mask of one cell's candidates to the tuples that have one of them."""

    __slots__ = ("_capacity", "_columns")

    def __init__(self, columns: list[int], capacity: int) -> None:
        self._columns, self._capacity = columns, capacity

    def __missing__(self, mask: int) -> int:
        if len(self) > self._capacity:
            self.clear()
        tuples = 0
        for slot in _slots_in(mask):
            tuples |= self._columns[slot]
        self[mask] = tuples
        return tuples


@lru_cache(maxsize=4096)
def _slots_in(mask: int) -> tuple[int, ...]:
    return tuple([slot for slot in range(mask.bit_length()) if mask >> slot & 1])


class Table:
    """A narrower that lists every tuple. A *column* is the tuples with one digit in one cell."""

    is_exact = True

    def __init__(self, columns: list[list[int]], every_tuple: int) -> None:
        """Index the tuples of a mask. `columns` has, for each cell, the column of each digit."""
        self._every_tuple = every_tuple
        self._columns = columns
        length, size = every_tuple.bit_length() // 7 + _ENTRY_BYTES, len(columns[0])
        capacity = _REMEMBERED_BYTES // (length * len(columns))
        self._fitting = [_Fitting(each, capacity) for each in columns]
        # A cell's low and high digits are looked up apart: far fewer masks recur far more often.
        self._low_digits = (1 << size // 2) - 1
        #: By digit: the tuples without it.
        self._lacking = [every_tuple ^ reduce(or_, each) for each in zip(*columns, strict=True)]
        #: About how many microseconds one call takes.
        self.cost = len(columns) * (2 + every_tuple.bit_count() // 2000)
        self.bytes = length * (size + len(columns) * (size + min(capacity, 3 << size // 2)))

    def narrow(self, masks: list[int]) -> tuple[list[int], int] | None:
        """Return the candidates in some live tuple and the unplaced digits in all, or None."""
        live, low_digits = self._every_tuple, self._low_digits
        for fitting, mask in zip(self._fitting, masks):  # noqa: B905
            low = mask & low_digits
            live &= fitting[low] | fitting[mask ^ low]
        if not live:
            return None
        kept, unplaced, placed = [], 0, 0
        for columns, mask in zip(self._columns, masks):  # noqa: B905
            left = mask
            if mask & mask - 1:  # A cell's last digit is in every live tuple.
                for slot in _slots_in(mask):
                    if not live & columns[slot]:
                        left ^= 1 << slot
            if left & left - 1:
                unplaced |= left
            else:
                placed |= left
            kept.append(left)
        needed, lacking = 0, self._lacking
        for slot in _slots_in(unplaced & ~placed):
            if not live & lacking[slot]:
                needed |= 1 << slot
        return kept, needed


def tabulate(
    layers: list[Layer], size: int, peers: Iterable[tuple[int, int]] = ()
) -> Generator[None, None, Table]:
    """Build the table of a diagram's paths, without those on which two `peers` have one digit.

    From the last cell back, each state gets the digits of all its paths, as bytes for each cell.
    Joining those is the only work that grows with the number of tuples.
    """
    counts = [1]
    digits: list[list[bytes]] = []  # By cell, then by state.
    for layer in reversed(layers):
        digits = [
            [b"".join([_SYMBOLS[slot] * counts[to] for slot, to in moves]) for moves in layer],
            *([b"".join([later[to] for _, to in moves]) for moves in layer] for later in digits),
        ]
        counts = [len(each) for each in digits[0]]
        if sum(counts) > _TUPLES_PER_PAUSE:
            yield None
    count, columns = sum(counts), []
    for layer, by_state in zip(layers, digits, strict=True):
        slots, own = {slot for moves in layer for slot, _ in moves}, b"".join(by_state)
        columns.append(
            [int(own.translate(_AS_BINARY[at]), 2) if at in slots else 0 for at in range(size)]
        )
        if count > _TUPLES_PER_PAUSE:
            yield None
    repeating = 0
    for first, second in peers:
        repeating = reduce(or_, map(and_, columns[first], columns[second]), repeating)
    return Table(columns, (1 << count) - 1 ^ repeating)
