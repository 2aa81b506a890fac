import json

import pytest

from solver.diagnose.given_checks import find_missed
from solver.diagnose.probe import Probe
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from tests.diagnose.cases import MISSED_SEVEN
from tests.grids import BLANK, DEFEATS_THE_PLAIN_SEARCH, EASY, FOUR_SOLUTIONS

CLASH = "11" + "." * 79


def test_every_status_has_the_same_keys(jiugong):
    result = jiugong("check", "--json", EASY, FOUR_SOLUTIONS, CLASH, EASY[:60])
    unique, multiple, none, unreadable = map(json.loads, result.out.splitlines())
    assert result.status == 2
    assert set(unique) == set(multiple) == set(none) == set(unreadable) - {"error", "text"}
    assert [each["count"] for each in (unique, multiple, none, unreadable)] == [1, 4, 0, None]
    assert multiple["repairs"] == [{"cell": "r9c1", "digit": 3}, {"cell": "r9c1", "digit": 4}]
    assert multiple["slips"][0] == {"from": "r8c3", "to": "r8c2", "digit": 8}
    assert multiple["open"][0] == "r2c1"
    assert multiple["candidates"]["r2c1"] == [2, 3]
    assert none["conflict"] == ["r1c1", "r1c2"]
    assert none["conflict_clues"] == unique["conflict_clues"] == unreadable["conflict_clues"] == []


def test_a_conflict_names_its_clues(jiugong):
    clues = [Clue("odd", [80]), Clue("thermo", [0, 1, 2])]
    link = "#" + write_fragment(Position(Puzzle("8" + "." * 80, clues=clues)))
    record = json.loads(jiugong("check", "--json", link).out)
    assert (record["conflict"], record["conflict_clues"]) == (["r1c1"], [1])
    assert "With r1c1 = 8, the thermometer at r1c1 can't" in jiugong("check", link).out


@pytest.mark.parametrize(
    ("line", "status", "english", "chinese"),
    [
        (EASY, 0, "doesn't prove that it was copied correctly", "多余"),
        (FOUR_SOLUTIONS, 1, "  Change r9c1 from 9 to 3\n", "共有 4 个解"),
        (CLASH, 1, "both are in row 1", "同在第 1 行"),
    ],
)
def test_the_report(jiugong, line, status, english, chinese):
    result = jiugong("check", line)
    assert result.status == status
    assert english in result.out
    assert chinese in jiugong("check", "--lang", "zh", line).out


def test_many_puzzles_get_a_line_each(jiugong):
    assert jiugong("check", EASY, FOUR_SOLUTIONS).out.splitlines()[:2] == [
        f"{EASY}  one solution",
        f"{FOUR_SOLUTIONS}  4 solutions; likeliest fix: Change r9c1 from 9 to 3",
    ]


def test_the_time_limit_is_never_hidden(jiugong):
    hurried = ("check", "--time-limit", "1e-9")
    out = jiugong(*hurried, BLANK).out
    assert "at least 2 solutions" in out
    assert "cut this diagnosis short" in out
    assert "can't make it unique" not in out
    record = json.loads(jiugong(*hurried, "--json", DEFEATS_THE_PLAIN_SEARCH).out)
    assert (record["status"], record["count_exact"]) == ("unfinished", False)
    assert "repairs" in record["incomplete"]


def test_a_missed_given_is_a_fix(jiugong, monkeypatch):
    monkeypatch.setattr("solver.diagnose.solutions.COUNT_CAP", 10)
    assert "first):\n  Add the missed 7 in r4c9\n" in jiugong("check", MISSED_SEVEN).out
    monkeypatch.setattr("solver.diagnose.diagnosis.find_missed", cut_short)
    out = jiugong("check", MISSED_SEVEN).out
    assert "can't make it unique" not in out
    assert "cut this diagnosis short" in out


def cut_short(probe, givens):
    return find_missed(Probe(probe.rules, 0), givens)


def test_the_likeliest_fix_comes_before_the_conflict(jiugong):
    typo = ".456........71.2.5.2...3..9..83.1.26.1.....5.36.8.51..2..1...3.8.1.57........951."
    out = jiugong("check", typo).out
    assert out.index("Change r1c4 from 6 to 9") < out.index("can't all be right")
