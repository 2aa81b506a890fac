import csv
import io

import pytest

import solver
from solver.jobs import batch
from tests.grids import EASY, FOUR_SOLUTIONS, HARD
from tests.readings import ASSUMED, stand_in
from tests.ui.player import Player

CLASH = "11" + "." * 79
LINES = [EASY, FOUR_SOLUTIONS, HARD[:80], CLASH] + [HARD] * 56


@pytest.fixture
def player():
    return Player().do("file", ("week.txt", "\n".join(LINES).encode()))


def rows(player, part):
    return player.listed("batch-rows", part)


def test_each_row_has_a_verdict_and_a_bad_one_costs_only_itself(player):
    player.wait()
    assert player.sees("batch-title") == "60 puzzles from week.txt"
    assert rows(player, "status")[:4] == ["One solution", "Several", "Unreadable", "No solution"]
    assert player.sees("batch-unique") == "One solution 57"
    assert (player.grid, player.status) == (EASY, "")


def test_a_row_opens_on_the_board_and_a_bad_one_says_why(player):
    assert player.wait().do("batch.pick", "1").grid == FOUR_SOLUTIONS
    assert player.do("batch.pick", "2").grid == "." * 81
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


def table_of(player):
    _, data = player.do("batch.download", "csv").wait().downloaded()
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_results_have_one_of_several_solutions(player):
    solutions = map(str, solver.solve(FOUR_SOLUTIONS).solutions)
    assert table_of(player.wait())[1]["Solution"].strip() in solutions


def test_only_other_rows_start_at_their_top(player):
    player.wait().effects.clear()
    assert ("scroll_back", "batch-rows") not in player.do("batch.rate").do(
        "batch.cancel"
    ).wait().effects
    assert ("scroll_back", "batch-rows") in player.do("batch.turn", "next").wait().effects


@pytest.mark.parametrize("closing", ["close", "cancel"])
@pytest.mark.parametrize(("row", "action"), [("3", "solve"), ("0", "path")])
def test_the_list_is_back_when_the_panel_over_it_closes(player, row, action, closing):
    player.wait().do("batch.pick", row).do(action).wait()
    assert player.panel not in ("batch", "")
    assert player.do(closing).panel == "batch"
    assert player.do(closing).panel == ""


def test_a_bad_first_row_shows_its_error_and_no_other_grid():
    player = Player().do("text", EASY).do("text", f"{HARD[:80]}\n{HARD}\n{HARD}").wait()
    assert (player.grid, player.sees("status", "data-tone")) == ("." * 81, "bad")
    assert "80" in player.sees("status-detail")
    assert player.sees("status-title") == "This row can't be read"


def test_updating_asks_first_only_while_a_list_is_open(player):
    assert "closes the list" in player.wait().do("update").effects[-1][1]
    assert player.do("close").do("update").effects[-1] == ("update", "")


def test_several_files_are_one_list_and_a_bad_one_costs_only_itself():
    files = {
        "gone.txt": None,
        "a.txt": f"{EASY}\n{HARD}".encode(),
        "b.pdf": b"%PDF-1",
        "c.png": b"\x89PNG\r\n\x1a\n" + bytes(99),
        "d.txt": HARD.encode(),
    }
    player = Player().do("files", (list(files), list(files.values()))).wait()
    assert player.sees("batch-title") == "6 puzzles from 5 files"
    assert [status == "One solution" for status in rows(player, "status")] == [0, 1, 1, 0, 0, 1]
    names = ["gone.txt", "a.txt", "a.txt", "b.pdf", "c.png", "d.txt"]
    for name, words, row in zip(names, rows(player, "words"), table_of(player), strict=True):
        assert words.startswith(name)
        assert name in str(row.values())
    assert rows(player, "words")[2] == "a.txt, line 2"


def test_rows_show_their_columns_their_text_and_what_was_assumed(monkeypatch):
    monkeypatch.setattr("solver.jobs.read.read_text", stand_in())
    player = Player().do("text", "list").wait()
    assert rows(player, "columns")[:2] == ["level: easy · id: 7 · name: <b>Ann</b>", "id: 8"]
    assert rows(player, "text")[1] == "12345"
    assert rows(player, "assumed")[0] == player.sees("origin-assumed") == ASSUMED.text()
    assert "<b>Ann</b>" in player.do("close").sees("origin-columns")
    assert player.do("text", HARD).sees("origin", "hidden")


def test_a_row_with_two_meanings_is_picked_solved_and_picked_again(monkeypatch):
    monkeypatch.setattr("solver.jobs.read.read_text", stand_in())
    player = Player().do("text", "list").wait().do("batch.pick", "2")
    assert (rows(player, "status")[2], player.sees("choices-list", "count")) == ("Choose…", 2)
    assert player.do("choices.pick", "1").wait().grid == FOUR_SOLUTIONS
    assert rows(player, "status") == ["One solution", "Unreadable", "Several"]
    assert player.do("choose_again").do("choices.pick", "0").wait().grid == HARD
    assert player.sees("batch-unique") == "One solution 2"
    assert player.sees("batch-multiple", "hidden")
    assert table_of(player)[2]["Puzzle"].strip() == HARD


def test_a_lone_puzzle_with_two_meanings_waits_for_the_pick(monkeypatch):
    monkeypatch.setattr("solver.jobs.read.read_text", stand_in(2))
    player = Player().do("text", EASY).do("text", "doubt").wait()
    assert (player.grid, player.dialog) == (EASY, "choices")
    digits = [node[2] for node in player.sees("choices-list-0-grid", "nodes")]
    assert "".join(digits) == HARD.replace(".", "")
    assert player.do("choices.pick", "0").grid == HARD
    assert player.sees("origin-assumed") == "Read as you chose: the first way."


def test_a_csvs_columns_and_bad_text_reach_the_list_and_the_download():
    text = f'id,name,puzzle\n1,"Two\nlines",{EASY}\n2,Bad,{EASY[:80]}\n3,Last,{HARD}\n'
    player = Player().do("file", ("bank.csv", text.encode())).wait()
    assert rows(player, "columns")[:2] == ["id: 1 · name: Two lines", "id: 2 · name: Bad"]
    assert (rows(player, "text")[1], rows(player, "words")[2]) == (EASY[:80], "row 4")
    table = table_of(player)
    assert [(row["id"].strip(), row["name"]) for row in table[1:]] == [("2", "Bad"), ("3", "Last")]
    assert EASY[:80] in str(table[1])
