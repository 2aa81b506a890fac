"""Doubts and repairs, from the chances that the networks give."""

import pytest

from solver.model.outcome import Outcome, Status
from solver.model.puzzle import from_line
from solver.picture import checking, digit_reading
from solver.picture.glyphs import Glyph
from solver.rules.ruleset import CLASSIC
from solver.work import finish
from tests.drawn import MISPRINTED, PUZZLE


def spread(chances, count=10):
    return [chances.get(digit, 0.0) for digit in range(count)]


def checked_with(cell, chances):
    sure = {at: spread({digit: 1.0}) for at, digit in enumerate(from_line(PUZZLE)) if digit}
    return finish(checking.check_givens(sure | {cell: spread(chances)}, CLASSIC))


def test_a_second_choice_that_fixes_the_puzzle_is_taken_and_marked():
    found = checked_with(2, {9: 0.7, 3: 0.3})
    assert (str(found.puzzle), found.repaired, found.status) == (PUZZLE, {2}, Status.UNIQUE)


def test_no_digit_is_invented():
    found = checked_with(2, {9: 0.999, 3: 0.001})
    assert (str(found.puzzle), found.repaired, found.clashes > {2}) == (MISPRINTED, set(), True)


@pytest.mark.parametrize(
    ("answer", "slight", "sure"),
    [(0, False, False), (0, True, True), (8, True, False)],
    ids=["strong junk", "faint junk", "faint digit"],
)
def test_ink_that_is_read_as_blank(answer, slight, sure):
    chances = digit_reading._glyph_chances(Glyph([], slight), spread({answer: 1.0}, 12))
    assert (max(chances) == chances[0], chances[0] >= 0.9) == (True, sure)


def test_a_search_that_ran_out_of_time_is_no_reason_to_repair(monkeypatch):
    def slow_unless_repaired(puzzle, _seconds):
        yield from ()
        assert puzzle.givens[2]
        return Outcome(puzzle, Status.UNFINISHED, (), 0, 0)

    monkeypatch.setattr(checking, "solve_in_slices", slow_unless_repaired)
    found = checked_with(2, {3: 0.7, 0: 0.3})
    assert (str(found.puzzle), found.repaired, found.status) == (PUZZLE, set(), Status.UNFINISHED)
