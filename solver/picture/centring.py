"""Putting a lattice back on the grid's lines, where tracking has strayed onto cages' outlines."""

from collections.abc import Generator
from itertools import combinations
from statistics import median

from solver.picture.boxes import weigh_lines
from solver.picture.image import Point
from solver.picture.lattice import even_lattice
from solver.picture.quads import Perspective, could_be_square, crossing
from solver.picture.squares import BOTTOM, RIGHT, SIDE, Edge, Survey, along, survey_cells
from solver.picture.view import GridView

_REACH = 14  # pixels of a square, on each side of an edge
_ROUNDS = 2


def recentre(view: GridView) -> Generator[None, None, Survey]:
    """Refit the lattice with straight lines midway between cage outlines, and survey it again."""
    size = view.lattice.size
    lattice = even_lattice(view.lattice.corners, size)
    for _ in range(_ROUNDS):
        survey = yield from survey_cells(view._replace(lattice=lattice))
        uprights, levels = _lines(survey, RIGHT), _lines(survey, BOTTOM)
        whole = Perspective(lattice.corners)
        levels = [((y, x), (end_y, end_x)) for (x, y), (end_x, end_y) in levels]
        nodes = [[whole.point(*crossing(*one, *other)) for one in uprights] for other in levels]
        if could_be_square(lattice._replace(nodes=nodes).corners, size):
            lattice = lattice._replace(nodes=nodes)
    centred = weigh_lines(view.grey, view.lattice._replace(nodes=lattice.nodes))
    return (yield from survey_cells(view._replace(lattice=centred)))


def _lines(survey: Survey, side: int) -> list[tuple[Point, Point]]:
    """Return the ends of the lines on this side of the cells, as shares of the grid's side."""
    size = survey.view.lattice.size
    across, down = (1, size) if side == RIGHT else (size, 1)
    ends = []
    for line in range(1, size):
        cells = [(line - 1) * across + band * down for band in range(size)]
        offsets = [_offset(survey, Edge(cell, cell + across, side)) for cell in cells]
        ends.append(_trend(offsets, -0.5, size - 0.5))
    # Each line is held to the trend of them all, which also places the borders.
    tops, bottoms = (_trend(list(each), -1, size - 1) for each in zip(*ends, strict=True))
    return [
        (
            ((line + tops[0] + (tops[1] - tops[0]) * line / size) / size, 0),
            ((line + bottoms[0] + (bottoms[1] - bottoms[0]) * line / size) / size, 1),
        )
        for line in range(size + 1)
    ]


def _offset(survey: Survey, edge: Edge) -> float:
    """Measure how far past the edge the centre of its ink lies, in cells."""
    before, after = (
        [sum(along(survey.squares[cell].ink, side, depth)[32:52]) for depth in range(_REACH)]
        for cell, side in edge.faces
    )
    inks = before[::-1] + after
    floor = min(inks) + 0.15 * (max(inks) - min(inks))
    weights = [max(ink - floor, 0) for ink in inks]
    moment = sum(weight * (at + 0.5 - _REACH) for at, weight in enumerate(weights))
    return moment / (sum(weights) or 1) / SIDE


def _trend(values: list[float], start: float, end: float) -> tuple[float, float]:
    """Fit a Theil-Sen line through the values, and evaluate it at `start` and at `end`."""
    slope = median((b - a) / (j - i) for (i, a), (j, b) in combinations(enumerate(values), 2))
    first = median(value - slope * at for at, value in enumerate(values))
    return first + slope * start, first + slope * end
