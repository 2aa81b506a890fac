"""The ink in each cell, cut out as the network wants it."""

from collections.abc import Generator, Iterable
from operator import sub
from statistics import median
from typing import NamedTuple

from solver.picture.blobs import Blob, find_blobs
from solver.picture.geometry import Perspective
from solver.picture.image import Image, Point
from solver.picture.lattice import Lattice
from solver.picture.network import DIGIT_HEIGHT, SIDE
from solver.picture.screens import is_screenshot
from solver.picture.view import GridView

_CELL = 36
_INSET = 3
_PATCH = _CELL - 2 * _INSET
_STEPS = [(at + 0.5 + _INSET) / _CELL for at in range(_PATCH)]
_MIDDLE = Blob([], 10, 10, _PATCH - 10, _PATCH - 10)
_RIM = 5
_INNER = Blob([], _RIM, _RIM, _PATCH - _RIM, _PATCH - _RIM)
_INK_SHARES = (0.36, 0.5, 0.62, 0.75)
_LEAST_CONTRAST = 6
_LEAST_SIZE = 10
_LEAST_DRAWN = 11
_PLAIN_CONTRAST = 25
_FEWEST_GHOSTS = 6
_OFF_CENTRE = 4


class Glyph(NamedTuple):
    """20×20 values, ink 1 on paper 0.

    A `slight` one is too faint or broken to count on. A `trace` is too faint or small to read.
    """

    pixels: list[float]
    slight: bool
    trace: bool = False

    def turned(self, turns: int) -> "Glyph":
        """After some quarter-turns clockwise."""
        pixels = self.pixels
        for _ in range(turns):
            pixels = [value for x in range(SIDE) for value in pixels[x::SIDE][::-1]]
        return self._replace(pixels=pixels)


class _Mark(NamedTuple):
    view: Perspective
    paper: int
    contrast: int  # negative for light ink on dark paper
    tilt: Point
    whole: Blob
    largest_piece: Blob


