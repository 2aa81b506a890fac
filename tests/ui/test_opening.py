import json

import pytest

from tests.grids import EASY, HARD
from tests.ui.player import Player
from ui.app import page, saved


def test_a_link_opens_unsolved_and_the_typed_grid_waits_in_my_games():
    player = Player().type(EASY).do("solve").wait().do("go", "p=" + HARD)
    assert (player.grid, player.status, player.sees("undo", "disabled")) == (HARD, "", True)
    assert player.do("go", "/games").sees("games", "count") == 1
    assert player.do("games.pick", "0").grid == EASY


@pytest.mark.parametrize(
    "action", [("go", "p=123"), ("text", "hello"), ("file", ("a.xlsx", b"PK\x03\x04"))]
)
def test_bad_input_is_explained_and_costs_nothing(action):
    player = Player().type(EASY).do(*action).wait()
    assert (player.grid, player.sees("status", "data-tone")) == (EASY, "bad")
    assert not player.do("language").sees("status-detail").isascii()


def test_an_error_in_the_open_dialog_keeps_it_open():
    player = Player().do("open").do("text", "1 2 3").wait()
    assert player.dialog == "open"
    assert player.sees("open-note", "data-tone") == "bad"


def test_solve_pressed_while_a_file_is_read_solves_that_file():
    player = Player().type(EASY).do("file", ("a.txt", HARD.encode())).do("solve").wait()
    assert (str(player.puzzle), player.status) == (HARD, "unique")


def test_the_shared_link_opens_the_same_puzzle():
    sharer = Player().type(EASY).do("solve").wait().do("share").wait()
    assert not sharer.sees("qr", "hidden")
    assert Player().do("go", sharer.sees("link", "value")[1:]).grid == EASY


def test_a_reload_keeps_the_grid_its_history_and_a_chosen_language():
    player = Player().do("text", HARD).type("9").do("language").reloaded()
    assert (player.grid, player.state.language) == ("9" + HARD[1:], "zh")
    assert player.do("undo").grid == HARD


def test_a_language_that_was_not_chosen_is_not_saved():
    player = Player()
    player.state.language = "zh"
    assert player.reloaded().state.language == "en"


@pytest.mark.parametrize(
    "text", ["{", "[]", "null", '{"version": 99}', json.dumps({"version": 2, "game": {}})]
)
def test_damaged_saved_state_is_refused(text):
    assert not saved.read_home(page.start().home, text)


def test_a_pasted_puzzle_whose_givens_clash_says_so_at_once():
    assert Player().do("text", "11".ljust(81, ".")).sees("status-title") == "2 givens clash"


def test_the_open_dialog_is_mounted_anew_so_that_its_box_starts_empty():
    player = Player().do("open").do("text", EASY)
    assert player.sees("dialog", "template") == ("", 0)
