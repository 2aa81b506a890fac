"""Where a grid might be: the four corners of each large patch of ink."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import atan2, cos, dist, pi, sin
from typing import NamedTuple

from solver.picture.blobs import Blob, find_blobs
from solver.picture.image import Image, Point
from solver.picture.quads import Quad, could_be_square, crossing, hull, swapped

SHORTEST_SIDE = 72

_MOST_BLOBS = 16
_ALWAYS_TRIED = 3
_FEWEST_CROSSINGS = 2.4  # a 4×4 may show only its three thick lines
_MOST_POINTS = 8000
_STRIPS = 48


class Outline(NamedTuple):
    """Rival quads around one blob, worked out on demand, and whether it could be a whole grid."""

    quads: Iterator[Quad]
    looks_ruled: bool


def outlines(mask: Image) -> Iterator[Outline]:
    """Yield an outline for each of the largest blobs, the likeliest first."""
    blobs = [blob for blob in find_blobs(mask, SHORTEST_SIDE) if blob.breadth >= SHORTEST_SIDE]
    # A grid crosses each row many times, which the edge of a page does not.
    blobs.sort(key=lambda blob: -len(blob.runs) * blob.breadth)
    for rank, blob in enumerate(blobs[:_MOST_BLOBS]):
        crossings = len(blob.runs) / (blob.bottom - blob.top)
        looks_ruled = crossings >= _FEWEST_CROSSINGS and blob.size < 1.6 * blob.breadth
        if rank < _ALWAYS_TRIED or looks_ruled:
            yield Outline(_square_quads(blob), looks_ruled)


def _square_quads(blob: Blob) -> Iterator[Quad]:
    yield from (quad for quad in _quads(blob) if could_be_square(quad, SHORTEST_SIDE))


def _quads(blob: Blob) -> Iterator[Quad]:
    """Yield quads fitted to the blob's straight sides, to its hull, and to its bounding box."""
    points = [(float(x), y + 0.5) for y, start, end in blob.runs for x in (start, end)]
    points += [(x, y + 0.5) for y, start, end in blob.runs for x in range(start + 4, end, 4)]
    points = points[:: len(points) // _MOST_POINTS | 1]
    tips = hull(points)
    # Without a border the hull is an octagon, whose longest edges may be the slanting ones.
    slant = _slant(tips)
    angle = max(slant, slant + pi / 4, key=lambda each: _alignment(points, each))
    points, tips = _rotated(points, -angle), _rotated(tips, -angle)
    for outline in (points, _points_along(tips)):
        left, right = _opposite_sides(outline)
        top, bottom = (swapped(side) for side in _opposite_sides(swapped(outline)))
        pairs = ((left, top), (top, right), (right, bottom), (bottom, left))
        yield _rotated([crossing(*one, *other) for one, other in pairs], angle)
    xs, ys = zip(*tips, strict=True)
    (x0, x1), (y0, y1) = (min(xs), max(xs)), (min(ys), max(ys))
    yield _rotated([(x0, y0), (x1, y0), (x1, y1), (x0, y1)], angle)


def _slant(corners: list[Point]) -> float:
    """Return the angle, within an eighth of a turn, that the long edges have in common."""
    x = y = 0.0
    for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
        angle, weight = 4 * atan2(b[1] - a[1], b[0] - a[0]), dist(a, b) ** 2
        x, y = x + weight * cos(angle), y + weight * sin(angle)
    return atan2(y, x) / 4


def _alignment(points: list[Point], angle: float) -> int:
    """Score how closely the points crowd into lines at this angle and across it."""
    sample = _rotated(points[:: len(points) // 1500 | 1], -angle)
    tallies = [Counter(value // 6 for value in axis) for axis in zip(*sample, strict=True)]
    return sum(count**2 for tally in tallies for count in tally.values())


def _rotated(points: list[Point], angle: float) -> list[Point]:
    c, s = cos(angle), sin(angle)
    return [(x * c - y * s, x * s + y * c) for x, y in points]


def _points_along(corners: list[Point]) -> list[Point]:
    """Sample a polygon's edges about once a pixel."""
    return [
        (a[0] + (b[0] - a[0]) * step / steps, a[1] + (b[1] - a[1]) * step / steps)
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True)
        for steps in [int(dist(a, b)) + 1]
        for step in range(steps)
    ]


def _opposite_sides(points: list[Point]) -> tuple[list[Point], list[Point]]:
    """Return two points on the left side of an upright shape, and two on the right."""
    heights = [y for _, y in points]
    top = min(heights)
    strip = (max(heights) - top + 1) / _STRIPS
    strips: list[list[Point]] = [[] for _ in range(_STRIPS)]
    for point in points:
        strips[int((point[1] - top) / strip)].append(point)
    lefts, rights = ([pick(each) for each in strips if each] for pick in (min, max))
    return _best_line(lefts, strip / 3), _best_line(rights, strip / 3)


def _best_line(points: list[Point], tolerance: float) -> list[Point]:
    """Choose the two points whose line is near vertical and passes near most of the others."""
    best, most = [points[0], points[-1]], 0.0
    for (x0, y0), (x1, y1) in combinations(points[1::3], 2):
        slope = (x1 - x0) / (y1 - y0)
        if abs(slope) < 0.6:
            misses = [abs(x0 + slope * (y - y0) - x) for x, y in points]
            if (near := sum([tolerance - miss for miss in misses if miss < tolerance])) > most:
                best, most = [(x0, y0), (x1, y1)], near
    return best
