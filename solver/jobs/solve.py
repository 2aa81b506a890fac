"""The job "solve": {"position"} gives {"status", "solutions", "seconds", "nodes"}."""

from contextlib import closing

from solver.engine import solve_in_slices
from solver.jobs.job import Job, Json, position_of
from solver.model.outcome import Outcome

TIME_LIMIT = 60.0


def solve(args: Json) -> Job:
    """Search, reporting {"nodes"} on the way."""
    with closing(solve_in_slices(position_of(args).puzzle, TIME_LIMIT)) as search:
        while True:
            try:
                nodes = next(search)
            except StopIteration as end:
                return _describe(end.value)
            yield {"nodes": nodes}


def _describe(outcome: Outcome) -> Json:
    return {
        "status": outcome.status.value,
        "solutions": [str(solution) for solution in outcome.solutions],
        "seconds": outcome.seconds,
        "nodes": outcome.nodes,
    }
