"""Whose digit is whose: givens and entries differ in colour, cell shade, weight or hand."""

from collections.abc import Generator
from typing import NamedTuple

from solver.picture.view import GridView
from solver.rules.ruleset import Rules


class Split(NamedTuple):
    """`groups` hold the cells that look alike. A `doubtful` cell may belong to the other side."""

    entries: set[int]
    groups: list[list[int]]
    doubtful: set[int]


def split_digits(
    view: GridView, digits: bytes, rules: Rules, penned: set[int]
) -> Generator[None, None, Split]:
    """Which of the digits are the player's. The `penned` ones are known to be handwritten."""
    yield None
    printed = [cell for cell, digit in enumerate(digits) if digit and cell not in penned]
    return Split(set(penned), [group for group in (printed, sorted(penned)) if group], set())
