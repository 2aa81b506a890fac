"""Every cell as a small square picture, for looking at what is drawn along its sides."""

from array import array
from collections.abc import Generator, Iterable, Iterator
from functools import cache
from math import ceil
from operator import itemgetter, mul
from typing import NamedTuple

from solver.picture.image import Image
from solver.picture.swatches import Colour, measure_paper
from solver.picture.view import GridView

SIDE = 64
TOP, RIGHT, BOTTOM, LEFT = range(4)

_LARGEST_CELL = 80  # pixels
_HALVED = bytes(grey // 2 for grey in range(256))
_FRACTION = 14  # bits: a sample's four weights add up to (2 * SIDE) ** 2


class Square(NamedTuple):
    """A cell's greys, and how far each is from its paper's."""

    greys: bytes
    ink: bytes
    paper: int


class Edge(NamedTuple):
    """Between `first` and the cell to its RIGHT or at its BOTTOM, as `side` says."""

    first: int
    second: int
    side: int

    @property
    def faces(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """Each cell, with its side that lies on the edge."""
        return (self.first, self.side), (self.second, self.side ^ 2)


class Survey(NamedTuple):
    """A grid, with each cell's square and the colour of its paper."""

    view: GridView
    squares: list[Square]
    papers: list[Colour]


def survey_cells(view: GridView) -> Generator[None, None, Survey]:
    """Resample every cell as a square, and measure its paper. Big ints hold the positions."""
    factor = ceil(view.lattice.least_cell_side / _LARGEST_CELL)
    image, left, top = _crop_to_grid(view)
    pixels, width, height = image.shrunk(factor)
    shift = 0.0
    if view.lattice.least_cell_side / factor > SIDE:
        pixels, shift = _average_pairs(_average_pairs(pixels, 1), width), 0.5
    weights, mask = _weights()
    squares = []
    for cell in view.lattice.cells:
        if cell % 41 == 0:
            yield None
        quad = view.lattice.cell(cell)
        xs = [round(min(max((x - left) / factor - shift, 0), width - 1)) for x, _ in quad]
        ys = [round(min(max((y - top) / factor - shift, 0), height - 1)) for _, y in quad]
        across, down = (sum(map(mul, weights, ends)) >> _FRACTION & mask for ends in (xs, ys))
        places = array("I", (down * width + across).to_bytes(4 * SIDE**2, "little"))
        greys = bytes(itemgetter(*places)(pixels))
        sample = sorted(greys[6 * SIDE : -6 * SIDE : 19])
        paper = sample[len(sample) // 2]
        ink = Image(greys, SIDE, SIDE).distances_from(paper)
        squares.append(Square(greys, ink.pixels, paper))
    return Survey(view, squares, [measure_paper(view, cell) for cell in view.lattice.cells])


def _average_pairs(pixels: bytes, step: int) -> bytes:
    """Average each pixel with the one `step` further on, so that no sample misses a thin line."""
    halves = pixels.translate(_HALVED)
    total = int.from_bytes(halves) + int.from_bytes(halves[step:] + halves[-step:])
    return total.to_bytes(len(pixels))


def _crop_to_grid(view: GridView) -> tuple[Image, int, int]:
    """Return the part of the picture that holds the grid, with its left and top."""
    pixels, width, height = view.grey
    xs, ys = zip(*(node for row in view.lattice.nodes for node in row), strict=True)
    reach = ceil(view.lattice.least_cell_side / 8)
    left, top = int(min(max(min(xs), 0), width - reach)), int(min(max(min(ys), 0), height - reach))
    right, bottom = min(int(max(xs)) + reach, width), min(int(max(ys)) + reach, height)
    right, bottom = max(right, left + reach), max(bottom, top + reach)
    rows = [pixels[y * width + left : y * width + right] for y in range(top, bottom)]
    return Image(b"".join(rows), right - left, bottom - top), left, top


@cache
def _weights() -> tuple[list[int], int]:
    """Return each corner's weight in every sample, and the mask of the samples' whole pixels."""
    rising = range(1, 2 * SIDE, 2)
    falling = rising[::-1]
    ramps = ((falling, falling), (rising, falling), (rising, rising), (falling, rising))
    lanes = [[x * y for y in down for x in across] for across, down in ramps]
    *weights, mask = (
        int.from_bytes(array("I", each), "little") for each in (*lanes, [0xFFFF] * SIDE**2)
    )
    return weights, mask


def along(pixels: bytes, side: int, depth: int) -> bytes:
    """Return the square's row or column that runs along a side at this depth."""
    at = depth if side in (TOP, LEFT) else SIDE - 1 - depth
    return pixels[at::SIDE] if side % 2 else pixels[at * SIDE : (at + 1) * SIDE]


def inward(pixels: bytes, side: int, place: int) -> bytes:
    """Return the square's row or column that starts at this place on a side and runs inward."""
    line = pixels[place * SIDE : (place + 1) * SIDE] if side % 2 else pixels[place::SIDE]
    return line if side in (TOP, LEFT) else line[::-1]


def inner_edges(size: int) -> Iterator[Edge]:
    """Yield every edge between two cells."""
    for cell in range(size * size):
        if cell % size < size - 1:
            yield Edge(cell, cell + 1, RIGHT)
        if cell // size < size - 1:
            yield Edge(cell, cell + size, BOTTOM)


def join_cells(size: int, open_edges: Iterable[Edge]) -> list[tuple[int, ...]]:
    """Return the areas that these edges connect, each with its cells in order."""
    areas = [{cell} for cell in range(size * size)]
    for first, second, _ in open_edges:
        if (kept := areas[first]) is not areas[second]:
            kept |= areas[second]
            for cell in areas[second]:
                areas[cell] = kept
    return [tuple(sorted(area)) for cell, area in enumerate(areas) if cell == min(area)]
