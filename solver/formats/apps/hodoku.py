"""A line of a HoDoKu library: `:technique:digits:grid:struck candidates:…`."""

import re

from solver.formats.apps.digits import ALL_NOTES, damaged, read_digits
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

APP = "HoDoKu"


def read_hodoku(fields: str) -> Position:
    """The position in the fields from the grid on. A "+" comes before a player's digit."""
    grid, _, rest = fields.partition(":")
    digits = read_digits(re.sub(r"\+(?=[1-9])", "", grid), APP)
    puzzle = Puzzle(read_digits(re.sub(r"\+[1-9]", "0", grid), APP))
    struck = rest.partition(":")[0].split()
    if not struck:
        return Position(puzzle, digits)
    notes = [ALL_NOTES & ~sum({1 << digits[peer] for peer in peers}) for peers in CLASSIC.peers]
    for candidate in struck:
        if not re.fullmatch(r"[1-9]{3}", candidate):
            raise damaged(APP)
        digit, row, column = map(int, candidate)
        notes[(row - 1) * CLASSIC.size + column - 1] &= ~(1 << digit)
    return Position(puzzle, digits, notes)
