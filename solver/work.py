"""Long work is a generator: it pauses every few milliseconds, and returns its result."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import TypeVar

DEFAULT_TIME_LIMIT = 10.0
LOGIC_TIME_LIMIT = 300.0  # The hardest puzzles take logic thousands of times as long as a search.

_Result = TypeVar("_Result")
_Progress = TypeVar("_Progress")


def finish(work: Generator[object, None, _Result]) -> _Result:
    """Run the work to its end, and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: _Result = end.value
            return result


def reporting(
    work: Generator[object, None, _Result], progress: Callable[[], _Progress]
) -> Generator[_Progress, None, _Result]:
    """Run the work, yielding `progress()` at each pause in place of its own reports."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: _Result = end.value
            return result
        yield progress()


def quietly(work: Generator[object, None, _Result]) -> Generator[None, None, _Result]:
    """Run the work, yielding its pauses but not its reports."""
    return reporting(work, lambda: None)


def deadline_after(time_limit: float | None) -> float:
    """Return the `perf_counter` time at which the limit runs out, or infinity for None."""
    return float("inf") if time_limit is None else perf_counter() + time_limit


def until(
    deadline: float, work: Generator[object, None, _Result]
) -> Generator[None, None, _Result | None]:
    """Run the work and return its result, or None if the deadline comes first."""
    while perf_counter() < deadline:
        try:
            next(work)
        except StopIteration as end:
            result: _Result = end.value
            return result
        yield None
    return None
