"""Solve a puzzle: search for two solutions within a time limit, and report the outcome."""

from collections.abc import Generator
from time import perf_counter

from solver.engine.bit_layout import BitLayout
from solver.engine.classic_layout import ClassicLayout
from solver.engine.classic_search import ClassicSearch
from solver.engine.filtered import FilteredSearch
from solver.engine.layouts import lay_out
from solver.engine.search import Search
from solver.model.outcome import Outcome, Status
from solver.model.puzzle import Grid, Puzzle

SLICE_NODES = 100

_STATUS_BY_COUNT = (Status.NONE, Status.UNIQUE, Status.MULTIPLE)


def slice_nodes(layout: BitLayout) -> int:
    """Return how many of this layout's nodes take about as long as a classic slice."""
    return SLICE_NODES // layout.node_cost or 1


def search_for(
    layout: BitLayout, state: int, limit: int, *, restarts: bool = True, stable_order: bool = True
) -> Search | FilteredSearch:
    """Choose the search for the layout's rules. Only the one without filters restarts."""
    if isinstance(layout, ClassicLayout):
        return ClassicSearch(layout, state, limit, restarts, stable_order)
    if layout.rules.relations:
        return FilteredSearch(layout, state, limit)
    return Search(layout, state, limit, restarts)


def solve(puzzle: Puzzle, time_limit: float | None) -> Outcome:
    """Search for two solutions. The outcome is unfinished if `time_limit` seconds pass first."""
    layout, search, started = _begin(puzzle)
    while not (finished := search.advance(slice_nodes(layout))):
        if time_limit is not None and perf_counter() - started >= time_limit:
            break
    return _outcome(puzzle, layout, search, finished, perf_counter() - started)


def solve_in_slices(puzzle: Puzzle, time_limit: float | None) -> Generator[int, None, Outcome]:
    """Solve, yielding the node count after each slice. The clock stops between slices."""
    layout, search, started = _begin(puzzle)
    if layout.is_large:  # Laying it out has been a slice's work.
        seconds = perf_counter() - started
        yield 0
        started = perf_counter() - seconds
    while not (finished := search.advance(slice_nodes(layout))):
        seconds = perf_counter() - started
        if time_limit is not None and seconds >= time_limit:
            break
        yield search.nodes
        started = perf_counter() - seconds
    return _outcome(puzzle, layout, search, finished, perf_counter() - started)


def _begin(puzzle: Puzzle) -> tuple[BitLayout, Search | FilteredSearch, float]:
    started = perf_counter()
    layout, state = lay_out(puzzle.rules, puzzle.givens)
    if isinstance(layout, ClassicLayout):
        # Its tables serve every later puzzle, so the first is not charged for them.
        started = perf_counter()
    return layout, search_for(layout, state, 2, stable_order=False), started


def _outcome(
    puzzle: Puzzle,
    layout: BitLayout,
    search: Search | FilteredSearch,
    finished: bool,
    seconds: float,
) -> Outcome:
    solutions = tuple([Grid(it, puzzle) for it in sorted(map(layout.read, search.solutions))])
    status = _STATUS_BY_COUNT[len(solutions)] if finished else Status.UNFINISHED
    return Outcome(puzzle, status, solutions, search.nodes, seconds)
