"""Clues in f-puzzles' JSON and links, in and out."""

import json
import random

import pytest

import solver
from solver.formats import read_text, to_position
from solver.formats.apps import read_line, write_links
from solver.formats.apps.decoding import pack_lz, unpack_lz
from solver.formats.apps.fpuzzles_export import write_fpuzzles
from solver.messages import LANGUAGES
from solver.model.details import Details
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.faults import faults
from solver.rules.ruleset import rules_for
from solver.rules.words import kind_name
from tests.formats.apps.samples import sample
from tests.formats.apps.test_variants import fpuz
from tests.formats.samples import refusal
from tests.rules.cases import KINDS, obeys, with_random_clues

NEVER_CARRIED = {"sum", "greater", "parity", "sum_line", "numbered_room", "counting_circles"}
NEVER_CARRIED |= {"global_entropy", "high", "low"}
# These have a value that the format fixes, or a loop that it would read in another way.
MOSTLY_CARRIED = {"modular", "lockout", "renban", "nabner", "region_sum", "candidates"}
GRIDS = [(4, None), (6, None), (9, None), (9, None), (10, None), (6, ""), (5, "")]
GRIDS += [(5, "0001100111222223334433444")]


def names(text):
    return text.upper().split()


def lines(*texts, **keys):
    return [{"lines": list(map(names, texts)), **keys}]


LOOP = "r1c3 r1c4 r2c4 r2c3 r1c3"
READ = [
    ({"diagonal+": True, "antiking": "false"}, [Clue("diagonal_up")]),
    ({"nonconsecutive": True, "negative": ["xv"]}, [Clue("non_consecutive"), Clue("non_xv")]),
    ({"ratio": [{"cells": names("r1c1 r1c2"), "value": "3"}]}, [Clue("black_dot", [0, 1], 3)]),
    ({"xv": [{"cells": names("r1c1 r1c2"), "value": "V"}]}, [Clue("v", [0, 1])]),
    ({"killercage": [{"cells": ["R1C1"], "value": "0"}]}, [Clue("cage", [0])]),
    ({"killercage": [{"cells": ["R1C1"], "value": 4, "unique": False}]}, [Clue("sum", [0], 4)]),
    (
        {"arrow": lines("r1c1 r2c1 r3c1", "r1c2 r2c2 r3c2", cells=names("r1c1 r1c2"))},
        [Clue("arrow", [0, 1, 9, 18], head=2), Clue("arrow", [0, 1, 10, 19], head=2)],
    ),
    ({"whispers": lines(LOOP, value="4")}, [Clue("whisper", LOOP, 4)]),
    ({"renban": lines(LOOP)}, [Clue("renban", "r1c3 r1c4 r2c4 r2c3")]),
    ({"regionsumline": lines(LOOP)}, [Clue("region_sum", "r1c4 r2c4 r2c3 r1c3")]),
    ({"xsum": [{"cell": "R1C10", "value": 9}]}, [Clue("x_sum", range(8, -1, -1), 9)]),
    ({"sandwichsum": [{"cell": "R0C1", "value": "0"}]}, [Clue("sandwich", range(0, 81, 9), 0)]),
    (
        {"littlekillersum": [{"cell": "R10C3", "direction": "UL", "value": "5"}]},
        [Clue("little_killer", "r9c2 r8c1", 5)],
    ),
    ({"first_cell": {"givenPencilMarks": [1, 2]}}, [Clue("candidates", [0], digits=[1, 2])]),
]


@pytest.mark.parametrize(("keys", "clues"), READ, ids=range(len(READ)))
def test_a_rule_is_read(keys, clues):
    assert read_line(fpuz(**keys)).puzzle.rules == rules_for(clues=clues)


FAULTS = [
    (fpuz(killercage=[{"cells": ["R1C1", "R1C2"], "value": "18"}]), "can't total 18"),
    (fpuz(killercage=[{"cells": ["R1C1"], "value": "<5"}]), "“<5”"),
    (fpuz(extraregion=[{"cells": ["R1C10"]}]), "r1c10, which is outside"),
    (fpuz(ratio=[{"cells": ["R1C1", "R1C2"], "value": 3}], negative=["ratio"]), "negative: ratio"),
    (fpuz(negative=["difference"]), "negative: difference"),
    (fpuz(renban=lines(LOOP, strict=True)), "renban: strict"),
    (fpuz({"region": 9}), "10 regions"),
    ("https://example.org/#v=2&s=4&c=0v0001&p=" + "0" * 16, "can't total 31"),
    ("https://example.org/#v=2&s=9&c=0v00", "cut short"),
]


