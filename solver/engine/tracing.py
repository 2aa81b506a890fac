"""The steps of *Watch it search*, one at a time, for the library."""

from collections.abc import Iterator
from dataclasses import dataclass

from solver.engine.textbook import Run
from solver.model.outcome import TabularResult
from solver.model.puzzle import Grid, Puzzle


@dataclass(frozen=True, slots=True)
class SearchStep(TabularResult):
    """One step of a search, with the grid and the counts after it. A blank in `grid` is 0.

    `kind` is "try" or "force" for a `digit` written in a `cell`, and "back" for a return to that
    cell. The last step is "solved" or "none", and has no cell.
    """

    kind: str
    cell: int | None
    digit: int | None
    tries: int
    backtracks: int
    grid: Grid

    def __repr__(self) -> str:
        counts = {"tries": self.tries, "backtracks": self.backtracks}
        return self._brief(self.kind, cell=self.cell, digit=self.digit, **counts)


def steps_of(run: Run, puzzle: Puzzle) -> Iterator[SearchStep]:
    """Advance the run one step at a time, and yield each as a `SearchStep`."""
    while not run.end:
        run.advance(1)
        kind, cell, digit = (run.end, None, None) if run.end else run.last
        grid = Grid(bytes(run.search.digits), puzzle)
        yield SearchStep(kind, cell, digit or None, run.tries, run.backtracks, grid)
