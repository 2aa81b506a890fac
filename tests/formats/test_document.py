"""The version 2 document: what it keeps, what it refuses, and what each fault costs."""

import copy
import json
import pickle
import random
from pathlib import Path

import numpy as np
import pytest

import solver
from solver import Clue, Grid, Puzzle, PuzzleError
from solver.formats import read_file, read_text, to_position
from solver.formats.read.dispatch import read_chunks
from solver.formats.writers import Result, draw_grid, write_one, write_results
from solver.model.details import Details
from solver.model.link import read_fragment, write_fragment
from solver.model.position import Position
from solver.rules.faults import faults
from solver.rules.ruleset import rules_for
from tests.formats.writers.samples import write
from tests.rules.cases import KINDS, examples, with_random_clues

STORED = Path(__file__).parents[1] / "data" / "stored"
LINE = "3.8.6.....7.....5.5.2.8136...145..3......89..2863......5..2.67......741.........."
THERMO = {"size": 4, "puzzle": "." * 16, "clues": [{"kind": "thermo", "cells": ["r1c1", "r1c2"]}]}
TEXTS = ['“Fog” × 2… "a",\\ b\n=1; +c', "雾中的数独 🙂", f"See {LINE} and <table>", "#p=1&v=2 {x}"]


def sample(kind, rng):
    """A played position with that kind and others, on any regions, with any details."""
    example = rng.choice(examples(kind))
    rules = rules_for(example["size"], example.get("regions"), [example["clue"]])
    if rng.random() < 0.5:
        size = rng.choice([5, 7, 10])
        regions = rng.choice([[], sorted(list(range(size)) * size)])
        rules = with_random_clues(rules_for(size, regions), [kind], rng)
    rules = with_random_clues(rules, rng.sample(KINDS, 2), rng)
    size, cells = rules.size, range(rules.cell_count)

    def digits(share):
        return bytes(rng.randint(1, size) * (rng.random() < share) for _ in cells)

    names = [rng.choice(["", *TEXTS]) for _ in range(3)]
    lists = [rng.sample(TEXTS, rng.randrange(3)) for _ in range(2)]
    details = Details(*names, *lists, rng.choice([b"", digits(1)]))
    notes = [rng.getrandbits(size) * 2 * (rng.random() < 0.2) for _ in cells]
    return Position(Puzzle(digits(0.2), rules).but(details=details), digits(0.2), notes)


def whole(puzzle):
    return puzzle, puzzle.clues, puzzle.details


def found_in(text):
    return [reading.found for reading in read_text(text)]


def document(*puzzles, version=2):
    return {"format": "jiugong", "version": version, "puzzles": list(puzzles)}


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_survives_each_form_that_carries_it(kind):
    rng = random.Random(kind)
    position = sample(kind, rng)
    puzzle, solution = position.puzzle, Grid(b"\1" * len(position.entries))
    written = write_one("json", position, "en", solution)
    for copied in (next(read_file(written, "")).found, read_fragment(write_fragment(position))):
        assert (copied, whole(copied.puzzle)) == (position, whole(puzzle))
    copies = [pickle.loads(pickle.dumps(puzzle)), copy.deepcopy(puzzle), copy.copy(puzzle)]
    copies += [to_position(it).puzzle for it in (puzzle.to_dict(), json.dumps(puzzle.to_dict()))]
    rows = [Result(puzzle, "multiple", solution)]
    files = [write_results(form, rows, "en") for form in ("json", "line", "csv", "xlsx")]
    files.append(write("line", [position], "zh"))
    # A link with a plainly impossible cage is reported, not opened.
    for pieces in files[:1] if faults(puzzle.rules) else files:
        (reading,) = read_file(b"".join(pieces), "")
        copies.append(reading.found.puzzle)
    assert [whole(it) for it in copies] == [whole(puzzle)] * len(copies)
    assert eval(repr(puzzle)) == puzzle


