import csv
import io

import pytest

import solver
from solver.jobs import batch
from tests.grids import EASY, FOUR_SOLUTIONS, HARD
from tests.ui.player import Player

CLASH = "11" + "." * 79
LINES = [EASY, FOUR_SOLUTIONS, HARD[:80], CLASH] + [HARD] * 56


@pytest.fixture
def player():
    return Player().do("file", ("week.txt", "\n".join(LINES).encode()))


def rows(player, part):
    count = player.sees("batch-rows", "count")
    return [player.sees(f"batch-rows-{index}-{part}") for index in range(count)]


def test_each_row_has_a_verdict_and_a_bad_one_costs_only_itself(player):
    player.wait()
    assert player.sees("batch-title") == "60 puzzles from week.txt"
    assert rows(player, "status")[:4] == ["One solution", "Several", "Unreadable", "No solution"]
    assert player.sees("batch-unique") == "One solution 57"
    assert (player.grid, player.status) == (EASY, "")


def test_a_row_opens_on_the_board_and_a_bad_one_says_why(player):
    assert player.wait().do("batch.pick", "1").grid == FOUR_SOLUTIONS
    assert player.do("batch.pick", "2").grid == FOUR_SOLUTIONS
    assert "80" in player.sees("status-detail")


def test_pages_and_filters(player):
    player.wait().do("batch.turn", "next").wait()
    assert rows(player, "number")[0] == "26"
    assert rows(player.do("batch.jump", "999").wait(), "number") == ["60"]
    assert player.sees("batch-next", "disabled")
    assert rows(player.do("batch.filter", "none").wait(), "number") == ["4"]
    player.do("batch.filter", "unique").wait().do("batch.turn", "next").wait()
    assert rows(player, "number")[0] == "29"
    assert rows(player.do("batch.turn", "previous").wait(), "number")[:2] == ["1", "5"]


def test_cancel_keeps_the_list_and_the_work_can_go_on(player):
    player.reply_to(player.state.requests[0]).do("batch.cancel").wait()
    assert player.sees("batch-state") == "Stopped at 1 of 60"
    assert player.do("batch.resume").wait().sees("batch-state") == "All 60 checked"


def test_a_download_waits_for_the_verdicts(player):
    player.reply_to(player.state.requests[0]).do("batch.download", "csv").wait()
    name, data = player.downloaded()
    _, *table = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert (name, len(table)) == ("sudoku-results.csv", 60)
    assert str(solver.solve(HARD).solutions[0]) in "".join(table[-1])


def test_a_list_that_the_worker_has_lost_says_so(player):
    player.wait()
    for _ in range(2):
        batch.keep(batch.Batch())
    assert "Open the file again" in player.do("batch.turn", "next").wait().sees("status-detail")
