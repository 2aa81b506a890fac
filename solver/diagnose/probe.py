"""Run the diagnosis's searches, which share one time limit and pause often."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from time import perf_counter
from typing import NamedTuple, TypeVar

from solver.engine.bit_layout import BitLayout
from solver.engine.layouts import lay_out, layout_for
from solver.engine.verdict import search_for, slice_nodes
from solver.rules.ruleset import Rules
from solver.work import deadline_after

Result = TypeVar("Result")
Work = Generator[dict[str, int], None, Result]
"""Yields its progress every few milliseconds, and returns its result."""

Change = tuple[int, int]
"""A cell and its new given, 0 for none."""

_NODES_BEFORE_RESTARTS = 2000
_SHARED_NODES = 50


class Found(NamedTuple):
    """Solutions, and whether the search reached its end or the number asked for."""

    solutions: list[bytes]
    finished: bool

    @property
    def none(self) -> bool:
        """Whether the puzzle is proved to have no solution."""
        return self.finished and not self.solutions

    @property
    def unique(self) -> bool:
        """Whether the puzzle is proved to have one solution, given a search for two or more."""
        return self.finished and len(self.solutions) == 1


class Probe:
    """Searches under one set of rules. The clock stops while the work is paused."""

    def __init__(self, rules: Rules, time_limit: float | None) -> None:
        self.rules = rules
        #: What the work yields when it pauses.
        self.progress: dict[str, int] = {}
        self._deadline = deadline_after(time_limit)

    @property
    def out_of_time(self) -> bool:
        """Whether the time limit has passed. Every search then ends at once, unfinished."""
        return perf_counter() >= self._deadline

    def pause(self) -> Work[None]:
        """Let the caller show progress, or cancel."""
        left = self._deadline - perf_counter()
        yield self.progress
        self._deadline = perf_counter() + left

    def find(
        self, givens: bytes, limit: int, nodes: int | None = None, notes: Sequence[int] = ()
    ) -> Work[Found]:
        """Find up to `limit` solutions within the notes. With `nodes`, give up after that many."""
        if self.out_of_time:
            return Found([], False)
        shared = layout_for(self.rules)
        state = shared.narrow(shared.load(givens), notes)
        if nodes is not None or not shared.is_large:
            return (yield from self._search(shared, state, limit, nodes))
        # Most searches end at once. Only a long one repays a layout of its own.
        found = yield from self._search(shared, state, limit, _SHARED_NODES)
        if found.finished or self.out_of_time:
            return found
        layout, state = lay_out(self.rules, givens)
        return (yield from self._search(layout, layout.narrow(state, notes), limit, None))

    def find_under(
        self, rules: Rules, givens: bytes, limit: int, nodes: int | None = None
    ) -> Work[Found]:
        """Run `find` under other rules, but within the same time limit."""
        own, self.rules = self.rules, rules
        try:
            return (yield from self.find(givens, limit, nodes))
        finally:
            self.rules = own

    def visit(self, givens: bytes, solutions: dict[bytes, None], limit: int) -> Work[bool]:
        """Add solutions in a fixed order, up to `limit`. Return whether that was all of them."""
        layout, state = lay_out(self.rules, givens)
        for node, solution in enumerate(self._walk(layout, state)):
            if solution and solution not in solutions:
                if len(solutions) >= limit:
                    return False
                solutions[solution] = None
            if node % slice_nodes(layout) == 0:
                self.progress = {"count": len(solutions)}
                yield from self.pause()
                if self.out_of_time:
                    return False
        return True

    def free_digits(self, givens: bytes, cell: int) -> list[int]:
        """List the digits that no peer of the cell holds."""
        taken = {givens[peer] for peer in self.rules.peers[cell]}
        return [digit for digit in range(1, self.rules.size + 1) if digit not in taken]

    def _search(self, layout: BitLayout, state: int, limit: int, nodes: int | None) -> Work[Found]:
        search, most = search_for(layout, state, limit), slice_nodes(layout)
        while True:
            finished = search.advance(most if nodes is None else min(most, nodes - search.nodes))
            yield from self.pause()
            if finished or search.nodes == nodes or self.out_of_time:
                return Found(sorted(map(layout.read, search.solutions)), finished)

    def _walk(self, layout: BitLayout, state: int) -> Iterator[bytes | None]:
        """Yield a solution or None for each node of the search.

        Restarts can repeat a solution, so they are used only after a long run without any.
        """
        for restarts in (False, True):
            # Each solution is taken out as it comes, so the limit of 2 is never reached.
            search = search_for(layout, state, 2, restarts=restarts)
            since_solution = 0
            while restarts or since_solution < _NODES_BEFORE_RESTARTS:
                finished = search.advance(1)
                since_solution = 0 if search.solutions else since_solution + 1
                yield layout.read(search.solutions.pop()) if search.solutions else None
                if finished:
                    return


def changed(givens: bytes, changes: Iterable[Change]) -> bytes:
    """Return a copy of the givens with these changes made."""
    digits = bytearray(givens)
    for cell, digit in changes:
        digits[cell] = digit
    return bytes(digits)


def given_cells(givens: bytes) -> list[int]:
    """List the cells that hold a given, in reading order."""
    return [cell for cell, digit in enumerate(givens) if digit]
