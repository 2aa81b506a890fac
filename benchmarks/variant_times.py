"""The half of the variants and clues benchmarks that runs in the worker."""

import json
from importlib import import_module
from time import perf_counter

from solver import engine
from solver.engine import filters as compiled
from solver.engine import layouts
from solver.jobs import Runner
from solver.model.link import read_fragment
from solver.model.puzzle import Puzzle, from_line
from solver.narrowing import narrowers
from solver.rules import ruleset


def classic_seconds(lines: list[str]) -> float:
    """Return the mean seconds of a solve, not counting the time to build the tables."""
    puzzles = [Puzzle(from_line(line)) for line in lines]
    return sum(engine.solve(puzzle, None).seconds for puzzle in puzzles) / len(puzzles)


def forget_compiled() -> None:
    """Clear the caches, so that the next solve builds and compiles its rules again."""
    ruleset._built.clear()
    layouts._small_layouts.cache_clear()
    compiled.filters_for.cache_clear()
    narrowers._compiled.clear()


def cold_solve(fragment: str, time_limit: float) -> tuple[str, list[str], float]:
    """Solve a link's puzzle with empty caches, and return the status, solutions and seconds."""
    forget_compiled()
    started = perf_counter()
    position = read_fragment(fragment)
    if position is None:
        raise AssertionError(f"{fragment} holds no puzzle")
    outcome = engine.solve(position.puzzle, time_limit)
    return outcome.status.value, list(map(str, outcome.solutions)), perf_counter() - started


def first_solve_seconds(fragment: str) -> float:
    """Return the seconds to read a link and prove its puzzle unique, with empty caches."""
    status, _, seconds = cold_solve(fragment, 60)
    if status != "unique":
        raise AssertionError(f"{fragment} was not proved unique")
    return seconds


async def solve_for(fragment: str, seconds: float) -> tuple[list[str] | None, float, int]:
    """Run the solve job with empty caches, until it ends or `seconds` have passed.

    Return its solutions (None if it didn't end), the seconds of its longest slice, and the bytes
    of WebAssembly's memory.
    """
    forget_compiled()
    runner, request = Runner(), {"id": 1, "job": "solve", "args": {"position": fragment}}
    started, longest = perf_counter(), 0.0
    while True:
        asked = perf_counter()
        reply = json.loads(await runner.call(json.dumps(request)))
        longest, request = max(longest, perf_counter() - asked), {"id": 1}
        if "progress" not in reply or perf_counter() - started > seconds:
            solutions = None if "progress" in reply else reply["result"]["solutions"]
            return solutions, longest, import_module("pyodide_js")._module.HEAP8.length
