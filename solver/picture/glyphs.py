"""The ink in each cell, cut out as the network wants it."""

from collections.abc import Generator
from statistics import median
from typing import NamedTuple

from solver.picture.blobs import Blob, find_blobs
from solver.picture.geometry import Perspective
from solver.picture.image import Image
from solver.picture.lattice import Lattice

_CELL = 36
_INSET = 3
_PATCH = _CELL - 2 * _INSET
_STEPS = [(at + 0.5 + _INSET) / _CELL for at in range(_PATCH)]
_MIDDLE = Blob([], 10, 10, _PATCH - 10, _PATCH - 10)
_RIM = 5
_LEAST_CONTRAST = 6
_LEAST_SIZE = 10
_CROP = 20
_DIGIT_HEIGHT = 15


class Glyph(NamedTuple):
    """20×20 values, ink 1 on paper 0. A `slight` one is too faint or broken to count on."""

    pixels: list[float]
    slight: bool

    def turned(self, turns: int) -> "Glyph":
        """After some quarter-turns clockwise."""
        pixels = self.pixels
        for _ in range(turns):
            pixels = [value for x in range(_CROP) for value in pixels[x::_CROP][::-1]]
        return self._replace(pixels=pixels)


class _Mark(NamedTuple):
    view: Perspective
    paper: int
    contrast: int  # negative for light ink on dark paper
    whole: Blob
    largest_piece: Blob


def find_glyphs(image: Image, lattice: Lattice) -> Generator[None, None, dict[int, Glyph]]:
    """By cell, whatever is as large and as dark as a digit might be."""
    marks = {}
    for cell in range(81):
        if mark := _find_mark(image, Perspective(lattice.cell(cell))):
            marks[cell] = mark
        if cell % 27 == 26:
            yield None
    large = [mark for mark in marks.values() if mark.largest_piece.size >= _LEAST_SIZE]
    if not large:
        return {}
    # Stains are fainter than digits, and pencil marks smaller; either may outnumber them.
    strong = sorted(abs(mark.contrast) for mark in large)[-1 - len(large) // 6]
    sizes = sorted(mark.whole.size for mark in large if abs(mark.contrast) >= strong / 2)
    size = median(each for each in sizes if each >= 0.7 * sizes[-1 - len(sizes) // 6])
    return {
        cell: Glyph(
            _crop(image, mark, size),
            slight=abs(mark.contrast) < 0.25 * strong or mark.largest_piece.size < 0.68 * size,
        )
        for cell, mark in marks.items()
        if abs(mark.contrast) >= 0.12 * strong and mark.whole.size >= 0.68 * size
    }


def _find_mark(image: Image, view: Perspective) -> _Mark | None:
    rows = [image.nearest(view.row(_STEPS, down)) for down in _STEPS]
    patch = b"".join(rows)
    greys = sorted(patch)
    middle = sorted(b"".join(row[_RIM:-_RIM] for row in rows[_RIM:-_RIM]))
    usual, darkest, lightest = greys[len(greys) // 2], middle[8], middle[-9]
    if lightest - usual > usual - darkest:
        paper, ink = greys[len(greys) * 35 // 100], lightest
    else:
        paper, ink = greys[len(greys) * 65 // 100], darkest
    contrast = paper - ink
    if abs(contrast) < _LEAST_CONTRAST:
        return None
    # A blurred digit runs into the lines, and only a stricter threshold parts them.
    for share in (0.45, 0.6, 0.75):
        is_ink = bytes([(paper - grey) / contrast > share for grey in range(256)])
        blobs = find_blobs(Image(patch.translate(is_ink), _PATCH, _PATCH))
        central = [blob for blob in blobs if blob.gap(_MIDDLE) < 0]
        if pieces := [blob for blob in central if blob.size < _PATCH - 1 and _edges(blob) < 2]:
            main = max(pieces, key=lambda blob: blob.ink)
            if main.ink * 3 < max(blob.ink for blob in central) and share < 0.75:
                continue
            near = [b for b in blobs if b is main or (b.gap(main) <= 1 and not _edges(b))]
            whole = Blob.of([run for blob in near for run in blob.runs])
            return _Mark(view, paper, contrast, whole, main)
        if not central:
            break
    return None


def _edges(blob: Blob) -> int:
    """How many sides of the patch it touches."""
    return (blob.left == 0) + (blob.top == 0) + (blob.right == _PATCH) + (blob.bottom == _PATCH)


def _crop(image: Image, mark: _Mark, size: float) -> list[float]:
    box = mark.whole
    offsets = [(at + 0.5 - _CROP / 2) * size / _DIGIT_HEIGHT for at in range(_CROP)]
    across, downs = (
        [(_INSET + centre + offset) / _CELL for offset in offsets]
        for centre in ((box.left + box.right) / 2, (box.top + box.bottom) / 2)
    )
    greys = image.interpolated(point for down in downs for point in mark.view.row(across, down))
    inks = [(mark.paper - grey) / mark.contrast for grey in greys]
    return [0.0 if ink < 0 else 1.0 if ink > 1 else ink for ink in inks]
