"""Turn the findings of a pattern's search into steps, in order and without repeats.

A search is given a copy of the board, so its proofs may look at it after the real one has moved on.
"""

from collections.abc import Callable, Iterator, Sequence
from time import perf_counter
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.step import Candidate, Frame, Step

SLICE_SECONDS = 0.003


class Finding(NamedTuple):
    """A pattern that removes something. `size` measures how hard it is to read."""

    size: int
    remove: tuple[Candidate, ...]
    prove: Callable[[], Sequence[Frame]]
    place: tuple[Candidate, ...] = ()

    def rank(self) -> tuple[int, int]:
        """Return a sort key: the smallest pattern first, then the one that removes most."""
        return self.size, -len(self.remove)


Findings = Iterator[Finding | None]
"""None marks a place where the search may pause."""

Search = Callable[[Board], Findings]


def shortest_first(
    technique: str, search: Search, board: Board, *, every: bool = False
) -> Iterator[Step | None]:
    """Yield steps, smallest first. Unless `every`, skip those that remove nothing new."""
    best: dict[tuple[Candidate, ...], Finding] = {}
    for found in _paced(search(board.copy())):
        if not found:
            yield None
        elif found.remove not in best or found.size < best[found.remove].size:
            best[found.remove] = found
    removed: set[Candidate] = set()
    for found in sorted(best.values(), key=Finding.rank):
        if every or not removed.issuperset(found.remove):
            removed.update(found.remove)
            yield Step(technique, None, found.place, found.remove, found.prove)


def as_found(
    technique: str, search: Search, board: Board, *, every: bool = False
) -> Iterator[Step | None]:
    """Yield steps as they are found. Unless `every`, skip any that one earlier step covers."""
    earlier: list[frozenset[Candidate]] = []
    for found in _paced(search(board.copy())):
        if not found:
            yield None
        elif every or not any(map(frozenset(found.remove).issubset, earlier)):
            earlier.append(frozenset(found.remove))
            yield Step(technique, None, found.place, found.remove, found.prove)


def _paced(findings: Findings) -> Findings:
    """Yield the same findings, but with only one pause in each slice of time."""
    pause_at = perf_counter() + SLICE_SECONDS
    for found in findings:
        if perf_counter() > pause_at:
            yield None
            pause_at = perf_counter() + SLICE_SECONDS
        if found:
            yield found
