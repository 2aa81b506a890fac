"""Sizes and variants from f-puzzles and SudokuPad, and written rules that restate them."""

import json

import pytest

import solver
from solver.formats import read_text
from solver.formats.apps import read_line
from solver.formats.apps.packed import pack_lz, unpack_lz
from solver.rules.variants import Variant, variant_of, windows
from tests.formats.apps.test_variants import fpuz, scl
from tests.formats.samples import refusal

CAGE = {"killercage": [{"cells": ["R1C1", "R1C2"], "value": "7"}]}
KNIGHT = {"antiknight": True}
RISING = {"diagonal+": True}
BOTH = {"diagonal+": True, "diagonal-": True}
WINDOWS = {
    "extraregion": [{"cells": [f"R{c // 9 + 1}C{c % 9 + 1}" for c in it]} for it in windows(9)]
}


@pytest.mark.parametrize(
    ("code", "variant"),
    [
        (fpuz(**RISING), Variant(flags=["antidiagonal"])),
        (fpuz(disjointgroups=True, antiking="false"), Variant(flags=["disjoint"])),
        (fpuz(**CAGE), Variant(cages=[((0, 1), 7)])),
        (fpuz(**WINDOWS), Variant(extras=windows(9))),
        (scl(cages=[{"cells": [[0, 0], [1, 0]], "value": 7}]), Variant(cages=[((0, 9), 7)])),
        (scl(metadata=KNIGHT), Variant(flags=["antiknight"])),
        ("See https://example.org/#v=2&s=4&p=1234341221434321.", Variant(4)),
    ],
    ids=range(7),
)
def test_a_rule_is_read(code, variant):
    assert variant_of(read_line(code).puzzle.rules) == variant


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (CAGE, "Digits in cages must sum to the small clue in the top left corner (if given)"),
        (CAGE, "Normal killer sudoku rules apply: cages show their sums"),
        (CAGE, "Digits may not repeat within a cage"),
        (KNIGHT, "Cells separated by a knight’s move in chess cannot contain the same digit"),
        (BOTH, "Both main diagonals also contain the digits 1-9"),
        (RISING, "Digits cannot repeat along the marked diagonal"),
        (WINDOWS, "Each grey 3x3 region contains the digits 1 to 9"),
        (BOTH, "两条对角线上的数字不重复"),
    ],
)
def test_words_that_restate_the_data_are_accepted_only_with_it(keys, text):
    assert read_line(fpuz(ruleset=text, **keys)) == read_line(fpuz(**keys))
    assert text in refusal(read_line, fpuz(ruleset=text, antiking=True))


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (CAGE, "Digits may repeat in a cage"),
        (CAGE, "Digits in a cage do not sum to the number in the corner"),
        (CAGE, "Digits in a cage sum to the digit in the top left cell"),
        (CAGE, "All cages have the same sum"),
        (CAGE, "All cage totals are different"),
        (CAGE, "Digits in a cage multiply to the clue"),
        (KNIGHT, "Cells a knight's move apart contain the same digit"),
        (KNIGHT, "Cells a knight's or king's move apart differ"),
        (RISING, "Digits cannot repeat on both diagonals"),
        (RISING, "Digits cannot repeat on the negative diagonal"),
        (BOTH, "Digits cannot repeat on any diagonal"),
        (WINDOWS, "Grey regions are magic squares"),
    ],
)
def test_words_that_say_more_are_quoted(keys, text):
    assert f"“{text}”" in refusal(read_line, fpuz(ruleset=text, **keys))


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        (fpuz(killercage=[{"cells": ["R1C1", "R1C2"], "value": "18"}]), "can't total 18"),
        (fpuz(killercage=[{"cells": ["R1C1"], "value": "<5"}]), "“<5”"),
        (fpuz(line=[{"lines": [["R1C1", "R1C2"]], "fromConstraint": "Spiral"}]), "Spiral"),
        (fpuz(killercage=[{"cells": ["R1C1"], "unique": False}]), "may repeat"),
        (fpuz(extraregion=[{"cells": ["R1C10"]}]), "r1c10, which is outside"),
        (fpuz({"region": 9}), "10 regions"),
        (scl(cages=[{"cells": [[0, 0], [0, 1]]}]), "only drawn"),
        ("https://example.org/#v=2&s=4&c=0v0001&p=" + "0" * 16, "can't total 31"),
        ("https://example.org/#v=2&s=9&c=0v00", "cut short"),
    ],
    ids=range(9),
)
def test_a_faulty_rule_is_refused(code, reason):
    assert reason in refusal(read_line, code)


def test_published_links_are_solved_or_refused_by_name(outside_data):
    solved = 0
    for row in (outside_data / "variants" / "fpuzzles-payloads.tsv").read_text().splitlines():
        code, solution = row.split("\t")
        if (text := unpack_lz(code, "")).isascii():
            assert pack_lz(text) == code
        found = next(read_text(code)).found
        if isinstance(found, solver.messages.Message):
            assert "can't honour:" in found.text("en")
        else:
            digits = solver.solve(found.puzzle).solutions[0].digits
            assert solution == "".join(map(str, digits))
            solved += 1
    assert solved == 2


def test_a_collection_is_read_line_by_line(outside_data):
    text = (outside_data / "variants" / "solved.jsonl").read_text()
    for line, reading in zip(text.splitlines(), read_text(text), strict=True):
        digits = solver.model.puzzle.from_line(json.loads(line)["solution"])
        puzzle = reading.found.puzzle
        assert not puzzle.rules.clashes(digits)
        assert all(given in (0, it) for given, it in zip(puzzle.givens, digits, strict=True))
