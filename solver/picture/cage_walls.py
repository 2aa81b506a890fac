"""Where cages end: at outlines just inside the cells' sides, or where the tint changes."""

from collections.abc import Sequence
from operator import sub
from statistics import median
from typing import NamedTuple

from solver.picture.squares import LEFT, TOP, Edge, Square, along, inner_edges, join_cells
from solver.picture.swatches import Colour

_INSETS = range(3, 12)  # pixels of a square, as are the other lengths
_DEPTHS = range(_INSETS[-1] + 7)
# Each is longer than the gap between two dashes. On the top and the left, the total comes first.
_SPANS = ((11, 25), (25, 39), (39, 53))
_SPANS_AFTER_TOTAL = ((30, 42), (42, 54))
_FEWEST_SIDES = 12
_FAINTEST = 6  # greys
_DRAWN = 0.3  # of the usual outline's strength
_SAME_TINT = 5


class Walls(NamedTuple):
    """The `areas` that seem to be cages; the `weak` edges between them may be no walls at all.

    `unsure` cells have a wall that leads nowhere. `inset` is the outlines' depth, 0 with tints.
    """

    areas: list[tuple[int, ...]]
    weak: list[Edge]
    unsure: set[int]
    inset: int
    outlined: set[tuple[int, int]]  # cells, each with a side


def find_outlines(squares: Sequence[Square], size: int) -> Walls | None:
    """Find the areas that have their own outline, dashed or solid. Return None if none has."""
    faces = [(cell, side) for cell in range(size * size) for side in range(4)]
    rough = [_ridges(squares[cell], side, [(32, 53)]) for cell, side in faces]
    if sum(max(ridges) >= _FAINTEST for ridges in rough) < _FEWEST_SIDES:
        return None
    ridges = {}
    for (cell, side), found in zip(faces, rough, strict=True):
        spans = _SPANS_AFTER_TOTAL if side in (TOP, LEFT) else _SPANS
        is_bare = max(found) < _FAINTEST / 3
        ridges[cell, side] = found if is_bare else _ridges(squares[cell], side, spans)
    inset = max(_INSETS, key=lambda depth: sum(each[depth] for each in ridges.values()))
    strengths = {face: max(each[inset - 3 : inset + 4]) for face, each in ridges.items()}
    strong = sorted(strengths.values())[-_FEWEST_SIDES]
    if strong < _FAINTEST:
        return None
    usual = median(each for each in strengths.values() if each > _DRAWN * strong)
    outlined = {face for face, strength in strengths.items() if strength > _DRAWN * usual}
    counts = {edge: len(outlined.intersection(edge.faces)) for edge in inner_edges(size)}
    areas = join_cells(size, (edge for edge, count in counts.items() if not count))
    area_of = {cell: area for area in areas for cell in area}
    inner = [edge for edge in counts if area_of[edge.first] is area_of[edge.second]]
    rim = set(faces).difference(*(edge.faces for edge in inner))

    def is_closed(area: tuple[int, ...]) -> bool:
        drawn = [
            (cell, side) in outlined for cell in area for side in range(4) if (cell, side) in rim
        ]
        return 2 * sum(drawn) >= len(drawn)

    closed = list(filter(is_closed, areas))
    weak = [edge for edge, count in counts.items() if count == 1]
    unsure = {cell for edge in inner if counts[edge] == 2 for cell in edge[:2]}
    return Walls(closed, weak, unsure, inset, outlined) if closed else None


def count_outlines(squares: Sequence[Square], size: int) -> int:
    """Count the fully outlined areas of a cage's size. One cell alone may be a selection."""
    if not (walls := find_outlines(squares, size)):
        return 0
    faces = [face for edge in inner_edges(size) for face in (edge.faces, edge.faces[::-1])]
    return sum(
        all(near in walls.outlined for near, far in faces if near[0] in area and far[0] not in area)
        for area in walls.areas
        if 1 < len(area) <= size
    )


def _ridges(square: Square, side: int, spans: Sequence[tuple[int, int]]) -> list[float]:
    """Return, by depth from a side, how far the ink stands out in the weakest of the spans."""
    rows = [along(square.ink, side, depth) for depth in _DEPTHS]
    heights = [0.0] * len(_DEPTHS)
    for count, (start, stop) in enumerate(spans):
        sums = [sum(row[start:stop]) for row in rows]
        if max(sums[2:14]) < _FAINTEST * (stop - start) / 2:
            return [0.0] * len(_DEPTHS)
        for depth in range(2, 14):
            beside = max(min(sums[max(depth - 4, 0) : depth]), min(sums[depth + 1 : depth + 5]))
            height = max(sums[depth] - beside, 0) / (stop - start)
            heights[depth] = height if not count or height < heights[depth] else heights[depth]
    return heights


def tint_steps(papers: Sequence[Colour], size: int) -> dict[Edge, float]:
    """Measure how much the paper's colour changes across each edge."""
    return {
        edge: max(map(abs, map(sub, papers[edge.first], papers[edge.second])))
        for edge in inner_edges(size)
    }


def find_tints(papers: Sequence[Colour], size: int) -> Walls | None:
    """Find the areas of one tint. Return None if they are too few to be a killer's cages."""
    steps = tint_steps(papers, size)
    least = max(_SAME_TINT, 0.2 * median(steps.values()))
    areas = join_cells(size, (edge for edge, step in steps.items() if step <= least))
    # A highlight changes a cell's tint, so any edge may lie within a cage.
    return Walls(areas, list(steps), set(), 0, set()) if len(areas) > size else None
