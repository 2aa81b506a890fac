"""Lines, signs and circles that a variant draws. They are counted here, and not read."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from itertools import product
from math import cos, sin, tau
from operator import itemgetter
from statistics import median_low

from solver.picture.squares import SIDE, Edge, Square, along, inner_edges, inward

_MIDDLE = SIDE // 2
_FAINTEST = 12  # greys
_SIGN_INK = 30
_LINE_DEPTHS = slice(4, 15)  # past the grid's line, and short of most of a digit
_DIAGONAL_DEPTHS = range(6, 17)
_SIGN_DEPTHS = range(1, 14)
_RADII = range(15, 30)


def count_lines(squares: Sequence[Square], size: int) -> int:
    """Count the straight strokes that pass from one cell's middle towards a neighbour's."""
    straight = sum(
        all(_leaves_by_side(squares[cell].greys, side) for cell, side in edge.faces)
        for edge in inner_edges(size)
    )
    slanted = 0
    for row, column, step in product(range(size - 1), range(size), (1, -1)):
        if 0 <= column + step < size:
            cell = row * size + column
            upper, lower = squares[cell].greys, squares[cell + size + step].greys
            slanted += _leaves_by_corner(upper, step, 1) and _leaves_by_corner(lower, -step, -1)
    return straight + slanted


def _leaves_by_side(greys: bytes, side: int) -> bool:
    flanks = b"".join(inward(greys, side, place)[_LINE_DEPTHS] for place in (15, SIDE - 16))
    strokes = (inward(greys, side, at)[_LINE_DEPTHS] for at in range(_MIDDLE - 3, _MIDDLE + 3))
    return _has_stroke(strokes, flanks)


def _leaves_by_corner(greys: bytes, across: int, down: int) -> bool:
    flanks, *strokes = (bytes(pick(greys)) for pick in _corner_samplers(across, down))
    return _has_stroke(strokes, flanks)


@cache
def _corner_samplers(across: int, down: int) -> list[Callable[[bytes], Iterable[int]]]:
    """Build samplers for the paper beside a corner's diagonal, then for it and its parallels."""
    beside = [*product((5, 7, 9), (24, 27)), *product((24, 27), (5, 7, 9))]
    lines = [[(at + by, at) for at in _DIAGONAL_DEPTHS] for by in range(-2, 3)]
    xs, ys = range(SIDE)[::-across], range(SIDE)[::-down]
    return [itemgetter(*(ys[y] * SIDE + xs[x] for x, y in each)) for each in [beside, *lines]]


def _has_stroke(strokes: Iterable[bytes], flanks: bytes) -> bool:
    """Tell whether a stroke is all darker, or all lighter, than most of the paper beside it."""
    greys = sorted(flanks)
    dark, light = greys[len(greys) // 4], greys[-1 - len(greys) // 4]
    for stroke in strokes:
        least, most = sorted((dark - max(stroke), dark - min(stroke)))
        if least < 0:
            least, most = min(stroke) - light, max(stroke) - light
        if least >= max(_FAINTEST, 0.3 * most):
            return True
    return False


def count_signs(squares: Sequence[Square], size: int) -> int:
    """Count the edges that have a small dot, letter or arrowhead across their middle."""
    return sum(_has_sign(squares, edge) for edge in inner_edges(size))


def _has_sign(squares: Sequence[Square], edge: Edge) -> bool:
    middles = []
    for cell, side in edge.faces:
        inks = []
        for depth in _SIGN_DEPTHS:
            row = along(squares[cell].ink, side, depth)
            # A cage's dashes continue on both sides, if not always in the same row.
            both = (row, along(squares[cell].ink, side, depth + 1))
            beside = max(max(each[11:19] + each[-19:-11]) for each in both)
            inks.append(max(row[_MIDDLE - 9 : _MIDDLE + 9]) - 1.5 * beside)
            if depth == 4 and max(inks[2:]) < _SIGN_INK:
                return False
        # Notes start further in, and a digit or a line runs on.
        if min(inks[-4:]) > 0.3 * max(inks):
            return False
        row = along(squares[cell].ink, side, 3 + (inks[3] > inks[2]))[18:-18]
        places = [at for at, ink in enumerate(row) if 2 * ink > max(row) + min(row)]
        middles.append((places[0] + places[-1] + 1 - len(row)) / 2)
    return abs(sum(middles)) <= 6


def count_circles(squares: Sequence[Square], cells: Collection[int]) -> int:
    """Count those of the cells that hold a ring, a disc or a small square."""
    # Blur carries the grid's lines into the corners, so only ink like theirs counts.
    is_dark = sum(sum(each.greys[:SIDE]) - SIDE * each.paper for each in squares) < 0
    return sum(_has_circle(squares[cell].greys, -1 if is_dark else 1) for cell in cells)


def _has_circle(greys: bytes, sign: int) -> bool:
    rim, *rings = _ring_samplers()
    paper = median_low(rim(greys))
    for ring in rings:
        if sign * (median_low(ring(greys)) - paper) < _FAINTEST / 2:
            continue
        inks = [sign * (grey - paper) for grey in ring(greys)]
        spokes = sorted(map(max, inks[::3], inks[1::3], inks[2::3]))
        if spokes[0] >= max(_FAINTEST, 0.4 * spokes[-3]):
            return True
    return False


@cache
def _ring_samplers() -> list[Callable[[bytes], Iterable[int]]]:
    """Build samplers for the paper in the corners, then for rings of three-pixel spokes."""
    ends = (5, SIDE - 6)
    rim = [y * SIDE + x for x, y in product(ends, ends)]
    rings = [
        [
            int(_MIDDLE + reach * sin(angle)) * SIDE + int(_MIDDLE + reach * cos(angle))
            for angle in (tau * (step + 0.5) / 20 for step in range(20))
            for reach in (radius - 1, radius, radius + 1)
        ]
        for radius in _RADII[::2]
    ]
    return [itemgetter(*places) for places in (rim, *rings)]
