"""Erase cage outlines and totals, so that they aren't read as digits or notes."""

from collections.abc import Generator, Iterator
from itertools import pairwise
from math import ceil

from solver.picture.cage_totals import Total
from solver.picture.cage_walls import Walls
from solver.picture.quads import Perspective, Quad
from solver.picture.screen_ink import clearest
from solver.picture.squares import SIDE, Square, Survey
from solver.picture.view import GridView

Box = tuple[float, ...]
"""A left, top, right and bottom, as shares of a cell."""

_LINE = 0.035  # of a cell, left for the grid's line
_MARGIN = 0.03
_GRAIN = 0.2  # of the totals' contrast


def wipe_cages(
    survey: Survey, walls: Walls | None, totals: dict[int, Total]
) -> Generator[None, None, GridView]:
    """Erase the cages. Clear otherwise empty cells whole, so grain isn't read as ink."""
    view, squares, papers = survey
    images = [view.grey, *view.channels]
    copies = [bytearray(image.pixels) for image in images]
    depth = (walls.inset + 1.5) / SIDE + _MARGIN if walls and walls.inset else 0
    caged = {cell for area in walls.areas for cell in area} if walls and depth else set()
    contrast = min((_peak(squares[cell], total.box) for cell, total in totals.items()), default=0)
    near, far = _LINE, 1 - _LINE
    for cell, square in enumerate(squares):
        if cell % 27 == 0:
            yield None
        boxes: list[Box] = []
        inner = max(depth, 3 * _LINE)
        right = bottom = inner
        if cell in totals:
            right, bottom = (end + _MARGIN for end in totals[cell].box[2:])
            left, top = (min(end - _MARGIN, near) for end in totals[cell].box[:2])
            boxes.append((left, top, right, bottom))
        if cell in caged:
            boxes += [(near, near, far, depth), (near, 1 - depth, far, far)]
            boxes += [(near, near, depth, far), (1 - depth, near, far, far)]
        rest = ((right, inner, 1 - inner, 1 - inner), (inner, bottom, 1 - inner, 1 - inner))
        is_faint = max(_peak(square, box) for box in rest) < _GRAIN * contrast
        if is_faint and clearest(view, cell) is view.grey:
            boxes = [*boxes[: cell in totals], (near, near, far, far)]
        place = Perspective(view.lattice.cell(cell))
        quads = (place.row([a, c], b) + place.row([c, a], d) for a, b, c, d in boxes)
        spans = [span for quad in quads for span in _spans(quad, *view.grey[1:])]
        for pixels, paper in zip(copies, (square.paper, *papers[cell]), strict=True):
            paint = bytes([int(paper)])
            for start, end in spans:
                pixels[start:end] = paint * (end - start)
    grey, red, green, blue = (view.grey._replace(pixels=bytes(pixels)) for pixels in copies)
    return GridView.of(grey, (red, green, blue), view.lattice)


def _peak(square: Square, box: Box) -> int:
    left, top, right, bottom = (round(end * SIDE) for end in box)
    rows = (square.ink[y * SIDE + left : y * SIDE + right] for y in range(top, bottom))
    return max(b"".join(rows), default=0)


def _spans(quad: Quad, width: int, height: int) -> Iterator[tuple[int, int]]:
    """Yield the start and end, as pixel indexes, of each row's part of a convex quad."""
    crossings: dict[int, list[float]] = {}
    for ends in pairwise([*quad, quad[0]]):
        (x, y), (end_x, end_y) = sorted(ends, key=lambda point: point[1])
        for row in range(max(ceil(y - 0.5), 0), min(ceil(end_y - 0.5), height)):
            crossings.setdefault(row, []).append(x + (end_x - x) * (row + 0.5 - y) / (end_y - y))
    for row, xs in crossings.items():
        start, end = max(round(min(xs)), 0), min(round(max(xs)), width)
        if start < end:
            yield row * width + start, row * width + end
