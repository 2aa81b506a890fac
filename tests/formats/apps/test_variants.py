"""In each program's JSON a rule is read or refused by name, and the rest is kept as unread."""

import contextlib
import json
import random

import pytest

from solver import PuzzleError
from solver.formats import to_position
from solver.formats.apps import read_line
from solver.formats.apps.fpuzzles import read_fpuzzles
from solver.formats.apps.fpuzzles_export import write_fpuzzles
from solver.model.details import Details
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.ruleset import CLASSIC, rules_for
from tests.formats.apps.samples import DIGITS, START, coach, coach_code, fpuzzles, pack_lz
from tests.formats.samples import refusal
from tests.rules.cases import KINDS, with_random_clues

BOXES = [[divmod(cell, 9) for cell in house.cells] for house in CLASSIC.houses[18:]]
CELLS = [
    [{"value": int(d)} if d != "0" else {} for d in DIGITS[n : n + 9]] for n in range(0, 81, 9)
]


def fpuz(first_cell=None, **keys):
    return "f-puzzles.com/?load=" + pack_lz(json.dumps(fpuzzles(first_cell, **keys)))


def scl(**keys):
    return "sudokupad.app/scl" + pack_lz(json.dumps({"cells": CELLS, "regions": BOXES, **keys}))


def test_decoration_adds_no_rule():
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


def layer(name, *segments, **settings):
    segments = [{"cells": cells, "parameters": parameters} for cells, parameters in segments]
    return coach(givenConstraints=[{"type": name, "segments": segments, "settings": settings}])


PAIR = [[0, 0], [1, 0]]
READ = [
    (scl(cages=[{"cells": PAIR, "value": 7}]), [Clue("cage", [0, 9], 7)]),
    (scl(cages=[{"cells": PAIR, "unique": True}]), [Clue("cage", [0, 9])]),
    (scl(metadata={"antiknight": True, "antiking": "false"}), [Clue("anti_knight")]),
    (layer("diagonalPositive"), [Clue("diagonal_up")]),
    (layer("cage", ([0, 1], {"sum": 0}), colour="#000"), [Clue("cage", [0, 1])]),
    (layer("whisper", ([0, 1], {}), difference=4), [Clue("whisper", [0, 1], 4)]),
    (layer("ratio", ([0, 1], {"ratio": 3})), [Clue("black_dot", [0, 1], 3)]),
    ("sudokupad.app/scf" + DIGITS + "*w.", [Clue("windoku")]),
]


@pytest.mark.parametrize(("code", "clues"), READ, ids=range(len(READ)))
def test_a_rule_is_read(code, clues):
    puzzle = read_line(code).puzzle
    assert (puzzle.rules, puzzle.details.unread) == (rules_for(clues=clues), ())


@pytest.mark.parametrize("code", [scl(regions=[]), coach(regions=[])], ids=["scl", "coach"])
def test_a_grid_may_have_no_boxes(code):
    assert read_line(code).puzzle.rules == rules_for(9, "")


RULES = [
    (fpuz(boxindexer=[{"cells": ["R1C1"]}]), "“boxindexer”"),
    (fpuz(arrow=[{"tip": 1}]), "“arrow: tip”"),
    (fpuz(metadata={"norowcol": True}), "“norowcol”"),
    (fpuz({"region": 1}), "Region 1 has 8 cells"),
    (fpuz({"region": None}), "no region"),
    (coach(gridSize=6), "6×6"),
    (coach(antiKnight=True), "“antiKnight”"),
    (layer("fog", ([0], {})), "“fog”"),
    (layer("ratio", negativeConstraint=True), "negativeConstraint"),
    (layer("renban", ([0, 1], {}), ([1, 2], {})), "“renban”"),
    (scl(cages=[{"value": "foglight: r1c1"}]), "“foglight”"),
    (scl(**{"global": ["antiqueen"]}), "“antiqueen”"),
    ("sudokupad.app/scf" + DIGITS + "*q", "“*q”"),
]


@pytest.mark.parametrize(("code", "reason"), RULES, ids=[reason for _, reason in RULES])
def test_a_rule_is_refused_by_name(code, reason):
    assert reason in refusal(read_line, code)


