"""A grid as it lies in a picture, with its cells cut out square."""

from typing import NamedTuple

from solver.picture.geometry import Perspective, sides
from solver.picture.image import Image
from solver.picture.lattice import Lattice


class GridView(NamedTuple):
    """The picture in grey, its red, green and blue at the same size, and the grid's lines."""

    grey: Image
    channels: tuple[Image, Image, Image]
    lattice: Lattice

    @property
    def cell_side(self) -> float:
        """Roughly, in the picture's pixels."""
        return min(sides(self.lattice.corners)) / self.lattice.size

    def patch(self, cell: int, side: int, image: Image | None = None, inset: float = 0) -> Image:
        """A cell of the grey or of another image, less `inset` of its width on every side."""
        steps = [inset + (at + 0.5) / side * (1 - 2 * inset) for at in range(side)]
        square, source = Perspective(self.lattice.cell(cell)), image or self.grey
        return Image(b"".join(source.nearest(square.row(steps, y)) for y in steps), side, side)
