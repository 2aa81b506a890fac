"""Rate chains, and put them in order with the easiest first."""

import sys
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.chains.graph import Graph
from solver.logic.step import Frame, Step

#: A proof earns a tenth for each of these lengths that it exceeds: 2 more than 4, 6, 8, 12, 16…
_LENGTHS = [(start << doubling) + 2 for doubling in range(16) for start in (4, 6)]


def rating_of(base: int, length: int) -> int:
    """Return the rating, in tenths, of a proof of `length` facts."""
    return base + bisect_left(_LENGTHS, length)


class ChainFinding(NamedTuple):
    """A proof of some facts. Of two that are equal otherwise, the lower `tie` is the easier."""

    technique: str
    base: int
    length: int
    tie: int
    facts: tuple[int, ...]
    prove: Callable[[], Sequence[Frame]]

    def rank(self) -> tuple[int, int, int]:
        """Return a sort key that puts the easiest first."""
        return rating_of(self.base, self.length), self.length, self.tie


class Best:
    """The easiest finding so far, by which a search prunes."""

    def __init__(self) -> None:
        self.finding: ChainFinding | None = None

    def offer(self, finding: ChainFinding) -> None:
        """Keep the finding if it is easier."""
        if self.finding is None or finding.rank() < self.finding.rank():
            self.finding = finding

    def longest(self, base: int) -> int:
        """Return the greatest length at which a proof with this base rating could still win."""
        if self.finding is None:
            return sys.maxsize
        if base == self.finding.base:
            return self.finding.length
        bonus = self.finding.rank()[0] - base
        return _LENGTHS[bonus] if bonus >= 0 else 0


Search = Callable[[Graph, Best], Iterator[ChainFinding | None]]


def easiest_first(board: Board, search: Search) -> Iterator[Step | None]:
    """Yield the easiest step, found with pruning, then the easiest for each other conclusion."""
    graph = Graph(board)
    best = Best()
    for finding in search(graph, best):
        if finding is None:
            yield None
        else:
            best.offer(finding)
    if best.finding is None:
        return
    yield _step(graph, best.finding)

    others: dict[tuple[int, ...], ChainFinding] = {}
    for finding in search(graph, Best()):
        if finding is None:
            yield None
        elif finding.facts not in others or finding.rank() < others[finding.facts].rank():
            others[finding.facts] = finding
    del others[best.finding.facts]
    for finding in sorted(others.values(), key=ChainFinding.rank):
        yield _step(graph, finding)


def _step(graph: Graph, finding: ChainFinding) -> Step:
    place = tuple(graph.candidates[fact >> 1] for fact in finding.facts if fact & 1)
    remove = tuple(graph.candidates[fact >> 1] for fact in finding.facts if not fact & 1)
    return Step(finding.technique, finding.rank()[0], place, remove, finding.prove)
