"""Whether digits were meant as a puzzle of their size, or are something else of that shape."""

from itertools import product
from math import isqrt

from solver.formats.fit import count_repeats
from solver.rules.geometry import SIZES
from solver.rules.ruleset import CLASSIC

OTHER_SIZES = tuple(size for size in SIZES if size != CLASSIC.size)
CELL_COUNTS = frozenset(size * size for size in OTHER_SIZES)
SMALLEST, LARGE = 4, 12

_NINE = CLASSIC.size
_SLIP = 3  # The repeats that one wrong digit can cause.


def is_meant(values: bytes) -> bool:
    """Whether a square of values, from `values_of`, is a puzzle of its own size."""
    size = isqrt(len(values))
    givens = len(values) - values.count(0)
    if size < LARGE and any(size < value <= _NINE for value in values):
        return False
    clashes = count_repeats(values)
    if clashes > max(_SLIP, givens // 3):
        return False
    return not clashes or not SMALLEST < size < LARGE or clashes <= _classic(values)


def is_mistyped(values: bytes) -> bool:
    """Whether a small square would be a puzzle without clashes, but for one digit too high."""
    size = isqrt(len(values))
    rest = bytes([value if value <= size else 0 for value in values])
    blanks = values.count(0)
    has_one = size < LARGE and rest.count(0) == blanks + 1
    return has_one and size < blanks < len(values) - size and not count_repeats(rest)


def _classic(values: bytes) -> int:
    """The fewest repeats in a 9×9 that these could be left of."""
    return min(map(count_repeats, [values.ljust(CLASSIC.cell_count, b"\0"), *in_classic(values)]))


def in_classic(values: bytes) -> list[bytes]:
    """The 9×9 grids that have this small one in a corner."""
    size = isqrt(len(values))
    rows = [values[at : at + size] for at in range(0, len(values), size)]
    return [
        (
            bytes(top * _NINE) + b"".join((bytes(left) + row).ljust(_NINE, b"\0") for row in rows)
        ).ljust(CLASSIC.cell_count, b"\0")
        for top, left in product((0, _NINE - size), repeat=2)
    ]
