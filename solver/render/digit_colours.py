"""Choose each digit's colour: given, entry or solution."""

from enum import Enum

from solver.model.position import Position
from solver.model.puzzle import Grid


class Ink(Enum):
    """What a cell shows. The value is a colour that stays dark on a black-and-white printer."""

    GIVEN = "000000"
    ENTRY = "1D47A8"
    SOLUTION = "2F5D43"
    NOTE = "444444"


def inked_digits(position: Position, solution: Grid | None) -> list[tuple[int, Ink]]:
    """List each cell's digit, or 0, and its ink. A solution replaces entries that differ."""
    digits = solution.digits if solution else position.digits
    return [
        (given, Ink.GIVEN) if given else (digit, Ink.ENTRY if digit == entry else Ink.SOLUTION)
        for given, entry, digit in zip(
            position.puzzle.givens, position.entries, digits, strict=True
        )
    ]
