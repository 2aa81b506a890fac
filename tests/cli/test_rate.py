import json

from tests.grids import FOUR_SOLUTIONS
from tests.hints.cases import XY_WING


def test_for_people(jiugong):
    run = jiugong("rate", XY_WING)
    assert (run.status, run.out) == (0, "SE-style rating 4.2 (hard). Hardest technique: XY-Wing.\n")


def test_every_input_has_a_record(jiugong):
    run = jiugong("rate", XY_WING, FOUR_SOLUTIONS, "12345", "--json")
    records = map(json.loads, run.out.splitlines())
    assert [(each["status"], each["rating"], each["level"]) for each in records] == [
        ("unique", 4.2, "hard"),
        ("multiple", None, None),
        ("unreadable", None, None),
    ]
    assert run.status == 2


def test_a_file_of_results(jiugong, tmp_path):
    assert jiugong("rate", XY_WING, FOUR_SOLUTIONS, "--out", tmp_path / "a.json").status == 1
    first, second = json.loads((tmp_path / "a.json").read_text())["puzzles"]
    assert (first["rating"], first["level"], "level" in second) == (4.2, "hard", False)
