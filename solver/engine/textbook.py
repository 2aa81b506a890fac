"""The search that textbooks teach, to be watched beside the plain one. Also runs under MicroPython.

It takes the empty cells in reading order and tries digits from 1 upward. At a dead end it goes back
one cell and resumes from that cell's next digit, so its first solution is the smallest there is.
"""

from solver.engine.plain import BACK, SOLVED, TRY, Search, is_hopeless, totals_by_cell
from solver.model.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from solver.rules.ruleset import Cage


class TextbookSearch:
    """While `steps()` runs, `digits` is the grid so far."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.rules = puzzle.rules
        self.digits = bytearray(puzzle.givens)

    def steps(self) -> "Iterator[tuple[str, int, int]]":
        """Each step as (kind, cell, digit), up to the first solution."""
        digits, peers, size = self.digits, self.rules.peers, self.rules.size
        if is_hopeless(self.rules, bytes(digits)):
            return
        blanks = [cell for cell in range(len(digits)) if not digits[cell]]
        cages = totals_by_cell(self.rules)
        depth, last = 0, 0
        while depth < len(blanks):
            cell = blanks[depth]
            taken = [digits[peer] for peer in peers[cell]]
            digit = last + 1
            while digit in taken or (cages[cell] and self._spoils(cages[cell], cell, digit)):
                digit += 1
            if digit <= size:
                digits[cell] = digit
                depth, last = depth + 1, 0
                yield TRY, cell, digit
            elif depth:
                depth -= 1
                cell = blanks[depth]
                last, digits[cell] = digits[cell], 0
                yield BACK, cell, 0
            else:
                return
        yield SOLVED, -1, 0

    def _spoils(self, cages: "list[Cage]", cell: int, digit: int) -> bool:
        """Whether this is a digit, and would put one of the totals out of reach."""
        if digit > self.rules.size:
            return False
        self.digits[cell] = digit
        fits = all(self.rules.can_reach(cage, self.digits) for cage in cages)
        self.digits[cell] = 0
        return not fits


STRATEGIES = ("textbook", "smart")


class Run:
    """One strategy's search for a first solution, taken some steps at a time, and counted.

    A *try* is any digit written, forced or not. `end` is "", then "solved" or "none".
    """

    def __init__(self, puzzle: Puzzle, strategy: str) -> None:
        self.search = TextbookSearch(puzzle) if strategy == "textbook" else Search(puzzle)
        self._steps = self.search.steps()
        self.tries = self.backtracks = 0
        self.last = ("", -1, 0)
        self.end = ""

    def advance(self, count: int) -> None:
        """Take up to `count` more steps."""
        if self.end:
            return
        for step in self._steps:
            self.last = step
            if step[0] == SOLVED:
                self.end = "solved"
                return
            if step[0] == BACK:
                self.backtracks += 1
            else:
                self.tries += 1
            count -= 1
            if not count:
                return
        self.end = "none"
