"""From glyphs to givens: which way is up, what each cell holds, and what is in doubt."""

from collections.abc import Generator
from itertools import combinations
from math import prod
from typing import NamedTuple

from solver.engine import solve_in_slices
from solver.model.outcome import Status
from solver.model.puzzle import Puzzle
from solver.picture.glyphs import Glyph
from solver.picture.network import classify
from solver.rules.ruleset import CLASSIC
from solver.work import quietly

_SURE = 0.9
_SURE_OF_TRACE = 0.98
_CLOSE_TURNS = 1.0  # in digits that read well
_PLAUSIBLE = 0.01
_SLIGHT_ODDS = 0.3
_SAMPLE = 8
_MOST_REPAIRS = 40
_SEARCH_SECONDS = 0.25


class Digits(NamedTuple):
    """The givens after `turns` quarter-turns clockwise, and how many solutions they have.

    `suspect` cells need a look too, but say nothing of how well the grid was found.
    """

    givens: bytes
    turns: int
    doubtful: set[int]
    repaired: set[int]
    suspect: set[int]
    status: Status

    @property
    def unique(self) -> bool:
        """Whether the givens are known to have one solution."""
        return self.status is Status.UNIQUE

    @property
    def sure(self) -> int:
        """How many givens are beyond doubt."""
        marked = self.doubtful | self.repaired
        return sum(1 for cell, digit in enumerate(self.givens) if digit and cell not in marked)


def read_digits(glyphs: dict[int, Glyph]) -> Generator[None, None, Digits]:
    """The likeliest givens; or, if those lack a unique solution, nearly as likely ones with one."""
    turns, clear = yield from _find_upright([each for each in glyphs.values() if not each.slight])
    chances, suspect = {}, set()
    for cell, glyph in glyphs.items():
        for _ in range(turns):
            cell = cell % 9 * 9 + 8 - cell // 9
        if not glyph.trace:
            chances[cell] = _chances(glyph.turned(turns))
        elif _legibility([glyph], turns) > _SURE_OF_TRACE:
            suspect.add(cell)
        yield None
    givens = bytes(chances[c].index(max(chances[c])) if c in chances else 0 for c in range(81))
    doubtful = {cell for cell in chances if chances[cell][givens[cell]] < _SURE}
    if not clear:
        suspect |= {cell for cell in chances if givens[cell]}
    status = yield from _status(givens)
    if status in (Status.NONE, Status.MULTIPLE):
        for changes in _repairs(givens, chances):
            mended = bytes(changes.get(cell, digit) for cell, digit in enumerate(givens))
            if (yield from _status(mended)) is Status.UNIQUE:
                repaired = set(changes)
                return Digits(mended, turns, doubtful - repaired, repaired, suspect, Status.UNIQUE)
    return Digits(givens, turns, doubtful | CLASSIC.clashes(givens), set(), suspect, status)


def _find_upright(glyphs: list[Glyph]) -> Generator[None, None, tuple[int, bool]]:
    """The turn that reads best, and whether it is clearly better than the next."""
    sample = glyphs[:: len(glyphs) // _SAMPLE or 1]
    scores = {}
    for turns in range(4):
        answers = [classify(glyph.turned(turns).pixels) for glyph in sample]
        scores[turns] = sum(max(answer[1:10]) for answer in answers)
        # These look much the same upside down, so they prove nothing.
        telling = [a for a in answers if max(a[digit] for digit in (2, 3, 4, 5, 7)) > _SURE]
        if len(telling) >= 3 and scores[turns] > _SURE * len(sample):
            return turns, True
        yield None

    def rank(turns: int) -> float:
        return scores[turns] + 0.5 * (turns == 0)  # most pictures are upright

    rivals = sorted(scores, key=rank)[-2:]

    def clear() -> bool:
        return abs(scores[rivals[0]] - scores[rivals[1]]) >= _CLOSE_TURNS

    if not clear():
        for turns in rivals:
            scores[turns] = _legibility(glyphs, turns)
            yield None
    return max(rivals, key=rank), clear()


def _legibility(glyphs: list[Glyph], turns: int) -> float:
    return sum(max(classify(glyph.turned(turns).pixels)[1:10]) for glyph in glyphs)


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


def _status(givens: bytes) -> Generator[None, None, Status]:
    if CLASSIC.clashes(givens):
        return Status.NONE
    yield None
    outcome = yield from quietly(solve_in_slices(Puzzle(givens), _SEARCH_SECONDS))
    return outcome.status
