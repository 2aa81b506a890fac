from itertools import product
from random import Random

import pytest

from solver import Clue, Puzzle
from solver.engine import filters as compiled
from solver.engine import solve, solve_in_slices
from solver.engine.cover import Cover
from solver.engine.layouts import layout_for
from solver.narrowing import narrowers
from solver.narrowing.bounds import Bounds
from solver.narrowing.implied_sums import shortened
from solver.rules.constraints import Sum
from solver.rules.ruleset import CLASSIC, rules_for
from solver.work import finish
from tests.rules.cases import KINDS, obeys, random_clue
from tests.variant_cases import pattern


def test_a_table_narrows_alike_whether_equal_peers_are_masked_or_never_listed(monkeypatch):
    rng, narrowed = Random(0), 0
    for _ in range(40):
        total = Sum(rng.sample([0, 1, 2, 9, 10, 30, 31, 80], 4), rng.randint(5, 35))
        tables = []
        for most in (10_000, -1):
            monkeypatch.setattr(narrowers, "_MOST_MASKED", most)
            monkeypatch.setattr(narrowers, "_compiled", {})
            tables.append(finish(narrowers.Narrowers(CLASSIC).for_constraint(total)))
        for _ in range(10):
            masks = [rng.randint(1, 511) for _ in total.cells]
            masked, listed = (table.narrow(masks) for table in tables)
            assert masked == listed
            narrowed += bool(masked) and masked[0] != masks
    assert narrowed > 50


def test_bounds_never_strike_a_digit_that_can_help_to_make_the_total():
    rng, struck = Random(0), 0
    for _ in range(300):
        cells = rng.sample([0, 1, 2, 9, 10, 30, 31, 80], 4)
        total = Sum(cells, rng.randint(-10, 30), weights=rng.choices([1, 1, 1, -1, 2, -10], k=4))
        choices = [rng.sample(range(1, 10), rng.randint(1, 5)) for _ in cells]
        masks = [sum(1 << digit - 1 for digit in digits) for digits in choices]
        kept = (Bounds(total, CLASSIC).narrow(masks) or ([0] * 4, 0))[0]
        struck += kept != masks
        for digits in product(*choices):
            held = dict(zip(total.cells, digits, strict=True))
            differ = all(held[a] != held[b] for a in held for b in held if b in CLASSIC.peers[a])
            if differ and sum(map(int.__mul__, digits, total.weights)) == total.total:
                assert all(mask >> d - 1 & 1 for mask, d in zip(kept, digits, strict=True))
    assert struck > 100


def test_a_sum_over_most_of_a_house_becomes_one_over_the_rest():
    rest = shortened(Sum(range(7), 40), CLASSIC).as_sum()
    assert (rest.cells, rest.weights, rest.total) == ((7, 8), (1, 1), 5)


def test_four_windows_imply_five_more_houses():
    plain, windoku = (Cover(rules_for(9, None, it), bytes(81)) for it in ([], [Clue("windoku")]))
    assert len(windoku.fields) - len(plain.fields) == 9 * 9


@pytest.mark.parametrize("size", [9, 16])
def test_every_kind_at_once_on_a_grid_that_obeys_them(size):
    rng, grid, plain = Random(size), pattern(size), rules_for(size)
    rules = plain.with_clues(filter(None, [random_clue(kind, plain, rng, grid) for kind in KINDS]))
    assert len(rules.clues) > 25
    givens = bytes(digit * (rng.random() < 0.5) for digit in grid)
    solutions = solve(Puzzle(givens, rules), None).solutions
    assert solutions
    assert all(obeys(rules, solution.digits) for solution in solutions)
    assert len(solutions) == 2 or solutions[0].digits == grid


def test_a_search_pauses_while_its_tables_compile(monkeypatch):
    monkeypatch.setattr(narrowers, "_compiled", {})
    puzzle = Puzzle(bytes(81), clues=[Clue("skyscraper", range(9), 3)])
    search = solve_in_slices(puzzle, None)
    assert [next(search) for _ in range(10)] == [0] * 10
    assert solve(puzzle, None).status == "multiple"


def test_forgetting_answers_and_running_out_of_room_change_no_verdict(monkeypatch):
    grid = pattern(9)
    clues = [
        Clue("sum", (c, c + 1, c + 10), grid[c] + grid[c + 1] + grid[c + 10]) for c in range(60)
    ]
    monkeypatch.setattr(compiled, "_REMEMBERED_BITS", 100_000)
    monkeypatch.setattr(narrowers, "MOST_BYTES", 1)
    puzzle = Puzzle(bytes(81), clues=clues)
    assert [solution.digits for solution in solve(puzzle, None).solutions] == [grid]
    _, filters = compiled.filters_for(layout_for(puzzle.rules))._stated
    assert sum(len(each.answers) for each in filters) < 25


def test_searches_that_compile_at_once_share_the_filters_whose_memory_is_bounded():
    rules = rules_for(9, None, [Clue("sum", [cell, cell + 1], 9) for cell in range(80)])
    filters = compiled.Filters(layout_for(rules))
    for compile_filters in (filters.stated, filters.implied):
        paused = compile_filters()
        next(paused)
        assert finish(compile_filters()) is finish(paused)
