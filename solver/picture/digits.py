"""Which way is up, what each cell holds, and what is in doubt."""

from collections.abc import Generator
from typing import NamedTuple

from solver.picture.glyphs import Glyph, find_glyphs
from solver.picture.network import classify_glyphs
from solver.picture.view import GridView

Chances = dict[int, list[float]]
"""By cell, the chance of a blank and of each digit."""

_SURE = 0.9
_SURE_OF_TRACE = 0.98
_CLOSE_TURNS = 1.0  # in digits that read well
_SLIGHT_ODDS = 0.3
_SAMPLE = 8
_LEAST_CELL = 28


class Digits(NamedTuple):
    """The cells after `turns` quarter-turns clockwise.

    `suspect` cells need a look too, but say nothing of how well the grid was found.
    `penned` cells hold a handwritten digit, and `marked` ones handwritten notes.
    """

    likeliest: bytes
    chances: Chances
    turns: int
    doubtful: set[int]
    suspect: set[int]
    penned: set[int]
    marked: set[int]


def likeliest_digits(chances: Chances, cell_count: int) -> bytes:
    """A digit or 0 for every cell."""
    rows = (chances.get(cell, [1.0]) for cell in range(cell_count))
    return bytes(row.index(max(row)) for row in rows)


def read_digits(view: GridView) -> Generator[None, None, Digits]:
    """The large digits, whoever put them there."""
    size, factor = view.lattice.size, int(view.cell_side / _LEAST_CELL) or 1
    image, lattice = view.grey.shrunk(factor), view.lattice.scaled(1 / factor)
    yield None
    glyphs = yield from find_glyphs(image, lattice)
    turns, clear = yield from _find_upright([each for each in glyphs.values() if not each.slight])
    chances, suspect = {}, set()
    for cell, glyph in glyphs.items():
        for _ in range(turns):
            cell = cell % size * size + size - 1 - cell // size
        if not glyph.trace:
            chances[cell] = _chances(glyph.turned(turns))[: size + 1]
        elif _legibility([glyph], turns) > _SURE_OF_TRACE:
            suspect.add(cell)
        yield None
    digits = likeliest_digits(chances, size * size)
    doubtful = {cell for cell in chances if chances[cell][digits[cell]] < _SURE}
    if not clear:
        suspect |= {cell for cell in chances if digits[cell]}
    return Digits(digits, chances, turns, doubtful, suspect, set(), set())


def classify(pixels: list[float]) -> list[float]:
    return classify_glyphs([pixels])[0]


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
