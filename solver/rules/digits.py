"""Digits as symbols, and sets of digits as masks with bit `d` for digit `d`."""

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"


def digits_in(mask: int) -> "list[int]":
    """The digits of a mask of notes or candidates, in ascending order."""
    return [digit for digit in range(1, len(bin(mask)) - 2) if mask >> digit & 1]
