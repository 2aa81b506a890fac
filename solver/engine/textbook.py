"""The search that textbooks teach, to be watched beside the plain one. Also runs under MicroPython.

It takes the empty cells in reading order and tries digits from 1 upward. At a dead end it goes back
one cell and resumes from that cell's next digit, so its first solution is the smallest there is.
"""

from solver.engine.plain import BACK, NARROW, SOLVED, TRY, Search, is_hopeless, relations_by_cell
from solver.model.puzzle import Puzzle
from solver.rules.digits import every_digit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from solver.rules.constraints import Constraint


class TextbookSearch:
    """While `steps()` runs, `digits` is the grid so far."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.rules = puzzle.rules
        self.digits = bytearray(puzzle.givens)

    def steps(self) -> "Iterator[tuple[str, int, int]]":
        """Yield each step as (kind, cell, digit), up to the first solution."""
        digits, peers, size = self.digits, self.rules.peers, self.rules.size
        if is_hopeless(self.rules, bytes(digits)):
            return
        blanks = [cell for cell in range(len(digits)) if not digits[cell]]
        relations = relations_by_cell(self.rules)
        depth, last = 0, 0
        while depth < len(blanks):
            cell = blanks[depth]
            taken = [digits[peer] for peer in peers[cell]]
            digit = last + 1
            while digit in taken or (
                relations[cell] and self._breaks(relations[cell], cell, digit)
            ):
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

    def _breaks(self, relations: "list[Constraint]", cell: int, digit: int) -> bool:
        """Check whether the digit would break one of the relations. One above the size doesn't."""
        if digit > self.rules.size:
            return False
        digits, blank = self.digits, every_digit(self.rules.size)
        digits[cell] = digit
        broken = any(
            0 in relation.narrow([1 << digits[c] if digits[c] else blank for c in relation.cells])
            for relation in relations
        )
        digits[cell] = 0
        return broken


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
            if step[0] == NARROW:
                continue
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
