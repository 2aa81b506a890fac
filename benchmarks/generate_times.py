"""Times new puzzles, and the solve that they are measured in. Runs in the worker."""

from statistics import median
from time import perf_counter

import solver
from solver.jobs.job import Json
from solver.jobs.runner import JOBS
from solver.work import finish


def time_new_puzzles(requests: list[Json], lines: list[str]) -> tuple[float, list[float]]:
    """Return the median seconds to solve one of the lines, and the seconds for each request.

    Solving and generating take turns, so that a change in the machine's load falls on both.
    """
    solves, times = [], []
    for request in requests:
        started = perf_counter()
        for line in lines:
            solver.solve(line)
        solves.append((perf_counter() - started) / len(lines))

        started = perf_counter()
        finish(JOBS["generate"](request))
        times.append(perf_counter() - started)
    return median(solves), times