def find_glyphs(image: Image, lattice: Lattice) -> Generator[None, None, dict[int, Glyph]]:
    """By cell, whatever is as large and as dark as a digit might be."""
    marks = {}
    for cell in lattice.cells:
        if mark := _find_mark(image, Perspective(lattice.cell(cell))):
            marks[cell] = mark
        if cell % 27 == 26:
            yield None
    large = [mark for mark in marks.values() if mark.largest_piece.size >= _LEAST_SIZE]
    if not large:
        return {}
    # Stains are fainter than digits, and pencil marks smaller; either may outnumber them.
    strong = sorted(abs(mark.contrast) for mark in large)[-1 - len(large) // 6]
    inked = [mark for mark in large if abs(mark.contrast) >= strong / 2]
    if is_screenshot(GridView(image, (image, image, image), lattice)):
        return _drawn_glyphs(image, marks, inked)
    return _printed_glyphs(image, marks, inked, strong)


def _drawn_glyphs(image: Image, marks: dict[int, _Mark], inked: list[_Mark]) -> dict[int, Glyph]:
    """A screen has no stains, so height and place alone tell digits from notes."""
    is_upright = _is_upright(inked)
    heights = sorted(_height(mark.largest_piece, is_upright) for mark in inked)
    top = heights[-1 - len(heights) // 8]
    size = median(height for height in heights if height >= 0.85 * top)
    if size < _LEAST_DRAWN:
        return {}
    # An app may write entries small, but not as small as its runs of centre marks.
    runs = [_height(mark.whole, is_upright) for mark in inked if _is_run(mark.whole, is_upright)]
    least = min(max(0.68 * size, max(runs, default=0) + 1.5), 0.85 * size)
    glyphs = {}
    for cell, mark in marks.items():
        height = _height(mark.whole, is_upright)
        if height < least or abs(mark.contrast) < 2 * _LEAST_CONTRAST:
            continue
        fits, is_centred = 0.85 * size <= height <= 1.25 * size, _is_centred(mark.whole)
        share = mark.largest_piece.size / height
        # Notes above one another may be as tall as a digit, but seldom in its place.
        if (fits and is_centred) or (share >= 0.8 and (fits or is_centred)):
            is_plain = is_centred and share >= 0.35 and not _is_run(mark.whole, is_upright)
            is_plain = is_plain and abs(mark.contrast) >= _PLAIN_CONTRAST and height < 1.4 * size
            glyphs[cell] = Glyph(_crop(image, mark, size if fits else height), not is_plain)
    return glyphs


def _printed_glyphs(
    image: Image, marks: dict[int, _Mark], inked: list[_Mark], strong: int
) -> dict[int, Glyph]:
    sizes, is_upright = sorted(mark.whole.size for mark in inked), _is_upright(inked)
    size = median(each for each in sizes if each >= 0.7 * sizes[-1 - len(sizes) // 6])
    # Pencil marks come in numbers, and among them a small digit is one more.
    clear = [mark.largest_piece for mark in marks.values() if abs(mark.contrast) >= 0.12 * strong]
    pencilled = sum(piece.size < 0.6 * size for piece in clear) > 2
    least = max((0.8 if pencilled else 0.5) * size, _LEAST_SIZE - 1)
    ghosts = _show_through(marks, size, strong)
    glyphs = {}
    for cell, mark in marks.items():
        strength, piece = abs(mark.contrast) / strong, mark.largest_piece
        if cell in ghosts:
            continue
        if strength >= 0.12 and mark.whole.size >= 0.6 * size:
            is_run = _is_run(mark.whole, is_upright) and mark.whole.breadth < 0.68 * size
            slight = strength < 0.25 or piece.size < 0.68 * size or is_run
            glyphs[cell] = Glyph(_crop(image, mark, size), slight)
        elif piece.size >= least and _is_centred(piece):
            glyphs[cell] = Glyph(_crop(image, mark, piece.size), slight=True, trace=True)
    return glyphs


def _show_through(marks: dict[int, _Mark], size: float, strong: int) -> set[int]:
    """The cells that hold only the other side's print, or the paper's grain.

    Such marks are many, and all about as faint. A digit that glare has faded lies on bright paper.
    """
    faint = {
        cell: mark
        for cell, mark in marks.items()
        if abs(mark.contrast) < 0.22 * strong and mark.whole.size >= 0.6 * size
    }
    if len(faint) < _FEWEST_GHOSTS:
        return set()
    usual = median(abs(mark.contrast) for mark in faint.values())
    glare = 1.2 * median(mark.paper for mark in marks.values())
    return {
        cell
        for cell, mark in faint.items()
        if abs(mark.contrast) <= 1.7 * usual and mark.paper < glare
    }


def _is_upright(inked: list[_Mark]) -> bool:
    """Whether the digits stand, rather than lie. Runs of notes are wide, but less broad."""
    pieces = sorted((mark.largest_piece for mark in inked), key=lambda piece: -piece.breadth)
    broad = pieces[: len(pieces) // 3 + 1]
    return 2 * sum(_height(piece, upright=True) == piece.size for piece in broad) >= len(broad)


def _height(blob: Blob, upright: bool) -> int:
    return blob.bottom - blob.top if upright else blob.right - blob.left


def _is_run(blob: Blob, upright: bool) -> bool:
    """Whether it is too wide for one digit."""
    return _height(blob, not upright) > 1.15 * _height(blob, upright)


def _is_centred(blob: Blob) -> bool:
    ends = (blob.left + blob.right, blob.top + blob.bottom)
    return all(abs(both - _PATCH) / 2 <= _OFF_CENTRE for both in ends)


def _find_mark(image: Image, view: Perspective) -> _Mark | None:
    patch = Image(b"".join(image.nearest(view.row(_STEPS, y)) for y in _STEPS), _PATCH, _PATCH)
    paper, contrast = _levels(patch)
    tilt = (_tilt(patch.transposed()), _tilt(patch))
    if max(map(abs, tilt)) * _PATCH > max(abs(contrast) / 3, _LEAST_CONTRAST):
        places = [at + 0.5 - _PATCH / 2 for at in range(_PATCH)]
        greys = _levelled(patch.pixels, places, places, tilt)
        patch = patch._replace(pixels=bytes([min(max(int(grey), 0), 255) for grey in greys]))
        paper, contrast = _levels(patch)
    else:
        tilt = (0, 0)
    if abs(contrast) >= _LEAST_CONTRAST and (found := _find_ink(patch, paper, contrast)):
        return _Mark(view, paper, contrast, tilt, *found)
    return None


def _levels(patch: Image) -> tuple[int, int]:
    """The paper's grey, and how much darker the ink in the middle is."""
    greys = sorted(patch.pixels)
    middle = sorted(b"".join(row[_RIM:-_RIM] for row in patch.rows()[_RIM:-_RIM]))
    usual, darkest, lightest = greys[len(greys) // 2], middle[8], middle[-9]
    percentile, ink = (35, lightest) if lightest - usual > usual - darkest else (65, darkest)
    paper = greys[len(greys) * percentile // 100]
    return paper, paper - ink


def _tilt(patch: Image) -> float:
    """How much a shadow lightens the paper from row to row: the least that three spans agree on."""
    greys = [median(row) for row in patch.rows()[1::3]]
    least, _, most = sorted((greys[-1 - at] - greys[at]) / (27 - 6 * at) for at in range(3))
    return max(least, 0) + min(most, 0)


def _levelled(
    greys: Iterable[float], across: list[float], downs: list[float], tilt: Point
) -> list[float]:
    """Without the shadow. Places are measured from the middle of the cell."""
    return list(map(sub, greys, [x * tilt[0] + y * tilt[1] for y in downs for x in across]))


def _find_ink(patch: Image, paper: int, contrast: int) -> tuple[Blob, Blob] | None:
    """All the pieces of what is in the middle, and the largest of them."""
    # A blurred digit runs into the lines, and only a stricter threshold parts them.
    for share in _INK_SHARES:
        is_ink = bytes([(paper - grey) / contrast > share for grey in range(256)])
        blobs = find_blobs(patch._replace(pixels=patch.pixels.translate(is_ink)))
        central = [blob for blob in blobs if blob.gap(_MIDDLE) < 0]
        if not central:
            return None
        main = max(central, key=lambda blob: blob.ink)
        if main.size < _PATCH - 1 and _edges(main) < 2:
            near = [b for b in blobs if b is main or (_belongs(b, main) and not _edges(b))]
            return Blob.of([run for blob in near for run in blob.runs]), main
    # Ink that can't be parted from the lines may still hide a digit.
    return _INNER, _INNER


def _belongs(piece: Blob, main: Blob) -> bool:
    """Whether it is part of the same digit. A hairline may hold the bar of a 5 further off."""
    is_bar = piece.right - piece.left >= max(2 * (piece.bottom - piece.top), 0.6 * main.breadth)
    is_above = main.left - 1 <= piece.left and piece.right <= main.right + 1
    return piece.gap(main) <= (4 if is_bar and is_above and main.size <= 12 else 2)


def _edges(blob: Blob) -> int:
    """How many sides of the patch it touches."""
    return (blob.left == 0) + (blob.top == 0) + (blob.right == _PATCH) + (blob.bottom == _PATCH)


def _crop(image: Image, mark: _Mark, size: float) -> list[float]:
    box = mark.whole
    offsets = [(at + 0.5 - SIDE / 2) * size / DIGIT_HEIGHT for at in range(SIDE)]
    across, downs = (
        [(ends - _PATCH) / 2 + offset for offset in offsets]
        for ends in (box.left + box.right, box.top + box.bottom)
    )
    steps = [0.5 + x / _CELL for x in across]
    points = (point for y in downs for point in mark.view.row(steps, 0.5 + y / _CELL))
    greys = _levelled(image.interpolated(points), across, downs, mark.tilt)
    inks = [(mark.paper - grey) / mark.contrast for grey in greys]
    return [0.0 if ink < 0 else 1.0 if ink > 1 else ink for ink in inks]
