"""The pens, and the settings that change how digits go in."""

import random

import pytest

import solver
from tests.grids import EASY
from tests.hints.cases import X_CHAIN, XY_WING
from tests.ui.player import playing


@pytest.fixture
def player():
    return playing(EASY)


def test_each_pen_writes_its_own_layer_and_erasing_takes_one_at_a_time(player):
    def layers():
        return [player.sees("cell-0", key) for key in ("data-value", "data-centre", "data-colour")]

    player.type("w3x6v68z8")
    assert layers() == ["8", None, "3"]
    assert (player.do("erase").notes(0), layers()) == ("6", ["", "68", "3"])
    assert (player.do("erase").notes(0), layers()) == ("", ["", None, "3"])
    assert player.do("erase").sees("cell-0", "data-colour") is None


def test_space_goes_between_digits_and_the_notes_used_last(player):
    assert player.type("v  ").sees("pen-centre", "aria-pressed") == "true"
    assert player.type(" ").press("6", control=True).sees("cell-0", "data-centre") == "6"


def test_a_colour_goes_on_givens_too_and_comes_off_when_all_have_it(player):
    def colours():
        return [cell["data-colour"] for cell in player.cells()[:3]]

    player.do("pen", "colour").type("2").do("stroke", 0).do("add", 2).type("27")
    assert (colours(), player.sees("keypad-6", "disabled")) == (["2", None, "2"], True)
    player.type("2")
    assert colours() == [None] * 3


def test_with_digit_first_a_tap_writes_the_held_digit_or_takes_it_back(player):
    player.do("settings").do("settings.order", "digit").do("close").do("key", "7")
    assert (player.grid, player.sees("keypad-7", "aria-pressed")) == (EASY, "true")
    assert player.tap(0, 2).grid == "8" + EASY[1:]
    assert player.tap(0).do("pen", "corner").tap(1).notes(1) == "8"
    assert player.do("key", "7").do("pen", "digit").tap(0).grid == EASY


def test_keys_count_what_is_left_unless_that_is_switched_off(player):
    assert player.type("8").sees("keypad-7-left") == str(8 - EASY.count("8"))
    assert player.do("settings").do("settings.counts", False).sees("keypad-7-left") == ""
    spent = playing(str(solver.solve(EASY).solutions[0]).replace("8", "."))
    assert [n for n in range(9) if spent.sees(f"keypad-{n}", "data-spent") is None] == [7]


def test_mistakes_show_at_once_only_if_wanted(player):
    assert player.type("6").wait().marked("wrong") == []
    player.do("settings").do("settings.mistakes", True).do("close").wait()
    assert (player.marked("wrong"), player.marked("solution"), player.status) == ([0], [], "")
    assert (player.type("8").marked("wrong"), player.state.requests) == ([], ())


@pytest.mark.parametrize("seed", range(4))
def test_hints_lead_past_any_reminders_and_add_nothing_to_them(seed):
    rng, line = random.Random(seed), (XY_WING, X_CHAIN)[seed % 2]
    player, seen = playing(line), set()
    # The last blank gets none, since notes in every empty cell are full lists.
    for cell in [cell for cell in range(81) if player.grid[cell] == "."][:-1]:
        for digit in rng.sample(range(1, 10), rng.choice((0, 1, 1, 2, 3))):
            player.tap(cell).do(rng.choice(("corner", "centre")), digit)
    while not player.game.finished:
        hint, before = player.do("hint").wait().screen.panel.hint, player.game.position.notes
        step = str((hint["place"], hint["remove"]))
        assert (hint["kind"], step in seen) == ("step", False)
        seen.add(step)
        after = player.do("hint.apply").game.position.notes
        assert not any(old and new & ~old for old, new in zip(before, after, strict=True))
    assert player.grid == str(solver.solve(line).solutions[0])
    assert any(step.startswith("([], ") for step in seen)
