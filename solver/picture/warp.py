"""Undoing the perspective of a whole grid, with a row's places packed into one big int."""

from array import array
from collections.abc import Sequence
from math import ceil, dist
from operator import itemgetter

from solver.picture.image import Image
from solver.picture.quads import Perspective

_STRIP = 16  # rows between those that are placed exactly
_FRACTION = 8  # bits below the point, after the sum over a strip has added four
_BIAS = 1 << 16  # pixels, to keep places left of the picture positive
_LONGEST_STEP = 3  # the width of the blur, so that no thin line is stepped over


def warp(image: Image, perspective: Perspective, steps: Sequence[float]) -> Image:
    """Sample the image at these even steps across and down the perspective. Edges repeat."""
    side, step = len(steps), steps[1] - steps[0]
    stride = dist(*perspective.row([0.5, 0.5 + step], 0.5))
    factor = min(ceil(stride / _LONGEST_STEP), *image[1:])
    if factor > 1:
        image = image.shrunk(factor).blurred(3)
    ones = int.from_bytes(array("I", [1]) * side, "little")
    exact = [
        [
            _packed(axis, factor)
            for axis in zip(*perspective.row(steps, steps[0] + y * step), strict=True)
        ]
        for y in range(0, side + _STRIP, _STRIP)
    ]
    rows = []
    for y in range(side):
        strip, part = divmod(y, _STRIP)
        xs, ys = (
            _clamped(above * (_STRIP - part) + below * part, length - 1, ones)
            for above, below, length in zip(exact[strip], exact[strip + 1], image[1:], strict=True)
        )
        places = array("I", (ys * image.width + xs).to_bytes(4 * side, "little"))
        rows.append(bytes(itemgetter(*places)(image.pixels)))
    return Image(b"".join(rows), side, side)


def _packed(places: Sequence[float], factor: int) -> int:
    scale, zero = (1 << _FRACTION) / _STRIP / factor, (_BIAS << _FRACTION) // _STRIP
    lanes = [int(zero + place * scale) if -_BIAS < place < _BIAS else zero for place in places]
    return int.from_bytes(array("I", lanes), "little")


def _clamped(lanes: int, last: int, ones: int) -> int:
    """Round each lane down to a whole pixel, and clamp it from 0 to `last`."""
    inside = (lanes >> _FRACTION + 16) & ones
    places = (lanes >> _FRACTION) & inside * 0xFFFF
    beyond = (((places + ones * (0xFFFF - last)) >> 16) & ones) * 0xFFFF
    return places ^ ((places ^ ones * last) & beyond)
