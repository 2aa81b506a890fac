from collections import Counter
from random import Random

import pytest

from benchmarks.variant_sets import load_lines, load_solved
from solver.engine import masks, solve, solve_batch, solve_in_slices
from solver.engine.bit_layout import BitLayout
from solver.engine.search import Search
from solver.engine.textbook import Run
from solver.engine.verdict import search_for
from solver.model.puzzle import Puzzle
from solver.narrowing.implied_sums import blocks_of, implied_sums
from solver.rules.geometry import SIZES, usual_regions
from solver.work import finish
from tests.plain_search import find_solutions
from tests.variant_cases import (
    Variant,
    brute_force,
    cages_over,
    obeys,
    pattern,
    random_case,
    rules_of,
)


def fast_searches(puzzle, limit):
    """The solutions from the empty grid's layout, and from the puzzle's own."""
    whole = BitLayout(puzzle.rules, bytes(len(puzzle.givens)))
    own = BitLayout(puzzle.rules, puzzle.givens)
    for layout, state in (whole, whole.load(puzzle.givens)), (own, own.empty_grid):
        search = search_for(layout, state, limit)
        while not search.advance(100_000):
            assert search.nodes < 100_000
        yield sorted(map(layout.read, search.solutions))


def test_every_search_finds_what_brute_force_does(any_filter):
    counts = Counter()
    for seed in range(100):
        variant, givens = random_case(seed, 4, 0.15)
        puzzle, expected = Puzzle(givens, rules_of(variant)), brute_force(variant, givens)
        assert list(fast_searches(puzzle, 600)) == [expected, expected], seed
        assert sorted(find_solutions(puzzle, 600)) == expected, seed
        run = Run(puzzle, "textbook")
        run.advance(1_000_000)
        assert [bytes(run.search.digits)] * (run.end == "solved") == expected[:1], seed
        counts[min(len(expected), 2)] += 1
    assert min(counts[0], counts[1], counts[2]) >= 10


@pytest.mark.parametrize(("size", "share", "cases"), [(6, 0.2, 30), (9, 0.4, 12), (12, 0.55, 4)])
def test_the_searches_agree_on_larger_grids(any_filter, size, share, cases):
    for seed in range(cases):
        variant, givens = random_case(seed, size, share)
        puzzle = Puzzle(givens, rules_of(variant))
        plain = sorted(find_solutions(puzzle, 10))
        for fast in fast_searches(puzzle, 10):
            assert fast == plain or len(set(fast)) == len(plain) == 10, seed
            assert all(obeys(variant, givens, digits) for digits in fast + plain), seed


@pytest.mark.parametrize("size", SIZES)
def test_a_full_grid_is_its_own_solution_unless_it_breaks_a_rule(size):
    grid = pattern(size)
    right, wrong = (Variant(size, cages=[((0, 1), total)]) for total in (3, 4))
    assert solve(Puzzle(grid, rules_of(right)), None).solutions[0].digits == grid
    assert solve(Puzzle(grid, rules_of(wrong)), None).status == "none"
    assert solve(Puzzle(grid[1:2] + grid[1:], rules_of(Variant(size))), None).status == "none"


@pytest.mark.parametrize(
    "variant",
    [
        Variant(9, regions=b"\1" + usual_regions(9)[1:]),
        Variant(9, extras=[range(0, 80, 8)]),
        Variant(9, cages=[(range(0, 80, 8), 0)]),
        Variant(9, cages=[((0, 1), 18)]),
        Variant(9, cages=[((0, 1), 999_999)]),
        Variant(25, cages=[(range(12), 150), (range(12, 25), 150)]),
    ],
    ids=["region", "extra", "cage", "total", "huge", "tiling"],
)
def test_rules_with_a_fault_have_no_solution(variant):
    puzzle = Puzzle(bytes(variant.size**2), rules_of(variant))
    assert solve(puzzle, None).status == "none"
    assert find_solutions(puzzle) == []
    run = Run(puzzle, "textbook")
    run.advance(1)
    assert run.end == "none"


def test_a_cage_too_large_for_a_table_still_has_its_total():
    variant = Variant(16, cages=[(range(8), 60), (range(32, 39), 70)])
    rules = rules_of(variant)
    outcome = solve(Puzzle(bytes(256), rules), None)
    assert [obeys(variant, bytes(256), grid.digits) for grid in outcome.solutions] == [True, True]


def test_the_rule_of_45_gives_true_totals():
    grid = pattern(9)
    rules = rules_of(Variant(cages=cages_over(grid, 9, Random(0), 4)))
    sums = [it.as_sum() for it in finish(implied_sums(rules.relations, rules, blocks_of(rules), 5))]
    assert len(sums) > 10
    for each in sums:
        assert sum(grid[c] * w for c, w in zip(each.cells, each.weights, strict=True)) == each.total


def test_masks_are_compiled_again_after_a_table_overflows(monkeypatch):
    monkeypatch.setattr(masks, "_TABLE_BITS", 5000)
    monkeypatch.setattr("solver.engine.bit_layout.LARGEST_SMALL", 0)
    layout = BitLayout(rules_of(Variant(4)), bytes(16))
    search = Search(layout, layout.empty_grid, 1000, restarts=False)
    assert search.advance(10_000)
    assert len(search.solutions) == 288
    assert len(layout.place) < 16


def test_a_batch_keeps_each_puzzle_to_its_own_rules():
    grid = pattern(9)
    puzzles = [Puzzle(grid), Puzzle(grid, rules_of(Variant(flags=["diagonal_down"])))] * 300
    assert [each.status for each in filter(None, solve_batch(puzzles, None))] == [
        "unique",
        "none",
    ] * 300


def test_the_largest_grid_pauses_every_few_nodes_and_stops_on_time():
    puzzle = Puzzle(bytes(625), rules_of(Variant(25)))
    assert next(solve_in_slices(puzzle, None)) <= 5
    assert solve(puzzle, 0).status == "unfinished"


def test_the_outside_variants_are_unique(outside_data):
    for kind, puzzle, solution in load_solved(outside_data / "variants"):
        outcome = solve(puzzle, None)
        assert (outcome.status, str(outcome.solutions[0])) == ("unique", solution), kind
        assert outcome.nodes <= 1000, kind


@pytest.mark.parametrize("name", ["16x16-minimal", "25x25-unique"])
def test_the_outside_large_grids_are_unique(outside_data, name):
    for puzzle in load_lines(outside_data / "variants" / f"{name}.txt"):
        outcome = solve(puzzle, None)
        assert (outcome.status, outcome.nodes <= 5000) == ("unique", True)
        assert obeys(Variant(puzzle.size), puzzle.givens, outcome.solutions[0].digits)
