import pytest

import solver
from tests.grids import EASY, FOUR_SOLUTIONS
from tests.ui.player import Player, playing

SOLUTION = str(solver.solve(EASY).solutions[0])


@pytest.fixture
def player():
    return playing(EASY)


def test_digits_are_the_players_own_and_givens_stay(player):
    player.type("8").do("tap", 2).type("7").press("Delete")
    assert (player.grid, player.marked("entry")) == ("8" + EASY[1:], [0])
    assert str(player.puzzle) == EASY


def test_notes_go_to_every_selected_cell_and_leave_with_a_peers_digit(player):
    player.press("ArrowRight", shift=True).type("86")
    assert [player.notes(cell) for cell in (0, 1)] == ["68", "68"]
    assert player.do("tap", 0).type("8").notes(1) == "6"
    assert player.do("tap", 1).type(" 6").notes(1) == ""


def test_taps_select_only_the_tapped_cells_while_the_toggle_is_on(player):
    player.do("several").tap(1, 4, 5, 4).type("6")
    assert player.marked("selected") == [cell for cell in range(81) if player.notes(cell)] == [1, 5]


def test_shift_and_a_digit_is_a_note(player):
    assert player.press("*", code="Digit8", shift=True).notes(0) == "8"


def test_filling_notes_keeps_the_players_eliminations(player):
    player.do("fill_notes").do("corner", 6).do("fill_notes")
    assert (player.notes(0), player.notes(1)) == ("8", "68")


def test_the_same_digit_is_highlighted(player):
    assert player.do("tap", 2).marked("same") == [c for c in range(81) if EASY[c] == "3"]


def test_checking_marks_wrong_digits_and_then_lost_notes(player):
    player.do("fill_notes").type("6").do("check").wait()
    assert player.marked("wrong") == [0]
    assert player.type("0").tap(1).do("corner", 6).do("check").wait().marked("wrong") == [1]


def test_revealing_fills_one_cell(player):
    assert player.do("reveal").wait().grid == SOLUTION[0] + EASY[1:]


def test_nothing_is_revealed_in_a_puzzle_with_several_solutions():
    player = playing(FOUR_SOLUTIONS).do("tap", 3).do("reveal").wait()
    assert (player.grid, player.status) == (FOUR_SOLUTIONS, "multiple")


def test_progress_survives_a_reload_and_travels_only_when_chosen(player):
    position = player.type("8").tap(1).do("corner", 6).game.position
    assert "&" not in player.do("share").sees("link", "value")
    friend = Player().do("go", player.do("share.progress", True).sees("link", "value")[1:])
    for other in (player.reloaded(), friend):
        assert (other.game.position, other.screen.name) == (position, "game")


def test_enter_spoils_nothing_and_restarting_takes_only_the_players_work(player):
    assert player.type("8").press("Enter").wait().grid == "8" + EASY[1:]
    assert (player.do("restart").grid, player.screen.name) == (EASY, "game")


def test_a_game_takes_the_place_of_its_typed_grid_and_undo_stays_within_it():
    player = Player().type("123").do("start").do("undo")
    assert (player.grid[:3], player.screen.name) == ("123", "game")
    assert list(player.shelf.games) == [player.game.id]
