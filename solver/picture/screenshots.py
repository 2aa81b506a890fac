"""Telling a screenshot from paper: a program's lines follow the pixels, and its paper is even."""

from collections.abc import Sequence
from operator import sub
from statistics import median_low

from solver.picture.image import Image, Point
from solver.picture.lattice import Lattice
from solver.picture.quads import Perspective

_MOST_SKEW = 0.025  # the lattice itself may be out by a few pixels
_LEAST_EDGE = 3  # in greys
_LARGE_CELL = 40


def is_screenshot(grey: Image, lattice: Lattice) -> bool:
    """Tell whether the grid was drawn by a program, with no camera or scanner between."""
    corners = lattice.corners
    for at in range(4):
        shorter, longer = sorted(map(abs, map(sub, corners[at], corners[at - 1])))
        if shorter > _MOST_SKEW * longer:
            return False
    straight = _straightness(grey, lattice)
    # No scan is true to a pixel over a large grid, so there a theme may have a texture.
    if straight >= 0.9 and lattice.least_cell_side >= _LARGE_CELL:
        return True
    if straight < 0.6:
        return False
    samples = _samples(grey, lattice)
    is_light_ink = sum(each[0] + each[-1] - 2 * median_low(each) for each in samples) > 0
    if straight >= 0.8:
        return is_light_ink or _evenness(samples) >= 0.4
    return _evenness(samples) >= 0.9


def _straightness(grey: Image, lattice: Lattice) -> float:
    """Return the share of inner lines whose edge is in the same row of pixels at both ends."""
    nodes, reach = lattice.nodes, max(round(lattice.least_cell_side / 8), 2)
    verdicts = []
    for line in [*nodes[1:-1], *list(zip(*nodes, strict=True))[1:-1]]:
        axis = int(abs(line[0][1] - line[-1][1]) > abs(line[0][0] - line[-1][0]))
        place = round(median_low(node[1 - axis] for node in line))
        across = range(place - reach, place + reach + 1)
        # A highlighted cell has edges of its own, so the next cells get a say too.
        pairs = [
            (
                _edges(grey, axis, line[at:], across),
                _edges(grey, axis, line[::-1][at:], across),
            )
            for at in range(1 + (len(line) > 5))
        ]
        if seen := [near[0] == far[0] or near[1] == far[1] for near, far in pairs if near and far]:
            verdicts.append(any(seen))
    return sum(verdicts) / max(len(verdicts), 2)


def _edges(
    image: Image, axis: int, nodes: Sequence[Point], across: range
) -> tuple[int, int] | None:
    """Find where the grey falls and rises most, across the line between the first two nodes."""
    limits, strides = (image.width, image.height), (1, image.width)
    low, high = sorted(end[axis] for end in nodes[:2])
    start, stop = round(0.75 * low + 0.25 * high), round(0.25 * low + 0.75 * high)
    if not 0 <= start < stop <= limits[axis] or across[0] < 0 or across[-1] >= limits[1 - axis]:
        return None
    step = strides[axis]
    firsts = (at * strides[1 - axis] for at in across)
    sums = [sum(image.pixels[at + start * step : at + stop * step : step]) for at in firsts]
    rises = list(map(sub, sums[1:], sums))
    if max(map(abs, rises)) < _LEAST_EDGE * (stop - start):
        return None
    return rises.index(min(rises)), rises.index(max(rises))


def _samples(grey: Image, lattice: Lattice) -> list[list[int]]:
    """Sample greys from all over each cell, and sort each cell's."""
    steps = [0.15 + 0.14 * at for at in range(6)]
    return [
        sorted(grey.nearest(point for y in steps for point in square.row(steps, y)))
        for square in (Perspective(lattice.cell(cell)) for cell in lattice.cells)
    ]


def _evenness(samples: list[list[int]]) -> float:
    """Return the share of cells that are largely one of the three commonest paper greys."""
    papers = []
    for greys in samples:
        paper = greys[len(greys) // 2]
        if sum(abs(grey - paper) <= 2 for grey in greys) >= 0.4 * len(greys):
            papers.append(paper)
    return sum(sorted(map(papers.count, set(papers)))[-3:]) / len(samples)
