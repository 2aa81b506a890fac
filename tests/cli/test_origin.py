import json

import pytest

import solver
from solver.model.link import write_fragment
from solver.model.position import Position
from tests.grids import EASY, FOUR_SOLUTIONS, HARD
from tests.readings import ASSUMED, stand_in


@pytest.fixture
def three_rows(monkeypatch):
    monkeypatch.setattr("solver.cli.inputs.read_text", stand_in())


@pytest.mark.usefixtures("three_rows")
@pytest.mark.parametrize("command", ["solve", "check", "rate", "explain", "solve --jobs 2"])
def test_json_has_the_rows_columns_text_assumptions_and_choices(jiugong, command):
    run = jiugong(*command.split(), "--json", EASY)
    good, bad, doubtful = map(json.loads, run.out.splitlines())
    assert (good["source"]["id"], good["assumed"]) == ("7", [ASSUMED.text()])
    assert (bad["source"], bad["text"]) == ({"id": "8", "name": ""}, "12345")
    assert [choice["puzzle"] for choice in doubtful["choices"]] == [HARD, FOUR_SOLUTIONS]
    assert not {"source", "assumed", "entries", "notes", "text"} & set(doubtful)


@pytest.mark.parametrize("command", ["solve", "check", "rate", "explain"])
def test_json_has_progress_as_it_is_exported(jiugong, command):
    game = Position(solver.Puzzle(EASY), [6] + [0] * 80, [0, 6] + [0] * 79)
    link = "#" + write_fragment(game)
    record = json.loads(jiugong(command, "--json", link).out)
    (exported,) = json.loads(jiugong("convert", link, "--to", "json").out)["puzzles"]
    assert (record["entries"], record["notes"]) == (exported["entries"], exported["notes"])


@pytest.mark.usefixtures("three_rows")
def test_people_are_told_the_id_and_what_was_assumed(jiugong, tmp_path):
    run = jiugong("solve", EASY)
    assert f"id: 7 · name: <b>Ann</b> · level: easy  {ASSUMED.text()}" in run.out
    assert "Too short. (id: 8)" in run.err
    for words in (["solve", "--out", tmp_path / "a.txt"], ["convert", "--to", "line"]):
        assert f"row 2: {ASSUMED.text()} (id: 7" in jiugong(*words, EASY).err


def test_results_have_one_of_several_solutions(jiugong, tmp_path):
    jiugong("solve", FOUR_SOLUTIONS, "--out", tmp_path / "a.csv")
    assert str(solver.solve(FOUR_SOLUTIONS).solutions[0]) in (tmp_path / "a.csv").read_text("utf-8")


def test_a_bad_row_names_its_file_among_several(jiugong, tmp_path):
    (tmp_path / "week.txt").write_text(f"{EASY}\n{EASY[:80]}\n{HARD}\n")
    assert "week.txt" in jiugong("solve", tmp_path / "week.txt", HARD).err
