import pytest
from ui.state import State

import solver
from tests.grids import EASY, FOUR_SOLUTIONS
from tests.ui.player import Player
from ui import saved

SOLUTION = str(solver.solve(EASY).solutions[0])


@pytest.fixture
def player():
    return Player().do("text", EASY).do("lock")


def notes(player, cell):
    return "".join((player.cells()[cell]["data-notes"] or "").split())


def test_digits_are_the_players_own_and_givens_stay(player):
    player.type("8").do("select", 2).type("7").press("Delete")
    assert (player.grid, player.marked("entry")) == ("8" + EASY[1:], [0])
    assert str(player.state.puzzle) == EASY


def test_notes_go_to_every_selected_cell_and_leave_with_a_peers_digit(player):
    player.press("ArrowRight", shift=True).type("86")
    assert [notes(player, cell) for cell in (0, 1)] == ["68", "68"]
    assert notes(player.do("select", 0).type("8"), 1) == "6"
    assert notes(player.do("select", 1).type(" 6"), 1) == ""


def test_taps_select_several_cells_while_the_toggle_is_on(player):
    player.do("selecting").do("select", 1).do("select", 4).do("select", 1)
    assert player.state.selected == (0, 4)


def test_shift_and_a_digit_is_a_note(player):
    assert notes(player.press("*", code="Digit8", shift=True), 0) == "8"


def test_filling_notes_keeps_the_players_eliminations(player):
    player.do("note", 8).do("play.fill_notes")
    assert (notes(player, 0), notes(player, 1)) == ("8", "68")


def test_the_same_digit_is_highlighted(player):
    assert player.do("select", 2).marked("same") == [c for c in range(3, 81) if EASY[c] == "3"]


def test_checking_marks_wrong_digits_and_then_lost_notes(player):
    player.type("6").do("select", 1).do("note", 8).do("play.ask", "check").wait()
    assert player.marked("wrong") == [0]
    player.do("select", 0).type("8").do("select", 1).do("note", 5).do("play.ask", "check").wait()
    assert player.marked("wrong") == [1]


def test_revealing_fills_one_cell(player):
    assert player.do("play.ask", "reveal").wait().grid == SOLUTION[0] + EASY[1:]


def test_nothing_is_revealed_in_a_puzzle_with_several_solutions():
    player = Player().do("text", FOUR_SOLUTIONS).do("select", 3).do("play.ask", "reveal").wait()
    assert (player.grid, player.status) == (FOUR_SOLUTIONS, "multiple")


def test_progress_survives_a_reload_and_travels_only_when_chosen(player):
    position = player.type("8").do("select", 1).do("note", 6).state.position
    restored = saved.restore(State(), saved.dump(player.state))
    assert (restored.position, restored.locked) == (position, True)
    assert "&" not in player.do("dialog", "share").sees("link", "value")
    friend = Player().do(
        "link", player.do("share.progress", True).sees("link", "value").split("/")[-1]
    )
    assert (friend.state.position, friend.state.locked) == (position, True)


def test_enter_spoils_nothing_and_the_bin_takes_only_the_players_work(player):
    assert player.type("8").press("Enter").wait().grid == "8" + EASY[1:]
    assert (player.do("clear").grid, player.state.locked) == (EASY, True)


def test_undo_just_after_locking_only_unlocks():
    player = Player().type("123").do("lock").do("undo")
    assert (player.grid[:3], player.state.locked) == ("123", False)
