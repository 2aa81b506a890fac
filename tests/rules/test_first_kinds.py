import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Clue, Puzzle, PuzzleError
from solver.model.link import read_fragment, write_fragment
from solver.model.position import Position
from solver.rules.faults import faults
from solver.rules.geometry import SIZES, usual_regions
from solver.rules.ruleset import CLASSIC, rules_for
from tests.variant_cases import FLAGS, Variant, rules_of


@st.composite
def variants(draw):
    size = draw(st.sampled_from(SIZES[:5]))
    groups = st.sets(st.integers(0, size * size - 1), min_size=1, max_size=size)
    return Variant(
        size,
        regions=draw(
            st.just(()) | st.randoms().map(lambda r: r.sample(usual_regions(size), size**2))
        ),
        flags=draw(st.sets(st.sampled_from(FLAGS))),
        extras=draw(st.lists(groups, max_size=2)),
        cages=draw(st.lists(st.tuples(groups, st.integers(0, 99)), max_size=3)),
    )


@given(variants(), st.integers(0, 10**6))
def test_a_link_carries_any_variant_and_never_loses_a_rule_when_cut(variant, cut):
    cells = variant.size**2
    puzzle = Puzzle([variant.size] + [0] * (cells - 1), rules_of(variant))
    position = Position(puzzle, notes=[(2 << variant.size) - 2] * cells)
    fragment = write_fragment(position)
    assert write_fragment(read_fragment(fragment)) == fragment
    assert read_fragment(fragment).puzzle.rules.peers == puzzle.rules.peers
    assert read_fragment(fragment).puzzle.rules.totals == puzzle.rules.totals
    assert read_fragment(fragment).notes == position.notes
    assert position == pickle.loads(pickle.dumps(position))
    try:
        shorter = read_fragment(fragment[: 1 + cut % len(fragment)])
    except PuzzleError:
        return
    assert shorter.puzzle == read_fragment(fragment).puzzle


def test_the_plain_nine_is_classic():
    assert rules_of(Variant(9, regions=usual_regions(9))) is CLASSIC


@pytest.mark.parametrize(
    ("flag", "cell", "added"),
    [
        ("anti_knight", 2, {13, 21}),
        ("anti_king", 20, {28, 30, 12}),
        ("diagonal_down", 0, {30, 40, 50, 60, 70, 80}),
        ("disjoint", 0, {30, 33, 57, 60}),
    ],
)
def test_a_flag_adds_peers(flag, cell, added):
    assert set(rules_of(Variant(flags=[flag])).peers[cell]) - set(CLASSIC.peers[cell]) == added


def test_windows():
    def windows(size):
        houses = rules_for(size, None, [Clue("windoku")]).houses
        return [house.cells for house in houses if house.kind == "extra"]

    assert [cells[0] for cells in windows(9)] == [10, 14, 46, 50]
    assert (len(windows(16)), windows(4)) == (9, [(5, 6, 9, 10)])


@pytest.mark.parametrize(
    ("variant", "words", "cells"),
    [
        (Variant(cages=[((0, 1), 18)]), "make 3 to 17", (0, 1)),
        (Variant(4, regions=[0] * 5 + [1] * 3 + [2] * 4 + [3] * 4), "has 5 cells", (0, 1, 2, 3, 4)),
        (Variant(4, cages=[((0, 1), 3), ((2, 3), 6)]), "row 1 total 9", (0, 1, 2, 3)),
    ],
)
def test_a_fault_points_at_its_cells(variant, words, cells):
    message, found = faults(rules_of(variant))[0]
    assert (words in message.text(), found) == (True, cells)


def test_digits_that_put_a_total_out_of_reach_clash():
    rules = rules_of(Variant(4, cages=[((0, 1), 4)]))
    assert (rules.clashes(b"\4" + bytes(15)), rules.clashes(b"\3" + bytes(15))) == ({0}, set())
