"""The boxes, as the thick lines show them."""

from itertools import pairwise
from math import ceil
from statistics import median

from solver.picture.image import Image
from solver.picture.lattice import Lattice
from solver.picture.quads import Perspective
from solver.rules.geometry import box_shape
from solver.rules.ruleset import rules_for

_REACH = 12  # samples on each side of a line
_STEP = 0.02  # of a cell
_PAPER = 7  # the outermost, which lie beyond a gap or a cage's outline
_HEAVIER = 1.2
_LEAST_WEIGHT = 10  # so that noise on unseen lines makes no great ratio


def weigh_lines(image: Image, lattice: Lattice) -> Lattice:
    """Return the lattice with its `heavy` lines filled in."""
    # A quarter-turn clockwise makes the last row the first column.
    level = _heavy_lines(_weights(image, lattice.turned(1))[::-1])
    return lattice._replace(heavy=(level, _heavy_lines(_weights(image, lattice))))


def _weights(image: Image, lattice: Lattice) -> list[float]:
    """Measure the typical amount of ink across each inner vertical line."""
    size, weights = lattice.size, []
    # Each sample is the mean of several, or in a large cell it would step over a line's pixels.
    step_pixels = _STEP * lattice.mean_cell_side
    fine = ceil(step_pixels) | 1 if step_pixels > 1.2 else 1
    reach = _REACH * fine + fine // 2
    across = [_STEP * step / fine for step in range(-reach, reach + 1)]
    for line in range(1, size):
        perspectives = [Perspective(lattice.cell(row * size + line)) for row in range(size)]
        cuts = [it.row(across, 0.3 + 0.4 * (row % 2)) for row, it in enumerate(perspectives)]
        # Digits and cage outlines only add ink, so take one of the lighter cuts.
        inks = sorted(_peak_area(_means(image.interpolated(cut), fine)) for cut in cuts)
        weights.append(inks[size // 4] + _LEAST_WEIGHT)
    return weights


def _means(greys: list[float], count: int) -> list[float]:
    return [sum(greys[at : at + count]) / count for at in range(0, len(greys), count)]


def _peak_area(greys: list[float]) -> float:
    """Return the area of the central peak, dark or light, measured from the paper beside it."""
    left, right = median(greys[:_PAPER]), median(greys[-_PAPER:])
    inks = [min(abs(grey - left), abs(grey - right)) for grey in greys]
    peak = max(range(_REACH - 2, _REACH + 3), key=inks.__getitem__)
    total = inks[peak]
    for side in (inks[peak + 1 :], inks[peak - 1 :: -1]):
        for ink in side:
            if ink < inks[peak] / 4:
                break
            total += ink
    return total


def _heavy_lines(weights: list[float]) -> tuple[int, ...]:
    """Return the lines above the widest gap in weight. At most half can be box borders."""
    ranked = sorted(weights, reverse=True)[: len(weights) // 2 + 1]
    ratio, least = max((heavier / lighter, heavier) for heavier, lighter in pairwise(ranked))
    lines = tuple(line for line, weight in enumerate(weights, 1) if weight >= least)
    return lines if ratio >= _HEAVIER else ()


def _box_shapes(size: int) -> list[tuple[int, int]]:
    """List the heights and widths that a box may have, the usual one first."""
    height, width = box_shape(size)
    return [(height, width)] if height == width else [(height, width), (width, height)]


def drawn_box(lattice: Lattice) -> tuple[int, int] | None:
    """Return a box's height and width as the thick lines show them, or None."""
    for shape in _box_shapes(lattice.size):
        if lattice.heavy == tuple(tuple(range(step, lattice.size, step)) for step in shape):
            return shape
    return None


def is_misplaced(lattice: Lattice) -> bool:
    """Tell whether the thick lines show that the lattice is a shifted or partial 9×9."""
    thirds = [tuple(range(first, lattice.size, 3)) for first in (1, 2, 3)]
    if lattice.size == 9:
        return any(lines in thirds[:2] for lines in lattice.heavy)
    return not drawn_box(lattice) and all(lines in thirds for lines in lattice.heavy)


def is_box_assumed(lattice: Lattice) -> bool:
    """Tell whether the boxes could lie either way, and the lines don't show which."""
    return len(_box_shapes(lattice.size)) > 1 and not drawn_box(lattice)


def box_regions(lattice: Lattice, digits: bytes) -> bytes:
    """Return each cell's box in an upright grid: as drawn, or else with the fewest clashes."""
    size, drawn = lattice.size, drawn_box(lattice)
    options = [
        bytes(cell // size // height * height + cell % size // width for cell in lattice.cells)
        for height, width in ([drawn] if drawn else _box_shapes(size))
    ]
    return min(options, key=lambda regions: len(rules_for(size, regions).clashes(digits)))
