"""Regions other than the boxes, which a variant shows by thick borders or by shading."""

from collections import Counter
from collections.abc import Collection, Sequence
from statistics import median

from solver.picture.cage_walls import tint_steps
from solver.picture.squares import Edge, Square, inner_edges, inward, join_cells
from solver.picture.swatches import Colour
from solver.rules.geometry import box_shape

_BORDER_REACH = 6  # pixels of a square
_HEAVIER = 1.5
_SHADE = 8  # greys
_FEWEST_SHADED = 4


def has_irregular_borders(squares: Sequence[Square], size: int) -> bool:
    """Tell whether the thick lines enclose several irregular shapes of a box's area."""
    weights = {edge: _weight(squares, edge) for edge in inner_edges(size)}
    ranked = sorted(weights.values())
    thin, thick = ranked[len(ranked) // 4], ranked[-len(ranked) // 7]
    if thick < _HEAVIER * thin:
        return False
    areas = join_cells(size, (edge for edge in weights if weights[edge] < (thin + thick) / 2))
    odd = [
        area
        for area in areas
        if len(area) == size
        and len({cell // size for cell in area}) * len({cell % size for cell in area}) > size
    ]
    return len(odd) >= 2 and 2 * sum(len(area) == size for area in areas) >= size


def _weight(squares: Sequence[Square], edge: Edge) -> int:
    """Measure the ink across an edge, as the median of three cuts."""
    one, other = ((squares[cell].ink, side) for cell, side in edge.faces)
    cuts = (
        inward(*one, at)[:_BORDER_REACH] + inward(*other, at)[:_BORDER_REACH] for at in (19, 32, 45)
    )
    return sorted(map(sum, cuts))[1]


def has_shaded_pattern(papers: Sequence[Colour], size: int) -> bool:
    """Tell whether shading marks a windoku's windows, the diagonals or the boxes' centres."""
    cells = [divmod(cell, size) for cell in range(size * size)]
    patterns = [[row in (column, size - 1 - column) for row, column in cells]]
    if size == 9:
        patterns.append([bool(row % 4 and column % 4) for row, column in cells])
        patterns.append([row % 3 == column % 3 == 1 for row, column in cells])
    steps = tint_steps(papers, size)
    for inside in patterns:
        rim = sorted(step for (a, b, _), step in steps.items() if inside[a] != inside[b])
        rest = sorted(step for (a, b, _), step in steps.items() if inside[a] == inside[b])
        # Some of either may lie under a highlight.
        if rim[len(rim) // 8] >= max(_SHADE, 3 * rest[len(rest) * 3 // 5]):
            return True
    return False


def has_shaded_cells(papers: Sequence[Colour], size: int, empty: Collection[int]) -> bool:
    """Tell whether empty cells are sharply shaded, other than as a whole row, column or box."""
    steps = tint_steps(papers, size)
    sharp = [step for step in steps.values() if step >= _SHADE]
    if not sharp:
        return False
    least = max(median(sharp) / 2, _SHADE)
    # A shadow or a crease changes the paper by degrees.
    if sum(least / 2 <= step < 1.3 * least for step in steps.values()) > len(sharp) / 4:
        return False
    areas = join_cells(size, (edge for edge, step in steps.items() if step < least))
    shades: list[Colour] = []
    shade_of = {}
    for area in sorted(areas, key=len, reverse=True):
        paper = papers[area[len(area) // 2]]
        alike = (
            s for s in shades if max(abs(a - b) for a, b in zip(s, paper, strict=True)) < least
        )
        shades.append(next(alike, paper))
        shade_of.update(dict.fromkeys(area, shades[-1]))
    usual = Counter(shade_of[cell] for cell in empty).most_common(2)
    houses = [house.intersection(empty) for house in _houses(size)]

    def unexplained(plain: Colour) -> int:
        shaded = {cell for cell in empty if shade_of[cell] != plain}
        whole = [house for house in houses if len(house) > 1 and house <= shaded]
        return len(shaded.difference(*whole))

    return min((unexplained(plain) for plain, _ in usual), default=0) >= _FEWEST_SHADED


def _houses(size: int) -> list[set[int]]:
    """List the rows, the columns, and the boxes in both orientations."""
    houses: dict[tuple[int, ...], set[int]] = {}
    for height, width in {(1, size), (size, 1), box_shape(size), box_shape(size)[::-1]}:
        for cell in range(size * size):
            key = (height, cell // size // height, cell % size // width)
            houses.setdefault(key, set()).add(cell)
    return list(houses.values())
