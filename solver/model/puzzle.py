"""Grids and puzzles: digits in cells, 0 for a blank. Also runs under MicroPython."""

from solver.messages import Message, PuzzleError
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import CLASSIC, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_DIGITS = bytes(range(len(SYMBOLS)))


def to_line(digits: bytes) -> str:
    """One symbol a cell, row by row."""
    return "".join([SYMBOLS[digit] for digit in digits])


def from_line(line: str) -> bytes:
    """The inverse of `to_line`, for our own lines; `solver.formats` reads other people's."""
    return bytes([SYMBOLS.index(symbol) for symbol in line])


class Grid:
    """A filled grid. `str()` gives one line."""

    __slots__ = ("digits",)

    def __init__(self, digits: bytes) -> None:
        self.digits = digits

    def rows(self) -> "list[list[int]]":
        """The digits as a list of rows."""
        size = round(len(self.digits) ** 0.5)
        return [list(self.digits[row * size : (row + 1) * size]) for row in range(size)]

    def __str__(self) -> str:
        return to_line(self.digits)

    def __repr__(self) -> str:
        return f"Grid('{self}')"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self.digits == other.digits

    def __hash__(self) -> int:
        return hash(self.digits)


class Puzzle:
    """Givens, row by row with 0 for a blank, under some rules. `str()` gives one line."""

    __slots__ = ("givens", "rules")

    def __init__(self, givens: "Iterable[int]", rules: Rules = CLASSIC) -> None:
        self.givens = givens if isinstance(givens, bytes) else _pack(list(givens), rules)
        self.rules = rules
        # Stripping the valid digits leaves something only if one is not, and is faster than `max`.
        if len(self.givens) != rules.cell_count or self.givens.strip(_DIGITS[: rules.size + 1]):
            _pack(list(self.givens), rules)

    def __str__(self) -> str:
        return to_line(self.givens)

    def __repr__(self) -> str:
        return f"Puzzle('{self}')"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and (self.givens, self.rules) == (
            other.givens,
            other.rules,
        )

    def __hash__(self) -> int:
        return hash(self.givens)


def _pack(digits: "list[int]", rules: Rules) -> bytes:
    """The digits as bytes, or an error that names the first fault."""
    if len(digits) != rules.cell_count:
        raise PuzzleError(Message("puzzle.cell_count", count=len(digits), needed=rules.cell_count))
    for cell, digit in enumerate(digits):
        if digit not in range(rules.size + 1):
            name = rules.cell_name(cell)
            raise PuzzleError(
                Message("puzzle.digit", cell=name, value=repr(digit), size=rules.size)
            )
    return bytes([int(digit) for digit in digits])
