import pytest

from solver.model.game import MOST_MOVES
from tests.grids import BLANK, EASY
from tests.ui.player import Player
from ui.app import page
from ui.board.keys import key_action


def test_typing_a_line_fills_the_grid_whatever_was_there():
    assert Player().type("9" * 81).press("Home", control=True).type(EASY).grid == EASY


@pytest.mark.parametrize("blank", ["0", ".", " ", "０", "。", "．", "\u3000"])
def test_blanks_skip_and_wide_digits_count(blank):
    assert Player().type(f"5{blank}７").grid.startswith("5.7.")


@pytest.mark.parametrize(("code", "digit"), [("Digit5", 5), ("Numpad7", 7), ("Period", 0)])
def test_a_key_that_an_ime_took_is_known_by_its_place(code, digit):
    assert key_action("Process", code) == ("digit", digit)


def test_other_keys_are_left_to_the_browser():
    assert key_action("Tab") is key_action("Process", "KeyQ") is None
    assert key_action("0", control=True) is key_action("c", control=True) is None


def test_backspace_takes_back_what_was_just_typed():
    player = Player().type("123").press("Home").type("9").press("Backspace")
    assert (player.grid[:3], player.screen.selection.cursor) == (".23", 0)


def test_backspace_clears_a_chosen_cell_and_then_goes_back():
    player = Player().type("123").do("tap", 2).press("Backspace")
    assert (player.grid[:3], player.screen.selection.cursor) == ("12.", 2)
    assert player.press("Backspace").grid[:3] == "1.."


def test_backspace_in_the_last_cell_clears_that_cell():
    assert Player().do("tap", 79).type("12").press("Backspace").grid[-2:] == "1."


@pytest.mark.parametrize(
    ("start", "key", "end"),
    [
        (8, "ArrowRight", 8),
        (9, "ArrowLeft", 9),
        (4, "ArrowUp", 4),
        (76, "ArrowDown", 76),
        (4, "ArrowDown", 13),
        (13, "Home", 9),
        (13, "End", 17),
    ],
)
def test_moves_stop_at_the_edges(start, key, end):
    assert Player().do("tap", start).press(key).marked("cursor") == [end]


def test_clashes_are_marked_and_spoken_as_they_are_typed():
    player = Player().type("12.1")
    assert player.marked("clash") == [0, 3]
    assert player.sees("cell-3", "aria-label") == "Row 1, column 4: 1, given, clashes"
    assert player.press("Backspace").marked("clash") == []


def test_undo_and_redo_walk_through_edits_and_clearing():
    player = Player().type("1.2").do("clear")
    assert player.grid == BLANK
    assert player.press("z", control=True).grid[:3] == "1.2"
    assert player.do("undo").grid[:3] == "1.."
    assert player.press("Z", control=True, shift=True).grid[:3] == "1.2"
    assert player.type("5").sees("redo", "disabled")


def test_history_is_bounded():
    player = Player()
    for turn in range(MOST_MOVES + 9):
        player.do("tap", 0).do("digit", 1 + turn % 2)
    assert len(player.game.past) == MOST_MOVES


def test_update_leaves_the_earlier_state_alone():
    player = Player().type("12")
    before, seen = player.state, page.view(player.state)
    player.type("3").do("solve").wait().do("clear").do("language")
    assert page.view(before) == seen


def test_space_steps_over_a_given_and_zero_blanks_it():
    player = Player().type("123").do("tap", 0).type(" 0")
    assert player.grid[:3] == "1.3"


def test_backspace_on_the_solvers_digit_deletes_no_given():
    player = Player().do("text", EASY).do("solve").wait()
    cell = next(n for n in range(1, 81) if EASY[n] == "." and EASY[n - 1] != ".")
    player.do("tap", cell).press("Backspace")
    assert str(player.puzzle) == EASY


def test_typing_past_the_last_cell_warns():
    player = Player().do("tap", 79).type("12")
    assert player.sees("status", "data-tone") == ""
    assert player.type("3").sees("status", "data-tone") == "warn"
