"""Quadrilaterals, and the perspective that maps a square onto one."""

from collections.abc import Iterable, Sequence
from math import dist

from solver.picture.image import Point

Quad = Sequence[Point]
"""Four corners, clockwise on the screen."""


def turn(a: Point, b: Point, c: Point) -> float:
    """Return twice the triangle's area, positive if its corners run clockwise on the screen."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def sides(quad: Quad) -> list[float]:
    """Return the length of each side."""
    return [dist(quad[at - 1], quad[at]) for at in range(4)]


def could_be_square(quad: Quad, shortest: float) -> bool:
    """Tell whether a square could look like this: convex, with no sharp corner or tiny side."""
    lengths = sides(quad)
    return min(lengths) >= max(shortest, max(lengths) / 4) and all(
        turn(quad[at - 2], quad[at - 1], quad[at]) > 0.3 * lengths[at - 1] * lengths[at]
        for at in range(4)
    )


def centre(quad: Quad) -> Point:
    """Return the mean of the corners."""
    return sum(x for x, _ in quad) / 4, sum(y for _, y in quad) / 4


def area(quad: Quad) -> float:
    """Return the area of a convex quad."""
    return (turn(*quad[:3]) + turn(quad[0], *quad[2:])) / 2


def encloses(quad: Quad, point: Point) -> bool:
    """Tell whether the point is inside a convex quad."""
    return all(turn(quad[at - 1], quad[at], point) >= 0 for at in range(4))


def crossing(a: Point, b: Point, c: Point, d: Point) -> Point:
    """Intersect the line through a and b with that through c and d. Return `a` if parallel."""
    before, after = turn(c, d, a), turn(c, d, b)
    share = before / (before - after) if before != after else 0
    return a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])


def swapped(points: Iterable[Point]) -> list[Point]:
    """Return the points with x and y exchanged."""
    return [(y, x) for x, y in points]


def hull(points: Iterable[Point]) -> list[Point]:
    """Return the corners of the convex hull, clockwise."""
    ordered = sorted(points)
    corners: list[Point] = []
    for sweep in (ordered, ordered[::-1]):
        chain: list[Point] = []
        for point in sweep:
            while len(chain) > 1 and turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        corners += chain[:-1]
    return corners


class Perspective:
    """Maps the unit square onto a convex quad, with (0, 0) at its first corner."""

    def __init__(self, quad: Quad) -> None:
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = quad
        skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
        base = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
        g = (skew_x * (y3 - y2) - skew_y * (x3 - x2)) / base
        h = (skew_y * (x1 - x2) - skew_x * (y1 - y2)) / base
        self._x = (x1 - x0 + g * x1, x3 - x0 + h * x3, x0)
        self._y = (y1 - y0 + g * y1, y3 - y0 + h * y3, y0)
        self._depth = (g, h)

    def row(self, across: Sequence[float], down: float) -> list[Point]:
        """Map several points at one height in the square into the quad."""
        (a, b, c), (d, e, f), (g, h) = self._x, self._y, self._depth
        x, y, depth = b * down + c, e * down + f, h * down + 1
        return [((a * u + x) / (w := g * u + depth or 1), (d * u + y) / w) for u in across]

    def point(self, across: float, down: float) -> Point:
        """Map one point of the square into the quad."""
        return self.row([across], down)[0]
