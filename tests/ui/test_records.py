"""The clock, the finish card, best times, the streak and the puzzles of the day."""

import pytest

import solver
from tests.grids import EASY
from tests.ui.player import DAY, NOON, Player, playing


def dealt(action="deal", shelf=None, day=0):
    return Player(shelf, NOON + day * DAY).do("go", "/play").do(action, "0")


def finish(player, seconds=1):
    player.pass_time(seconds)
    for cell, digit in enumerate(str(solver.solve(player.puzzle).solutions[0])):
        if not player.game.digits[cell]:
            player.tap(cell).type(digit)
    return player


@pytest.mark.parametrize(
    ("stop", "start"),
    [(("pause", None), ("pause", None)), (("visible", False), ("visible", True))],
)
def test_the_clock_stops_and_its_time_is_saved(stop, start):
    player = playing(EASY).pass_time(3).do(*stop).pass_time(60)
    assert player.reloaded().sees("clock") == "0:03"
    assert player.do(*start).pass_time(2).sees("clock") == "0:05"


def test_the_clock_stops_on_other_screens_and_is_saved_while_it_runs():
    player = playing(EASY).pass_time(3).do("go", "/play").pass_time(60).do("carry_on")
    assert player.pass_time(11).reloaded().sees("clock") == "0:13"


def test_a_paused_game_takes_no_moves_and_no_help():
    player = playing(EASY).do("pause").type("8?").do("reveal").do("path").wait()
    assert (player.grid, player.panel, player.sees("paused", "hidden")) == (EASY, "", False)


@pytest.mark.parametrize(("jump", "shown"), [(DAY, "0:08"), (-DAY, "0:03")])
def test_a_sleeping_device_or_a_changed_time_adds_little(jump, shown):
    player = playing(EASY).pass_time(3)
    player.now += jump
    assert player.do("tick").sees("clock") == shown


def test_a_clock_that_is_switched_off_shows_nowhere():
    player = finish(dealt().do("settings").do("settings.clock", False).do("close"))
    for name in ("pause", "finish-time-box", "finish-best-box"):
        assert player.sees(name, "hidden")
    assert player.do("go", "/play").sees("levels-0-best") == ""
    assert ":" not in player.do("go", "/games").sees("games-0-progress")


def test_the_finish_card_has_the_time_and_leads_to_another_game_at_that_level():
    player = finish(dealt(), 65).pass_time(9)
    shown = [player.sees("finish-" + name) for name in ("time", "best", "hints", "streak")]
    assert (shown, player.sees("tools", "hidden")) == (["1:05", "1:05", "0", "1"], True)
    puzzle = player.puzzle
    assert player.do("finish.next").puzzle != puzzle
    assert (player.game.level, player.sees("clock")) == ("easy", "0:00")


def test_a_full_grid_that_clashes_is_not_finished():
    solution = str(solver.solve(EASY).solutions[0])
    assert playing("." + solution[1:]).type("1").sees("finish", "hidden")


def test_only_a_quicker_game_without_hints_is_a_best_time():
    first = finish(dealt(), 20)
    for player, best in [
        (finish(dealt(shelf=first.shelf), 30), "0:20"),
        (finish(dealt(shelf=first.shelf).take_hint(), 5), "0:20"),
        (finish(dealt(shelf=first.shelf), 10), "0:10"),
    ]:
        assert player.sees("finish-best") == best
        assert (player.sees("finish-title") == first.sees("finish-title")) == (best == "0:10")
    assert "0:10" in first.do("go", "/play").sees("levels-0-best")


def test_the_streak_counts_days_in_a_row_and_a_game_counts_once():
    first = finish(dealt())
    assert finish(dealt(shelf=first.shelf, day=1)).sees("finish-streak") == "2"
    later = Player(first.shelf, NOON + 2 * DAY).do("go", first.screen.route).do("undo").do("redo")
    assert later.do("go", "/play").screen.streak == 2
    assert finish(dealt(shelf=first.shelf, day=3)).sees("finish-streak") == "1"


def test_the_puzzle_of_the_day_resumes_and_stays_after_it_is_finished():
    player = dealt("daily")
    assert dealt("daily").grid == player.grid != dealt("daily", day=1).grid
    assert dealt("daily", player.take_hint().shelf).grid == player.grid
    again = dealt("daily", finish(player).shelf)
    assert (again.grid, again.sees("finish", "hidden")) == (player.grid, False)
    again.do("go", "/play")
    assert [again.sees(f"dailies-{n}", "data-done") for n in (0, 1)] == ["", None]
    assert len(player.shelf.games) == 1
