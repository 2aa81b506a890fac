"""Each technique below the chains: where it must fire, and a near miss where it must not."""

import pytest

from solver.logic.bug import bug
from solver.logic.ladder import LADDER
from solver.logic.loops import unique_loops
from solver.logic.path import walk
from solver.messages import LANGUAGES
from tests.logic.sketches import board_of, effect, marks, sketch, words
from tests.rules.cases import differing

LOOP = "r1c14=12 r2c17=12"
# Technique | rating | the sketch | what the step does | the sketch's part that a near miss changes
CASES = f"""
last_cell | 10 | r1c1:1 r1c2:2 r1c3:3 r1c4:4 r1c5:5 r1c6:6 r1c7:7 r1c8:8 | r1c9:9 | r1c8:8 >
hidden_single_box | 12 | r2c4:1 r3c7:1 r4c2:1 r7c3:1 | r1c1:1 | r7c3:1 >
hidden_single_line | 15 | r2c4:1 r3c7:1 r1c2:2 r1c3:3 | r1c1:1 | r1c3:3 >
direct_pointing | 17 | r23c123-1 r3c456-1 r2c56-1 | r2c4:1 | r2c56 > r2c5
direct_claiming | 19 | r1c456789-1 r2c56789-1 | r2c4:1 | r2c56789 > r2c5678
direct_hidden_pair | 20 | r1c2346789-12 r1c234678-3 | r1c9:3 | r1c234678- > r1c23467-
naked_single | 23 | r5c5=7 | r5c5:7 | =7 > =78
direct_hidden_triple | 25 | r1c235689-123 r1c23568-4 | r1c9:4 | r1c23568- > r1c2356-
pointing | 26 | r23c123-1 | r1c456789-1 | c123 > c12
claiming | 28 | r1c456789-1 | r23c123-1 | 89 > 8
naked_pair | 30 | r1c15=12 | r1c2346789-12 | r1c15=12 > r1c1=12 r1c5=13
x_wing | 32 | r15c2346789-1 | r2346789c15-1 | 89 > 8
hidden_pair | 34 | r1c2346789-12 | r1c15-3456789 | 89 > 8
naked_triple | 36 | r1c1=12 r1c4=23 r1c7=13 | r1c235689-123 | =13 > =14
swordfish | 38 | r147c235689-1 r1c1-1 | r235689c147-1 | 89 > 8
hidden_triple | 40 | r1c235689-123 | r1c147-456789 | 89 > 8
xy_wing | 42 | r1c1=12 r1c5=13 r5c1=23 | r5c5-3 | =23 > =24
xyz_wing | 44 | r1c1=123 r1c5=13 r2c2=23 | r1c23-3 | r2c2 > r5c1
unique_rectangle_1 | 45 | r1c14=12 r2c1=12 | r2c4-12 | r2c1 > r4c1
unique_rectangle_2 | 45 | r1c12=12 r4c12=123 | r4c3456789-3 r56c123-3 | =123 > =1234
unique_rectangle_3 | 46 | r12c1=12 r1c4=123 r2c4=124 r5c4=34 | r346789c4-34 | =34 > =35
unique_rectangle_3 | 45 | r12c1=12 r12c4=1234 r346789c4-12 | r5c4-3456789 | r346789 > r34678
unique_rectangle_4 | 45 | r12c1=12 r3456789c4-1 | r12c4-2 | 89 > 8
unique_loop_1 | 46 | {LOOP} r3c4=12 | r3c7-12 | r3c4=12 > r3c4=13
unique_loop_2 | 46 | {LOOP} r3c47=123 | r3c1235689-3 | r3c47=123 > r3c4=123 r3c7=124
unique_loop_3 | 47 | {LOOP} r3c4=123 r3c7=124 r3c1=34 | r3c235689-34 | =34 > =35
unique_loop_4 | 46 | {LOOP} r3c1235689-1 | r3c47-2 | 89 > 8
naked_quad | 50 | r1c1=12 r1c2=23 r1c4=34 r1c7=14 | r1c35689-1234 | =14 > =15
jellyfish | 52 | r1247c35689-1 | r35689c1247-1 | 89 > 8
hidden_quad | 54 | r1c35689-1234 | r1c1247-56789 | 89 > 8
aligned_pair | 62 | r1c1=19 r1c2=23 r1c5=12 r2c1=13 | r1c1-1 | =23 > =234
aligned_triple | 75 | r1c1=19 r1c2=23 r1c3=45 r1c5=124 r1c8=125 r2c1=13 | r1c1-1 | =125 > =126
"""
# Each type of grave shows up somewhere along the path of its puzzle.
GRAVES = {
    "bug_1": "....9.1........52.3.92.......6..2.5...2.8....8..5..64.....7..349.384......7.....8",
    "bug_2": "2....4...3.456.8.....1..3.5..3.1..5..9.4...6....7....9....8...1..8...6.2..5......",
    "bug_3": "7............54....42....3....1..8.......36.59.5....12.9.....2..3.2.1.4...8.4..6.",
    "bug_4": "..3.6..2.1....87.9..5..21.3.1...6....5....4729...........6..5.7..9.2.......1.9.4.",
}


