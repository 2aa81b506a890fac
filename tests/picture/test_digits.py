"""Doubts and repairs, with glyphs that carry the network's answer in their first pixels."""

import pytest

from solver.model.outcome import Outcome, Status
from solver.model.puzzle import from_line
from solver.picture import digits
from solver.picture.glyphs import Glyph
from solver.work import finish
from tests.drawn import MISPRINTED, PUZZLE


@pytest.fixture(autouse=True)
def answers_in_pixels(monkeypatch):
    monkeypatch.setattr(digits, "classify", lambda pixels: pixels[:11])


def read_with(cell, chances, *, slight=False):
    def glyph(chances, slight=False):
        return Glyph([chances.get(at, 0.0) for at in range(400)], slight)

    glyphs = {at: glyph({digit: 1.0}) for at, digit in enumerate(from_line(PUZZLE)) if digit}
    return finish(digits.read_digits(glyphs | {cell: glyph(chances, slight)}))


def test_a_second_choice_that_mends_the_puzzle_is_taken_and_marked():
    found = read_with(2, {9: 0.7, 3: 0.3})
    assert (found.givens, found.repaired, found.unique) == (from_line(PUZZLE), {2}, True)


def test_no_digit_is_invented():
    found = read_with(2, {9: 0.999, 3: 0.001})
    assert (found.givens, found.repaired, found.unique) == (from_line(MISPRINTED), set(), False)


@pytest.mark.parametrize(
    ("chances", "slight", "doubtful"),
    [({0: 1.0}, False, {0}), ({0: 1.0}, True, set()), ({8: 1.0}, True, {0})],
    ids=["strong junk", "faint junk", "faint digit"],
)
def test_ink_that_is_read_as_blank(chances, slight, doubtful):
    found = read_with(0, chances, slight=slight)
    assert (found.givens, found.doubtful) == (from_line(PUZZLE), doubtful)


def test_a_search_that_ran_out_of_time_is_no_reason_to_repair(monkeypatch):
    def slow_unless_repaired(puzzle, _seconds):
        yield from ()
        status = Status.UNFINISHED if puzzle.givens[2] else Status.UNIQUE
        return Outcome(puzzle, status, (), 0, 0)

    monkeypatch.setattr(digits, "solve_in_slices", slow_unless_repaired)
    found = read_with(2, {3: 0.7, 0: 0.3})
    assert (found.givens, found.repaired) == (from_line(PUZZLE), set())
    assert found.status is Status.UNFINISHED
