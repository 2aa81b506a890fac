"""The generator's result."""

from dataclasses import dataclass

from solver.model.outcome import TabularResult
from solver.model.puzzle import Grid, Puzzle


@dataclass(frozen=True)
class NewPuzzle(TabularResult):
    """A puzzle, its only solution, and the level and rating that `rate` gives it."""

    puzzle: Puzzle
    solution: Grid
    level: str
    rating: float | None
    seed: str
