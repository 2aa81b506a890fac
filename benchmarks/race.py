"""Times `solver.solve` against sudokutools. The same code runs in CPython and in the worker."""

import sys
import time
from itertools import islice

from sudokutools.solve import dlx
from sudokutools.sudoku import Sudoku

import solver

_ROUNDS = 12
#: Lets a browser compile the code that runs most. The JavaScript rival gets as long.
WARM_UP_SECONDS = 1
# Processor time ignores other programs' load, but a browser doesn't offer it.
_clock = time.perf_counter if sys.platform == "emscripten" else time.process_time


def race(lines: list[str]) -> tuple[float, float]:
    """Return puzzles a second for Jiugong and for sudokutools, with uniqueness proved by both.

    The two take turns, so that a change in the machine's load falls on both. In each round we
    solve every puzzle from text, and the rival solves a share of them, read beforehand.
    """
    time_solve(lines, WARM_UP_SECONDS)
    ours = theirs = 0.0
    for turn in range(_ROUNDS):
        started = _clock()
        outcomes = [solver.solve(line) for line in lines]
        ours += _clock() - started

        grids = [Sudoku.decode(line.replace(".", "0")) for line in lines[turn::_ROUNDS]]
        started = _clock()
        answers = [list(islice(dlx(grid), 2)) for grid in grids]
        theirs += _clock() - started

        for outcome, found in zip(outcomes[turn::_ROUNDS], answers, strict=True):
            if list(map(str, outcome.solutions)) != [grid.encode() for grid in found]:
                raise AssertionError(f"The solvers disagree on {outcome.puzzle}")
    return _ROUNDS * len(lines) / ours, len(lines) / theirs


def time_solve(lines: list[str], seconds: float) -> float:
    """Solve all the puzzles again and again for a while, and return the puzzles a second."""
    solver.solve(lines[0])  # Builds the tables.
    started, solved = _clock(), 0
    while _clock() - started < seconds:
        solved += len([solver.solve(line) for line in lines])
    return solved / (_clock() - started)


def race_many(lines: list[str]) -> tuple[float, float]:
    """Return puzzles a second for `solve_many` and for a loop of `solve`.

    Each is timed from text to text, and the best of three tries counts.
    """
    many = loop = float("inf")
    for _ in range(3):
        started = _clock()
        together = [str(outcome.solutions[0]) for outcome in solver.solve_many(lines)]
        many = min(many, _clock() - started)

        started = _clock()
        apart = [str(solver.solve(line).solutions[0]) for line in lines]
        loop = min(loop, _clock() - started)
        if together != apart:
            raise AssertionError("solve_many disagrees with solve")
    return len(lines) / many, len(lines) / loop
