"""Use the rules of Sudoku to judge which digits are the givens."""

from collections.abc import Collection, Generator
from itertools import combinations

from solver.engine import solve
from solver.model.outcome import Status
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import Rules

_SEARCH_SECONDS = 0.04
_ALL_SECONDS = 0.4
_FEWEST_GIVENS = {4: 4, 6: 8, 9: 17}
# One misread digit, or a rule that wasn't read, costs the true givens their one solution.
_UNIQUE_POINTS = 3.5
_SYMMETRY_POINTS = (3, 2)  # when exact, and but for a cell or two
_FEWEST_PAIRS = 7  # fewer may be symmetric by chance


class Evidence:
    """Answers questions about sets of cells, taken as the givens."""

    def __init__(self, digits: bytes, rules: Rules) -> None:
        self.digits, self.rules = digits, rules
        self.fewest = 0 if rules.clues else _FEWEST_GIVENS.get(rules.size, 0)
        self._statuses: dict[bytes, Status] = {}
        self._seconds = 0.0

    def status(self, cells: Collection[int]) -> Generator[None, None, Status]:
        """Return the status with these cells as givens, or UNFINISHED once the time is spent."""
        givens = self._givens(cells)
        if givens not in self._statuses:
            if self.rules.clashes(givens):
                return Status.NONE
            if len(cells) < self.fewest:
                return Status.MULTIPLE
            if self._seconds > _ALL_SECONDS:
                return Status.UNFINISHED
            yield None
            outcome = solve(Puzzle(givens, self.rules), _SEARCH_SECONDS)
            self._seconds += outcome.seconds
            self._statuses[givens] = outcome.status
        return self._statuses[givens]

    def mistakes(self, givens: set[int], hidden: list[int]) -> Generator[None, None, set[int]]:
        """Find the fewest hidden cells to drop so that there is a solution, earliest first."""
        cells = givens.union(hidden)
        if (yield from self.status(cells)) is not Status.NONE:
            return set()
        if (yield from self.status(givens)) is Status.NONE:
            return set()
        for count in (1, 2):
            found = None
            for wrong in combinations(hidden[: 24 // count**2], count):
                status = yield from self.status(cells.difference(wrong))
                if status is Status.UNIQUE:
                    return set(wrong)
                if status is not Status.NONE:
                    found = found or set(wrong)
            if found:
                return found
        return set(hidden)

    def symmetry(self, givens: set[int], hidden: set[int], strays: int = 0) -> dict[int, int]:
        """Map each cell to its mirror image if the givens are symmetric, or else return {}.

        Hidden cells may complete the pattern, and up to `strays` givens may lack their image.
        """
        size = self.rules.size
        last = size - 1
        places = [divmod(cell, size) for cell in range(size * size)]
        for images in (
            [(last - row, last - column) for row, column in places],
            [(row, last - column) for row, column in places],
            [(last - row, column) for row, column in places],
            [(column, row) for row, column in places],
            [(last - column, last - row) for row, column in places],
        ):
            image = {cell: row * size + column for cell, (row, column) in enumerate(images)}
            pairs = sum(image[cell] in givens for cell in givens if image[cell] > cell)
            is_closed = len({image[cell] for cell in givens} - givens - hidden) <= strays
            if is_closed and pairs >= _FEWEST_PAIRS and len(givens) < 0.7 * size * size:
                return image
        return {}

    def points(self, givens: set[int], hidden: set[int]) -> Generator[None, None, float]:
        """Score how much the givens and the hidden cells together look like a published puzzle."""
        cells = givens | hidden
        points = _UNIQUE_POINTS * ((yield from self.status(cells)) is Status.UNIQUE)
        if len(cells) < self.fewest:
            return points - 5
        if self.symmetry(givens, hidden):
            points += _SYMMETRY_POINTS[0]
        elif self.symmetry(givens, hidden, strays=len(givens) // 15):
            points += _SYMMETRY_POINTS[1]
        # Givens with correct entries have one solution too, so the fewer that do, the better.
        return points - 6 * max(len(cells) / self.rules.cell_count - 0.35, 0)

    def _givens(self, cells: Collection[int]) -> bytes:
        return bytes([digit * (cell in cells) for cell, digit in enumerate(self.digits)])
