"""Times hints, and the solve that they are measured in. Runs in the worker."""

import json
from time import perf_counter

import solver
from solver.diagnose.probe import finish
from solver.jobs.runner import JOBS

_SOLVE_ROUNDS = 5


def time_solve(lines: list[str]) -> float:
    """The mean seconds of a solve."""
    solver.solve(lines[0])  # Builds the tables.
    started = perf_counter()
    for line in lines * _SOLVE_ROUNDS:
        solver.solve(line)
    return (perf_counter() - started) / len(lines) / _SOLVE_ROUNDS


def time_hints(positions: list[str]) -> list[float]:
    """Each hint's seconds, from the request to the reply: the verdict, words and drawing too."""
    times = []
    for position in positions:
        started = perf_counter()
        reply = finish(JOBS["hint"]({"position": position}))
        json.dumps(reply)
        times.append(perf_counter() - started)
        if reply.get("kind") != "step":
            raise AssertionError(f"No step was found in {position}")
    return times
