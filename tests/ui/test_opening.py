import json

import pytest
from ui.state import State

from tests.grids import EASY, HARD
from tests.ui.player import Player
from ui import saved


def test_a_link_opens_unsolved_and_undo_brings_back_the_grid_before():
    player = Player().type(EASY).do("solve").wait().do("link", "#p=" + HARD)
    assert (player.grid, player.status) == (HARD, "")
    assert player.do("undo").grid == EASY


@pytest.mark.parametrize(
    "action", [("link", "#p=123"), ("text", "hello"), ("file", ("a.xlsx", b"PK\x03\x04"))]
)
def test_bad_input_is_explained_and_costs_nothing(action):
    player = Player().type(EASY).do(*action).wait()
    assert (player.grid, player.sees("status", "data-tone")) == (EASY, "bad")
    assert not player.do("language").sees("status-detail").isascii()


def test_an_error_in_the_open_dialog_keeps_it_open():
    player = Player().do("dialog", "open").do("text", "1 2 3").wait()
    assert player.sees("dialog-open", "open")
    assert player.sees("open-note", "data-tone") == "bad"


def test_solve_pressed_while_a_file_is_read_solves_that_file():
    player = Player().type(EASY).do("file", ("a.txt", HARD.encode())).do("solve").wait()
    assert (str(player.state.puzzle), player.status) == (HARD, "unique")


def test_the_shared_link_opens_the_same_puzzle():
    sharer = Player().type(EASY).do("solve").wait().do("dialog", "share").wait()
    assert not sharer.sees("qr", "hidden")
    assert Player().do("link", sharer.sees("link", "value")).grid == EASY


def test_saved_state_keeps_the_grid_its_history_and_a_chosen_language():
    before = Player().do("text", EASY).do("text", HARD).do("language").state
    player = Player(saved.restore(State(), saved.dump(before)))
    assert (player.grid, player.state.language) == (HARD, "zh")
    assert player.do("undo").grid == EASY


def test_a_language_that_was_not_chosen_is_not_saved():
    state = State()
    state.language = "zh"
    assert saved.restore(State(), saved.dump(state)).language == "en"


@pytest.mark.parametrize(
    "text", ["{", "[]", "null", '{"version": 99}', json.dumps({"version": 1, "position": "p=12"})]
)
def test_damaged_saved_state_is_refused(text):
    assert saved.restore(State(), text) is None


def test_a_pasted_puzzle_whose_givens_clash_says_so_at_once():
    assert Player().do("text", "11".ljust(81, ".")).sees("status-title") == "2 givens clash"


def test_the_open_dialogs_box_starts_empty():
    assert ("set_value", ("pasted", "")) in Player().do("dialog", "open").effects
