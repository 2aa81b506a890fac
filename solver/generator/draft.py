"""Choose which digits of a solution to show as givens."""

from solver.generator.full_grids import Work, search
from solver.generator.symmetry import Orbit
from solver.hints.solving_path import Grade, apply_ladder
from solver.logic.board import Board
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import Rules

PROOF_NODES = 500


class Draft:
    """An unfinished puzzle. Givens are added and removed by whole orbits, in the order given."""

    def __init__(self, rules: Rules, solution: bytes, orbits: list[Orbit]) -> None:
        self.solution = solution
        self._rules = rules
        self._orbits = orbits
        self._givens = bytearray(rules.cell_count)

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle with the current givens."""
        return Puzzle(bytes(self._givens), self._rules)

    def dig(self) -> Work[None]:
        """Start from the full grid, and blank each orbit that isn't needed for uniqueness."""
        self._givens[:] = self.solution
        for orbit in self._orbits:
            yield from self._blank(orbit)

    def show_percentage(self, percent: int) -> None:
        """Show this share of the orbits, whether or not the puzzle is then unique."""
        for orbit in self._orbits[: len(self._orbits) * percent // 100]:
            self._show(orbit)

    def make_unique(self) -> Work[None]:
        """Add givens until the search proves that there is one solution."""
        while not (found := (yield from search(self._rules, self._givens, 2, PROOF_NODES))).unique:
            other = next((grid for grid in found.solutions if grid != self.solution), self._givens)
            self._show(
                next(o for o in self._orbits if any(other[c] != self.solution[c] for c in o))
            )

    def add_givens_for_logic(self, ceiling: int | None, *, unique: bool) -> Work[Grade | None]:
        """Solve by logic, adding givens wherever no step up to `ceiling` is left.

        Return the grade, or None if any were added, since new givens change the solving path.
        """
        board = Board(Position(self.puzzle), unique=unique)
        grade = yield from apply_ladder(board, ceiling)
        if not board.empty or ceiling is None:
            return grade
        while board.empty:
            orbit = next(o for o in self._orbits if not all(board.digits[cell] for cell in o))
            self._show(orbit)
            for cell in orbit:
                if not board.digits[cell]:
                    board.place(cell, self.solution[cell])
            yield from apply_ladder(board, ceiling)
        return None

    def trim(self, grade: Grade, ceiling: int | None, enough: str | None) -> Work[Grade]:
        """Blank the orbits that logic up to `ceiling` doesn't need, until the level is `enough`."""
        for orbit in [orbit for orbit in self._orbits if self._givens[orbit[0]]]:
            if grade.level == enough:
                break
            if (yield from self._blank(orbit)):
                board = Board(Position(self.puzzle), unique=True)
                trimmed = yield from apply_ladder(board, ceiling)
                if board.empty:
                    self._show(orbit)
                else:
                    grade = trimmed
        return grade

    def _blank(self, orbit: Orbit) -> Work[bool]:
        """Blank the orbit only if the puzzle is then proved to have one solution."""
        for cell in orbit:
            self._givens[cell] = 0
        found = yield from search(self._rules, self._givens, 2, PROOF_NODES)
        if not found.unique:
            self._show(orbit)
        return found.unique

    def _show(self, orbit: Orbit) -> None:
        for cell in orbit:
            self._givens[cell] = self.solution[cell]
