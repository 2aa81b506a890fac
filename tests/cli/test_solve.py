import io
import json
import re

import pytest

from solver.engine import verdict
from solver.formats import to_puzzle
from tests.formats.samples import LATE_LINE, LINE, SOLUTION, WORKBOOK, table

EMPTY = "." * 81


def test_the_report_for_people(jiugong):
    result = jiugong("solve", WORKBOOK)
    *grid, sentence, time, assumed = result.out.splitlines()
    assert grid[:2] == ["+-------+-------+-------+", "| 3 1 8 | 7 6 5 | 2 9 4 |"]
    assert str(to_puzzle("\n".join(grid))) == SOLUTION
    assert sentence == "Solved. This is the only solution."
    assert re.fullmatch(r"Time: \d+\.\d\d m?s", time)
    assert "an empty last row and an empty last column" in assumed
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize(
    "argument", [WORKBOOK, "-", LINE, table(",", blank=0), f"https://example.org/#p={LINE}"]
)
def test_each_kind_of_input(jiugong, monkeypatch, argument):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(WORKBOOK.read_bytes())))
    record = json.loads(jiugong("solve", argument, "--json").out)
    assert bool(record.pop("assumed", None)) == (argument in (WORKBOOK, "-"))
    assert record == {"puzzle": LINE, "status": "unique", "solutions": [SOLUTION]}


def test_a_puzzle_that_starts_with_dashes(jiugong):
    result = jiugong("solve", LATE_LINE.replace(".", "-"), "--json")
    assert json.loads(result.out)["puzzle"] == LATE_LINE


@pytest.mark.parametrize(
    ("line", "sentence", "grids"),
    [
        (EMPTY, "more than one solution", 2),
        ("11" + EMPTY[2:], "no solution: the givens in r1c1 and r1c2 clash", 1),
        ("34" + LINE[2:], "has no solution.", 1),
    ],
)
def test_other_verdicts(jiugong, line, sentence, grids):
    result = jiugong("solve", line)
    assert sentence in result.out
    assert (result.status, result.out.count("\n|")) == (1, 9 * grids)


def test_the_time_limit(jiugong, monkeypatch):
    monkeypatch.setattr(verdict, "SLICE_NODES", 1)
    result = jiugong("solve", EMPTY, "--time-limit", "1e-12")
    assert result.status == 1
    assert "time limit came before a verdict" in result.out


def test_a_bad_input_costs_only_itself(jiugong):
    result = jiugong("solve", "--json", LINE, LINE[:80], EMPTY)
    records = [json.loads(line) for line in result.out.splitlines()]
    assert [record["status"] for record in records] == ["unique", "unreadable", "multiple"]
    assert "this has 80" in records[1]["error"]
    assert result.status == 2


@pytest.mark.parametrize(
    ("argument", "reason"),
    [
        ("sudoku.xslx", "no such file. Did you mean sudoku.xlsx?"),
        ("20240101000000000000.txt", "no such file"),
        ("absent/folder", "no such file"),
        ("数独", "no such file"),
        (".", "folder"),
        (LINE[:80] + "a", "r9c9"),
        (LINE.replace(".", "x")[:80], "this has 80"),
        ("1" * 5000, "this has 5000"),
        (f"https://example.org/#p={LINE[:40]}", "cut short"),
    ],
    ids=lambda value: value[:20],
)
def test_unreadable_input(jiugong, monkeypatch, argument, reason):
    monkeypatch.chdir(WORKBOOK.parent)
    result = jiugong("solve", argument)
    assert (result.status, result.out) == (2, "")
    assert reason in result.err
