"""The functions that `import solver` offers."""

from solver import engine
from solver.formats import to_puzzle
from solver.outcome import Outcome

DEFAULT_TIME_LIMIT = 10.0


def solve(puzzle: object, *, time_limit: float | None = DEFAULT_TIME_LIMIT) -> Outcome:
    """Solve a puzzle and find out whether its solution is the only one.

    `puzzle` is text, rows of ints, a numpy array, a DataFrame or a `Puzzle`; what can't be read
    raises `PuzzleError`. Givens that clash are not an error: the status is "none".

    The status is "unfinished" if the search is still going after `time_limit` seconds. `None`
    sets no limit.
    """
    if time_limit is not None and not time_limit >= 0:  # Written so that NaN fails too.
        raise ValueError(f"time_limit must be None or at least 0 seconds, not {time_limit!r}")
    return engine.solve(to_puzzle(puzzle), time_limit)
