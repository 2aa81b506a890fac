import pytest

from solver.model.link import write_fragment
from tests.grids import EASY, HARD
from tests.ui.player import Player
from ui.app import page


def playing():
    return Player().do("text", EASY).do("start").do("tap", EASY.index(".")).type("6")


def test_an_error_keeps_the_board_and_its_history_in_both_languages():
    player = playing().do("hint").do("share")
    game, player.state = player.game, page.after_error(player.state)
    assert (player.game, player.state.requests) == (game, ())
    assert "safe" in player.do("tick").words
    assert "没有丢失" in player.do("language").words


def test_a_tab_follows_the_moves_of_another():
    here = playing()
    there = here.reloaded().tap(1).type("8")
    assert here.do("stored").grid == there.grid
    assert len(here.shelf.games) == 1


def test_tabs_that_both_move_on_from_one_position_each_keep_their_game():
    here = playing()
    there = here.reloaded().tap(1).type("8")
    here.tap(4).type("4")
    assert here.sees("status", "data-tone") == "warn"
    assert here.reloaded().grid == here.grid != there.grid == there.reloaded().grid


def test_the_link_of_the_puzzle_being_played_leads_back_to_its_game():
    player = playing()
    position = player.game.position
    assert player.do("go", "p=" + EASY).do("start").game.position == position
    assert len(player.shelf.games) == 1


def test_a_link_cut_anywhere_is_refused_or_holds_the_whole_puzzle():
    whole = playing().game.position
    fragment = write_fragment(whole)
    for end in range(1, len(fragment)):
        player = Player().do("text", HARD).do("go", fragment[:end])
        if player.puzzle != whole.puzzle:
            assert (player.grid, player.sees("status", "data-tone")) == (HARD, "bad")


@pytest.mark.parametrize("action", [("solve", None), ("hint", None), ("path", None)])
def test_a_reply_about_the_grid_before_an_edit_changes_nothing(action):
    player = Player().do("text", EASY).do(*action)
    requests = [request for request in player.state.requests if "position" in request.args]
    assert requests
    edited = player.do("digit", 6).view
    for request in requests:
        player.reply_to(request)
    assert (player.view, player.status) == (edited, "")


def test_a_download_is_made_anew_after_the_worker_died():
    player = Player().do("text", EASY).do("share").wait().do("engine", "failed")
    assert [request.job for request in player.state.requests] == ["export"]
