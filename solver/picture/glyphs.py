"""Which cells' ink may be a digit, rather than notes, a stain or show-through."""

from collections.abc import Generator
from statistics import median
from typing import NamedTuple

from solver.picture.blobs import Blob
from solver.picture.cell_ink import LEAST_CONTRAST, Spot, crop_spot, find_spot, is_centred
from solver.picture.image import Image
from solver.picture.lattice import Lattice
from solver.picture.network import SIDE
from solver.picture.quads import Perspective
from solver.picture.screen_ink import clearest
from solver.picture.view import GridView

_LEAST_SIZE = 10
_LEAST_DRAWN = 11
_LEAST_ALONE = 8
_PLAIN_CONTRAST = 25
_FEWEST_GHOSTS = 6


class Glyph(NamedTuple):
    """20×20 values, ink 1 on paper 0.

    A `slight` one is too faint or broken to count on. A `trace` is too faint or small to read.
    """

    pixels: list[float]
    slight: bool
    trace: bool = False

    def turned(self, turns: int) -> "Glyph":
        """Return the glyph after some quarter-turns clockwise."""
        pixels = self.pixels
        for _ in range(turns):
            pixels = [value for x in range(SIDE) for value in pixels[x::SIDE][::-1]]
        return self._replace(pixels=pixels)


