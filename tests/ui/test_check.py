import solver
from tests.grids import EASY, FOUR_SOLUTIONS, HARD
from tests.ui.player import Player

TYPO = EASY[:2] + "2" + EASY[3:]


def offers(player):
    return player.listed("check-offers", "words")


def test_the_verdict_comes_before_the_findings():
    player = Player().type(TYPO).do("solve")
    player.reply_to(player.state.requests[0])
    assert (player.status, offers(player)) == ("none", [])
    assert player.wait().do("check.explain").marked("conflict")


def test_a_clash_marks_its_two_cells():
    player = Player().type("5..5").do("solve").wait().do("check.explain")
    assert player.marked("conflict") == [0, 3]
    assert "r1c4" in player.sees("check-finding")


def test_a_fix_is_previewed_applied_and_undone():
    player = Player().type(TYPO).do("solve").wait()
    index = next(n for n, words in enumerate(offers(player)) if "r1c3" in words and "3 " in words)
    player.do("check.preview", index)
    assert (player.grid, str(player.puzzle), player.marked("changed")) == (EASY, TYPO, [2])
    player.do("check.apply", index).wait()
    assert (str(player.puzzle), player.status) == (EASY, "unique")
    assert player.do("undo").grid == TYPO


def test_stepping_through_every_solution():
    player = Player().type(FOUR_SOLUTIONS).do("solve").wait()
    assert player.sees("check-title") == "Exactly 4 solutions"
    grids = [player.grid] + [player.do("check.turn", "next").wait().grid for _ in range(4)]
    assert (len(set(grids)), grids[3] == grids[4]) == (4, True)
    varying = [cell for cell in range(81) if len({grid[cell] for grid in grids}) > 1]
    assert player.marked("differs") == varying
    cells = player.do("check.spread", True).cells()
    for cell in varying:
        assert set("".join(cells[cell]["data-notes"].split())) == {grid[cell] for grid in grids}


def test_a_cancelled_count_is_only_at_least():
    player = Player().type("123").do("why")
    player.reply_to(player.state.requests[0]).do("check.stop")
    assert (player.sees("check-title"), player.state.requests) == ("At least 2 solutions", ())


def test_a_setter_sees_redundant_givens_and_no_solution():
    player = Player().type(EASY).do("why").wait()
    assert player.grid == EASY
    assert player.marked("redundant")


def test_a_missed_given_is_offered():
    line = next(
        line
        for cell in range(81)
        if solver.solve(line := HARD[:cell] + "." + HARD[cell + 1 :]).status == "multiple"
    )
    player = Player().type(line).do("solve").wait()
    index = next(n for n, words in enumerate(offers(player)) if "missed" in words)
    assert player.do("check.preview", index).grid == HARD


def test_the_givens_to_add_leave_the_solution_on_the_board():
    player = Player().type(FOUR_SOLUTIONS).do("solve").wait().do("check.turn", "next").wait()
    shown, last = player.grid, len(offers(player)) - 1
    assert player.do("check.preview", last).do("check.apply", last).wait().grid == shown
    assert "copied correctly" in player.sees("status-detail")


def test_solving_again_ends_a_preview_and_a_stop():
    player = Player().type(TYPO).do("solve").wait().do("check.preview", 0).do("check.stop")
    assert player.do("solve").wait().grid == TYPO
    assert offers(player)
