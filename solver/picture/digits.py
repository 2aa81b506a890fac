"""From glyphs to givens: which way is up, what each cell holds, and what is in doubt."""

from collections.abc import Generator
from itertools import combinations
from math import prod
from typing import NamedTuple

from solver.engine import solve_in_slices
from solver.outcome import Status
from solver.picture.glyphs import Glyph
from solver.picture.network import classify
from solver.puzzle import Puzzle
from solver.rules import CLASSIC
from solver.work import quietly

_SURE = 0.9
_PLAUSIBLE = 0.01
_SLIGHT_ODDS = 0.3
_SAMPLE = 8
_MOST_REPAIRS = 40
_SEARCH_SECONDS = 0.25


class Digits(NamedTuple):
    """The givens after `turns` quarter-turns clockwise, and whether they have one solution."""

    givens: bytes
    turns: int
    doubtful: set[int]
    repaired: set[int]
    unique: bool

    @property
    def sure(self) -> int:
        """How many givens are beyond doubt."""
        marked = self.doubtful | self.repaired
        return sum(1 for cell, digit in enumerate(self.givens) if digit and cell not in marked)


def read_digits(glyphs: dict[int, Glyph]) -> Generator[None, None, Digits]:
    """The likeliest givens; or, if those lack a unique solution, nearly as likely ones with one."""
    turns = yield from _find_upright([glyph for glyph in glyphs.values() if not glyph.slight])
    chances = {}
    for cell, glyph in glyphs.items():
        for _ in range(turns):
            cell = cell % 9 * 9 + 8 - cell // 9
        chances[cell] = _chances(glyph.turned(turns))
        yield None
    givens = bytes(chances[c].index(max(chances[c])) if c in chances else 0 for c in range(81))
    doubtful = {cell for cell in chances if chances[cell][givens[cell]] < _SURE}
    for changes in [{}, *_repairs(givens, chances)]:
        mended = bytes(changes.get(cell, digit) for cell, digit in enumerate(givens))
        if (yield from _is_unique(mended)):
            return Digits(mended, turns, doubtful - set(changes), set(changes), unique=True)
    return Digits(givens, turns, doubtful | CLASSIC.clashes(givens), set(), unique=False)


def _find_upright(glyphs: list[Glyph]) -> Generator[None, None, int]:
    sample = glyphs[:: len(glyphs) // _SAMPLE or 1]
    scores = []
    for turns in range(4):
        answers = [classify(glyph.turned(turns).pixels) for glyph in sample]
        scores.append(sum(max(answer[1:10]) for answer in answers))
        # These look much the same upside down, so they prove nothing.
        telling = [a for a in answers if max(a[digit] for digit in (2, 3, 4, 5, 7)) > _SURE]
        if len(telling) >= 3 and scores[-1] > _SURE * len(sample):
            return turns
        yield None
    scores[0] += 0.5
    return scores.index(max(scores))


def _chances(glyph: Glyph) -> list[float]:
    """The chance of a blank and of each digit."""
    answer = classify(glyph.pixels)
    if glyph.slight:
        digits = [chance * _SLIGHT_ODDS for chance in answer[1:10]]
        return [1 - sum(digits), *digits]
    # Ink as large and as dark as a digit is never surely nothing.
    blank = answer[0] + answer[10]
    return [blank * 0.8, *(chance + blank * 0.2 / 9 for chance in answer[1:10])]


def _repairs(givens: bytes, chances: dict[int, list[float]]) -> list[dict[int, int]]:
    """The likeliest changes of one or two cells, to digits that the ink could be."""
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


def _is_unique(givens: bytes) -> Generator[None, None, bool]:
    if CLASSIC.clashes(givens):
        return False
    yield None
    outcome = yield from quietly(solve_in_slices(Puzzle(givens), _SEARCH_SECONDS))
    return outcome.status is Status.UNIQUE
