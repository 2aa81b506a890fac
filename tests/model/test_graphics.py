"""Drawn marks are read, stored and given the meanings that the user chooses."""

import contextlib
import json
import random

import pytest

from solver.formats.apps import read_line
from solver.formats.apps.cosmetics import read_colour
from solver.formats.apps.fpuzzles import read_fpuzzles
from solver.formats.apps.fpuzzles_export import write_fpuzzles
from solver.formats.sources import to_position
from solver.messages import PuzzleError
from solver.model import document, link
from solver.model.game import fragment_of
from solver.model.graphics import MOST_GRAPHICS
from solver.model.graphics_meanings import DECORATION, UNDECIDED, groups_of, interpreted
from solver.model.position import Position
from solver.model.unread import objection
from solver.render.graphics import draw_graphics
from solver.rules.clue import Clue
from solver.rules.ruleset import rules_for
from tests.formats.apps.drawn import BLACK, GREEN, GREY, MANY_LOOKS, WHITE, line, scl, shape, text
from tests.formats.apps.samples import pack_lz
from tests.formats.apps.test_variants import fpuz, spoiled


def drawn(**keys):
    return read_line(scl(**keys)).puzzle


def given(puzzle, *kinds):
    return interpreted(puzzle, groups_of(puzzle), [(kind, None) for kind in kinds])


def suggestions(puzzle):
    return [it.suggestion(it.kinds(), " ".join(puzzle.details.unread)) for it in groups_of(puzzle)]


MANY = drawn(**MANY_LOOKS)


def test_the_conventional_kinds_are_suggested_and_none_is_applied():
    assert not MANY.clues
    assert objection(MANY, "multiple", [])
    settled = given(MANY, *suggestions(MANY))
    assert settled.rules == rules_for(
        clues=[
            Clue("thermo", "r1c1 r1c2 r1c3 r2c4"),
            Clue("thermo", "r7c1 r8c1 r9c1"),
            Clue("whisper", "r4c4 r4c5 r4c6 r5c6"),
            Clue("arrow", "r7c5 r7c6 r7c7 r8c8"),
            Clue("even", "r9c9"),
            Clue("white_dot", "r3c7 r3c8"),
            Clue("black_dot", "r5c1 r6c1"),
            Clue("quadruple", "r5c8 r5c9 r6c8 r6c9", digits=[1, 2]),
            Clue("x", "r9c4 r9c5"),
            Clue("greater", "r3c1 r2c1"),
            Clue("sandwich", range(27, 36), 12),
            Clue("little_killer", "r1c7 r2c8 r3c9", 15),
            Clue("cage", "r5c3 r6c3", 9),
        ]
    )
    assert settled.details.unread == (MANY.rules_text,)
    assert not objection(settled, "multiple", [])


@pytest.mark.parametrize(
    ("keys", "kind"),
    [
        ({"overlays": [text("r0c1", 35)]}, "sandwich"),
        ({"overlays": [text("r0c1", 5), text("r0c2", 36)]}, "x_sum"),
        ({"overlays": [text("r0c1", 1)]}, "skyscraper"),
        ({"overlays": [text("r0c1", 46)]}, ""),
        ({"lines": [line("r1c1 r1c3")]}, ""),
        ({"lines": [line("r1c1 r1c9 r2c9")], "underlays": [shape("r1c1")]}, "slow_thermo"),
        ({"cages": [{"cells": [[0, 0], [4, 4]], "value": 18, "style": "box"}]}, "sum"),
    ],
)
def test_a_meaning_that_no_digits_satisfy_is_never_suggested(keys, kind):
    assert suggestions(drawn(**keys)) == [kind]


