import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import engine
from solver.engine import search as search_module
from solver.engine.bit_layout import BitLayout
from solver.engine.layouts import layout_for
from solver.engine.verdict import search_for
from solver.model.puzzle import Puzzle, from_line, to_line
from solver.rules.ruleset import CLASSIC, rules_for
from tests.checker import is_solution, shuffle
from tests.engine.grids import BARREN, EASY, HARD
from tests.plain_search import find_solutions
from tests.rules.cases import differing

FOUR = rules_for(4)
SIX = rules_for(6)
GENERAL = BitLayout(CLASSIC, bytes(81))


def start(puzzle, limit, **options):
    layout = layout_for(puzzle.rules)
    return search_for(layout, layout.load(puzzle.givens), limit, **options)


def find(puzzle, limit, **options):
    search = start(puzzle, limit, **options)
    assert search.advance(1_000_000)
    return sorted(map(layout_for(puzzle.rules).read, search.solutions))


def assert_searches_agree(puzzle, limit):
    fast, plain = find(puzzle, limit), sorted(find_solutions(puzzle, limit))
    assert len(set(fast)) == len(plain)
    if len(plain) < limit:
        assert fast == plain
    for digits in fast:
        assert not puzzle.rules.clashes(digits)
        assert all(g in (0, digit) for g, digit in zip(puzzle.givens, digits, strict=True))
    return fast


def edits(rules, most):
    cells, digits = st.integers(0, rules.cell_count - 1), st.integers(0, rules.size)
    return st.dictionaries(cells, digits, max_size=most)


def edited(givens, changes, rules):
    return Puzzle([changes.get(cell, digit) for cell, digit in enumerate(givens)], rules)


def damaged(line, rng, erasures, changes):
    givens = from_line(shuffle(line, rng))
    erased = rng.sample([cell for cell, digit in enumerate(givens) if digit], erasures)
    return edited(givens, dict.fromkeys(erased, 0) | changes, CLASSIC)


@settings(max_examples=200)
@given(
    st.sampled_from(EASY), st.randoms(use_true_random=True), st.integers(0, 5), edits(CLASSIC, 2)
)
def test_agrees_with_the_plain_search_on_damaged_puzzles(line, rng, erasures, changes):
    puzzle = damaged(line, rng, erasures, changes)
    for digits in assert_searches_agree(puzzle, limit=20):
        assert is_solution(puzzle, to_line(digits))


@given(edits(SIX, 12))
def test_agrees_with_the_plain_search_on_six_by_six(changes):
    assert_searches_agree(edited(bytes(36), changes, SIX), limit=20)


@settings(max_examples=200)
@given(
    st.lists(st.sets(st.integers(0, 15), min_size=4, max_size=4), max_size=2),
    st.lists(st.sets(st.integers(0, 15), min_size=2, max_size=2), max_size=5),
    st.integers(8, 12),
    edits(FOUR, 4),
)
def test_agrees_with_the_plain_search_under_any_rules(houses, pairs, kept, changes):
    rules = rules_for(4, None if kept > 8 else "", differing(4, [*houses, *pairs]).clues)
    assert_searches_agree(edited(bytes(16), changes, rules), limit=600)


@pytest.mark.parametrize(
    ("rules", "count"),
    [
        (FOUR, 288),
        (rules_for(4, ""), 576),
        (differing(4, [(0, 5, 10, 15), (3, 6, 9, 12)]), 48),
    ],
    ids=["4x4", "Latin squares", "diagonals"],
)
def test_counts_the_known_number_of_grids(rules, count):
    assert len(find(Puzzle(bytes(rules.cell_count), rules), 1000, restarts=False)) == count


def test_fills_a_sixteen_by_sixteen_grid():
    rules = rules_for(16)
    outcome = engine.solve(Puzzle(bytes(range(1, 17)) + bytes(240), rules), None)
    assert outcome.status == "multiple"
    for grid in outcome.solutions:
        assert grid.rows()[0] == list(range(1, 17))
        assert 0 not in grid.digits
        assert not rules.clashes(grid.digits)


@pytest.mark.parametrize("limit", [0, 1, 7])
def test_stops_at_the_limit(limit):
    assert len(find(Puzzle(bytes(81)), limit)) == limit


@pytest.mark.parametrize("line", [HARD[0], BARREN[0]])
def test_slices_do_not_change_the_search(line):
    whole, sliced = (start(Puzzle(from_line(line)), 2) for _ in range(2))
    assert whole.advance(1_000_000)
    slices = 1
    while not sliced.advance(1):
        slices += 1
    assert (sliced.nodes, slices, sliced.solutions) == (whole.nodes, whole.nodes, whole.solutions)


def test_the_order_that_seeded_puzzles_depend_on_is_frozen():
    searches = [start(Puzzle(from_line(line)), 2) for line in [*HARD[:3], *BARREN[:2], "." * 81]]
    assert all(search.advance(5000) for search in searches)
    assert [search.nodes for search in searches] == [15, 37, 27, 1283, 1555, 45]


@settings(max_examples=200)
@given(
    st.sampled_from(HARD), st.randoms(use_true_random=True), st.integers(0, 3), edits(CLASSIC, 2)
)
def test_a_verdict_agrees_with_the_general_search(line, rng, erasures, changes):
    puzzle = damaged(line, rng, erasures, changes)
    general = search_module.Search(GENERAL, GENERAL.load(puzzle.givens), 2)
    assert general.advance(1_000_000)
    solutions = engine.solve(puzzle, None).solutions
    assert len(set(solutions)) == len(general.solutions)
    assert all(is_solution(puzzle, solution) for solution in solutions)


def test_restarts_rescue_a_search_that_is_lost():
    puzzles = [Puzzle(from_line(line)) for line in BARREN]
    assert all(start(puzzle, 2).advance(5000) for puzzle in puzzles)
    assert not all(start(puzzle, 2, restarts=False).advance(5000) for puzzle in puzzles)


def test_a_restart_neither_loses_a_solution_nor_finds_it_twice(monkeypatch):
    monkeypatch.setattr(search_module, "FIRST_RESTART", 2)
    monkeypatch.setattr(search_module, "RESTART_BUDGET", 2)
    assert len(find(Puzzle(bytes(16), FOUR), 1000)) == 288
    for line in HARD:
        assert len(find(Puzzle(from_line(line)), 2)) == 1
