"""The variants whose clues are proposed by their kinds."""

from itertools import combinations, pairwise

import pytest

import solver
from solver.generator.clue_placement import place_clues
from solver.generator.full_grids import filled_grid
from solver.generator.offers import OFFERS
from solver.generator.seeded_random import SeededRandom
from solver.generator.variants import (
    CLUE_VARIANTS,
    PROPOSED,
    SINGLE_KIND_VARIANTS,
    kinds_in,
    variants_among,
)
from solver.rules.registry import kind_of
from solver.rules.ruleset import rules_for
from solver.work import finish
from tests.generator.test_generate import assert_as_asked
from tests.rules.cases import obeys
from tools.offers import candidates


def shape_of(clue):
    return kind_of(clue.kind).SHAPE.name


def assert_tidy(clues, size):
    inside = [clue for clue in clues if shape_of(clue) in ("line", "marks")]
    cells = [cell for clue in inside for cell in clue.cells]
    assert len(set(cells)) == len(cells)
    joined = [clue for clue in clues if shape_of(clue) in ("line", "edge")]
    steps = [(divmod(a, size), divmod(b, size)) for it in joined for a, b in pairwise(it.cells)]
    assert all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in steps)
    assert len({(a + c, b + d) for (a, b), (c, d) in steps}) == len(steps)
    starts = [clue.cells[:2] for clue in clues if shape_of(clue) == "outside"]
    assert len(set(starts)) == len(starts)


def test_any_two_variants_propose_true_clues_that_keep_clear_of_each_other():
    rng = SeededRandom("tidy")
    grid, solution = finish(filled_grid(6, "classic", rng))
    for pair in combinations(CLUE_VARIANTS, 2):
        if ",".join(pair) in candidates():
            clues = place_clues([CLUE_VARIANTS[name] for name in pair], solution, grid, rng)
            assert obeys(grid.with_clues(clues), solution), pair
            assert_tidy(clues, 6)


@pytest.mark.parametrize(
    ("size", "variant"),
    [
        *((6, name) for name in CLUE_VARIANTS),
        (4, "skyscraper"),
        (6, "diagonal,arrow"),
        (9, "thermo,xv"),
    ],
)
def test_a_puzzle_needs_its_clues_and_the_hints_solve_it(size, variant):
    levels = OFFERS[size, variant]
    level = "medium" if "medium" in levels else levels[0]
    puzzle = assert_as_asked(size, variant, level, "rotational", 1).puzzle
    assert {clue.kind for clue in puzzle.clues} == kinds_in(variant)
    assert_tidy(puzzle.clues, size)
    assert solver.solve(solver.Puzzle(puzzle.givens, rules_for(size))).status == "multiple"
    assert "search" not in {step.technique for step in solver.explain(puzzle).steps}


@pytest.mark.parametrize("variant", ["thermo", "odd_even", "kropki"])
def test_no_clue_is_idle(variant):
    puzzle = solver.generate(size=6, variant=variant, level="medium", seed=2).puzzle
    for clue in puzzle.clues:
        others = [other for other in puzzle.clues if other != clue]
        without = solver.Puzzle(puzzle.givens, puzzle.rules.with_clues(others))
        assert solver.rate(without).level not in ("easy", "medium")


def test_every_variant_has_a_medium_9x9_and_the_table_holds_nothing_else():
    assert all("medium" in OFFERS[9, variant] for variant in CLUE_VARIANTS)
    measured = {name for _, name in OFFERS if PROPOSED.keys() & name.split(",")}
    assert measured <= set(candidates())


def test_every_offer_is_known_again_by_its_kinds():
    for variant in {name for _, name in OFFERS} - {"classic", *SINGLE_KIND_VARIANTS}:
        assert variants_among(list(kinds_in(variant))) == (sorted(variant.split(",")), [])
    kinds = ["black_dot", "non_consecutive", "white_dot", "zipper"]
    assert variants_among(kinds) == (["kropki"], ["non_consecutive", "zipper"])