WORDS = "Corners are odd"
LINE = {"lines": [["R1C1", "R1C2"]]}
UNREAD = [
    (fpuz(title="T", author="A", ruleset=WORDS), Details("T", "A", WORDS)),
    (fpuz(ruleset=WORDS, solution=[1] * 81), Details(rules_text=WORDS, solution=b"\1" * 81)),
    (fpuz(ruleset=WORDS, solution=["."] * 81), Details(rules_text=WORDS)),
    (fpuz(title="T" * 600), Details("T" * 499 + "…")),
    (fpuz(line=[LINE] * 3, text=[{"value": 5}]), Details(drawings=["text “5”", "line ×3"])),
    (fpuz(line=[{**LINE, "fromConstraint": "Spiral"}]), Details("", "", "", ["Spiral"], ["line"])),
    (fpuz(line=[{**LINE, "isNewConstraint": True}]), Details(drawings=["line"])),
    (fpuz(line=[LINE], renban=[LINE]), Details()),
    (fpuz(cage=[{"cells": LINE["lines"][0]}], renban=[LINE]), Details(drawings=["cage"])),
    (fpuz(sandwichsum=[{"cell": "R0C1"}]), Details(drawings=["sandwichsum"])),
    (scl(cages=[{"value": "rules: " + WORDS}, {"value": "title: T"}]), Details("T", "", WORDS)),
    (
        scl(lines=[{"d": "M0 0"}], overlays=[{"text": "X"}]),
        Details(drawings=["lines", "overlays “X”"]),
    ),
    (scl(cages=[{"cells": PAIR}], rules="Killer"), Details("", "", "Killer", drawings=["cage"])),
    (
        scl(cages=[{"cells": PAIR, "value": 4, "unique": False}]),
        Details(remarks=["cages: unique: false"], drawings=["cage “4”"]),
    ),
    (coach(meta={"name": "T", "description": WORDS}), Details("T", "", WORDS)),
    (layer("cosmeticText", ([], {"text": "5"})), Details(drawings=["cosmeticText “5”"])),
    (json.dumps({"puzzle": DIGITS, "rules": WORDS}), Details(rules_text=WORDS)),
    (json.dumps({"rules": WORDS, "puzzles": [DIGITS]}), Details(rules_text=WORDS)),
    (f"https://example.org/killer/{DIGITS}", Details(remarks=["https://example.org/killer/…"])),
]


@pytest.mark.parametrize(("text", "details"), UNREAD, ids=range(len(UNREAD)))
def test_what_is_not_applied_is_kept(text, details):
    assert Details(*to_position(text).puzzle.details.fields()[:-1]) == details


ODD_VALUES = [None, True, -1, 0, 3, 10**30, 1.5, "", "x", "R1C1", "R0C0", "\ud800", [], {}]
ODD_VALUES += [[it] for it in ODD_VALUES] + [{"cells": it} for it in ODD_VALUES]


def spoiled(data, rng):
    """A copy with one value, at any depth, replaced by one of any type."""
    if not (data and isinstance(data, dict | list)) or rng.random() < 0.15:
        return rng.choice(ODD_VALUES)
    copy, key = data.copy(), rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    copy[key] = spoiled(data[key], rng)
    return copy


def test_only_puzzle_errors_escape():
    rng, samples = random.Random(1), []
    for kind in KINDS:
        rules = with_random_clues(rules_for(4), [kind], rng)
        with contextlib.suppress(PuzzleError):
            text = write_fpuzzles(Position(Puzzle(bytes(16), rules)), "en")
            samples.append((read_fpuzzles, json.loads(text)))
    drawn = {"cells": CELLS, "regions": BOXES, "global": ["antiking"], "overlays": [{"text": 1}]}
    drawn |= {"cages": [{"cells": PAIR, "value": 7, "type": ""}], "metadata": {"solution": "1"}}
    segments = [{"cells": [0, 1], "parameters": {"sum": 3}}]
    saved = {"gridSize": 9, "regions": [*CLASSIC.regions], "meta": {"name": "T"}, "solution": "1"}
    saved["givenConstraints"] = [{"type": "cage", "segments": segments, "settings": {"colour": 1}}]
    samples += [(lambda it: read_line("sudokupad.app/scl" + pack_lz(json.dumps(it))), drawn)] * 4
    samples += [(lambda it: read_line(coach_code(json.dumps(it))), saved)] * 8
    for read, data in samples * 30:
        with contextlib.suppress(PuzzleError):
            assert isinstance(read(spoiled(data, rng)), Position)
