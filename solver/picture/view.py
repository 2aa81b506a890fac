"""A grid as it lies in a picture."""

from math import atan2, ceil, pi
from typing import NamedTuple

from solver.picture.image import Image
from solver.picture.lattice import Lattice
from solver.picture.quads import sides
from solver.picture.screenshots import is_screenshot


class GridView(NamedTuple):
    """The picture in grey, its red, green and blue at the same size, and the grid's lines."""

    grey: Image
    channels: tuple[Image, Image, Image]
    lattice: Lattice
    is_screenshot: bool

    @classmethod
    def of(cls, grey: Image, channels: tuple[Image, Image, Image], lattice: Lattice) -> "GridView":
        """Make a view, and decide whether it shows a screenshot."""
        return cls(grey, channels, lattice, is_screenshot(grey, lattice))

    def crop(self, cell: int, image: Image | None = None, longest: int = 1 << 16) -> Image:
        """Cut out a cell's own pixels, turned to the nearest quarter-turn to upright.

        Pixels are skipped to keep its side within `longest`.
        """
        pixels, width, height = image or self.grey
        quad = self.lattice.cell(cell)
        half = sum(sides(quad)) / 8
        x, y = (sum(values) / 4 for values in zip(*quad, strict=True))
        left, top, side = round(x - half), round(y - half), max(round(2 * half), 1)
        step = ceil(side / longest)
        # Beyond the picture's edge, the edge's pixels repeat.
        first = min(max(left, 0), width - 1)
        last = max(min(left + side, width), first + 1)
        before = min(max(-left, 0), side)
        starts = (min(max(at, 0), height - 1) * width for at in range(top, top + side, step))
        rows = [pixels[at + first : at + last] for at in starts]
        if before or last - first < side:
            rows = [(row[:1] * before + row + row[-1:] * side)[:side] for row in rows]
        crop = Image(b"".join([row[::step] for row in rows]), len(rows), len(rows))
        across, down = quad[1][0] - quad[0][0], quad[1][1] - quad[0][1]
        for _ in range(-round(atan2(down, across) / (pi / 2)) % 4):
            crop = crop._replace(pixels=b"".join(crop.rows()[::-1])).transposed()
        return crop
