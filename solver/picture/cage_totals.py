"""Read cage totals from the top left corners of cells. They share one size and position."""

from collections.abc import Collection, Generator
from itertools import product
from math import prod
from statistics import median
from typing import NamedTuple

from solver.picture.blobs import Blob, find_blobs
from solver.picture.image import Image
from solver.picture.network import ZERO, classify_glyphs
from solver.picture.note_marks import Mark, network_crop
from solver.picture.quads import Perspective
from solver.picture.view import GridView

_CELL = 90  # pixels, as are the other lengths
_WIDTH, _HEIGHT = 56, 44
_HEIGHTS = range(9, 29)  # of a digit
_LATEST_START = 23
_LINE_BAND = 15
_FAINTEST = 20  # greys
_INK_SHARES = (0.45, 0.62)  # the second separates digits that blur has joined to a line
_STRAY = 0.02  # the odds that something as tall as a digit is no part of the total
_BATCH = 24


class Total(NamedTuple):
    """The chance of each number, and its left, top, right and bottom as shares of the cell."""

    chances: dict[int, float]
    box: tuple[float, ...]


class _TextLine(NamedTuple):
    """The usual left, top and height of a total's first digit."""

    left: float
    top: float
    height: float

    def fits(self, blob: Blob) -> bool:
        misses = (blob.left - self.left, blob.top - self.top, blob.bottom - self.top - self.height)
        return max(map(abs, misses)) <= 2


def read_totals(
    view: GridView, cells: Collection[int], others: Collection[int] = ()
) -> Generator[None, None, dict[int, Total]]:
    """Read the totals in `cells`, and any in `others` that have the same size and position."""
    corners = {}
    for count, cell in enumerate([*cells, *others]):
        if count % 12 == 0:
            yield None
        corners[cell] = _corner_ink(view, cell)
    blobs = {
        cell: [_digit_blobs(ink, share) for share in _INK_SHARES] for cell, ink in corners.items()
    }
    firsts = [first for cell in cells if (first := _first_digit(blobs[cell]))]
    if not firsts or 3 * len(firsts) < len(cells):
        return {}
    usual = _TextLine(
        *map(median, zip(*((b.left, b.top, b.bottom - b.top) for b in firsts), strict=True))
    )
    yield None
    pieces = {cell: _total_marks(corners[cell], blobs[cell], usual) for cell in corners}
    for cell in others:
        if pieces[cell] and not usual.fits(pieces[cell][0].blob):
            del pieces[cell]
    pieces = _clip_long_totals(pieces, usual)
    ways = {cell: _segmentations(marks) for cell, marks in pieces.items() if marks}
    pictures = list({mark.picture() for each in ways.values() for way, _ in each for mark in way})
    answers: dict[Image, list[float]] = {}
    for at in range(0, len(pictures), _BATCH):
        yield None
        batch = pictures[at : at + _BATCH]
        answers.update(zip(batch, classify_glyphs(list(map(network_crop, batch))), strict=True))
    totals = {}
    for cell, each in ways.items():
        chances: dict[int, float] = {}
        for way, odds in each:
            numbers = _number_chances([answers[mark.picture()] for mark in way])
            for number, chance in numbers.items():
                chances[number] = max(chances.get(number, 0), odds * chance)
        box = Blob.of([run for mark in pieces[cell] for run in mark.blob.runs])[1:]
        totals[cell] = Total(chances, tuple(end / _CELL for end in box))
    return totals


