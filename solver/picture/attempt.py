"""The reading of one lattice, and how far it can be trusted."""

from collections.abc import Generator
from typing import NamedTuple

from solver.model.outcome import Status
from solver.model.puzzle import Puzzle
from solver.picture.boxes import box_regions, drawn_box
from solver.picture.checking import Checked, check_givens
from solver.picture.digit_reading import Digits, read_digits
from solver.picture.entries import Split, split_digits
from solver.picture.quads import Perspective
from solver.picture.variant_marks import Markings, add_remarks, read_markings
from solver.picture.view import GridView

_DIGIT_SPAN = [0.15, 0.85]  # of a cell: a tight crop may take the rest


class Attempt(NamedTuple):
    """One reading of a grid. `view` is upright."""

    view: GridView
    digits: Digits
    markings: Markings
    split: Split
    checked: Checked

    @property
    def puzzle(self) -> Puzzle:
        """The givens, after any repair, under the clues that were read."""
        return self.checked.puzzle

    @property
    def unique(self) -> bool:
        """Whether the puzzle is known to have one solution."""
        return self.checked.status is Status.UNIQUE

    @property
    def doubtful(self) -> set[int]:
        """The cells that did not read well."""
        return (self.digits.doubtful | self.checked.clashes) - self.checked.repaired

    @property
    def disputed(self) -> set[int]:
        """The cells whose handwritten digit is wrong: the player's mistake, or a misreading."""
        solution, digits = self.checked.solution, self.digits.likeliest
        wrong = {cell for cell, digit in enumerate(solution) if digit != digits[cell]}
        return (wrong if solution else self.puzzle.rules.clashes(digits)) & self.digits.penned

    @property
    def sure(self) -> int:
        """How many digits and clues are beyond doubt."""
        marked = self.doubtful | self.checked.repaired
        digits = [d for cell, d in enumerate(self.digits.likeliest) if d and cell not in marked]
        return len(digits) + len(self.markings.clues)

    @property
    def solved(self) -> bool:
        """Whether the grid is printed full, but for a digit or two that may have been missed."""
        return self.puzzle.givens.count(0) <= len(self.puzzle.givens) // 30

    @property
    def merit(self) -> float:
        """A score that is higher for the better of two readings."""
        if self.solved:  # Yesterday's solution is often printed beside today's puzzle.
            return 0
        return 20 * self.unique + self.sure - len(self.doubtful) - 2 * len(self.checked.repaired)

    @property
    def cut_off(self) -> set[int]:
        """The cells that are partly outside the picture."""
        lattice = self.view.lattice
        return {
            cell
            for cell in lattice.cells
            for down in _DIGIT_SPAN
            if not all(
                map(self.view.grey.holds, Perspective(lattice.cell(cell)).row(_DIGIT_SPAN, down))
            )
        }

    @property
    def clearly_ruled(self) -> bool:
        """Whether nearly all the lattice's lines were seen."""
        return self.view.lattice.clear

    @property
    def convincing(self) -> bool:
        """Whether the reading is good enough to stop looking for another grid."""
        if self.cut_off:
            return False
        unsure = self.doubtful - self.split.entries
        if self.unique:
            return not self.solved and not self.checked.repaired and len(unsure) < 3
        return self.clearly_ruled and self.sure >= len(self.puzzle.givens) / 5 and not unsure

    @property
    def credible(self) -> bool:
        """Whether this is likely a grid, and not text or a table that has a few digits."""
        fewest = 1 if self.clearly_ruled else 12
        # A variant may have no digits, or drawings that make them all doubtful.
        ruling = (self.clearly_ruled, drawn_box(self.view.lattice))
        is_killer = self.markings.has_totals or self.markings.suspected
        if (is_killer and any(ruling)) or (self.markings.remarks and all(ruling)):
            return True
        is_boxed = self.clearly_ruled and (3, 6) in self.view.lattice.heavy
        return self.unique or self.sure >= max(fewest, (1 if is_boxed else 2) * len(self.doubtful))

    @property
    def legible(self) -> bool:
        """Whether the reading will do for a grid that the user marked. A wrong size fails."""
        is_drawn_on = self.markings.clues or (self.markings.remarks and self.clearly_ruled)
        return bool(is_drawn_on) or self.sure > len(self.doubtful)


def read_grid(view: GridView) -> Generator[None, None, Attempt]:
    """Read the grid's cages, digits and entries, whichever way up it lies, and check its givens."""
    markings = yield from read_markings(view)
    digits = yield from read_digits(markings.view, is_upright=markings.has_totals)
    view = markings.view._replace(lattice=markings.view.lattice.turned(digits.turns))
    regions = box_regions(view.lattice, digits.likeliest)
    blank = Puzzle(bytes(len(regions)), regions=regions, clues=markings.clues)
    printed = sum(map(bool, digits.likeliest)) - len(digits.penned)
    # Too few to set a puzzle, so it was copied out by hand.
    penned = digits.penned if printed >= blank.size - 1 or markings.clues else set()
    split = yield from split_digits(view, digits.likeliest, blank.rules, penned)
    chances = {cell: each for cell, each in digits.chances.items() if cell not in split.entries}
    for cell in digits.penned - split.entries:  # a real miscopy must not be repaired
        chances[cell] = [0.0] * digits.likeliest[cell] + [1.0]
    checked = yield from check_givens(chances, blank.rules)
    is_open = checked.status in (Status.MULTIPLE, Status.UNFINISHED) or bool(checked.repaired)
    markings = yield from add_remarks(markings, digits.likeliest, digits.turns, is_open)
    return Attempt(view, digits, markings, split, checked)