@pytest.mark.parametrize(("code", "reason"), FAULTS, ids=range(len(FAULTS)))
def test_a_faulty_rule_is_refused(code, reason):
    assert reason in refusal(read_line, code)


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_survives_or_is_refused_by_name(kind):
    rng, survived = random.Random(kind), 0
    for size, regions in GRIDS * 2:
        kinds = [kind, *rng.sample(sorted(set(KINDS) - NEVER_CARRIED), rng.choice([0, 0, 3]))]
        rules = with_random_clues(rules_for(size, regions), kinds, rng)
        if faults(rules):
            continue
        details = rng.choice([Details(), Details("题", "A", "Odd\n\n角", ["a"], ["line ×2"])])
        position = Position(Puzzle([1] + [0] * (size * size - 1), rules).but(details=details))
        language, present = rng.choice(LANGUAGES), {clue.kind for clue in rules.clues}
        links = write_links(position, language)
        if "fpuzzles" not in links:
            reason = refusal(write_fpuzzles, position, language)
            suspects = present & (NEVER_CARRIED | MOSTLY_CARRIED | {"non_ratio"})
            assert any(kind_name(it).text() in reason for it in suspects)
            assert not links
            continue
        for text in (write_fpuzzles(position, language), links["fpuzzles"], links["sudokupad"]):
            found = to_position(text)
            assert (found, found.puzzle.details) == (position, details)
        survived += kind in present
    assert bool(survived) == (kind not in NEVER_CARRIED)


def test_an_export_draws_and_explains_what_the_sites_do_not():
    puzzle = Puzzle(bytes(81), clues=[Clue("whisper", [0, 1], 4)])
    data = json.loads(write_fpuzzles(Position(puzzle), "en"))
    assert data["line"][0]["lines"] == data["whispers"][0]["lines"] == [["R1C1", "R1C2"]]
    assert data["text"][0]["value"] == "4"
    assert "(green)" in data["ruleset"]


def test_the_first_releases_exports_keep_their_meaning():
    """That release wrote these, and its disjoint groups followed the usual boxes."""
    english, chinese = (it.found.puzzle for it in read_text(sample("apps/first-release.json")))
    assert english == chinese
    assert (english.details, chinese.details) == (Details(), Details())
    assert Clue("different", [0, 2, 8, 10]) in english.clues
    assert Clue("disjoint") not in english.clues


def test_published_links_are_read_and_written(outside_data):
    rows = (outside_data / "variants" / "fpuzzles-payloads.tsv").read_text().splitlines()
    for code, line in (row.split("\t") for row in rows):
        if (text := unpack_lz(code, "")).isascii():
            assert pack_lz(text) == code
        puzzle = to_position(code).puzzle
        again = to_position(write_links(Position(puzzle))["sudokupad"]).puzzle
        assert (again, again.details) == (puzzle, puzzle.details)
        if puzzle.size <= 9:  # Larger solutions are stored without separators.
            assert obeys(puzzle.rules, bytes(map(int, line)))


def test_published_links_are_solved(outside_data):
    rows = (outside_data / "variants" / "fpuzzles-payloads.tsv").read_text().splitlines()
    solved = 0
    for code, line in (row.split("\t") for row in rows):
        outcome = solver.solve(code)
        assert outcome.status in ("unique", "unfinished")
        assert all("".join(map(str, it.digits)) == line for it in outcome.solutions)
        solved += outcome.status == "unique"
    assert solved >= 33


def test_a_collection_is_read_line_by_line(outside_data):
    text = (outside_data / "variants" / "solved.jsonl").read_text()
    for line, reading in zip(text.splitlines(), read_text(text), strict=True):
        digits = solver.model.puzzle.from_line(json.loads(line)["solution"])
        puzzle = reading.found.puzzle
        assert not puzzle.rules.clashes(digits)
        assert all(given in (0, it) for given, it in zip(puzzle.givens, digits, strict=True))


@pytest.mark.parametrize(
    ("key", "item", "clue"),
    [
        ("thermometer", {"lines": [["R1C1", "R1C2"]]}, Clue("thermo", [0, 1])),
        ("odd", {"cell": "R1C1"}, Clue("odd", [0])),
        ("sandwichsum", {"cell": "R1C0", "value": 0}, Clue("sandwich", range(4), 0)),
    ],
)
def test_an_empty_list_of_cells_beside_a_clue_does_not_lose_it(key, item, clue):
    data = {"size": 4, "grid": [[{}] * 4] * 4, key: [{**item, "cells": []}]}
    assert to_position(json.dumps(data)).puzzle.clues == (clue,)
