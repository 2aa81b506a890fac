"""Many puzzles at once: fill what is forced in all of them together, and search the rest."""

from collections.abc import Generator, Sequence
from time import perf_counter

from solver.engine.many_singles import fill_forced, overlay
from solver.engine.verdict import solve_in_slices
from solver.model.outcome import Outcome, Status
from solver.model.puzzle import Grid, Puzzle, classic_puzzle
from solver.rules.ruleset import CLASSIC
from solver.work import quietly

#: Below this, searching each puzzle is faster.
SMALLEST_BATCH = 300
#: Above this, a batch is no faster.
LARGEST_BATCH = 32768
#: Slower by a third, for callers that must cancel between steps or share the work out.
STREAM_BATCH = 8192


def solve_batch(
    puzzles: Sequence[Puzzle], time_limit: float | None
) -> Generator[Outcome | None, None, None]:
    """Yield each puzzle's outcome in order, and None every few milliseconds while working."""
    for start in range(0, len(puzzles), LARGEST_BATCH):
        batch = puzzles[start : start + LARGEST_BATCH]
        grids, seconds = yield from _fill([p.givens for p in batch if p.rules is CLASSIC])
        next_grid, unique = iter(grids).__next__, Status.UNIQUE
        for puzzle in batch:
            if not grids or puzzle.rules is not CLASSIC:
                yield (yield from _search(puzzle, time_limit))
            elif 0 not in (digits := next_grid()):
                yield Outcome(puzzle, unique, (Grid(digits, puzzle),), 1, seconds)
            else:
                outcome = yield from _search(
                    classic_puzzle(overlay(digits, puzzle.givens)), time_limit
                )
                if outcome.status is Status.MULTIPLE:  # Find the very two that `solve` does.
                    outcome = yield from _search(puzzle, time_limit)
                outcome.puzzle = puzzle
                for solution in outcome.solutions:
                    solution.puzzle = puzzle
                yield outcome


def _fill(givens: list[bytes]) -> Generator[None, None, tuple[list[bytes], float]]:
    """Return the grids with forced digits filled, and the seconds for each; none if too few."""
    if len(givens) < SMALLEST_BATCH:
        return [], 0.0
    steps, seconds = fill_forced(givens), 0.0
    while True:
        started = perf_counter()
        try:
            next(steps)
        except StopIteration as end:
            return end.value, (seconds + perf_counter() - started) / len(givens)
        seconds += perf_counter() - started
        yield


def _search(puzzle: Puzzle, time_limit: float | None) -> Generator[None, None, Outcome]:
    return quietly(solve_in_slices(puzzle, time_limit))
