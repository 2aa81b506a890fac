from itertools import islice

import pytest

import jiugong
from solver.engine.textbook import STRATEGIES, Run

LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
SLOW = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"


@pytest.mark.parametrize(("line", "strategy"), [(LINE, "textbook"), (HARD, "smart")])
def test_the_steps_are_those_of_the_page_and_replay_to_the_solution(line, strategy):
    puzzle = jiugong.Puzzle(line)
    *steps, end = jiugong.trace(line, strategy)
    run = Run(puzzle, strategy)
    run.advance(10**6)
    assert (end.kind, end.tries, end.backtracks) == ("solved", run.tries, run.backtracks)
    assert end.grid == jiugong.solve(line).solutions[0]
    assert len(steps) == end.tries + end.backtracks > end.backtracks > 0
    digits, before = bytearray(puzzle.givens), {}
    for step in steps:
        if step.kind == "back":
            digits = bytearray(before[step.cell])
        else:
            before[step.cell] = bytes(digits)
            digits[step.cell] = step.digit
        assert step.grid.digits == digits


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_no_solution_is_the_last_step(strategy):
    assert [(it.kind, it.cell) for it in jiugong.trace("55" + LINE[2:], strategy)] == [
        ("none", None)
    ]


def test_steps_are_taken_only_when_asked_for():
    first = islice(jiugong.trace(SLOW, "textbook"), 2)  # It is built to defeat this search.
    assert [(step.cell, step.digit) for step in first] == [(0, 2), (1, 3)]


def test_misuse_is_refused_at_once():
    with pytest.raises(ValueError, match="'textbook' or 'smart'"):
        jiugong.trace(LINE, "fast")
    with pytest.raises(jiugong.PuzzleError):
        jiugong.trace("123")
