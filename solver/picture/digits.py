"""What each cell holds, and what is in doubt."""

from collections.abc import Generator
from typing import NamedTuple

from solver.picture.glyphs import Glyph, find_glyphs
from solver.picture.network import classify_glyphs
from solver.picture.orientation import find_upright
from solver.picture.view import GridView

Chances = dict[int, list[float]]
"""By cell, the chance of a blank and of each digit."""

_SURE = 0.9
_SURE_OF_TRACE = 0.98
_SLIGHT_ODDS = 0.3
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


def read_digits(view: GridView, is_upright: bool = False) -> Generator[None, None, Digits]:
    """The large digits, whoever put them there."""
    size, factor = view.lattice.size, int(view.cell_side / _LEAST_CELL) or 1
    image, lattice = view.grey.shrunk(factor), view.lattice.scaled(1 / factor)
    yield None
    glyphs = yield from find_glyphs(view, image, lattice)
    strong = [each for each in glyphs.values() if not each.slight]
    turns, clear = (0, True) if is_upright else (yield from find_upright(strong))
    answers = classify_glyphs([glyph.turned(turns).pixels for glyph in glyphs.values()])
    yield None
    chances, suspect = {}, set()
    for (cell, glyph), answer in zip(glyphs.items(), answers, strict=True):
        for _ in range(turns):
            cell = cell % size * size + size - 1 - cell // size
        if not glyph.trace:
            chances[cell] = _chances(glyph, answer)[: size + 1]
        elif max(answer[1:10]) > _SURE_OF_TRACE:
            suspect.add(cell)
    digits = likeliest_digits(chances, size * size)
    doubtful = {cell for cell in chances if chances[cell][digits[cell]] < _SURE}
    if not clear:
        suspect |= {cell for cell in chances if digits[cell]}
    return Digits(digits, chances, turns, doubtful, suspect, set(), set())


def _chances(glyph: Glyph, answer: list[float]) -> list[float]:
    """The chance of a blank and of each digit."""
    if glyph.slight:
        digits = [chance * _SLIGHT_ODDS for chance in answer[1:10]]
        return [1 - sum(digits), *digits]
    # Ink as large and as dark as a digit is never surely nothing.
    blank = 1 - sum(answer[1:10])
    return [blank * 0.8, *(chance + blank * 0.2 / 9 for chance in answer[1:10])]
