from types import SimpleNamespace

import pytest

from solver.engine import solve, solve_in_slices, verdict
from solver.engine.search import Search
from solver.model.puzzle import Puzzle, from_line
from tests.engine.grids import BARREN, HARD

SLOW = Puzzle(from_line(BARREN[0]))


@pytest.fixture
def clock(monkeypatch):
    """A clock on which each slice takes one second."""
    clock = SimpleNamespace(now=0.0)
    advance = Search.advance

    def timed_advance(search, nodes):
        clock.now += 1
        return advance(search, nodes)

    monkeypatch.setattr(Search, "advance", timed_advance)
    monkeypatch.setattr(verdict, "perf_counter", lambda: clock.now)
    return clock


def drain(slices, clock):
    """The progress reports and the outcome, with a long pause after each slice."""
    reports = []
    while True:
        try:
            reports.append(next(slices))
        except StopIteration as stop:
            return reports, stop.value
        clock.now += 1000


def test_slices_report_progress_and_their_pauses_are_not_timed(clock):
    reports, outcome = drain(solve_in_slices(SLOW, 500), clock)
    assert reports == list(range(verdict.SLICE_NODES, outcome.nodes, verdict.SLICE_NODES))
    assert (outcome.status, outcome.seconds) == ("none", len(reports) + 1)
    assert outcome == solve(SLOW, None)


def test_the_time_limit_leaves_the_search_unfinished(clock):
    for outcome in solve(SLOW, 3), drain(solve_in_slices(SLOW, 3), clock)[1]:
        assert (outcome.status, outcome.solutions) == ("unfinished", ())
        assert (outcome.seconds, outcome.nodes) == (3, 3 * verdict.SLICE_NODES)


def test_one_solution_is_not_unique_until_the_search_ends(clock, monkeypatch):
    monkeypatch.setattr(verdict, "SLICE_NODES", 1)
    puzzles = [Puzzle(from_line(line)) for line in HARD]
    outcomes = [solve(puzzle, solve(puzzle, None).nodes - 1) for puzzle in puzzles]
    assert {outcome.status for outcome in outcomes} == {"unfinished"}
    assert any(outcome.solutions for outcome in outcomes)
