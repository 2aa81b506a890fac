"""What each cell holds, and what is in doubt."""

from collections.abc import Generator
from typing import NamedTuple

from solver.picture.glyphs import Glyph, find_glyphs
from solver.picture.handwriting import Content, read_cells
from solver.picture.network import classify_glyphs
from solver.picture.orientation import find_upright
from solver.picture.pen_or_print import pen_chances
from solver.picture.view import GridView

Chances = dict[int, list[float]]
"""By cell, the chance of a blank and of each digit."""

_SURE = 0.9
_SURE_OF_TRACE = 0.98
_SLIGHT_ODDS = 0.3
_LEAST_CELL = 28
_SECOND_OPINION = 0.4  # the power of the paper network's chances, for a printed digit
_SURE_OF_PEN = 0.95
_SURE_OF_MARKS = 0.97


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
    """Return the likeliest digit for every cell, with 0 for a blank."""
    rows = (chances.get(cell, [1.0]) for cell in range(cell_count))
    return bytes(row.index(max(row)) for row in rows)


def read_digits(view: GridView, is_upright: bool = False) -> Generator[None, None, Digits]:
    """Read the large digits, both givens and entries."""
    size, factor = view.lattice.size, int(view.lattice.least_cell_side / _LEAST_CELL) or 1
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
            chances[cell] = _glyph_chances(glyph, answer)
        elif max(answer[1:10]) > _SURE_OF_TRACE:
            suspect.add(cell)
    pens: dict[int, float] = {}
    contents, lattice = [], lattice.turned(turns)
    # The second network is slow, so it isn't asked about a place where nothing reads as a digit.
    if not view.is_screenshot and any(max(each[1:]) > _SURE for each in chances.values()):
        contents = yield from read_cells(image, lattice)
    if contents:
        filled = {cell: each for cell, each in enumerate(contents) if each.chances[0] < 0.5}
        pens = pen_chances(image, lattice, filled)
        if _has_handwriting(chances, contents, pens):
            chances, suspect = _chances_with_handwriting(chances, contents, pens)
        else:
            chances, unsure = _chances_without_handwriting(chances, contents, pens)
            suspect, pens = suspect | unsure, {}
    # A digit too large for the grid stays in doubt: this may be a piece of a larger one.
    chances = {cell: each[: size + 1] for cell, each in chances.items()}
    digits = likeliest_digits(chances, size * size)
    doubtful = {cell for cell in chances if chances[cell][digits[cell]] < _SURE}
    if not clear:
        suspect |= {cell for cell in chances if digits[cell]}
    penned = {cell for cell, chance in pens.items() if chance >= 0.5 and digits[cell]}
    marked = {cell for cell, content in enumerate(contents) if content.marks > _SURE_OF_MARKS}
    return Digits(digits, chances, turns, doubtful, suspect, penned, marked)


def _has_handwriting(printed: Chances, contents: list[Content], pens: dict[int, float]) -> bool:
    """Detect handwriting by a digit that both networks read, as blur can look like pen."""
    return any(
        min(chance, contents[cell].chances[digit]) >= _SURE_OF_PEN and printed[cell][digit] > 0.2
        for cell, chance in pens.items()
        if cell in printed
        for digit in range(1, 10)
    )


def _chances_with_handwriting(
    printed: Chances, contents: list[Content], pens: dict[int, float]
) -> tuple[Chances, set[int]]:
    """Combine both networks on a grid with handwriting. Return the chances and suspect cells."""
    chances, suspect = {}, {cell for cell, chance in pens.items() if 1 - _SURE < chance < _SURE}
    for cell, (seen, *_) in enumerate(contents):
        if seen[0] >= 0.5:
            chances[cell] = seen
            if max(printed.get(cell, [0, 0])[1:]) > _SURE_OF_TRACE and seen[0] < 0.999:
                suspect.add(cell)
        elif cell not in pens:  # too faint
            suspect.add(cell)
        elif pens[cell] >= 0.5:
            chances[cell] = seen
        else:
            chances[cell] = _combine(printed.get(cell), seen)
    return chances, suspect


def _chances_without_handwriting(
    printed: Chances, contents: list[Content], pens: dict[int, float]
) -> tuple[Chances, set[int]]:
    """Add the second network's opinion on print and notes. Return the chances and suspect cells."""
    chances = dict(printed)
    for cell, content in enumerate(contents):
        if content.marks > _SURE or (cell in pens and content.penned < 0.5):
            chances[cell] = _combine(printed.get(cell), content.chances)
    written = {cell for cell, chance in pens.items() if chance >= 0.5}
    return chances, {cell for cell in written if max(contents[cell].chances) > 0.5}


def _combine(printed: list[float] | None, seen: list[float]) -> list[float]:
    if not printed:  # too faint to be sure of
        digits = [chance * _SURE for chance in seen[1:]]
        return [1 - sum(digits), *digits]
    odds = [a * b**_SECOND_OPINION for a, b in zip(printed, seen, strict=True)]
    total = sum(odds) or 1
    return [share / total for share in odds]


def _glyph_chances(glyph: Glyph, answer: list[float]) -> list[float]:
    """Turn the network's answer into the chance of a blank and of each digit."""
    if glyph.slight:
        digits = [chance * _SLIGHT_ODDS for chance in answer[1:10]]
        return [1 - sum(digits), *digits]
    # Ink as large and as dark as a digit is never surely nothing.
    blank = 1 - sum(answer[1:10])
    return [blank * 0.8, *(chance + blank * 0.2 / 9 for chance in answer[1:10])]