def _corner_ink(view: GridView, cell: int) -> Image:
    """Cut out a cell's top left corner as distances from the paper, without the grid lines."""
    square, steps = (
        Perspective(view.lattice.cell(cell)),
        [(at + 0.5) / _CELL for at in range(_WIDTH)],
    )
    points = [point for down in steps[:_HEIGHT] for point in square.row(steps, down)]
    greys = bytes(map(int, view.grey.interpolated(points)))
    paper = sorted(greys[6 * _WIDTH :: 5])[(_HEIGHT - 6) * _WIDTH // 10]
    ink = Image(greys, _WIDTH, _HEIGHT).distances_from(paper)
    return _without_lines(_without_lines(ink).transposed()).transposed()


def _without_lines(ink: Image) -> Image:
    rows = ink.rows()
    for at, row in enumerate(rows[:_LINE_BAND]):
        line = sorted(row)[len(row) * 2 // 3]
        # A line that is broken at a total is left; a total printed over a fainter line is kept.
        if min(row[_LINE_BAND - 2 :]) > max(_FAINTEST, line) / 2:
            rows[at] = bytes([grey * (grey > 1.8 * line + _FAINTEST) for grey in row])
    return ink._replace(pixels=b"".join(rows))


def _mask(ink: Image, share: float) -> Image:
    peak = max(b"".join(row[8:30] for row in ink.rows()[9:26]))
    return ink.above(int(max(share * peak, _FAINTEST)))


def _digit_blobs(ink: Image, share: float) -> list[Blob]:
    """Find the blobs that are tall and high enough to be digits, from left to right."""
    return sorted(
        (
            blob
            for blob in find_blobs(_mask(ink, share))
            if blob.bottom - blob.top in _HEIGHTS and blob.top <= _LATEST_START
        ),
        key=lambda blob: blob.left,
    )


def _first_digit(tries: list[list[Blob]]) -> Blob | None:
    """Find a total's first digit, skipping thinner dashes and shorter outline corners."""
    for blobs in tries:
        early = [(blob, blob.bottom - blob.top) for blob in blobs if blob.left <= _LATEST_START]
        shaped = [(b, height) for b, height in early if 0.28 <= (b.right - b.left) / height <= 1.8]
        for blob, height in shaped:
            if height >= 0.85 * max(height for _, height in shaped):
                return blob
    return None


def _total_marks(ink: Image, tries: list[list[Blob]], usual: _TextLine) -> list[Mark]:
    """Find up to three marks on the totals' text line, without the dashes that touch them."""
    tops = [
        blob.top
        for blobs in tries
        for blob in blobs
        if abs(blob.bottom - blob.top - usual.height) <= 0.12 * usual.height + 0.5
        and abs(blob.top - usual.top) <= 6
        and blob.left <= usual.left + usual.height
    ]
    top = tops[0] if tops else round(usual.top)
    bottom = min(top + round(usual.height) + 1, _HEIGHT)
    top = max(top - 1, 0)
    rows = _mask(ink, 0.4).rows()[top:bottom]
    start = max(round(usual.left - 0.25 * usual.height), 0)
    band = Image(b"".join(bytes(start) + row[start:] for row in rows), _WIDTH, len(rows))
    pieces: list[Blob] = []
    for blob in _merge_stacked(find_blobs(band)):
        blob = _trim_tail(blob, usual.height)
        reach = pieces[-1].right + 0.7 * usual.height if pieces else usual.left + 0.5 * usual.height
        is_outline = blob.breadth < 0.3 * usual.height and blob.left + blob.right < 2 * usual.left
        if blob.bottom - blob.top >= 0.72 * usual.height and blob.left <= reach and not is_outline:
            pieces.append(blob)
    # A mark's picture is cut from a square.
    square = Image(ink.pixels.ljust(_WIDTH**2, b"\0"), _WIDTH, _WIDTH)
    return [
        Mark(square, Blob.of([(y + top, left, right) for y, left, right in blob.runs]))
        for blob in pieces[:3]
    ]


def _clip_long_totals(pieces: dict[int, list[Mark]], usual: _TextLine) -> dict[int, list[Mark]]:
    """Clip a total that runs into its cell's large digit where other two-digit totals end."""
    ends = {cell: marks[-1].blob.right for cell, marks in pieces.items() if marks}
    widest = usual.left + 2 * usual.height
    pairs = [end for end in ends.values() if usual.left + usual.height < end <= widest]
    if not pairs:
        return pieces
    stop = round(median(pairs))

    def cut(mark: Mark) -> Mark:
        runs = [(y, left, min(right, stop)) for y, left, right in mark.blob.runs if left < stop]
        return Mark(mark.ink, Blob.of(runs))

    return pieces | {
        cell: [cut(mark) for mark in pieces[cell] if mark.blob.left < stop - 0.3 * usual.height]
        for cell, end in ends.items()
        if end > widest
    }


def _merge_stacked(blobs: list[Blob]) -> list[Blob]:
    """Merge the stacked pieces of broken digits, and return the blobs from left to right."""
    whole: list[Blob] = []
    for blob in sorted(blobs, key=lambda blob: blob.left):
        if whole and blob.left + blob.right < 2 * whole[-1].right:
            whole[-1] = Blob.of(whole[-1].runs + blob.runs)
        else:
            whole.append(blob)
    return whole


def _trim_tail(blob: Blob, height: float) -> Blob:
    """Remove a long thin tail on the right, which belongs to the cage's outline."""
    depths = [0] * _WIDTH
    for _, left, right in blob.runs:
        for x in range(left, right):
            depths[x] += 1
    end = max((x + 1 for x, depth in enumerate(depths) if depth > 0.25 * height), default=0)
    if not end or blob.right - end < 0.3 * height:
        return blob
    return Blob.of([(y, left, min(right, end + 1)) for y, left, right in blob.runs if left < end])


def _segmentations(marks: list[Mark]) -> list[tuple[list[Mark], float]]:
    """List the ways to take one or two digits from the marks, each with its odds."""
    ways = []
    for first in range(min(len(marks), 2)):
        for last in range(first, len(marks)):
            odds = _STRAY ** (len(marks) - (last + 1 - first))
            for parts in product(*map(_splits, marks[first : last + 1])):
                way = [mark for part in parts for mark in part]
                ways.append((way, odds))
    return [(way, odds) for way, odds in ways if len(way) <= 2]


def _splits(mark: Mark) -> list[list[Mark]]:
    ratio = mark.width / mark.height
    return [mark.split(count) for count, fits in ((1, ratio < 1.05), (2, ratio > 0.8)) if fits]


def _number_chances(answers: list[list[float]]) -> dict[int, float]:
    digits = [dict(enumerate([answer[ZERO], *answer[1:10]])) for answer in answers]
    return {
        int("".join(map(str, number))): prod(map(dict.__getitem__, digits, number))
        for number in product(range(1, 10), *[range(10)] * (len(answers) - 1))
    }
