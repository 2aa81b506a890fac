"""The lines of a straightened grid: how many there are, and where each one runs."""

from array import array
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from solver.picture.image import Image
from solver.picture.quads import Perspective, Quad, crossing, swapped
from solver.picture.warp import warp

CELL = 30
BEND = 7  # how far a line may stray from its even place

_MARGIN = 24
_PAST_BORDER = 9  # the margin's rows nearer than this may still be on a thick border
_RIDGE_REACH = 4
_RIDGE_DEPTHS = (2, 4, 10, 24)
_STANDS_OUT = 18
_COUNTED_SIZES = (*range(4, 17), 18, 20, 25)
_LINE_SHARE = 0.55  # a line seen for less of its length counts against a size

Profile = Sequence[int]
"""How much line there is at each place across a band of cells."""

Ends = tuple[int, int]
"""The places of the first line and the last."""


class Rulings(NamedTuple):
    """The lines that run one way: a profile for each band of cells, and for the two margins."""

    bands: list[Profile]
    margins: tuple[Profile, Profile]

    @property
    def size(self) -> int:
        """The number of bands."""
        return len(self.bands)

    def to_unit(self, place: float) -> float:
        """Convert a position in a profile to a share of the grid's side."""
        return (place + 0.5 - _MARGIN) / (self.size * CELL)

    @property
    def halves(self) -> tuple[list[Profile], list[Profile]]:
        """The first bands and the last, which tell how the lines lean."""
        half = self.size // 2
        return self.bands[:half], self.bands[-half:]


def straighten(image: Image, perspective: Perspective, size: int) -> tuple[Rulings, Rulings]:
    """Warp a grid of this size flat, and return its vertical and its horizontal rulings."""
    side = size * CELL + 2 * _MARGIN
    steps = [(at + 0.5 - _MARGIN) / (size * CELL) for at in range(side)]
    flat = warp(image, perspective, steps)
    return _rulings(flat), _rulings(flat.transposed())


