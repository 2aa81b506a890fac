"""What a row brought with it is kept in every form that has room."""

import csv
import io
import json
import tempfile

import pytest

from solver.formats import read_file
from solver.formats.writers import Result, write_results
from solver.messages import Message
from tests.formats.samples import DATA
from tests.formats.writers.samples import LINE, PUZZLE, SOLUTION, SOLVED, open_book, saying

ROWS = [
    Result(PUZZLE, "unique", SOLUTION, source={"id": "007", "name": "甲\n乙"}),
    Result(None, "unreadable", error=saying("short"), source={"id": "8"}, text="53..7"),
    Result(PUZZLE, "none", source={"solution": "mine", "name": "C"}, assumed=(saying("row 9"),)),
]


def written(form, rows=ROWS, **options):
    return b"".join(write_results(form, rows, "en", **options))


def table(form, rows=ROWS, **options):
    data = written(form, rows, **options)
    if form == "xlsx":
        return [[cell or "" for cell in row] for row in open_book([data]).active.values]
    lines = io.StringIO(data.decode("utf-8-sig"), newline="")
    return [[field.removesuffix("\t") for field in row] for row in csv.reader(lines)]


@pytest.mark.parametrize("form", ["csv", "xlsx"])
@pytest.mark.parametrize(("rated", "ours"), [(False, 5), (True, 7)])
def test_late_and_repeated_headings_have_their_own_columns(form, rated, ours):
    assert [row[ours:] for row in table(form, rated=rated)] == [
        ["Original text", "Assumed", "id", "name", "solution (2)"],
        ["", "", "007", "甲\n乙", ""],
        ["53..7", "", "8", "", ""],
        ["", "row 9: x", "", "C", "mine"],
    ]


@pytest.mark.parametrize(
    "text", ["007", "1.50", "1e5", "1-2", "12/25", "9" * 16, "=1+1", "#N/A", "a;=1", "a\n=1"]
)
def test_a_heading_and_a_value_stay_text(text):
    rows = [Result(PUZZLE, "none", source={text: text})]
    cells = open_book([written("xlsx", rows)]).active["F"]
    assert [(cell.data_type, cell.value) for cell in cells] == [("s", text)] * 2
    kept = text.replace("=", "'=") if "=" in text else text if "#" in text else f"{text}\t"
    assert written("csv", rows).decode().count(kept) == 2


def test_json_has_them_as_keys():
    assert written("json") == (DATA.parent / "stored" / "export-2-source.json").read_bytes()
    first, bad, last = json.loads(written("json"))["puzzles"]
    assert (first["source"], bad["text"]) == (ROWS[0].source, "53..7")
    assert last["assumed"] == ["row 9: x"]
    assert json.loads(written("json", [Result(PUZZLE, "none", source={})]))["version"] == 1


@pytest.mark.parametrize("form", ["line", "grid"])
def test_an_assumption_follows_the_verdict(form):
    assert "no solution (row 9: x)" in written(form).decode()


@pytest.mark.parametrize("form", ["csv", "xlsx", "json", "line", "grid"])
def test_they_read_back_as_the_same_puzzles(form):
    rows = [*ROWS, Result(PUZZLE, "unique", SOLUTION, source={"Solution": SOLVED})]
    found = [reading.found for reading in read_file(written(form, rows), "")]
    assert [str(it.puzzle) for it in found if not isinstance(it, Message)] == [LINE] * 3


@pytest.mark.parametrize("steps", range(1, 8))
def test_a_cancelled_workbook_leaves_no_file(monkeypatch, tmp_path, steps):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    pieces = write_results("xlsx", ROWS, "en")
    for _ in range(steps):
        next(pieces)
    pieces.close()
    assert not list(tmp_path.iterdir())
