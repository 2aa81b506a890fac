from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.puzzles import shuffled
from solver import engine
from solver.engine import many, many_pairs, many_singles
from solver.engine.many_planes import from_planes, to_planes
from solver.model.puzzle import Puzzle, from_line
from solver.rules.ruleset import rules_for
from solver.work import finish
from tests.engine.grids import BARREN, EASY, HARD
from tests.rules.cases import differing

PUZZLES = [Puzzle(from_line(line)) for line in shuffled(EASY + HARD[:5], 550)]
DIAGONAL = differing(9, [range(0, 81, 10)])
NEEDS = {
    many_pairs.strike_naked_pairs: (
        "..3....864.697..1.......9...8976.......2.1.......5937...5.......2..968.463....5.."
    ),
    many_pairs.strike_hidden_pairs: (
        "...9..37...4....1.9....64.2...67824...23.19...86429...2.38....4.9....5...45..7..."
    ),
    many_pairs.strike_x_wings: (
        "62.1.8..4..4......8.54....2..3.1....2..5.3..6....6.4..5....46.8......9..3..2.5.41"
    ),
}


def verdict(outcome):
    return outcome.puzzle, outcome.status, outcome.solutions


def assert_same_as_solve(puzzles):
    outcomes = list(filter(None, engine.solve_batch(puzzles, None)))
    assert list(map(verdict, outcomes)) == [verdict(engine.solve(p, None)) for p in puzzles]
    return outcomes


def damaged(random):
    """A puzzle or its solution, with a few cells blanked or overwritten."""
    puzzle = random.choice(PUZZLES)
    digits = bytearray(
        random.choice([puzzle.givens, engine.solve(puzzle, None).solutions[0].digits])
    )
    for cell in random.sample(range(81), random.choice([0, 2, 10, 45])):
        digits[cell] = 0
    for cell in random.sample(range(81), random.choice([0, 0, 1, 2])):
        digits[cell] = random.randint(1, 9)
    return Puzzle(bytes(digits))


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.lists(st.integers(0, 15), min_size=3, max_size=3).map(bytes), min_size=1))
def test_planes_round_trip(grids):
    assert from_planes(to_planes(grids), len(grids)) == grids


@settings(max_examples=4, derandomize=True, deadline=None)
@given(st.integers())
def test_damaged_puzzles_get_the_outcomes_of_solve(seed):
    random = Random(seed)
    outcomes = assert_same_as_solve([damaged(random) for _ in range(random.randint(500, 600))])
    assert {outcome.status for outcome in outcomes} == {"unique", "multiple", "none"}


def test_odd_grids_and_other_rules_keep_their_places(monkeypatch):
    monkeypatch.setattr(many, "LARGEST_BATCH", 400)
    # Every box is right, and the rows or the columns are not.
    boxes = bytes(cell // 9 % 3 * 3 + cell % 3 + 1 for cell in range(81))
    odd = [Puzzle(bytes(81)), Puzzle(b"\1" * 81), Puzzle(boxes)]
    odd += [Puzzle(PUZZLES[0].givens, DIAGONAL), Puzzle(bytes(16), rules_for(4))]
    assert_same_as_solve(odd + PUZZLES[:200] + odd + PUZZLES[200:] + odd)


def test_easy_puzzles_need_no_search(monkeypatch):
    searched, search = [], many._search
    monkeypatch.setattr(many, "_search", lambda *args: searched.append(args) or search(*args))
    list(engine.solve_batch([Puzzle(from_line(line)) for line in shuffled(EASY, 2000)], None))
    assert len(searched) <= 100


@pytest.mark.parametrize("pattern", NEEDS)
def test_each_pattern_finishes_what_singles_leave(monkeypatch, pattern):
    givens = [from_line(line) for line in shuffled([NEEDS[pattern]], 300)]
    monkeypatch.setattr(many_singles, "_PATTERNS", [()])
    assert all(0 in grid for grid in finish(many_singles.fill_forced(givens)))

    monkeypatch.setattr(many_singles, "_PATTERNS", [(), (pattern,)] * 4)
    solutions = [engine.solve(Puzzle(each), None).solutions[0].digits for each in givens]
    assert finish(many_singles.fill_forced(givens)) == solutions


def test_a_long_search_pauses_and_keeps_its_time_limit():
    barren = [Puzzle(from_line(BARREN[0]))]
    *pauses, outcome = engine.solve_batch(barren, None)
    assert (set(pauses), outcome.status) == ({None}, "none")
    assert list(engine.solve_batch(PUZZLES + barren, 0))[-1].status == "unfinished"