def test_a_meaning_that_the_stored_solution_breaks_is_not_suggested():
    rows = [(3 * row + row // 3 + column) % 9 + 1 for row in range(9) for column in range(9)]
    stored = {"solution": "".join(map(str, rows))}
    assert suggestions(drawn(metadata=stored, overlays=[text("r1c0", 9)])) == ["skyscraper"]


def test_what_real_files_carry_beside_their_marks_is_no_obstacle():
    clear = {"center": [4.5, 4.5], "width": 9, "height": 9, "backgroundColor": "#FFFFFF00"}
    assert not drawn(underlays=[clear], lines=[{"color": GREEN}], arrows=[{"thickness": 3}]).details
    assert drawn(lines=[{"d": "M0 0L9 9"}]).details.drawings == ("lines",)
    cells = [[{"given": True, "value": 4}] + [{}] * 8] + [[{}] * 9] * 8
    puzzle = drawn(cells=cells, metadata={"t": "Fish", "bgimage": "a.png", "bgimageopacity": 1})
    assert (puzzle.givens[0], puzzle.title, puzzle.details.drawings) == (4, "Fish", ("bgimage",))


def test_the_setters_word_outweighs_the_colour_only_where_it_can_mean_nothing_else():
    words, grey = {"rules": "German whispers."}, line("r3c3 r5c5")
    assert suggestions(drawn(metadata=words, lines=[grey])) == ["whisper"]
    both = drawn(metadata=words, lines=[grey, line("r2c1 r2c3", GREEN)])
    assert suggestions(both) == ["palindrome", "whisper"]
    repeating = drawn(cages=[{"cells": [[0, 0], [4, 4]], "value": 4, "unique": False}])
    assert suggestions(repeating) == ["sum"]


RING = {"fill": WHITE, "edge": GREY}
CASES = {
    "a branch starts from the bulb": (
        {"lines": [line("r1c1 r1c3"), line("r2c2 r1c2")], "underlays": [shape("r1c1")]},
        "thermo",
        ["r1c1 r1c2 r1c3", "r1c1 r1c2 r2c2"],
    ),
    "a bulb in the middle starts two": (
        {"lines": [line("r1c1 r1c4")], "underlays": [shape("r1c2")]},
        "thermo",
        ["r1c2 r1c3 r1c4", "r1c2 r1c1"],
    ),
    "two may share a tip": (
        {
            "lines": [line("r1c1 r1c2"), line("r1c2 r2c2")],
            "underlays": [shape("r1c1"), shape("r2c2")],
        },
        "thermo",
        ["r1c1 r1c2", "r2c2 r1c2"],
    ),
    "strokes that meet are one line": (
        {"lines": [line("r1c2 r1c1"), line("r2c3 r1c2")]},
        "renban",
        ["r1c1 r1c2 r2c3"],
    ),
    "a loop counts its cell once": (
        {"lines": [line("r1c1 r1c2 r2c2 r1c1")]},
        "renban",
        ["r1c1 r1c2 r2c2"],
    ),
    "a line is cut at each circle": (
        {"lines": [line("r1c1 r1c5")], "overlays": [shape(f"r1c{n}", **RING) for n in (1, 3, 5)]},
        "between",
        ["r1c1 r1c2 r1c3", "r1c3 r1c4 r1c5"],
    ),
    "a pill is read from the left": (
        {"arrows": [line("r1c1 r3c1")], "overlays": [shape("r1c1 r1c2", **RING, width=1.8)]},
        "arrow",
        ["r1c1 r1c2 r2c1 r3c1"],
    ),
    "shaded cells are one region": (
        {"underlays": [shape(it, size=1, rounded=False) for it in ("r1c1", "r5c5")]},
        "different",
        ["r1c1 r5c5"],
    ),
    "a number below reads upward": (
        {"overlays": [text("r10c2", 3)]},
        "skyscraper",
        [" ".join(f"r{row}c2" for row in range(9, 0, -1))],
    ),
    "an H branches twice from its bulb": (
        {
            "lines": [line("r1c3 r3c3"), line("r2c1 r2c3"), line("r1c1 r3c1")],
            "underlays": [shape("r1c1")],
        },
        "thermo",
        [
            "r1c1 r2c1 r2c2 r2c3 r3c3",
            "r1c1 r2c1 r2c2 r2c3 r1c3",
            "r1c1 r2c1 r2c2 r2c3",
            "r1c1 r2c1 r3c1",
        ],
    ),
    "lines that end apart in one cell are two": (
        {
            "lines": [
                {"wayPoints": [[0.3, 0.3], [0.3, 1.7]]},
                {"wayPoints": [[0.7, 1.3], [1.7, 1.3]]},
            ]
        },
        "renban",
        ["r1c1 r1c2", "r1c2 r2c2"],
    ),
    "closed lines are diamonds": (
        {
            "lines": [
                line("r1c1 r1c3"),
                *(
                    {
                        "wayPoints": [
                            [0.5, x + 0.07],
                            [0.07, x + 0.5],
                            [0.5, x + 0.93],
                            [0.93, x + 0.5],
                            [0.5, x + 0.07],
                        ]
                    }
                    for x in (0, 2)
                ),
            ]
        },
        "lockout",
        ["r1c1 r1c2 r1c3"],
    ),
    "a diagonal may stop short": (
        {"lines": [{"wayPoints": [[0.01, 0.01], [8.99, 8.99]]}]},
        "diagonal_down",
        [""],
    ),
    "a diagonal": ({"lines": [{"wayPoints": [[0, 9], [9, 0]]}]}, "diagonal_up", [""]),
}


@pytest.mark.parametrize(("keys", "kind", "cells"), CASES.values(), ids=list(CASES))
def test_the_cells_of_a_clue(keys, kind, cells):
    puzzle = drawn(**keys)
    (group,) = groups_of(puzzle)
    settled = given(puzzle, kind)
    assert kind in group.kinds()
    assert [" ".join(puzzle.rules.cell_names(it.cells)) for it in settled.clues] == cells
    assert not settled.details


@pytest.mark.parametrize(
    ("keys", "kinds"),
    [
        ({"overlays": [shape("r1c1 r1c2", BLACK, 0.3, text=3)]}, {"white_dot", "black_dot"}),
        ({"overlays": [text("r0c1", "<10")]}, set()),
        ({"overlays": [text("r0c0", 10)]}, set()),
        ({"lines": [line("r1c1 r2c3")]}, set()),
        ({"lines": [{"wayPoints": [[1, 1], [1, 4]]}]}, set()),
        ({"lines": [line("r1c1 r1c3"), line("r2c2 r1c2")]}, {"whisper", "parity"}),
    ],
)
def test_only_the_kinds_that_fit_are_offered(keys, kinds):
    assert set(groups_of(drawn(**keys))[0].kinds()) == kinds


def test_what_a_kind_leaves_unexplained_stays_against_a_verdict():
    long = line("r2c1 r2c9 r3c9", GREEN)
    puzzle = drawn(lines=[line("r1c1 r1c2", GREEN), long], underlays=[shape("r1c1", GREEN)])
    assert given(puzzle, "whisper", UNDECIDED).details.unread == ("circle", "line")
    puzzle = drawn(lines=[line("r1c1 r1c2", GREEN), long])
    assert [item.cells[0] for item in groups_of(puzzle)[0].read(("renban", None))[1]] == [9]
    assert given(puzzle, "renban").details.graphics == puzzle.details.graphics[1:]


def test_a_decoration_stays_drawn_and_can_be_taken_back():
    puzzle = drawn(lines=[line("r1c1 r1c2")], underlays=[shape("r1c1")])
    settled = given(puzzle, DECORATION)
    assert (len(settled.details.graphics), settled.details.unread) == (2, ())
    assert given(settled, UNDECIDED).details == puzzle.details


def test_a_drawing_that_cannot_be_shown_keeps_its_name():
    puzzle = read_line(fpuz(line=[{"lines": [["R1C1", "R1C2"], ["R1C1", "R40C1"]]}])).puzzle
    restored = link.read_fragment(fragment_of(puzzle)).puzzle
    assert given(restored, "whisper").details.unread == ("line",)
    crowded = drawn(overlays=[{"center": [1, 1]}] * (MOST_GRAPHICS + 1)).details
    assert (crowded.graphics, crowded.unread) == ((), ("overlays ×1001",))


def test_the_compact_spelling_gives_the_same_marks():
    cells = ",".join(["[,,,]"] * 4)
    code = f"{{ce:[{cells}],l:[{{wp:[[0.5,0.5],[0.5,1.5]],c:008000,th:8}}],u:[{{ct:[1,1],c2:#0}}]}}"
    box, stroke = read_line("sudokupad.app/scl" + pack_lz(code)).puzzle.details.graphics
    assert (stroke.points, stroke.colour) == (((50, 50), (150, 50)), "008000ff")
    assert box.fill == "000000ff"


def test_a_colour_is_parsed():
    texts = ["#F00", "rgba(0, 128, 255, 0.5)", "#11223344", "none", "url(//example.org)", 123456]
    colours = ["ff0000ff", "0080ff80", "11223344", "00000000", "999999ff", "123456ff"]
    assert list(map(read_colour, texts)) == colours


def test_marks_survive_a_link_and_a_document():
    puzzle = given(MANY, DECORATION, *[UNDECIDED] * 11)
    assert fragment_of(puzzle).startswith("v=4&")
    assert fragment_of(given(MANY, *suggestions(MANY))).startswith("v=3&")
    for form in ("https://example.org/#" + fragment_of(puzzle), json.dumps(puzzle.to_dict())):
        assert to_position(form).puzzle.details == puzzle.details


def test_an_fpuzzles_export_draws_the_marks_and_reads_back_exactly():
    data = json.loads(write_fpuzzles(Position(MANY), "en"))
    assert read_fpuzzles(data).puzzle.details == MANY.details
    del data["metadata"]
    seen = read_fpuzzles(data).puzzle
    kept, all_clues = (set(given(it, *suggestions(it)).clues) for it in (seen, MANY))
    assert {it.kind for it in all_clues - kept} <= {"little_killer"}


@pytest.mark.parametrize(
    ("key", "value"),
    [("colour", "red"), ("points", [[0, 99]]), ("form", "star"), ("width", "1"), ("glow", 1)],
)
def test_a_faulty_mark_in_a_document_is_named(key, value):
    mark = {"form": "circle", "points": [[1, 1]], key: value}
    with pytest.raises(PuzzleError, match=f"Drawn mark 1: .*“{key}”"):
        document.from_dict({"puzzle": "." * 81, "graphics": [mark]})


def test_damaged_marks_give_only_puzzle_errors_and_any_offer_can_be_applied():
    rng, fragment, opened = random.Random(1), fragment_of(MANY), 0
    for _ in range(40):
        at = rng.randrange(fragment.index("&g="), fragment.index("&p="))
        damaged = fragment[:at] + rng.choice("01v.lpt") + fragment[at + rng.randrange(2) :]
        for read, data in (
            (link.read_fragment, damaged),
            (document.from_dict, spoiled(MANY.to_dict(), rng)),
            (read_line, scl(lines=spoiled(MANY_LOOKS["lines"], rng))),
        ):
            puzzle = None
            with contextlib.suppress(PuzzleError):
                puzzle = read(data).puzzle
            if puzzle:
                opened += 1
                draw_graphics(puzzle.details.graphics, puzzle.size)
                kinds = [rng.choice([*it.kinds(), DECORATION]) for it in groups_of(puzzle)]
                settled = given(puzzle, *kinds)
                assert link.read_fragment(fragment_of(settled)).puzzle.details == settled.details
    assert opened > 30
