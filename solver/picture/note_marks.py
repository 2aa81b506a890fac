"""The small marks in a screenshot's empty cells, found and cut out for the network."""

from collections.abc import Collection, Generator
from typing import NamedTuple

from solver.picture.blobs import Blob, find_blobs
from solver.picture.image import Image, Point
from solver.picture.network import DIGIT_HEIGHT, SIDE
from solver.picture.screen_ink import (
    DASH_BAND,
    FAINTEST,
    PLAIN_INK,
    ink_in,
    is_outlined,
    without_lines,
)
from solver.picture.view import GridView

_EDGE_BAND = 0.08  # shares of the cell's side
_LEAST_HEIGHT = 0.085
_ADVANCES = (0.95, 0.6)  # the widest and narrowest digits in a run, for their height


class Mark(NamedTuple):
    """A blob of one cell's `ink`, which is 0 where there is only paper."""

    ink: Image
    blob: Blob

    @property
    def centre(self) -> Point:
        """The middle of its bounding box, in shares of the cell's side."""
        blob, twice = self.blob, 2 * self.ink.width
        return (blob.left + blob.right) / twice, (blob.top + blob.bottom) / twice

    @property
    def width(self) -> float:
        """The width of its bounding box, in shares of the cell's side."""
        return (self.blob.right - self.blob.left) / self.ink.width

    @property
    def height(self) -> float:
        """The height of its bounding box, in shares of the cell's side."""
        return (self.blob.bottom - self.blob.top) / self.ink.width

    def covers(self, centre: Point, reach: float) -> float:
        """Return the share of a square around `centre` that the mark fills."""
        side = self.ink.width
        left, top = (round((at - reach) * side) for at in centre)
        span = max(round(2 * reach * side), 1)
        runs = (run for run in self.blob.runs if top <= run[0] < top + span)
        return sum(max(min(b, left + span) - max(a, left), 0) for _, a, b in runs) / span**2

    def splits(self) -> list[list["Mark"]]:
        """List the ways to cut the mark into digits that stand side by side."""
        ratio = self.width / self.height
        fewest, most = (max(round(ratio / advance), 1) for advance in _ADVANCES)
        return [self.split(count) for count in range(fewest, max(most * (ratio > 0.85), 1) + 1)]

    def split(self, count: int) -> list["Mark"]:
        """Cut the mark into `count` parts, at the faintest columns near the even cuts."""
        if count == 1:
            return [self]
        runs, left, top, right, bottom = self.blob
        side, step = self.ink.width, (right - left) / count

        def cost(x: int, even: float) -> float:
            column = self.ink.pixels[top * side + x : bottom * side : side]
            return (sum(column) + PLAIN_INK) * (1 + 2 * abs(x + 0.5 - even) / step)

        cuts = [left]
        for even in (left + step * at for at in range(1, count)):
            places = range(int(even - 0.35 * step), int(even + 0.35 * step) + 1)
            cuts.append(min((cost(x, even), x) for x in places)[1])
        parts = (
            [(y, max(a, start), min(b, end)) for y, a, b in runs if max(a, start) < min(b, end)]
            for start, end in zip(cuts, [*cuts[1:], right], strict=True)
        )
        return [Mark(self.ink, Blob.of(part)) for part in parts if part]

    def picture(self) -> Image:
        """Crop the mark with a blank margin. Copies of one digit often give equal crops."""
        _, left, top, right, bottom = self.blob
        side, width = self.ink.width, right - left + 4
        starts = range(top * side, bottom * side, side)
        rows = (b"\0\0" + self.ink.pixels[at + left : at + right] + b"\0\0" for at in starts)
        margin = bytes(2 * width)
        return Image(margin + b"".join(rows) + margin, width, bottom - top + 4)


def network_crop(picture: Image) -> list[float]:
    """Scale a mark's picture to the network's input."""
    scale, peak = (picture.height - 4.3) / DIGIT_HEIGHT, 0.85 * max(picture.pixels)
    offsets = [(at + 0.5 - SIDE / 2) * scale for at in range(SIDE)]
    points = [(picture.width / 2 + x, picture.height / 2 + y) for y in offsets for x in offsets]
    return [min(ink / peak, 1.0) for ink in picture.interpolated(points)]