def _rulings(flat: Image) -> Rulings:
    side, depth = flat.width, _MARGIN - _PAST_BORDER
    rows = [int.from_bytes(row) for row in flat.ridges(_RIDGE_REACH, _RIDGE_DEPTHS).rows()]
    bands = [sum(rows[at : at + CELL]) for at in range(_MARGIN, side - _MARGIN, CELL)]
    first, last = (sum(part) * (CELL // depth) for part in (rows[:depth], rows[-depth:]))
    return Rulings(
        [band.to_bytes(side) for band in bands], (first.to_bytes(side), last.to_bytes(side))
    )


def count_cells(upright: Rulings, level: Rulings) -> tuple[int, Quad] | None:
    """Find the size whose even lines fit best, and its corners in the unit square, or None."""
    halves = [*upright.halves, *level.halves]
    tallies = [_tally(half) for half in halves]
    best, most = None, 0.0
    for size in _COUNTED_SIZES:
        combs = [_count_comb(tally, size) for tally in tallies]
        scores = [score / len(halves[0]) - _LINE_SHARE * (size - 1) for score, _ in combs]
        if (score := min(sum(scores[:2]), sum(scores[2:]))) > most:
            best, most = (size, _quad(upright, [ends for _, ends in combs])), score
    return best


def _tally(bands: list[Profile]) -> bytes:
    """Count, at each position, the bands that have a line close by."""
    side, total = len(bands[0]), 0
    for band in bands:
        peaks = int.from_bytes(bytes([stands_out(band, at) for at in range(5, side - 5)])) << 40
        total += peaks | peaks << 8 | peaks >> 8 | peaks << 16 | peaks >> 16
    return total.to_bytes(side)


def _count_comb(tally: bytes, size: int) -> tuple[int, Ends]:
    """Fit even lines to a tally, and return their score and ends. Borders don't count."""
    side, lanes = len(tally), int.from_bytes(tally, "little")
    best, most = (0, (0, 0)), (-1, 0)
    # With a whole cell of room outside the outline, its border could pass for an inner line.
    start = max(_MARGIN - side // size // 2, 0)
    for span in range(side * 2 // 3, side - 2 * start, 3):
        total = sum([lanes >> 8 * (span * line // size) for line in range(1, size)])
        scores = total.to_bytes(side, "little")[start : side - start - span]
        score = max(scores)
        # Of equal combs, the one with most room to move is the best centred on the lines.
        if (rank := (score, scores.count(score))) > most:
            first = start + (scores.index(score) + scores.rindex(score)) // 2
            best, most = (score, (first, first + span)), rank
    return best


def find_corners(upright: Rulings, level: Rulings) -> Quad:
    """Return the corners, in the unit square, of the evenly spaced lines that fit best."""
    return _quad(upright, [_comb(half, upright.size) for half in (*upright.halves, *level.halves)])


def _quad(rulings: Rulings, ends: list[Ends]) -> Quad:
    """Intersect the four borders, given their ends in the top, bottom, left and right halves."""
    near = rulings.size // 2 / rulings.size / 2
    left, right, top, bottom = (
        [(rulings.to_unit(one), near), (rulings.to_unit(other), 1 - near)]
        for pair in (ends[:2], ends[2:])
        for one, other in zip(*pair, strict=True)
    )
    top, bottom = swapped(top), swapped(bottom)
    pairs = ((left, top), (top, right), (right, bottom), (bottom, left))
    return [crossing(*one, *other) for one, other in pairs]


def _comb(bands: list[Profile], size: int) -> Ends:
    """Fit evenly spaced lines to the bands, and return the positions of the first and last."""
    side = len(bands[0])
    total = int.from_bytes(array("I", map(sum, zip(*bands, strict=True))), "little")
    smooth = total + (total >> 32) + (total << 32)
    # A box's lines settle which ten are the grid's.
    weights = [3 if size == 9 and line in (3, 6) else 2 for line in range(size + 1)]
    weighted = {weight: weight * smooth for weight in set(weights)}
    best = (0, _MARGIN, size * CELL)
    for span in range(size * CELL * 2 // 3, side, 2):
        teeth = [weighted[w] >> 32 * round(span * line / size) for line, w in enumerate(weights)]
        scores = array("I", sum(teeth).to_bytes(4 * side + 4, "little")[: 4 * (side - span)])
        if (score := max(scores)) > best[0]:
            best = (score, scores.index(score), span)
    _, first, span = best
    return first, first + span


def follow(rulings: Rulings) -> list[list[int]]:
    """Return each line's position in each band. An undrawn border is extrapolated."""
    size = rulings.size
    paths = [_track(rulings.bands, line) for line in range(size + 1)]
    for border, near, far in ((0, 1, size - 1), (size, size - 1, 1)):
        if not is_drawn(rulings, paths[border]):
            pairs = zip(paths[near], paths[far], strict=True)
            paths[border] = [round(a + (a - b) / (size - 2)) for a, b in pairs]
    return paths


def _track(bands: list[Profile], line: int) -> list[int]:
    """Find the line's path through the bands with the most ink and the fewest bends."""
    even = _MARGIN + line * CELL
    places = range(even - BEND, even + BEND + 1)
    scores, history = [0.0] * len(places), []
    for band in bands:
        history.append(padded := [-inf, -inf, *scores, -inf, -inf])
        scores = [
            max(a - 80, b - 20, c, d - 20, e - 80)
            + band[place]
            + (band[place - 1] + band[place + 1]) / 2
            - 2 * abs(place - even)
            for place, a, b, c, d, e in zip(places, *(padded[at:] for at in range(5)), strict=False)
        ]
    path = [scores.index(max(scores))]
    for padded in history[:0:-1]:
        at = path[-1]
        path.append(at + max((padded[at + 2 + by] - 20 * by**2, by) for by in range(-2, 3))[1])
    return [places[at] for at in reversed(path)]


def has_lines_midway(rulings: Rulings) -> bool:
    """Tell whether lines run through the cells too, as in a grid of twice the size."""
    middles = range(_MARGIN + CELL // 2, _MARGIN + rulings.size * CELL, CELL)
    crossed = [max(band[at - 2 : at + 3]) > 2.8 * CELL for band in rulings.bands for at in middles]
    return sum(crossed) > len(crossed) / 3


def is_drawn(rulings: Rulings, path: list[int]) -> bool:
    """Tell whether a line is seen along most of the path."""
    return sum(map(stands_out, rulings.bands, path)) >= 0.75 * rulings.size


def stands_out(profile: Profile, place: int) -> bool:
    """Tell whether the profile has a line's peak at this position."""
    return profile[place] - _STANDS_OUT > max(profile[place - 5], profile[place + 5])
