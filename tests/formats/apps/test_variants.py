"""Rules are refused by name, and decoration is ignored, in each program's JSON."""

import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import PuzzleError
from solver.formats.apps import read_line
from solver.model.position import Position
from solver.rules.ruleset import CLASSIC
from tests.formats.apps.samples import DIGITS, START, coach, fpuzzles, pack_lz
from tests.formats.samples import refusal

BOXES = [[divmod(cell, 9) for cell in house.cells] for house in CLASSIC.houses[18:]]
CELLS = [
    [{"value": int(d)} if d != "0" else {} for d in DIGITS[n : n + 9]] for n in range(0, 81, 9)
]


def fpuz(first_cell=None, **keys):
    return "f-puzzles.com/?load=" + pack_lz(json.dumps(fpuzzles(first_cell, **keys)))


def scl(**keys):
    return "sudokupad.app/scl" + pack_lz(json.dumps({"cells": CELLS, "regions": BOXES, **keys}))


def test_decoration_is_ignored():
    for code in [
        fpuz({"c": "#FF0", "region": 0, "givenPencilMarks": None}, title="T", text=[{"value": 1}]),
        fpuz(antiknight=False, killercage=[], cage=[{"cells": ["R1C1"], "value": "Start"}]),
        coach(givenConstraints=[{"type": "cosmeticLine"}], userColours="1", meta={"name": "T"}),
        coach(regions=[cell // 27 * 3 + cell % 9 // 3 for cell in range(81)]),
        scl(cages=[{"value": "title: T"}, {"cells": BOXES[0]}], metadata={"author": "A"}),
    ]:
        assert read_line(code) == START


def test_sudokupads_compact_spelling():
    text = json.dumps({"id": "a", "ce": CELLS, "re": BOXES}, separators=(",", ":"))
    text = text.replace('"value"', "v").replace("{}", "").replace('"a"', "'it\\'s, t'")
    assert read_line("sudokupad.app/ctc" + pack_lz(text.replace('"', ""))) == START


def test_a_players_digits_and_notes_are_not_givens():
    entered = read_line(fpuz({"value": 3}))
    assert (entered.puzzle, entered.entries[0]) == (START.puzzle, 3)
    assert read_line(fpuz({"centerPencilMarks": [3], "cornerPencilMarks": ["5"]})).notes[0] == 40
    assert read_line(coach(userCellCandidates="8-0", userBoxCandidates="32")).notes[0] == 40


def test_digits_are_givens_where_no_cell_is_marked():
    assert read_line(fpuz(grid=CELLS)) == START


RULES = [
    (fpuz(antiking=True, arrow=[{}]), "a rule that Jiugong can't honour: arrows."),
    (fpuz(cage=[{"cells": ["R1C1", "R1C2"], "value": "3"}]), ": cages that are only drawn"),
    (fpuz(newrule=[1]), "“newrule”"),
    (fpuz({"region": 1}), "Region 1 has 8 cells"),
    (fpuz({"region": None}), "no region"),
    (fpuz({"givenPencilMarks": [1, 2]}), "given pencil marks"),
    (fpuz(size=5, grid=[[{}] * 5] * 5), "5×5"),
    (coach(givenConstraints=[{"type": "diagonalNegative", "segments": []}]), "diagonals"),
    (coach(regions=[]), "jigsaw"),
    (coach(gridSize=6), "6×6"),
    (coach(antiKnight=True), "anti-knight"),
    (scl(lines=[{"wayPoints": []}]), "drawn lines"),
    (scl(regions=BOXES[:8]), "belong to no region"),
    (scl(cages=[{"value": "rules: Corners are odd"}]), "“Corners are odd”"),
]


@pytest.mark.parametrize(("code", "reason"), RULES, ids=[reason for _, reason in RULES])
def test_a_rule_is_refused_by_name(code, reason):
    assert reason in refusal(read_line, code)


@pytest.mark.parametrize(
    "text",
    [
        "Normal Sudoku rules apply. Have fun!",
        "Place the digits 1-9 once each in every row, column and 3x3 box.",
        "Digits may not repeat in a row, column or box.",
        "标准数独规则：将数字1-9填入空格，使每行、每列、每宫数字均不重复。",
    ],
)
def test_classic_rules_in_words_are_accepted(text):
    assert read_line(fpuz(ruleset=text)) == START


@pytest.mark.parametrize(
    "text",
    [
        "Cells a knight's move apart differ",
        "Normal rules do not apply",
        "Digits may repeat in a box",
        "Place the digits 0-8 in each row",
        "对角线上数字不重复",
    ],
)
def test_other_rules_in_words_are_quoted(text):
    assert f"“{text}”" in refusal(read_line, fpuz(ruleset=f"Normal rules apply. {text}."))


NAMES = (
    "size grid ruleset value given region centerPencilMarks gridSize givenDigits userDigits type "
    "userCellCandidates regions givenConstraints meta cells cages metadata rules killercage "
    "extraregion unique"
)
KEYS = st.sampled_from(NAMES.split())
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=5,
)


@given(KEYS, VALUES)
def test_only_puzzle_errors_escape(key, value):
    for code in (
        fpuz(**{key: value}),
        fpuz({key: value}),
        coach(**{key: value}),
        scl(**{key: value}),
    ):
        with contextlib.suppress(PuzzleError):
            assert isinstance(read_line(code), Position)
