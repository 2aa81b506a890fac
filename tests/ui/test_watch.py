import pytest

from solver import Puzzle
from solver.engine.textbook import Run
from solver.model.puzzle import from_line, to_line
from tests.grids import EASY, FOUR_SOLUTIONS
from tests.ui.player import Player


def tick(player):
    return player.do(*[value for name, value in player.effects if name == "later"][-1][1])


def test_play_pause_and_step():
    player = tick(Player().type(EASY).do("watch"))
    assert (player.grid[:2], player.marked("tried")) == ("68", [1])
    paused = player.do("watch.play").sees("watch-counts")
    assert tick(player).sees("watch-counts") == paused == "Tries 2 · Backtracks 0"
    assert player.do("watch.step").sees("watch-counts") == "Tries 3 · Backtracks 0"


def test_a_tick_from_before_a_pause_does_not_double_the_speed():
    player = Player().type(EASY).do("watch")
    stale = dict(player.effects)["later"][1]
    counts = player.do("watch.play").do("watch.play").sees("watch-counts")
    assert player.do(*stale).sees("watch-counts") == counts


@pytest.mark.parametrize("strategy", ["textbook", "smart"])
@pytest.mark.parametrize("line", [EASY, FOUR_SOLUTIONS, "." * 81])
def test_skipping_ends_where_the_search_would_and_the_table_has_its_counts(strategy, line):
    run = Run(Puzzle(from_line(line)), strategy)
    run.advance(10**7)
    player = Player().type(line).do("watch").do("watch.strategy", strategy)
    assert player.do("watch.skip").wait().grid == to_line(run.search.digits)
    assert player.sees(f"watch-{strategy}-tries") == f"{run.tries:,}"


def test_closing_brings_back_the_grid_and_stops_the_work():
    player = tick(Player().type(EASY).do("watch").do("close"))
    assert (player.grid, player.state.requests) == (EASY, ())
    player.do("watch").do("close").tap(0).type("8")
    assert (tick(player).grid, player.panel) == ("8" + EASY[1:], "")
