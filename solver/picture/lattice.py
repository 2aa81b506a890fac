"""From a rough outline to the hundred points where the grid's lines cross."""

from collections.abc import Generator, Sequence
from math import dist
from typing import NamedTuple

from solver.picture.geometry import Perspective, Quad, could_be_square, crossing
from solver.picture.image import Image, Point
from solver.picture.outline import SHORTEST_SIDE

_CELL = 30
_MARGIN = 24
_GRID = 9 * _CELL
_SIDE = _GRID + 2 * _MARGIN
_STEPS = [(at + 0.5 - _MARGIN) / _GRID for at in range(_SIDE)]
_RIDGE_REACH = 4
_RIDGE_DEPTHS = (2, 4, 10, 24)
_BEND = 7  # how far a line may stray from its even place
_WEIGHTS = (2, 2, 2, 3, 2, 2, 3, 2, 2, 2)  # a box's lines settle which ten are the grid's
_MOST_WARPS = 3

Profile = Sequence[int]
"""How much line there is at each place across a band of nine cells."""


class Lattice(NamedTuple):
    """Ten rows of ten crossings, and the share of the inner lines that was seen."""

    nodes: list[list[Point]]
    seen: float

    @property
    def size(self) -> int:
        """The number of rows, and of columns."""
        return len(self.nodes) - 1

    @property
    def cells(self) -> range:
        """Every cell, row by row."""
        return range(self.size**2)

    @property
    def corners(self) -> Quad:
        """The outermost crossings."""
        return [self.nodes[0][0], self.nodes[0][-1], self.nodes[-1][-1], self.nodes[-1][0]]

    def cell(self, cell: int) -> Quad:
        """A cell's corners."""
        row, column = divmod(cell, self.size)
        upper, lower = self.nodes[row : row + 2]
        return [upper[column], upper[column + 1], lower[column + 1], lower[column]]

    def scaled(self, factor: float) -> "Lattice":
        """The same in an image `factor` times as large."""
        return self._replace(nodes=[[(x * factor, y * factor) for x, y in r] for r in self.nodes])

    def turned(self, turns: int) -> "Lattice":
        """Numbered as if the picture were given some quarter-turns clockwise."""
        nodes = self.nodes
        for _ in range(turns):
            nodes = [list(column) for column in zip(*nodes[::-1], strict=True)]
        return self._replace(nodes=nodes)


def even_lattice(quad: Quad) -> Lattice:
    """The quad divided evenly, for a grid whose lines can't be seen."""
    view, ninths = Perspective(quad), [line / 9 for line in range(10)]
    return Lattice([view.row(ninths, down) for down in ninths], 0)


def fit_lattice(image: Image, quad: Quad) -> Generator[None, None, Lattice]:
    """The dark lines in or near the quad. It is straightened again while they are misplaced."""
    lattices = []
    for _ in range(_MOST_WARPS):
        view = Perspective(quad)
        rows = [image.nearest(view.row(_STEPS, down)) for down in _STEPS]
        yield None
        flat = Image(b"".join(rows), _SIDE, _SIDE)
        upright, level = _profiles(flat), _profiles(flat.transposed())
        lattices.append(_follow(view, upright, level))
        left, right = _edges(upright)
        top, bottom = ([(x, y) for y, x in edge] for edge in _edges(level))
        pairs = ((left, top), (top, right), (right, bottom), (bottom, left))
        found = [crossing(*one, *other) for one, other in pairs]
        moved = max(map(dist, found, ((0, 0), (1, 0), (1, 1), (0, 1)))) * _GRID
        quad = [view.point(*corner) for corner in found]
        yield None
        if moved < _BEND - 2 or not could_be_square(quad, SHORTEST_SIDE):
            break
    return max(reversed(lattices), key=lambda lattice: lattice.seen)


def _profiles(flat: Image) -> list[Profile]:
    """The upright lines in each of the nine bands."""
    ridges = flat.ridges(_RIDGE_REACH, _RIDGE_DEPTHS).rows()
    rows = [int.from_bytes(row) for row in ridges[_MARGIN:-_MARGIN]]
    return [sum(rows[at : at + _CELL]).to_bytes(_SIDE) for at in range(0, _GRID, _CELL)]


def _edges(profiles: list[Profile]) -> tuple[list[Point], list[Point]]:
    """Two points on the first line and two on the last, in the unit square."""
    (a, b), (c, d) = _comb(profiles[:4]), _comb(profiles[5:])
    return [(a, 2 / 9), (c, 7 / 9)], [(b, 2 / 9), (d, 7 / 9)]


def _comb(profiles: list[Profile]) -> tuple[float, float]:
    """The first and the last of the ten evenly spaced lines that fit best."""
    total = list(map(sum, zip(*profiles, strict=True)))
    smooth = list(map(sum, zip([0, *total], total, [*total[1:], 0], strict=False)))
    weighted = {weight: [weight * value for value in smooth] for weight in set(_WEIGHTS)}
    best = (0, _MARGIN, _GRID)
    for span in range(_GRID * 2 // 3, _SIDE, 2):
        teeth = [weighted[w][round(span * line / 9) :] for line, w in enumerate(_WEIGHTS)]
        scores = list(map(sum, zip(*teeth, strict=False)))
        if (score := max(scores)) > best[0]:
            best = (score, scores.index(score), span)
    _, first, span = best
    return _STEPS[first], _STEPS[first + span]


def _follow(view: Perspective, upright: list[Profile], level: list[Profile]) -> Lattice:
    columns, rows = _paths(upright), _paths(level)
    nodes = [
        [view.point(_at_node(columns[x], y), _at_node(rows[y], x)) for x in range(10)]
        for y in range(10)
    ]
    return Lattice(nodes, min(_seen(upright, columns), _seen(level, rows)))


def _paths(profiles: list[Profile]) -> list[list[int]]:
    """The ten lines. Where no border is drawn, it lies one cell beyond the inner lines."""
    paths = [_track(profiles, line) for line in range(10)]
    for border, near, far in ((0, 1, 8), (9, 8, 1)):
        if sum(map(_stands_out, profiles, paths[border])) < 7:
            pairs = zip(paths[near], paths[far], strict=True)
            paths[border] = [round(a + (a - b) / 7) for a, b in pairs]
    return paths


def _track(profiles: list[Profile], line: int) -> list[int]:
    """A line's place in each band: the path with most ink and fewest bends."""
    even = _MARGIN + line * _CELL
    places = range(even - _BEND, even + _BEND + 1)
    paths: list[tuple[float, list[int]]] = [(0, [])] * len(places)
    for profile in profiles:
        before, paths = paths, []
        for at, place in enumerate(places):
            score, path = max(
                (before[origin][0] - 20 * (origin - at) ** 2, before[origin][1])
                for origin in range(max(at - 2, 0), min(at + 3, len(places)))
            )
            ink = profile[place] + (profile[place - 1] + profile[place + 1]) / 2
            paths.append((score + ink - 2 * abs(place - even), [*path, place]))
    return max(paths)[1]


def _at_node(path: list[int], node: int) -> float:
    return (_STEPS[path[max(node - 1, 0)]] + _STEPS[path[min(node, 8)]]) / 2


def _seen(profiles: list[Profile], paths: list[list[int]]) -> float:
    return sum(sum(map(_stands_out, profiles, path)) for path in paths[1:9]) / 72


def _stands_out(profile: Profile, place: int) -> bool:
    return profile[place] > _CELL * 0.6 + max(profile[place - 5], profile[place + 5])
