"""Measuring how a cell looks: its paper, and its digit's ink, weight and height."""

from functools import cache, lru_cache
from math import cos, hypot, sin, tau
from operator import itemgetter, sub
from statistics import median_low
from typing import NamedTuple

from solver.picture.blobs import Blob, find_blobs
from solver.picture.image import Image
from solver.picture.quads import sides
from solver.picture.screen_ink import clearest
from solver.picture.view import GridView

Colour = tuple[float, ...]

_LONGEST = 64
_RING = 0.36  # of a cell: outside the digit, yet inside a disc behind it
_MARGIN = 2  # pixels, for blur and for the colour that JPEG smears
_SOLID_STROKE = 3.2  # pixels; a thinner stroke may never reach its ink's full colour


class Swatch(NamedTuple):
    """Lengths are shares of a usual cell's side. The ink may be up to `slack` times as strong."""

    paper: Colour
    ink: Colour
    slack: float
    stroke: float
    height: float

    @property
    def contrast(self) -> float:
        """How much darker the ink is than the paper."""
        return brightness(self.paper) - brightness(self.ink)

    def ink_distance(self, other: "Swatch") -> float:
        """Return the distance between two inks, allowing for thin strokes that look paler."""
        return min(self._shortfall(other.ink), other._shortfall(self.ink))

    def _shortfall(self, ink: Colour) -> float:
        red, green, blue = map(sub, self.ink, self.paper)
        wanted = tuple(map(sub, ink, self.paper))
        along = red * wanted[0] + green * wanted[1] + blue * wanted[2]
        scale = min(max(along / (red * red + green * green + blue * blue or 1), 1), self.slack)
        error = (wanted[0] - red * scale, wanted[1] - green * scale, wanted[2] - blue * scale)
        # A hue is measured more exactly than a depth.
        return hypot(*error, 0.8 * chroma(error))


def brightness(colour: Colour) -> float:
    """Return the colour's luma, from 0 to 255."""
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def chroma(colour: Colour) -> float:
    """Return how far the colour is from grey."""
    return max(colour) - min(colour)


def measure_paper(view: GridView, cell: int) -> Colour:
    """Measure the colour behind whatever the cell holds."""
    return tuple(_paper(view.crop(cell, channel, _LONGEST)) for channel in view.channels)


def measure_digit(view: GridView, cell: int) -> Swatch | None:
    """Measure the digit's ink, stroke and height. Return None if no ink is found."""
    images = (clearest(view, cell), *view.channels)
    grey, *channels = (view.crop(cell, image, _LONGEST) for image in images)
    side, level = grey.width, _paper(grey)
    middle = Blob([], side // 3, side // 3, side - side // 3, side - side // 3)
    greys = sorted(b"".join(_rows(grey, middle, side // 12)))
    darkest, lightest = greys[len(greys) // 50], greys[-1 - len(greys) // 50]
    contrast = darkest - level if level - darkest > lightest - level else lightest - level
    if not contrast:
        return None
    is_ink = bytes([(value - level) / contrast > 0.4 for value in range(256)])
    blobs = find_blobs(grey._replace(pixels=grey.pixels.translate(is_ink)))
    pieces = [blob for blob in blobs if blob.gap(middle) < 0 and not _is_rim(blob, side)]
    if not pieces:
        return None
    box = Blob.of([run for piece in pieces for run in piece.runs])
    rows = _rows(grey, box, _MARGIN)
    pixels = b"".join(rows)
    mass = sum(pixels) - level * len(pixels)
    if mass * contrast <= 0:
        return None
    inks = b"".join(grey.pixels[y * side + start : y * side + end] for y, start, end in box.runs)
    peak = sorted(inks, reverse=contrast > 0)[len(inks) // 10] - level
    stroke, height = _stroke_and_height(
        Image(pixels.translate(_coverage_table(level, peak)), len(rows[0]), len(rows))
    )
    # Blur spreads a colour but keeps its sum, so the sums give the hue and the peak its depth.
    # Sub-pixel smoothing can tint a stem, and so put the result beyond black.
    paper = tuple(map(_paper, channels))
    sums = (sum(b"".join(_rows(channel, box, _MARGIN))) for channel in channels)
    ink = tuple(
        min(max(under + (total - under * len(pixels)) * peak / mass, 0), 255)
        for under, total in zip(paper, sums, strict=True)
    )
    # Thick lines make some cells larger than others, but not their digits.
    step = sum(sides(view.lattice.cell(cell))) / 4 / side
    slack = 1 + 0.14 * max(_SOLID_STROKE - stroke * step, 0)
    cell_side = view.lattice.least_cell_side
    return Swatch(paper, ink, slack, stroke * step / cell_side, height * step / cell_side)


def _is_rim(blob: Blob, side: int) -> bool:
    """Tell whether the blob is a line or a tile's rim, which goes round the cell's middle."""
    near, far = side // 4, side - side // 4
    enters = any(near <= y < far and start < far and end > near for y, start, end in blob.runs)
    return blob.size >= 0.9 * side or not enters


@lru_cache(64)
def _coverage_table(paper: int, contrast: int) -> bytes:
    """Build a table from a grey to how much of the pixel is inked, without JPEG's ripples."""
    shares = (((grey - paper) / contrast - 0.15) / 0.7 for grey in range(256))
    return bytes(round(255 * min(max(share, 0), 1)) for share in shares)


def _stroke_and_height(cover: Image) -> tuple[float, float]:
    """Return the stroke width, from the ink's area and outline, and the height, in pixels."""
    pixels = bytes(cover.width) + cover.pixels
    outline = sum(sum(map(abs, map(sub, pixels, pixels[step:]))) for step in (1, cover.width))
    rows = [min(1.4 * max(row), 255) for row in cover.rows()]
    return 2.5 * sum(pixels) / outline, sum(rows) / 255


def _paper(crop: Image) -> int:
    greys: tuple[int, ...] = _ring(crop.width)(crop.pixels)
    return median_low(greys)


@cache
def _ring(side: int) -> "itemgetter[tuple[int, ...]]":
    angles = [tau * step / 48 for step in range(48)]
    places = [(0.5 + _RING * sin(angle), 0.5 + _RING * cos(angle)) for angle in angles]
    return itemgetter(*(int(down * side) * side + int(across * side) for down, across in places))


def _rows(crop: Image, box: Blob, margin: int) -> list[bytes]:
    side = crop.width
    left, right = max(box.left - margin, 0), min(box.right + margin, side)
    downs = range(max(box.top - margin, 0), min(box.bottom + margin, side))
    return [crop.pixels[y * side + left : y * side + right] for y in downs]