def find_glyphs(
    view: GridView, image: Image, lattice: Lattice
) -> Generator[None, None, dict[int, Glyph]]:
    """Find, by cell, the ink that is large and dark enough to be a digit.

    `image` and `lattice` are the view's grey and lines, at the scale to work at.
    """
    spots = {}
    for cell in lattice.cells:
        # A mistake's red on a selected cell can be just as bright as the cell.
        if view.is_screenshot and (channel := clearest(view, cell)) is not view.grey:
            spot = find_spot(channel, Perspective(view.lattice.cell(cell)))
        else:
            spot = find_spot(image, Perspective(lattice.cell(cell)))
        if spot:
            spots[cell] = spot
        if cell % 27 == 26:
            yield None
    # Some apps' digits are as small as others' notes, but stand alone in the middle of many cells.
    lone = [spot for spot in spots.values() if spot.is_alone and _is_lone_digit(spot.whole)]
    large = [spot for spot in spots.values() if spot.largest_piece.size >= _LEAST_SIZE]
    has_digits = view.is_screenshot and len(lone) >= len(lattice.cells) // 5
    if has_digits and len(large) < len(lone) / 2:
        large = lone
    if not large:
        return {}
    # Stains are fainter than digits, and pencil marks smaller; either may outnumber them.
    strong = sorted(abs(spot.contrast) for spot in large)[-1 - len(large) // 6]
    inked = [spot for spot in large if abs(spot.contrast) >= strong / 2]
    if view.is_screenshot:
        return _screenshot_glyphs(spots, inked, _LEAST_ALONE if has_digits else _LEAST_DRAWN)
    return _printed_glyphs(spots, inked, strong)


def _is_lone_digit(blob: Blob) -> bool:
    return blob.size >= _LEAST_ALONE and is_centred(blob) and not _is_run(blob, upright=True)


def _screenshot_glyphs(
    spots: dict[int, Spot], inked: list[Spot], shortest: int
) -> dict[int, Glyph]:
    """Find a screenshot's digits, which height and position alone tell from notes."""
    is_upright = _is_upright(inked)
    heights = sorted(_height(spot.largest_piece, is_upright) for spot in inked)
    top = heights[-1 - len(heights) // 8]
    size = median(height for height in heights if height >= 0.85 * top)
    if size < shortest:
        return {}
    # An app may write entries small, but not as small as its runs of centre marks.
    runs = [_height(spot.whole, is_upright) for spot in inked if _is_run(spot.whole, is_upright)]
    least = min(max(0.68 * size, max(runs, default=0) + 1.5), 0.85 * size)
    usual = median(abs(spot.contrast) for spot in inked)
    glyphs = {}
    for cell, spot in spots.items():
        height = _height(spot.whole, is_upright)
        is_texture = abs(spot.contrast) < usual / 3 and spot.whole.breadth > 0.9 * size
        if height < least or abs(spot.contrast) < 2 * LEAST_CONTRAST or is_texture:
            continue
        fits, centred = 0.85 * size <= height <= 1.25 * size, is_centred(spot.whole)
        share = spot.largest_piece.size / height
        # Notes above one another may be as tall as a digit, but seldom in its place.
        if (fits and centred) or (share >= 0.8 and (fits or (centred and spot.is_alone))):
            is_plain = centred and share >= 0.35 and not _is_run(spot.whole, is_upright)
            is_plain = is_plain and abs(spot.contrast) >= _PLAIN_CONTRAST and height < 1.4 * size
            glyphs[cell] = Glyph(crop_spot(spot, size if fits else height), not is_plain)
    return glyphs


def _printed_glyphs(spots: dict[int, Spot], inked: list[Spot], strong: int) -> dict[int, Glyph]:
    sizes, is_upright = sorted(spot.whole.size for spot in inked), _is_upright(inked)
    size = median(each for each in sizes if each >= 0.7 * sizes[-1 - len(sizes) // 6])
    # Pencil marks come in numbers, and among them a small digit is one more.
    clear = [spot.largest_piece for spot in spots.values() if abs(spot.contrast) >= 0.12 * strong]
    pencilled = sum(piece.size < 0.6 * size for piece in clear) > 2
    least = max((0.8 if pencilled else 0.5) * size, _LEAST_SIZE - 1)
    ghosts = _show_through(spots, size, strong)
    glyphs = {}
    for cell, spot in spots.items():
        strength, piece = abs(spot.contrast) / strong, spot.largest_piece
        if cell in ghosts:
            continue
        if strength >= 0.12 and spot.whole.size >= 0.6 * size:
            is_run = _is_run(spot.whole, is_upright) and spot.whole.breadth < 0.68 * size
            slight = strength < 0.25 or piece.size < 0.68 * size or is_run
            glyphs[cell] = Glyph(crop_spot(spot, size), slight)
        elif piece.size >= least and is_centred(piece):
            glyphs[cell] = Glyph(crop_spot(spot, piece.size), slight=True, trace=True)
    return glyphs


def _show_through(spots: dict[int, Spot], size: float, strong: int) -> set[int]:
    """Find the cells that hold only the other side's print, or the paper's grain.

    Such marks are many, and all about as faint. A digit that glare has faded lies on bright paper.
    """
    faint = {
        cell: spot
        for cell, spot in spots.items()
        if abs(spot.contrast) < 0.22 * strong and spot.whole.size >= 0.6 * size
    }
    if len(faint) < _FEWEST_GHOSTS:
        return set()
    usual = median(abs(spot.contrast) for spot in faint.values())
    glare = 1.2 * median(spot.paper for spot in spots.values())
    return {
        cell
        for cell, spot in faint.items()
        if abs(spot.contrast) <= 1.7 * usual and spot.paper < glare
    }


def _is_upright(inked: list[Spot]) -> bool:
    """Tell whether the digits are upright, not sideways, judging by the broadest pieces."""
    pieces = sorted((spot.largest_piece for spot in inked), key=lambda piece: -piece.breadth)
    broad = pieces[: len(pieces) // 3 + 1]
    return 2 * sum(_height(piece, upright=True) == piece.size for piece in broad) >= len(broad)


def _height(blob: Blob, upright: bool) -> int:
    return blob.bottom - blob.top if upright else blob.right - blob.left


def _is_run(blob: Blob, upright: bool) -> bool:
    """Tell whether the blob is too wide for one digit, as a run of notes is."""
    return _height(blob, not upright) > 1.15 * _height(blob, upright)