def steps_of(board, technique, rating):
    """The steps of one technique, from the rungs that give that rating."""
    rungs = [rung for rung in LADDER if rung.floor == (45 if "unique" in technique else rating)]
    steps = [step for rung in rungs for step in rung.find(board)]
    return [step for step in steps if step and step.technique == technique]


@pytest.mark.parametrize("case", CASES.strip().splitlines(), ids=lambda case: case.split()[0])
def test_a_technique_fires_but_not_on_a_near_miss(case):
    technique, rating, text, expected, change = case.split(" | ")
    rating, expected = int(rating), set(marks(expected))
    found = [step for step in steps_of(sketch(text), technique, rating) if effect(step) == expected]
    assert {step.rating for step in found} == {rating}
    for language in LANGUAGES:
        assert len(words(found[0], language)) >= 3
    old, new = (part.strip() for part in change.split(">"))
    assert old in text
    missed = steps_of(sketch(text.replace(old, new)), technique, rating)
    assert not [step for step in missed if effect(step) & expected]


@pytest.mark.parametrize("technique", GRAVES)
def test_a_grave_needs_a_unique_puzzle_and_every_candidate_in_twos(technique):
    board = board_of(GRAVES[technique])
    assert not list(bug(board))
    step = next(step for _ in walk(board, 62) for step in bug(board) if step.technique == technique)
    assert step.rating == {"bug_1": 56, "bug_3": 58}.get(technique, 57)
    assert "never has exactly one solution" in words(step)[1]
    assert words(step, "zh")[-1].startswith("所以删去")
    board.unique = False
    assert not list(bug(board))


def test_a_rectangle_needs_two_boxes_a_unique_puzzle_and_the_classic_rules():
    text = "r1c14=12 r2c1=12"
    assert list(unique_loops(sketch(text)))
    assert not list(unique_loops(sketch("r1c14=12 r4c1=12")))
    assert not list(unique_loops(sketch(text, unique=False)))
    assert not list(unique_loops(sketch(text, rules=differing(9, [(0, 80)]))))


def test_a_hidden_single_shows_the_digits_that_rule_out_the_other_cells():
    (step,) = steps_of(sketch("r2c4:1 r3c7:1 r4c2:1 r9c9:1 r1c3-1"), "hidden_single_box", 12)
    assert words(step) == [
        "Look at box 1, at the top left.",
        (
            "The digit 1 is already in row 2, row 3 and column 2,"
            " which rules it out of r1c2, r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3."
        ),
        "The candidate 1 was removed from r1c3 earlier. So the 1 of box 1 can go only in r1c1.",
        "So r1c1 is 1.",
    ]
    assert step.prove()[1].cells["pattern"] == [12, 24, 28]


def test_a_naked_single_tells_digits_in_sight_from_removed_ones():
    (step,) = steps_of(sketch("r1c1=129 r1c5:1 r5c1:2"), "naked_single", 23)
    assert words(step)[1:3] == [
        "r1c1 sees 1 in row 1; 2 in column 1.",
        (
            "It can't repeat those, and its candidates 3, 4, 5, 6, 7 and 8 were removed earlier."
            " So r1c1 has only 9 left."
        ),
    ]
    assert [hatch.source for hatch in step.prove()[1].hatching] == [4, 36]


def test_an_x_wing_shows_both_ways_to_fill_it():
    (step,) = steps_of(sketch("r15c2346789-1"), "x_wing", 32)
    assert words(step)[3:5] == [
        "If r1c1 is 1, then r5c1, which sees it, can't be. So r5c5 is 1.",
        "Otherwise r1c5 is 1. That rules out r5c5, so r5c1 is 1.",
    ]
