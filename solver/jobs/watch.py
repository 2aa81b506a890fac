"""Jobs behind "Watch it search". Each takes {"position"}.

"race" gives {strategy: {"tries", "backtracks", "end"}}, as progress too.
"answer": {"strategy"} gives the {"solution"} at which that one would end, or "" when there is none.
"""

from collections.abc import Generator

from solver.engine import solve_in_slices
from solver.engine.textbook import STRATEGIES, Run
from solver.jobs.job import Job, JobError, Json, position_of
from solver.jobs.solve import TIME_LIMIT
from solver.messages import Message
from solver.model.outcome import Outcome, Status
from solver.model.puzzle import Puzzle, to_line
from solver.work import reporting

#: A phone shouldn't count for ever. Past this, a strategy's counts are "at least".
MOST_STEPS = {"textbook": 30_000_000, "smart": 300_000}

_SLICE_STEPS = {"textbook": 2000, "smart": 50}
_CLUE_SLOWNESS = 25  # A step under clues takes longer, and a cancel must not wait for it.
_SMART_ANSWER_SLICES = 200


def race(args: Json) -> Job:
    """Count each strategy's steps."""
    puzzle = position_of(args).puzzle
    runs = {strategy: Run(puzzle, strategy) for strategy in STRATEGIES}
    slowness = _CLUE_SLOWNESS if puzzle.rules.relations else 1
    while going := [
        strategy
        for strategy, run in runs.items()
        if not run.end and run.tries + run.backtracks < MOST_STEPS[strategy]
    ]:
        for strategy in going:
            runs[strategy].advance(_SLICE_STEPS[strategy] // slowness)
        yield _counts(runs)
    return _counts(runs)


def _counts(runs: dict[str, Run]) -> Json:
    return {
        strategy: {"tries": run.tries, "backtracks": run.backtracks, "end": run.end}
        for strategy, run in runs.items()
    }


def answer(args: Json) -> Job:
    """Find the solution that the search will reach, without taking its steps."""
    puzzle = position_of(args).puzzle
    outcome = yield from _solve(puzzle)
    if not outcome.solutions:
        return {"solution": ""}
    digits = outcome.solutions[0].digits
    if outcome.status is Status.MULTIPLE and args["strategy"] == "textbook":
        digits = yield from _smallest(puzzle, digits)
    elif outcome.status is Status.MULTIPLE:
        run = Run(puzzle, "smart")
        for _ in range(_SMART_ANSWER_SLICES):  # If it is lost for longer, any solution will do.
            run.advance(_SLICE_STEPS["smart"])
            yield {}
        if run.end:
            digits = bytes(run.search.digits)
    return {"solution": to_line(digits)}


def _smallest(puzzle: Puzzle, known: bytes) -> Generator[Json, None, bytes]:
    """Find the first solution in reading order, by lowering a known one cell by cell."""
    for cell, given in enumerate(puzzle.givens):
        for digit in range(1, 0 if given else known[cell]):
            trial = known[:cell] + bytes([digit]) + puzzle.givens[cell + 1 :]
            outcome = yield from _solve(puzzle.but(trial))
            if outcome.solutions:
                known = outcome.solutions[0].digits
                break
    return known


def _solve(puzzle: Puzzle) -> Generator[Json, None, Outcome]:
    yield {}
    outcome = yield from reporting(solve_in_slices(puzzle, TIME_LIMIT), dict)
    if outcome.status is Status.UNFINISHED:
        raise JobError(Message("job.out_of_time"))
    return outcome
