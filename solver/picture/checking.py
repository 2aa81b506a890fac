"""Checking the givens that were read, and repairing a few that have no unique solution."""

from collections.abc import Generator
from itertools import combinations
from math import prod
from typing import NamedTuple

from solver.engine import solve_in_slices
from solver.model.outcome import Status
from solver.model.puzzle import Puzzle
from solver.picture.digit_reading import Chances, likeliest_digits
from solver.rules.ruleset import Rules
from solver.work import quietly

_PLAUSIBLE = 0.01
_MOST_REPAIRS = 40
_SEARCH_SECONDS = 0.25


class Checked(NamedTuple):
    """A puzzle, its status, its only solution, the cells changed to get it, and any clashes."""

    puzzle: Puzzle
    status: Status
    solution: bytes
    repaired: set[int]
    clashes: set[int]


def check_givens(chances: Chances, rules: Rules) -> Generator[None, None, Checked]:
    """Solve the likeliest givens. If they aren't unique, look for a small repair that is."""
    givens = likeliest_digits(chances, rules.cell_count)
    read = yield from _check(Puzzle(givens, rules), set())
    if read.status in (Status.NONE, Status.MULTIPLE):
        for changes in _repairs(givens, chances):
            fixed = Puzzle(bytes(changes.get(*each) for each in enumerate(givens)), rules)
            if (checked := (yield from _check(fixed, set(changes)))).status is Status.UNIQUE:
                return checked
    return read


def _repairs(givens: bytes, chances: Chances) -> list[dict[int, int]]:
    """List the likeliest changes of one or two cells, to digits that the ink could be."""
    odds = {
        (cell, digit): chance / options[givens[cell]]
        for cell, options in chances.items()
        for digit, chance in enumerate(options)
        if digit != givens[cell] and chance >= _PLAUSIBLE
    }
    singles = sorted(odds, key=odds.__getitem__, reverse=True)[:_MOST_REPAIRS]
    repairs = [dict(each) for count in (1, 2) for each in combinations(singles, count)]
    repairs.sort(key=lambda changes: -prod(odds[change] for change in changes.items()))
    return repairs[:_MOST_REPAIRS]


def _check(puzzle: Puzzle, repaired: set[int]) -> Generator[None, None, Checked]:
    if clashes := puzzle.rules.clashes(puzzle.givens):
        return Checked(puzzle, Status.NONE, b"", repaired, clashes)
    yield None
    outcome = yield from quietly(solve_in_slices(puzzle, _SEARCH_SECONDS))
    solution = outcome.solutions[0].digits if outcome.status is Status.UNIQUE else b""
    return Checked(puzzle, outcome.status, solution, repaired, set())
