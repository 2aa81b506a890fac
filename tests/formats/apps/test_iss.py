"""Interactive Sudoku Solver's text and links."""

import contextlib
import json
import random
from urllib.parse import quote

import pytest

from solver import PuzzleError
from solver.formats import read_text, to_position
from solver.model.puzzle import Puzzle, from_line
from solver.rules.clue import Clue
from solver.rules.ruleset import rules_for
from tests.formats.apps.samples import DIGITS
from tests.formats.samples import refusal
from tests.rules.cases import obeys

SITE = "https://sigh.github.io/Interactive-Sudoku-Solver/?q="
PIECES = ["r1c1 r1c2 r1c3 r2c1", "r1c4 r2c2 r2c3 r2c4"]
READ = {
    ".AntiKing.Diagonal~1": [Clue("anti_king"), Clue("diagonal_up")],
    ".Whisper~R1C1~r1c2.Shape~6x6": [Clue("whisper", [0, 1], 5)],
    ".Shape~16x16~16.Thermo~RaC1~RgCg": [Clue("thermo", "r10c1 r16c16")],
    ".Cage~0~R1C1~R1C2": [Clue("cage", [0, 1])],
    ".Given~R1C1_1_2": [Clue("candidates", [0], digits=[1, 2])],
    ".Shape~4x4.~R1C1_4_2": [Clue("even", [0])],
    ".GreaterThan~R1C2~R1C1~R1C3": [Clue("greater", [1, 0]), Clue("greater", [1, 2])],
    ".PillArrow~2~R1C2~R1C1~R2C1~R3C1": [Clue("arrow", [0, 1, 9, 18], head=2)],
    ".And.Quad~R1C1~1~1.End": [Clue("quadruple", [0, 1, 9, 10], digits=[1, 1])],
    ".SameValues~2~R1C1~R5C5": [Clue("clone", [0, 40])],
    ".Shape~10x10.XSum~R10~~7": [Clue("x_sum", range(99, 89, -1), 7)],
    ".LittleKiller~5~R2C9": [Clue("little_killer", "r2c9 r1c8", 5)],
    ".LittleKiller~5~R9C8": [Clue("little_killer", "r9c8 r8c9", 5)],
    ".AntiConsecutive.BlackDot~R1C1~R1C2": [
        Clue("non_consecutive"),
        Clue("black_dot", [0, 1]),
        Clue("whisper", [0, 1], 2),
    ],
    ".Shape~4x4.Jigsaw~4x4~0001011122222222": [Clue("different", it) for it in PIECES],
}


@pytest.mark.parametrize("text", READ)
def test_a_constraint_is_read_from_text_and_links(text):
    spread = text.replace(".", "\n.")
    for form in (text, "# A comment" + spread, f"See {SITE}{text}.", SITE + quote(spread.strip())):
        rules = to_position(form).puzzle.rules
        assert rules == rules_for(rules.size, None, READ[text]), form


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (".Or.X~R1C1~R1C2.V~R1C1~R1C2.End", "“Or”"),
        (".Shape~4x6.~R1C1_1", "Shape~4x6"),
        (".Shape~9x9~0-8", "Shape~9x9~0-8"),
        (".SumLine~10~R1C1~R1C2~R2C2~LOOP", "“SumLine”"),
        (".Shape~6x6.GlobalEntropy", "“GlobalEntropy”"),
        (".SameValues~2~R1C1~R1C2~R5C5~R5C6", "“SameValues”"),
        (".Sum~0_=_1_-1~R1C1~R1C2", "Sum~0_=_1_-1"),
        (".Thermo~R1C1~R1", "damaged"),
        pytest.param(".X" + "~R1C1~R1C2" * 400, "625", id="too long"),
        (DIGITS + "\n\n.Thermo~R1C1~R1C2", "only by itself"),
    ],
)
def test_the_rest_is_refused_by_name(text, reason):
    assert reason in refusal(to_position, text)


def test_lines_that_disagree_are_separate_puzzles():
    assert [it.found.puzzle.givens[0] for it in read_text(".~R1C1_1\n.~R1C1_2\n")] == [1, 2]


def test_only_puzzle_errors_escape():
    rng, pieces = random.Random(1), ["", "0", "99", "-1", "R1C1", "RgCg", "C1", "_", "²", ".Shape"]
    for text in list(READ) * 60:
        parts = text.split("~")
        start = rng.randrange(1, len(parts))
        parts[start : start + rng.randrange(4)] = rng.choices(pieces, k=rng.randrange(2))
        with contextlib.suppress(PuzzleError):
            assert isinstance(to_position("~".join(parts)).puzzle, Puzzle)


def test_published_puzzles_have_the_same_rules_both_ways(outside_data):
    for line in (outside_data / "variants" / "clues.jsonl").read_text("utf-8").splitlines():
        record = json.loads(line)
        fields = dict(record["puzzle"])
        expected = Puzzle(fields.pop("puzzle"), **fields)
        if ".AntiConsecutive" in record["iss"]:  # The record leaves out that it holds across dots.
            dots = [Clue("whisper", it.cells, 2) for it in expected.clues if "dot" in it.kind]
            expected = expected.but(rules=expected.rules.with_clues([*expected.clues, *dots]))
            assert obeys(expected.rules, from_line(record["solution"]))
        for text in (record["iss"], SITE + quote(record["iss"])):
            assert to_position(text).puzzle == expected, record["name"]
