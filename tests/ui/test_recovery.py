import pytest
from ui.state import State

from tests.grids import EASY, HARD
from tests.ui.player import Player
from ui import recovery, saved


def playing():
    return Player().do("text", EASY).do("lock").do("select", EASY.index(".")).type("6")


def test_an_error_keeps_the_board_and_its_history_in_both_languages():
    before = playing().do("solve").do("dialog", "share").state
    player = Player(recovery.after_error(before))
    assert (player.state.position, player.state.past) == (before.position, before.past)
    assert not player.state.requests
    assert "safe" in player.sees("status-detail")
    assert "没有丢失" in player.do("language").sees("status-detail")


def test_edits_in_another_tab_do_not_crowd_out_a_replaced_puzzle():
    here, there = Player().do("text", EASY).do("text", HARD), Player()
    for _ in range(30):
        other = saved.restore(State(), saved.dump(there.type("1").state))
        here.type("2").do("other_tab", other)
    kept = [moment[0] for moment in saved.restore(State(), saved.dump(here.state)).past]
    assert there.state.fragment in kept
    assert "p=" + EASY.replace(".", "0") in kept


def test_the_link_of_the_puzzle_being_played_keeps_its_progress_and_lock():
    player = playing()
    position = player.state.position
    player.do("link", "#p=" + EASY)
    assert (player.state.position, player.state.locked) == (position, True)


def test_a_link_cut_anywhere_is_refused_or_holds_the_whole_puzzle():
    whole = playing().state
    for end in range(1, len(whole.fragment)):
        player = Player().do("text", HARD).do("link", "#" + whole.fragment[:end])
        if player.state.puzzle != whole.puzzle:
            assert (player.grid, player.sees("status", "data-tone")) == (HARD, "bad")


@pytest.mark.parametrize("action", [("solve", None), ("hint.next", None), ("dialog", "share")])
def test_a_reply_about_the_grid_before_an_edit_changes_nothing(action):
    player = Player().do("text", EASY).do(*action)
    requests = [request for request in player.state.requests if "position" in request.args]
    assert requests
    edited = player.do("digit", 6).state
    for request in requests:
        player.reply_to(request)
    assert (player.state.position, player.status) == (edited.position, "")
    assert player.state.transient == edited.transient


def test_a_download_is_made_anew_after_the_worker_died():
    player = Player().do("text", EASY).do("dialog", "share").wait().do("engine", "failed")
    assert player.state.pending("share.export")
