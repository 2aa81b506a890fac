"""No game is lost, and nothing is given away: the faults that the one-position page had."""

import pytest

import solver
from tests.grids import EASY
from tests.ui.player import Player, playing
from ui.board.keys import key_action

A = ".459........71.2.5.2...3..9..83.1.26.1.....5.36.8.51..2..1...3.8.1.57........951."
C = "....4.....2.6.9.1...63.87...5..9..2...8...3..93.....74.8.5.2.4..43...26.5.......3"
D = A[:3] + "6" + A[4:]
SOLUTION = str(solver.solve(A).solutions[0])
WRONG = next(digit for digit in "167" if digit != SOLUTION[0])


def stored_grids(player):
    return sorted(game["digits"] for game in player.shelf.games.values())


def test_a_link_and_its_game_cost_no_other_game():
    player = playing(A).type(WRONG).do("go", "p=" + C).do("start").type("1").tap(1).type("7")
    grids = [WRONG + A[1:], player.grid]
    assert player.do("undo").do("undo").do("undo").grid == C
    assert player.do("redo").do("redo").reloaded().grid == grids[1]
    assert stored_grids(player) == sorted(grids)


def test_looking_through_a_list_is_not_playing():
    player = playing(A).type(WRONG).do("text", f"{C}\n{EASY}\n" * 3).wait()
    for row in "012345":
        player.do("batch.pick", row).do("solve").wait()
    assert stored_grids(player) == [WRONG + A[1:]]
    assert player.reloaded().do("carry_on").grid == WRONG + A[1:]


def test_two_tabs_leave_each_game_as_it_was_and_the_latest_comes_first():
    one = playing(A)
    other = playing(C, one.shelf).type("1")
    one.pass_time(1).type(WRONG).do("visible", False)
    other.pass_time(2).do("visible", False)
    assert stored_grids(one) == sorted([one.grid, other.grid])
    assert Player(one.shelf).do("carry_on").grid == one.grid


@pytest.mark.parametrize("actions", [[("text", A)], [("restart", None)] * 2, [("clear", None)] * 2])
def test_a_game_stays_a_game(actions):
    player = playing(A).type(WRONG)
    for action in actions:
        player.do(*action)
    player.do("undo").do("undo").tap(1).type("9")
    assert (player.screen.name, player.grid) == ("game", A)


def test_reminders_are_no_mistake():
    player = playing(A).do("corner", 1).tap(18).do("corner", 1)
    assert player.do("check").wait().sees("status", "data-tone") == "good"
    assert player.do("hint").wait().screen.panel.hint["kind"] == "step"


def test_a_games_solution_is_shown_only_when_confirmed_and_the_game_goes_on():
    player = playing(A).type("4").do("solve").wait().do("ask_solution")
    assert (player.dialog, player.marked("solution")) == ("confirm", [])
    assert player.do("show_solution").wait().type("7").grid == SOLUTION
    player.do("verdict.hide")
    assert (player.grid, player.status, player.game.hints) == ("4" + A[1:], "", 1)
    assert player.sees("status", "data-tone") == "bad"


def test_a_repair_in_a_game_fixes_the_given_and_nothing_else():
    player = playing(D).do("check").wait()
    index = next(n for n, it in enumerate(player.listed("check-offers", "words")) if "r1c4" in it)
    player.do("check.apply", index).wait()
    assert [cell for cell in range(81) if player.grid[cell] != D[cell]] == [3]
    assert (player.do("undo").grid, player.screen.name) == (D, "game")


def test_applying_a_hint_twice_applies_it_once():
    assert len(playing(A).take_hint().do("hint.apply").marked("entry")) == 1


def test_asking_for_a_hint_starts_a_game():
    player = Player().do("go", "p=" + A).do("hint").wait()
    ((cell, digit),) = player.screen.panel.hint["place"]
    player.tap(cell).do("digit", digit).press("Enter").wait()
    assert (player.marked("entry"), player.marked("solution")) == ([cell], [])


@pytest.mark.parametrize(
    ("start", "panel"), [("start", "path"), ("undo", "path"), ("undo", "watch")]
)
def test_nothing_hidden_changes(start, panel):
    player = Player().do("text", A).do(start).do(panel).wait()
    game = player.game
    player.tap(0).do("key", "5").type("6").press("Delete", "Backspace").do("clear")
    assert (player.game.position, player.panel) == (game.position, panel)


def test_notes_come_back_when_the_digit_that_removed_them_goes():
    player = playing(A).do("fill_notes")
    notes = player.game.position.notes
    assert player.type(WRONG).game.position.notes[1:] != notes[1:]
    assert player.type(SOLUTION[0]).press("Delete").game.position.notes == notes


def test_a_wrong_digit_in_a_link_gives_its_notes_back_with_one_hint():
    sender = playing(A).do("fill_notes")
    notes = sender.game.position.notes
    sender.type(WRONG).do("share").do("share.progress", True)
    player = Player().do("go", sender.sees("link", "value")[1:]).take_hint()
    assert player.game.position.notes[1:] == notes[1:]


def test_a_hint_can_finish_a_game():
    player = playing("." + SOLUTION[1:]).take_hint()
    assert (player.sees("finish", "hidden"), player.sees("finish-hints")) == (False, "1")


def test_checking_with_a_hint_open_marks_the_wrong_digit_under_the_cursor():
    player = playing(A).type(WRONG).do("hint").wait().do("check").wait()
    assert player.marked("wrong") == player.marked("cursor") == [0]


def test_a_verdict_and_its_solution_survive_a_reload():
    player = Player().do("go", "p=" + A).do("solve").wait()
    for address in ("", "p=" + A):
        again = player.reloaded(address)
        assert (again.grid, again.status, again.words) == (SOLUTION, "unique", player.words)


def test_the_blank_key_blanks_and_moves_on():
    assert Player().type("123").tap(0).do("blank").do("key", "8").grid[:3] == ".93"


def test_closing_takes_the_dialog_and_then_the_panel():
    player = playing(A).do("hint").do("settings").do("close")
    assert (player.dialog, player.panel) == ("", "hint")
    assert (player.do("close").panel, player.screen.name) == ("", "game")


def test_a_question_mark_is_a_hint_under_a_chinese_input_method():
    assert key_action("？") == key_action("Process", "Slash", shift=True) == ("hint", None)


def test_a_diagnosis_leads_with_the_repair():
    player = Player().do("text", D).do("solve").wait()
    assert any("r1c4" in words for words in player.listed("check-offers", "words"))
    assert (player.marked("conflict"), player.sees("check-finding")) == ([], "")


def test_a_missed_given_is_found_among_very_many_solutions():
    line = ".......1.4.........2...........5.4....8...3....1.9....3..4..2...5.1........8.6..."
    player = Player().do("text", line).do("solve")
    for _ in ("solve", "repairs", "missed"):
        assert "No change" not in player.view.get("check-note", {}).get("text", "")
        player.reply_to(player.state.requests[0])
    assert any("r4c9" in words for words in player.listed("check-offers", "words"))
