"""From a rough outline to the grid's size and the points where its lines cross."""

from collections.abc import Generator
from itertools import pairwise
from math import dist
from statistics import median
from typing import NamedTuple

from solver.picture.grid_lines import (
    BEND,
    CELL,
    Rulings,
    count_cells,
    find_corners,
    follow,
    has_lines_midway,
    is_drawn,
    stands_out,
    straighten,
)
from solver.picture.image import Image
from solver.picture.lattice import SIZES, Lattice
from solver.picture.outline import SHORTEST_SIDE
from solver.picture.quads import Perspective, Quad, could_be_square

_MOST_WARPS = 3
_MOST_MOVES = 2
_HOPELESS = 0.15
_WORTH_MOVING = 0.6
_MOST_UNEVEN = 1.35
_RUNS_ON = 0.7
_UNRULED = 0.25  # of the next band's strength
_WITH_UNRULED_BAND = 0.85
_UNIT_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))


class _Fit(NamedTuple):
    """`growth` is how many cells the ruling says to add at the left, right, top and bottom."""

    lattice: Lattice
    growth: list[int]
    perspective: Perspective
    rulings: tuple[Rulings, Rulings]

    @property
    def is_complete(self) -> bool:
        return self.lattice.clear and not any(self.growth)


def fit_lattices(image: Image, quad: Quad, size: int) -> Generator[None, None, list[Lattice]]:
    """Fit lattices to the dark lines in or near the quad, of this size or a likelier one."""
    first = _trace(image, quad, size)
    yield None
    found = []
    if size != 9 or not first.is_complete or has_lines_midway(first.rulings[0]):
        rulings = first.rulings if size == 9 else straighten(image, first.perspective, 9)
        counted, corners = count_cells(*rulings) or (size, quad)
        closer = [first.perspective.point(*corner) for corner in corners]
        if counted != size and could_be_square(closer, SHORTEST_SIDE):
            other = yield from _refine(image, _trace(image, closer, counted))
            found += yield from _move(image, other)
            # Every second line of a finer grid would make a clear lattice too.
            finer, coarser = counted > size + 2, counted < size - 2 and first.lattice.seen < 0.5
            if other.is_complete and (finer or coarser):
                return found
    expected = yield from _refine(image, first)
    return found + (yield from _move(image, expected))


def lines_run_on(image: Image, lattice: Lattice) -> bool:
    """Tell whether the picture's lines continue past the lattice, both across and down."""
    return _trace(image, lattice.corners, lattice.size).lattice.partial


def _move(image: Image, fit: _Fit) -> Generator[None, None, list[Lattice]]:
    """Shift the lattice to where the lines really end; it may fit as well one cell over."""
    found = [fit.lattice]
    for _ in range(_MOST_MOVES):
        left, right, top, bottom = fit.growth
        size = fit.lattice.size
        if fit.lattice.seen < _WORTH_MOVING or not any(fit.growth) or left + right != top + bottom:
            break
        perspective = Perspective(fit.lattice.corners)
        across, downs = [-left / size, 1 + right / size], [-top / size, 1 + bottom / size]
        quad = perspective.row(across, downs[0]) + perspective.row(across[::-1], downs[1])
        if size + left + right < min(SIZES) or not could_be_square(quad, SHORTEST_SIDE):
            break
        moved = yield from _refine(image, _trace(image, quad, size + left + right))
        if min(fit.growth) < 0 and moved.lattice.seen > fit.lattice.seen:
            found.pop()
        found.append(moved.lattice)
        fit = moved
    return found