def test_the_version_is_the_earliest_that_holds_every_puzzle():
    killer = Position(Puzzle("." * 16, clues=[Clue("cage", "r1c1 r1c2", 3)], size=4))
    early = [Position(Puzzle(LINE)), killer]
    first = json.loads(b"".join(write("json", early, "en")))
    assert first == document(
        {"puzzle": LINE}, {"puzzle": f"jiugong#{write_fragment(killer)}"}, version=1
    )
    titled = Position(Puzzle(LINE, title="Late"))
    second = json.loads(b"".join(write("json", [*early, titled, killer], "en")))
    puzzles = [it.puzzle.to_dict() for it in (killer, titled, killer)]
    assert second == document({"puzzle": LINE}, *puzzles)


def test_the_stored_sample_opens_whole_and_is_written_again():
    data = (STORED / "export-2.json").read_bytes()
    classic, thermo, five = positions = [reading.found for reading in read_file(data, "")]
    assert classic == Position(Puzzle(LINE))
    assert thermo.puzzle.clues == (
        Clue("thermo", (0, 1, 2)),
        Clue("cage", (14, 15), 3),
        Clue("quadruple", (0, 1, 4, 5), digits=(1, 2)),
        Clue("arrow", (8, 9, 10), head=1),
        Clue("anti_king"),
    )
    solution = bytes([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1])
    assert thermo.puzzle.details == Details(
        "温度计", "Ann", "Fog lifts.\nGood luck!", ["A note"], ["2 lines"], solution
    )
    assert (thermo.entries[1], thermo.notes[2]) == (2, 0b11000)
    assert (five.puzzle.size, five.puzzle.rules.regions) == (5, b"")
    assert b"".join(write("json", positions, "en")) == data


@pytest.mark.parametrize(
    "arrange",
    [
        lambda items: json.dumps(document(*items)),
        lambda items: json.dumps(document(*items), indent=2, sort_keys=True),
        lambda items: json.dumps({"puzzles": items}),
        lambda items: json.dumps(items, indent=1),
        lambda items: "\r\n\r\n".join(map(json.dumps, items)),
        lambda items: "\n".join(json.dumps({"name": "a", "puzzle": it}) for it in items),
        lambda items: f"My puzzles:\n```json\n{json.dumps(items, indent=4)}\n```\n",
    ],
)
def test_each_arrangement_is_read_in_any_pieces_and_a_fault_costs_only_itself(arrange):
    items = [THERMO, THERMO | {"fog": True}, {"puzzle": LINE}] * 70
    text = arrange(items)
    pieces = (text[at : at + 37] for at in range(0, len(text), 37))
    found = [reading.found for reading in read_chunks(pieces)]
    assert found[::3] == [to_position(THERMO)] * 70
    assert found[2::3] == [to_position(LINE)] * 70
    faults = {fault.text() for fault in found[1::3]}
    assert len(faults) == 70
    assert all("“fog”" in fault for fault in faults)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"clues": [{"kind": "fog"}]}, "Clue 1 is of the kind “fog”"),
        ({"clues": [{"kind": "odd", "cells": ["r1c1"], "colour": 1}]}, "no “colour”"),
        ({"clues": ["anti_king"]}, "Clue 1 must be an object"),
        ({"clues": {"kind": "anti_king"}}, "“clues” must be a list"),
        ({"regions": "0000011122223333"}, "Region 1 has 5 cells"),
        ({"regions": 4}, "“regions” must be text"),
        ({"size": None}, "needs 81 cells, but this one has 16"),
        ({"size": 26}, "size 26"),
        ({"puzzle": None}, "no givens"),
        ({"puzzle": 5}, "“puzzle” must be text"),
        ({"puzzle": "5" + "." * 15}, "Cell r1c1"),
        ({"puzzle": "jiugong#p=" + LINE}, "“clues” can't stand beside"),
        ({"puzzle": THERMO}, "“clues” can't stand beside"),
        ({"title": 0}, "“title” must be text"),
        ({"drawings": [1]}, "“drawings” must be text"),
        ({"rules": "a" * 20_001}, "The limit is 20000"),
        ({"rules": "a", "solution": "." * 16}, "a digit in every cell"),
        ({"entries": "1"}, "In “entries”"),
        ({"notes": {"r1c1": [5]}}, "“r1c1”"),
    ],
)
def test_a_bad_puzzle_is_refused_by_name(change, reason):
    bad = THERMO | change
    for source in (bad, json.dumps(bad), document(bad), json.dumps(document(bad))):
        with pytest.raises(PuzzleError, match=reason):
            solver.solve(source)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (json.dumps(document(THERMO, version=3)), "version 3"),
        (json.dumps(document(THERMO, version=3), sort_keys=True), "version 3"),
        (json.dumps(document()), "holds no puzzle"),
        (json.dumps({"clues": []} | document(THERMO)), "key “clues”"),
        (json.dumps(document(THERMO) | {"rules": "x"}), "“rules”|“puzzles”"),
        (json.dumps(document(THERMO))[:-2], "cut short"),
        (json.dumps(THERMO)[:-1] + ', "clues": []}', r"clues \(2\)"),
        (json.dumps(THERMO)[:-1] + ', "x": ' + "[" * 100_000, "damaged"),
    ],
    ids=lambda it: it[-20:],
)
def test_a_bad_document_is_refused(text, reason):
    with pytest.raises(PuzzleError, match=reason):
        solver.solve(text)


