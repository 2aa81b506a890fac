"""Cells, houses and digits, as proofs name them."""

from collections.abc import Iterable

from solver.messages import Message
from solver.position import digits_in
from solver.puzzle import SYMBOLS
from solver.rules import House, Rules


def cell_names(rules: Rules, cells: Iterable[int]) -> list[str]:
    """A list for a message's argument."""
    return [rules.cell_name(cell) for cell in cells]


def digit_names(mask: int) -> list[str]:
    """The same, for a mask of candidates."""
    return [SYMBOLS[digit] for digit in digits_in(mask)]


def house_name(house: House) -> Message:
    """Such as "box 4"."""
    return Message(f"puzzle.house_{house.kind}", number=house.number)
