"""The digits and candidates that techniques look at."""

from solver.logic.step import Step
from solver.position import Position


class Board:
    """`candidates[cell]` has bit `d` set for digit `d`, and is 0 in a filled cell.

    `places[digit]` has bit `cell` set wherever the digit is a candidate. `unique` says that the
    caller has proved there is one solution, which uniqueness techniques need.
    """

    def __init__(self, position: Position, *, unique: bool) -> None:
        self.rules = rules = position.puzzle.rules
        self.unique = unique
        self.digits = bytearray(rules.cell_count)
        self.candidates = [notes or (2 << rules.size) - 2 for notes in position.notes]
        self.places = [
            sum(1 << cell for cell, mask in enumerate(self.candidates) if mask >> digit & 1)
            for digit in range(rules.size + 1)
        ]
        for cell, digit in enumerate(position.digits):
            if digit:
                self.place(cell, digit)

    def place(self, cell: int, digit: int) -> None:
        """Fill a cell, and strike the digit from its peers."""
        self.digits[cell] = digit
        for other in range(1, self.rules.size + 1):
            self.remove(cell, other)
        for peer in self.rules.peers[cell]:
            self.remove(peer, digit)

    def remove(self, cell: int, digit: int) -> None:
        """Strike one candidate."""
        self.candidates[cell] &= ~(1 << digit)
        self.places[digit] &= ~(1 << cell)

    def apply(self, step: Step) -> None:
        """Take a step."""
        for cell, digit in step.remove:
            self.remove(cell, digit)
        for cell, digit in step.place:
            self.place(cell, digit)
