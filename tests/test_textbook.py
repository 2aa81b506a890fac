import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Puzzle
from solver.engine.plain import BACK, SOLVED, TRY
from solver.engine.textbook import Run, TextbookSearch
from solver.model.puzzle import from_line
from solver.rules.ruleset import rules_for
from tests.grids import EASY
from tests.plain_search import find_solutions

SMALL = rules_for(4)


def test_the_first_steps_by_hand():
    steps = TextbookSearch(Puzzle(from_line("....3..........."), SMALL)).steps()
    assert [next(steps) for _ in range(3)] == [(TRY, 0, 1), (TRY, 1, 2), (TRY, 2, 3)]


def test_a_dead_end_goes_back_one_cell_and_resumes_from_its_next_digit():
    steps = list(TextbookSearch(Puzzle(from_line("..34.....2......"), SMALL)).steps())
    assert steps[:4] == [(TRY, 0, 1), (BACK, 0, 0), (TRY, 0, 2), (TRY, 1, 1)]
    assert steps[-1][0] == SOLVED


@settings(max_examples=60)
@given(st.dictionaries(st.integers(0, 15), st.integers(1, 4), max_size=5))
def test_it_ends_at_the_smallest_solution(digits):
    puzzle = Puzzle([digits.get(cell, 0) for cell in range(16)], SMALL)
    run = Run(puzzle, "textbook")
    run.advance(10**6)
    solutions = find_solutions(puzzle, limit=300)
    assert run.end == ("solved" if solutions else "none")
    assert not solutions or run.search.digits == min(solutions)


@pytest.mark.parametrize(("strategy", "backtracks"), [("textbook", True), ("smart", False)])
def test_every_digit_written_stays_or_is_taken_back(strategy, backtracks):
    run = Run(Puzzle(from_line(EASY)), strategy)
    while not run.end:
        run.advance(7)
    assert (run.tries - run.backtracks, run.backtracks > 0) == (EASY.count("."), backtracks)
