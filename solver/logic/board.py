"""The digits and candidates that techniques look at."""

from solver.logic.house_layout import bits, layout_of
from solver.logic.step import Candidate, Step
from solver.model.position import Position
from solver.rules.digits import every_digit, mask_of

_MOST_CANDIDATES = 9**3


class Board:
    """`candidates[cell]` has bit `d` set for digit `d`, and is 0 in a filled cell.

    `places[digit]` has bit `cell` set wherever the digit is a candidate, and `empty` wherever there
    is no digit. `unique` says that the caller has proved there is one solution, which uniqueness
    techniques need. `free` has the cells that the puzzle itself doesn't restrict.
    """

    def __init__(self, position: Position, *, unique: bool) -> None:
        self.rules = rules = position.puzzle.rules
        self.layout = layout_of(rules)
        self.unique = unique
        self.digits = bytearray(rules.cell_count)
        self.empty = (1 << rules.cell_count) - 1
        self.free = _free_cells(position)
        every = every_digit(rules.size)
        self.candidates = [every] * rules.cell_count
        self.places = [0] + [self.empty] * rules.size
        for cell, digit in enumerate(position.digits):
            if digit:
                self.place(cell, digit)
        for cell, notes in enumerate(position.notes):
            if notes:
                for digit in bits(every & ~notes):
                    self.remove(cell, digit)

    def copy(self) -> "Board":
        """Return an independent copy."""
        board = Board.__new__(Board)
        board.rules, board.layout, board.unique = self.rules, self.layout, self.unique
        board.digits, board.empty, board.free = self.digits[:], self.empty, self.free
        board.candidates, board.places = self.candidates[:], self.places[:]
        return board

    def place(self, cell: int, digit: int) -> None:
        """Fill a cell, and strike the digit from its peers."""
        candidates, places = self.candidates, self.places
        other_cells, other_digits = ~(1 << cell), ~(1 << digit)
        self.digits[cell] = digit
        self.empty &= other_cells
        for candidate in bits(candidates[cell]):
            places[candidate] &= other_cells
        candidates[cell] = 0
        places[digit] &= ~self.layout.peers[cell]
        for peer in self.rules.peers[cell]:
            candidates[peer] &= other_digits

    def remove(self, cell: int, digit: int) -> None:
        """Strike one candidate."""
        self.candidates[cell] &= ~(1 << digit)
        self.places[digit] &= ~(1 << cell)

    def apply(self, step: Step) -> None:
        """Make a step's removals and placements."""
        for cell, digit in step.remove:
            self.remove(cell, digit)
        for cell, digit in step.place:
            self.place(cell, digit)

    def among(self, cells: int, digits: int) -> tuple[Candidate, ...]:
        """Return the candidates that lie in a mask of cells and in a mask of digits."""
        return tuple(
            [(cell, digit) for digit in bits(digits) for cell in bits(self.places[digit] & cells)]
        )

    def digits_of(self, cells: int) -> int:
        """Return the mask of digits that are candidates anywhere in a mask of cells."""
        digits = 0
        for cell in bits(cells):
            digits |= self.candidates[cell]
        return digits

    def is_crowded(self) -> bool:
        """Return whether there are more candidates than a 9×9 can have, so searches are slow."""
        return sum(map(int.bit_count, self.places)) > _MOST_CANDIDATES

    def is_broken(self) -> bool:
        """Return whether some house plainly can't be filled.

        Either a digit has no place in it, or the cells with the same candidates outnumber those.
        """
        for house, area in self.layout.areas:
            masks = [self.candidates[cell] for cell in bits(area & self.empty)]
            possible = mask_of([self.digits[cell] for cell in house.cells])
            for mask in masks:
                if masks.count(mask) > mask.bit_count():
                    return True
                possible |= mask
            if (possible >> 1).bit_count() < self.rules.size:
                return True
        return False


def _free_cells(position: Position) -> int:
    """Find the cells with no given. Before any entry, notes may be a pencilmark grid's givens."""
    givens = position.puzzle.givens
    notes = bytes(len(givens)) if any(position.entries) else position.notes
    return mask_of([cell for cell, given in enumerate(givens) if not given and not notes[cell]])
