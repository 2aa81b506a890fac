"""Times the diagnosis of mistyped puzzles. Runs in the worker."""

from random import Random
from statistics import median
from time import perf_counter

import solver
from solver.jobs.runner import JOBS
from solver.work import finish

_SOLVE_ROUNDS = 20


def mistype(line: str, random: Random) -> str:
    """Return the puzzle with one given changed, so that it no longer has a unique solution."""
    while True:
        cell = random.choice([cell for cell, symbol in enumerate(line) if symbol != "."])
        typed = line[:cell] + random.choice("123456789") + line[cell + 1 :]
        if solver.solve(typed).status != "unique":
            return typed


def time_diagnoses(lines: list[str]) -> tuple[float, list[float]]:
    """Return the median seconds of a plain solve, and those to diagnose a typo in each line.

    A diagnosis is the jobs that give the verdict, the conflict if there is one, and the repairs.
    """
    random = Random(0)
    solves, diagnoses = [], []
    for line in lines:
        args = {"position": f"p={mistype(line, random)}"}
        started = perf_counter()
        for _ in range(_SOLVE_ROUNDS):  # One solve is shorter than a tick of a browser's clock.
            solver.solve(line)
        solves.append((perf_counter() - started) / _SOLVE_ROUNDS)

        started = perf_counter()
        if finish(JOBS["solve"](args))["status"] == "none":
            finish(JOBS["conflict"](args))
        found = finish(JOBS["repairs"](args))
        diagnoses.append(perf_counter() - started)
        if not (found["complete"] and found["repairs"]):
            raise AssertionError(f"The typo in {args['position']} was not found")
    return median(solves), diagnoses
