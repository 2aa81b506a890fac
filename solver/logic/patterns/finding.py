"""From what a search finds, in any order, to a technique's steps."""

from collections.abc import Callable, Iterator, Sequence
from time import perf_counter
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.step import Candidate, Frame, Step

SLICE_SECONDS = 0.003


class Finding(NamedTuple):
    """A pattern that removes something. `size` is how much of it there is to take in."""

    size: int
    remove: tuple[Candidate, ...]
    prove: Callable[[], Sequence[Frame]]


Findings = Iterator[Finding | None]
"""None marks a place where the search may pause."""


def shortest_first(
    technique: str, search: Callable[[Board], Findings], board: Board, *, every: bool = False
) -> Iterator[Step | None]:
    """The smallest patterns first, and unless `every` only those that remove something new."""
    best: dict[tuple[Candidate, ...], Finding] = {}
    pause_at = perf_counter() + SLICE_SECONDS
    for found in search(board):
        if found and (found.remove not in best or found.size < best[found.remove].size):
            best[found.remove] = found
        if perf_counter() > pause_at:
            yield None
            pause_at = perf_counter() + SLICE_SECONDS
    removed: set[Candidate] = set()
    for found in sorted(best.values(), key=lambda found: (found.size, -len(found.remove))):
        if every or not removed.issuperset(found.remove):
            removed.update(found.remove)
            yield Step(technique, None, (), found.remove, found.prove)