def test_damaged_json_costs_only_its_line():
    good = json.dumps(THERMO)
    first, fault, last = found_in("\n".join([good, good[:30], good]))
    assert first == last == to_position(THERMO)
    assert fault.text().startswith("At line 2: The JSON is damaged")


def test_other_programs_records_are_read_as_before():
    records = [{"title": "a", "puzzle": LINE}, {"id": 7, "clues": 28, "quiz": LINE}]
    records.append({"title": "b", "puzzle": LINE.replace(".", "-"), "notes": "hard"})
    assert found_in(json.dumps(records)) == [to_position(LINE)] * 3


def test_a_size_may_be_spelt_as_other_programs_do():
    assert [to_position(THERMO | {"size": it}) for it in (4.0, "4")] == [to_position(THERMO)] * 2


def test_an_impossible_clue_is_a_verdict():
    cage = {"kind": "cage", "cells": ["r1c1", "r1c2"], "value": 2}
    assert solver.solve(json.dumps(THERMO | {"clues": [cage]})).status == "none"


def test_a_puzzle_takes_its_grids_in_any_usual_shape():
    rows = [[1, 0, 0, 0], [0] * 4, [0] * 4, [0, 0, 0, 2]]
    regions = [[0, 0, 0, 1], [0, 1, 1, 1], [2, 2, 2, 3], [2, 3, 3, 3]]
    expected = Puzzle("1" + "." * 14 + "2", regions="0001011122232333")
    shapes = [list, np.array, lambda it: np.array(it).ravel(), lambda it: list(np.array(it))]
    for shape in shapes:
        assert Puzzle(shape(rows), regions=shape(regions)) == expected
    assert Puzzle(["1000", "....", "....", "...2"], regions=regions) == expected
    with pytest.raises(TypeError, match="rules_text"):
        Puzzle(LINE, rules="Fog lifts.")
    with pytest.raises(TypeError, match="a list"):
        Puzzle(LINE, clues=Clue("anti_king"))
    with pytest.raises(PuzzleError, match="Region 1 has 16"):
        Puzzle(rows, regions="0" * 16)


@pytest.mark.parametrize("form", ["grid", "csv", "xlsx"])
def test_a_bare_grid_drops_a_title_but_nothing_that_may_be_a_rule(form):
    titled = Position(Puzzle(LINE, title="Monday"))
    assert next(read_file(write_one(form, titled, "en"), "")).found == titled
    with pytest.raises(PuzzleError, match="“Fog lifts”"):
        write_one(form, Position(Puzzle(LINE, rules_text="Fog lifts")), "en")
    with pytest.raises(PuzzleError, match="can't hold"):
        write_one(form, Position(Puzzle(bytes(100), size=10)), "en")


def test_a_grid_without_boxes_has_only_its_border():
    border, row = "+-----------+", "| . . . . . |"
    assert draw_grid(bytes(25), rules_for(5, "")).split("\n") == [border, *[row] * 5, border]
