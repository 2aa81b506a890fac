"""Digits as symbols, and sets of digits as masks with bit `d` for digit `d`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"


def digits_in(mask: int) -> "list[int]":
    """List the digits of a mask of notes or candidates, in ascending order."""
    return [digit for digit in range(1, len(bin(mask)) - 2) if mask >> digit & 1]


def mask_of(digits: "Iterable[int]") -> int:
    """Return the mask with a bit set for each of these digits, or cells."""
    mask = 0
    for digit in digits:
        mask |= 1 << digit
    return mask


def every_digit(size: int) -> int:
    """Return the mask of the digits from 1 to `size`."""
    return (2 << size) - 2
