"""The plain search: short, readable, and it yields every step. Also runs under MicroPython.

It answers on the page until the worker is up, and checks the fast engine in tests. A cell's
*candidates* are a bit mask, with bit `d` set while digit `d` may still go there.
"""

from solver.model.puzzle import Puzzle
from solver.rules.digits import digits_in, every_digit
from solver.rules.faults import faults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from solver.rules.constraints import Constraint
    from solver.rules.ruleset import Rules

NARROW = "narrow"  # before the first digit: one clue has struck what it rules out
FORCE = "force"  # a digit that had to go there
TRY = "try"  # one of several candidates
BACK = "back"  # a dead end: the grid returns to how it was before the last try
SOLVED = "solved"


def is_hopeless(rules: "Rules", digits: bytes) -> bool:
    """Check whether the digits clash, or the rules can never be met."""
    return bool(rules.clashes(digits) or faults(rules))


def relations_by_cell(rules: "Rules") -> "list[list[Constraint]]":
    """List, for each cell, the constraints on it that its peers don't cover."""
    relations: list[list[Constraint]] = [[] for _ in range(rules.cell_count)]
    for relation in rules.relations:
        for cell in set(relation.cells):
            relations[cell].append(relation)
    return relations


class Search:
    """Fills forced cells, then tries the cell with the fewest candidates.

    While `steps()` runs, `digits` is the grid so far and `solutions` holds those found.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.rules = puzzle.rules
        self.digits = bytearray(puzzle.givens)
        self.solutions: list[bytes] = []
        self._every_digit = every_digit(self.rules.size)
        self._candidates = [self._every_digit] * self.rules.cell_count
        self._is_broken = False
        self._relations = relations_by_cell(self.rules)
        for cell, digit in enumerate(puzzle.givens):
            if digit:
                self._place(cell, digit)

    def steps(self) -> "Iterator[tuple[str, int, int]]":
        """Yield each step as (kind, cell, digit), until every solution has been found."""
        if is_hopeless(self.rules, bytes(self.digits)):
            return
        for relation in self.rules.relations:
            self._narrow(relation)
            yield NARROW, -1, 0
        branches: list[tuple[bytearray, list[int], int, list[int]]] = []
        while True:
            cell, choices = self._choose()
            if cell < 0:
                self.solutions.append(bytes(self.digits))
                yield SOLVED, cell, 0
            kind = FORCE if len(choices) == 1 else TRY
            if not choices:
                if not branches:
                    return
                self.digits, self._candidates, cell, choices = branches.pop()
                self._is_broken = False
                yield BACK, cell, 0
            if len(choices) > 1:
                branches.append((self.digits[:], self._candidates[:], cell, choices[1:]))
            self._place(cell, choices[0])
            for relation in self._relations[cell]:
                self._narrow(relation)
            yield kind, cell, choices[0]

    def _place(self, cell: int, digit: int) -> None:
        self.digits[cell] = digit
        candidates = self._candidates
        candidates[cell] = 0
        others = ~(1 << digit)
        for peer in self.rules.peers[cell]:
            candidates[peer] &= others

    def _narrow(self, relation: "Constraint") -> None:
        """Strike from the relation's blank cells the digits that it doesn't allow."""
        digits, candidates = self.digits, self._candidates
        masks = [1 << digits[cell] if digits[cell] else candidates[cell] for cell in relation.cells]
        kept = masks if 0 in masks else relation.narrow(masks)
        self._is_broken |= 0 in kept
        for cell, mask in zip(relation.cells, kept):
            candidates[cell] &= mask

    def _choose(self) -> "tuple[int, list[int]]":
        """Pick the next cell (-1 in a full grid), and list its digits (none at a dead end)."""
        digits, candidates = self.digits, self._candidates
        blanks = [cell for cell in range(len(digits)) if not digits[cell]]
        if self._is_broken:
            return 0, []
        if not blanks:
            return -1, []
        for cell in blanks:
            if not candidates[cell] & (candidates[cell] - 1):
                return cell, digits_in(candidates[cell])
        for house in self.rules.houses:
            placed = once = twice = 0
            for cell in house.cells:
                placed |= 1 << digits[cell]
                twice |= once & candidates[cell]
                once |= candidates[cell]
            if self._every_digit & ~(once | placed):
                return blanks[0], []
            for cell in house.cells:
                if candidates[cell] & ~twice:
                    return cell, digits_in(candidates[cell] & ~twice)[:1]
        cell = min(blanks, key=lambda blank: bin(candidates[blank]).count("1"))
        return cell, digits_in(candidates[cell])
