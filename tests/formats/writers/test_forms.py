"""What holds for every form, and the text and JSON forms themselves."""

import json
from itertools import islice

import pytest

from solver.formats.writers import FORMS, Result, draw_grid, write_one, write_results
from solver.messages import PuzzleError
from solver.rules.ruleset import rules_for
from tests.formats.writers.samples import (
    BARE,
    LINE,
    PLAYED,
    PUZZLE,
    SOLUTION,
    SOLVED,
    unreadable,
    write,
)


@pytest.mark.parametrize("form", FORMS)
def test_a_writer_yields_often_and_can_be_dropped(form):
    rows = iter([Result(PUZZLE, "unique", SOLUTION)] * 10_000)
    pieces = write_results(form, rows, "en")
    assert len(list(islice(pieces, 6))) == 6
    assert len(list(rows)) > 9_000


@pytest.mark.parametrize("form", ["line", "grid", "csv"])
def test_a_form_without_progress_writes_the_givens_only(form):
    assert write_one(form, PLAYED, "en") == write_one(form, BARE, "en")


def test_an_unknown_form_is_refused_with_the_known_ones():
    with pytest.raises(PuzzleError, match=r"pdf.*svg and fpuzzles"):
        write("pdf", [BARE], "en")


def test_lines():
    assert b"".join(write("line", [BARE, BARE], "en", [None, SOLUTION])).decode() == (
        f"{LINE}\n{LINE} {SOLVED}\n"
    )


def test_an_error_stays_inside_its_comment():
    rows = [unreadable(f"a\n{LINE}\u2028\udc80")]
    [line] = b"".join(write_results("line", rows, "en")).decode().splitlines()
    assert line == f"# unreadable (a {LINE} \ufffd: x)"


def test_borders_follow_the_boxes():
    lines = draw_grid(bytes([1, 2, 3, 4, 5, 6] + [0] * 30), rules_for(6)).split("\n")
    border, blank = "+-------+-------+", "| . . . | . . . |"
    assert lines == [border, "| 1 2 3 | 4 5 6 |", blank, border] + [blank, blank, border] * 2


def test_grids_have_titles_only_when_there_are_several():
    def titles(data):
        return [line for line in data.decode().split("\n") if line[:1] not in "+|"]

    assert titles(write_one("grid", BARE, "zh")) == []
    several = b"".join(write("grid", [BARE, BARE], "zh", [SOLUTION, None]))
    assert titles(several) == ["第 1 题", "答案", "第 2 题"]


def test_json_keeps_givens_entries_notes_and_solution_apart():
    puzzle = {
        "puzzle": LINE,
        "entries": "..42" + "." * 77,
        "notes": {"r1c6": [2, 8], "r1c7": [9]},
        "solution": SOLVED,
    }
    written = json.loads(write_one("json", PLAYED, "en", SOLUTION))
    assert written == {"format": "jiugong", "version": 1, "puzzles": [puzzle]}


def test_json_results_keep_the_status_in_any_language():
    rows = [Result(PUZZLE, "none"), unreadable("坏")]
    assert json.loads(b"".join(write_results("json", rows, "zh")))["puzzles"] == [
        {"puzzle": LINE, "status": "none"},
        {"puzzle": None, "status": "unreadable", "place": "坏：x", "error": "坏：x"},
    ]
