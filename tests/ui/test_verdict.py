import itertools

import pytest

import solver
from solver.formats import to_puzzle
from tests.grids import BLANK, EASY, FOUR_SOLUTIONS, HARD
from tests.ui.player import Player
from ui.app import first_answer
from ui.app.opening import EXAMPLES

SOLUTION = str(solver.solve(EASY).solutions[0])
CASES = [
    (EASY, "unique", "Found and proved"),
    (SOLUTION, "unique", "already full"),
    (BLANK, "multiple", "Marked cells"),
    ("11" + BLANK[2:], "none", "clash"),
    ("12345678." + "........9" + BLANK[18:], "none", "copied wrongly"),
]


@pytest.mark.parametrize(("line", "status", "words"), CASES)
def test_each_verdict_is_explained(line, status, words):
    player = Player().type(line).press("Enter").wait()
    assert player.status == status
    assert words in player.sees("status-detail")
    assert not player.do("language").sees("status-detail").isascii()


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_is_unique(name):
    assert Player().do("example", name).do("solve").wait().status == "unique"


def test_the_solution_is_kept_apart_from_the_givens_and_can_be_hidden():
    player = Player().type(EASY).do("solve").wait()
    assert player.grid == SOLUTION
    assert player.marked("solution") == [cell for cell in range(81) if EASY[cell] == "."]
    assert player.do("verdict.hide").grid == EASY
    assert player.do("verdict.hide").grid == SOLUTION


def test_two_solutions_are_shown_in_turn_with_their_differences():
    player = Player().type(FOUR_SOLUTIONS).do("solve").wait().do("close")
    first, second = player.grid, player.do("verdict.other").grid
    assert player.marked("differs") == [c for c in range(81) if first[c] != second[c]] != []


def test_an_edit_withdraws_the_verdict():
    player = Player().type(EASY).do("solve").wait().do("tap", 0).type("6")
    assert (player.status, player.grid) == ("", "6" + EASY[1:])


def test_a_reply_for_an_earlier_grid_is_dropped():
    player = Player().type(EASY).do("solve")
    stale = player.state.requests[0]
    assert player.do("clear").reply_to(stale).status == ""


def test_cancel_claims_no_verdict():
    player = Player().type(HARD).do("solve").press("Escape")
    assert (player.status, player.state.requests) == ("unfinished", ())


@pytest.mark.parametrize(("line", "status", "_"), CASES)
def test_the_first_answer_gives_the_same_verdicts(line, status, _):
    *progress, last = first_answer.replies(to_puzzle(line), itertools.count(step=0.01).__next__)
    assert last["result"]["status"] == status
    assert all("progress" in reply for reply in progress)


def test_the_first_answer_out_of_time_is_unfinished():
    *_, last = first_answer.replies(to_puzzle(HARD), itertools.count(step=10).__next__)
    assert last["result"]["status"] == "unfinished"