def find_marks(
    view: GridView, cells: Collection[int], totals: Collection[int]
) -> Generator[None, None, tuple[dict[int, list[Mark]], set[int]]]:
    """Return the marks that may be notes, by cell, and the cells where one may be missed.

    `totals` are the cells that hold a cage's total.
    """
    inks = {cell: ink_in(view, cell) for cell in cells}
    is_caged = bool(totals) or sum(map(is_outlined, inks.values())) > len(cells) / 4
    yield None
    inks = {cell: without_lines(ink) for cell, ink in inks.items()}
    peaks = {cell: max(ink.pixels) for cell, ink in inks.items()}
    ripple = max(PLAIN_INK, 0.27 * max(peaks.values(), default=0))  # that JPEG leaves by a line
    plain = sorted(peak for peak in peaks.values() if peak >= ripple) or [255]
    usual = plain[len(plain) // 4]
    found, unsure = {}, set()
    for count, (cell, ink) in enumerate(inks.items()):
        if count % 20 == 0:
            yield None
        # A highlighted note may be far stronger than those beside it.
        least = max(0.33 * min(peaks[cell], 1.2 * usual), 0.2 * max(peaks[cell], usual), FAINTEST)
        if peaks[cell] > 1.5 * least:
            marks = _marks(ink, least)
            if faint := _fainter_marks(marks, max(0.55 * least, FAINTEST)):
                unsure.add(cell)
            found[cell] = marks + faint
    for cell, marks in found.items():
        kept = [mark for mark in marks if not (is_caged and _is_dash(mark))]
        if cell in totals:
            total = _total_marks(kept)
            kept = [mark for mark in kept if mark not in total]
        elif is_caged and not totals and _total_marks(kept):  # or the outline may be a tile's rim
            unsure.add(cell)
        found[cell] = [
            mark for mark in kept if mark.height >= _LEAST_HEIGHT and not _is_corner(mark)
        ]
    return {cell: marks for cell, marks in found.items() if marks}, unsure


def _marks(ink: Image, least: float) -> list[Mark]:
    blobs = find_blobs(ink.above(int(least)))
    # On a disc, the paper that shows in the corners passes for ink.
    corners = [blob for blob in blobs if _fills_corner(blob, ink.width)]
    if len(corners) > 2:
        blobs = [blob for blob in blobs if blob not in corners]
    marks = (Mark(ink, blob) for blob in _merge_pieces(blobs, ink.width))
    return [mark for mark in marks if not _is_near_side(mark, _EDGE_BAND)]


def _fills_corner(blob: Blob, side: int) -> bool:
    gap = max(min(blob.left, side - blob.right), min(blob.top, side - blob.bottom))
    return gap <= 0.12 * side and blob.breadth >= 0.22 * side


def _fainter_marks(marks: list[Mark], least: float) -> list[Mark]:
    """Find more marks as tall as these, which only a lower threshold shows."""
    tall = [mark for mark in marks if mark.height >= _LEAST_HEIGHT]
    return [
        mark
        for mark in (_marks(tall[0].ink, least) if tall else ())
        if mark.height >= 0.8 * max(other.height for other in tall)
        and mark.width >= 0.4 * mark.height
        and all(mark.blob.gap(other.blob) > 0 for other in tall)
    ]


def _merge_pieces(blobs: list[Blob], side: int) -> list[Blob]:
    """Merge the blobs that are pieces of one thin digit."""
    whole: list[Blob] = []
    for blob in sorted(blobs, key=lambda blob: -blob.size):
        for at, other in enumerate(whole):
            if blob.gap(other) <= 1 + (other.size < 0.14 * side) and other.size < 0.5 * side:
                both = Blob.of(other.runs + blob.runs)
                is_stacked = min(blob.right, other.right) > max(blob.left, other.left)
                if is_stacked and (both.size <= 0.27 * side or both.size == other.size):
                    whole[at] = both
                    break
        else:
            whole.append(blob)
    return whole


def _is_near_side(mark: Mark, band: float) -> bool:
    """Tell whether all of the mark lies within `band` of one of the cell's sides."""
    _, left, top, right, bottom = mark.blob
    side = mark.ink.width
    return min(right, bottom, side - left, side - top) <= band * side


def _is_dash(mark: Mark) -> bool:
    is_thin = mark.blob.breadth <= max(0.045 * mark.ink.width, 2)
    return (is_thin and _is_near_side(mark, DASH_BAND)) or _is_corner(mark, 0.2)


def _is_corner(mark: Mark, band: float = 0.15) -> bool:
    """Tell whether all of the mark lies in a corner, as an outline's bend or a tile's does."""
    _, left, top, right, bottom = mark.blob
    side = mark.ink.width
    return max(min(right, side - left), min(bottom, side - top)) <= band * side


def _total_marks(marks: list[Mark]) -> list[Mark]:
    """Pick out the digits of a cage's total, which start at the very top left."""
    tall = [mark for mark in marks if mark.height >= _LEAST_HEIGHT]
    first = min(tall, key=lambda mark: mark.blob.left + mark.blob.top, default=None)
    if not first or max(first.blob.left, first.blob.top) > 0.22 * first.ink.width:
        return []
    reach = 0.4 * first.height * first.ink.width
    return [
        mark
        for mark in tall
        if mark.blob.gap(first.blob) <= reach and abs(mark.blob.top - first.blob.top) <= reach / 2
    ]
