"""Times hints, and the solve that they are measured in. Runs in the worker."""

import json
from statistics import median
from time import perf_counter

import solver
from solver.jobs.runner import JOBS
from solver.work import finish


def time_hints(positions: list[str], lines: list[str]) -> tuple[float, list[float]]:
    """Return the median seconds to solve one of the lines, and the seconds for each hint.

    A hint is timed from the request to the encoded reply. Solves and hints take turns, so that a
    change in the machine's load falls on both.
    """
    solves, hints = [], []
    for position in positions:
        started = perf_counter()
        for line in lines:
            solver.solve(line)
        solves.append((perf_counter() - started) / len(lines))

        started = perf_counter()
        reply = finish(JOBS["hint"]({"position": position}))
        json.dumps(reply)
        hints.append(perf_counter() - started)
        if reply.get("kind") != "step":
            raise AssertionError(f"No step was found in {position}")
    return median(solves), hints


def time_later_hints(positions: list[str]) -> list[float]:
    """Return the seconds for each hint after the first, or [] if any position gets no hint."""
    times = []
    for position in positions:
        started = perf_counter()
        reply = finish(JOBS["hint"]({"position": position}))
        json.dumps(reply)
        times.append(perf_counter() - started)
        if "kind" not in reply:
            return []
    return times[1:]