def _refine(image: Image, first: _Fit) -> Generator[None, None, _Fit]:
    """Straighten and trace the grid again while its corners move, and return the best fit."""
    fits, size = [first], first.lattice.size
    while len(fits) < _MOST_WARPS and fits[-1].lattice.seen >= _HOPELESS * len(fits):
        yield None
        found = find_corners(*fits[-1].rulings)
        quad = [fits[-1].perspective.point(*corner) for corner in found]
        moved = max(map(dist, found, _UNIT_SQUARE)) * size * CELL
        if moved < BEND - 2 or not could_be_square(quad, SHORTEST_SIDE):
            break
        fits.append(_trace(image, quad, size))
    return max(reversed(fits), key=lambda fit: fit.lattice.seen)


def _trace(image: Image, quad: Quad, size: int) -> _Fit:
    """Follow the lines of a grid of this size in the quad, and measure how much of them shows."""
    perspective = Perspective(quad)
    upright, level = straighten(image, perspective, size)
    columns, rows = follow(upright), follow(level)

    def at_node(path: list[int], node: int) -> float:
        return upright.to_unit((path[max(node - 1, 0)] + path[min(node, size - 1)]) / 2)

    nodes = [
        [perspective.point(at_node(columns[x], y), at_node(rows[y], x)) for x in range(size + 1)]
        for y in range(size + 1)
    ]
    across, down = _shares_seen(level, rows), _shares_seen(upright, columns)
    seen = min(sum(shares[1:-1]) for shares in (across, down)) / size
    crossed = size != 9 and has_lines_midway(upright) and has_lines_midway(level)
    if crossed or not (_is_even(columns) and _is_even(rows)):
        seen /= 2  # In a finer grid there is a line near any place.
    runs_on = [shares[end] >= _RUNS_ON for shares in (across, down) for end in (0, -1)]
    unruled = [*_unruled_ends(level, rows), *_unruled_ends(upright, columns)]
    if any(unruled):
        seen = min(seen, _WITH_UNRULED_BAND)
    # Past the picture's edge its last pixels repeat, which only shows that the lines reach it.
    out = 0.7 / size
    beyond = ((-out, 0.5), (1 + out, 0.5), (0.5, -out), (0.5, 1 + out))
    in_view = [image.holds(perspective.point(*point)) for point in beyond]
    sides = zip(unruled, runs_on, in_view, strict=True)
    growth = [-1 if empty else int(goes_on and shown) for empty, goes_on, shown in sides]
    # A grid with no border may be cropped to the very ends of its lines.
    borders = [is_drawn(upright, columns[end]) for end in (0, -1)]
    borders += [is_drawn(level, rows[end]) for end in (0, -1)]
    overrun = [runs_on[at] and (in_view[at] or borders[at]) for at in range(4)]
    lattice = Lattice(nodes, seen, partial=any(overrun[:2]) and any(overrun[2:]))
    return _Fit(lattice, growth, perspective, (upright, level))


def _unruled_ends(rulings: Rulings, paths: list[list[int]]) -> tuple[bool, bool]:
    """Tell whether the lines stop short of the first band, and whether of the last."""
    strengths = [
        median(band[x] - min(band[x - 5], band[x + 5]) for x in places[1:-1])
        for band, places in zip(rulings.bands, zip(*paths, strict=True), strict=True)
    ]
    first, second, *_, before, last = strengths
    return first <= _UNRULED * second, last <= _UNRULED * before


def _is_even(paths: list[list[int]]) -> bool:
    gaps = [sum(after) - sum(before) for before, after in pairwise(paths)]
    return all(max(pair) < _MOST_UNEVEN * min(pair) for pair in pairwise(gaps))


def _shares_seen(rulings: Rulings, paths: list[list[int]]) -> list[float]:
    """Return the share of inner lines seen in the first margin, each band and the last margin."""
    inner = paths[1:-1]
    first, last = (
        sum(any(stands_out(margin, path[end] + lean) for lean in (-1, 0, 1)) for path in inner)
        for margin, end in zip(rulings.margins, (0, -1), strict=True)
    )
    bands = [
        sum(stands_out(band, path[at]) for path in inner) for at, band in enumerate(rulings.bands)
    ]
    return [count / len(inner) for count in (first, *bands, last)]
