"""Finding the ink in the middle of a cell, under any light, and cutting it out."""

from collections.abc import Iterable
from operator import sub
from statistics import median
from typing import NamedTuple

from solver.picture.blobs import Blob, find_blobs
from solver.picture.image import Image, Point
from solver.picture.network import DIGIT_HEIGHT, SIDE
from solver.picture.quads import Perspective

_CELL = 36
_INSET = 3
_PATCH = _CELL - 2 * _INSET
_STEPS = [(at + 0.5 + _INSET) / _CELL for at in range(_PATCH)]
_MIDDLE = Blob([], 10, 10, _PATCH - 10, _PATCH - 10)
_RIM = 5
_INNER = Blob([], _RIM, _RIM, _PATCH - _RIM, _PATCH - _RIM)
_INK_SHARES = (0.36, 0.5, 0.62, 0.75)
LEAST_CONTRAST = 6
_OFF_CENTRE = 4


class Spot(NamedTuple):
    """The ink in the middle of a cell. Its blobs lie in a patch of the cell."""

    image: Image
    perspective: Perspective
    paper: int
    contrast: int  # negative for light ink on dark paper
    tilt: Point
    whole: Blob
    largest_piece: Blob
    is_alone: bool


def is_centred(blob: Blob) -> bool:
    """Tell whether the blob lies in the middle of the patch, as a digit would."""
    ends = (blob.left + blob.right, blob.top + blob.bottom)
    return all(abs(both - _PATCH) / 2 <= _OFF_CENTRE for both in ends)


def find_spot(image: Image, perspective: Perspective) -> Spot | None:
    """Find the ink in the middle of a cell. Return None if there is none."""
    patch = Image(
        b"".join(image.nearest(perspective.row(_STEPS, y)) for y in _STEPS), _PATCH, _PATCH
    )
    paper, contrast = _levels(patch)
    tilt = (_tilt(patch.transposed()), _tilt(patch))
    if max(map(abs, tilt)) * _PATCH > max(abs(contrast) / 3, LEAST_CONTRAST):
        places = [at + 0.5 - _PATCH / 2 for at in range(_PATCH)]
        greys = _remove_shadow(patch.pixels, places, places, tilt)
        patch = patch._replace(pixels=bytes([min(max(int(grey), 0), 255) for grey in greys]))
        paper, contrast = _levels(patch)
    else:
        tilt = (0, 0)
    if abs(contrast) >= LEAST_CONTRAST and (found := _find_ink(patch, paper, contrast)):
        return Spot(image, perspective, paper, contrast, tilt, *found)
    return None


def _levels(patch: Image) -> tuple[int, int]:
    """Return the paper's grey, and how much darker the ink in the middle is."""
    greys = sorted(patch.pixels)
    middle = sorted(b"".join(row[_RIM:-_RIM] for row in patch.rows()[_RIM:-_RIM]))
    usual, darkest, lightest = greys[len(greys) // 2], middle[8], middle[-9]
    percentile, ink = (35, lightest) if lightest - usual > usual - darkest else (65, darkest)
    paper = greys[len(greys) * percentile // 100]
    return paper, paper - ink


def _tilt(patch: Image) -> float:
    """Estimate a shadow's change in grey per row, as the least that three spans agree on."""
    greys = [median(row) for row in patch.rows()[1::3]]
    least, _, most = sorted((greys[-1 - at] - greys[at]) / (27 - 6 * at) for at in range(3))
    return max(least, 0) + min(most, 0)


def _remove_shadow(
    greys: Iterable[float], across: list[float], downs: list[float], tilt: Point
) -> list[float]:
    """Subtract a shadow's gradient. Positions are measured from the middle of the cell."""
    return list(map(sub, greys, [x * tilt[0] + y * tilt[1] for y in downs for x in across]))


def _find_ink(patch: Image, paper: int, contrast: int) -> tuple[Blob, Blob, bool] | None:
    """Return all of the central mark, its largest piece, and whether it is alone in the cell."""
    # A blurred digit runs into the lines, and only a stricter threshold separates them.
    for share in _INK_SHARES:
        is_ink = bytes([(paper - grey) / contrast > share for grey in range(256)])
        blobs = find_blobs(patch._replace(pixels=patch.pixels.translate(is_ink)))
        central = [blob for blob in blobs if blob.gap(_MIDDLE) < 0]
        if not central:
            return None
        main = max(central, key=lambda blob: blob.ink)
        if main.size < _PATCH - 1 and _sides_touched(main) < 2:
            near = [b for b in blobs if b is main or (_belongs(b, main) and not _sides_touched(b))]
            is_alone = all(blob in near or blob.size > _PATCH / 2 for blob in blobs)
            return Blob.of([run for blob in near for run in blob.runs]), main, is_alone
    # Ink that can't be separated from the lines may still hide a digit.
    return _INNER, _INNER, False


def _belongs(piece: Blob, main: Blob) -> bool:
    """Tell whether the piece is part of the main one's digit. A 5's bar may lie further off."""
    is_bar = piece.right - piece.left >= max(2 * (piece.bottom - piece.top), 0.6 * main.breadth)
    is_above = main.left - 1 <= piece.left and piece.right <= main.right + 1
    return piece.gap(main) <= (4 if is_bar and is_above and main.size <= 12 else 2)


def _sides_touched(blob: Blob) -> int:
    """Count the sides of the patch that the blob touches."""
    return (blob.left == 0) + (blob.top == 0) + (blob.right == _PATCH) + (blob.bottom == _PATCH)


def crop_spot(spot: Spot, size: float) -> list[float]:
    """Crop the spot for the network, given that digits are `size` pixels tall in a patch."""
    box = spot.whole
    offsets = [(at + 0.5 - SIDE / 2) * size / DIGIT_HEIGHT for at in range(SIDE)]
    across, downs = (
        [(ends - _PATCH) / 2 + offset for offset in offsets]
        for ends in (box.left + box.right, box.top + box.bottom)
    )
    steps = [0.5 + x / _CELL for x in across]
    points = (point for y in downs for point in spot.perspective.row(steps, 0.5 + y / _CELL))
    greys = _remove_shadow(spot.image.interpolated(points), across, downs, spot.tilt)
    inks = [(spot.paper - grey) / spot.contrast for grey in greys]
    return [0.0 if ink < 0 else 1.0 if ink > 1 else ink for ink in inks]
