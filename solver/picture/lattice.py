"""The points where a grid's lines cross."""

from math import dist
from typing import NamedTuple

from solver.picture.image import Point
from solver.picture.quads import Perspective, Quad, sides

SIZES = (4, 6, 9)
"""The sizes that are read."""

_CLEARLY_SEEN = 0.9  # more than a lattice that is out by one cell can reach
_SEEN_WITH_BOXES = 0.75  # and one that is out by a box
_NINE_BOXES = ((3, 6), (3, 6))
_SAME_PLACE = 0.12  # of a cell


class Lattice(NamedTuple):
    """Rows of crossings, and the share of the inner lines that was seen.

    `heavy` has the inner lines that are plainly thicker than the rest: those between rows, then
    those between columns. A `partial` lattice's lines run on past it, both across and down.
    """

    nodes: list[list[Point]]
    seen: float
    heavy: tuple[tuple[int, ...], tuple[int, ...]] = ((), ())
    partial: bool = False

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

    @property
    def mean_cell_side(self) -> float:
        """A cell's side in pixels, averaged over the grid's four sides."""
        return sum(sides(self.corners)) / 4 / self.size

    @property
    def least_cell_side(self) -> float:
        """A cell's side in pixels, along the grid's shortest side."""
        return min(sides(self.corners)) / self.size

    @property
    def clear(self) -> bool:
        """Whether so much of the lines was seen that the lattice must be in its place."""
        return self.seen >= (_SEEN_WITH_BOXES if self.heavy == _NINE_BOXES else _CLEARLY_SEEN)

    def matches(self, other: "Lattice") -> bool:
        """Tell whether the two lattices would cut out practically the same cells."""
        if self.size != other.size:
            return False
        mine, *turns = (
            [node for row in each.nodes for node in row]
            for each in (self, *map(other.turned, range(4)))
        )
        reach = _SAME_PLACE * self.mean_cell_side
        return any(sum(map(dist, mine, theirs)) < reach * len(mine) for theirs in turns)

    def cell(self, cell: int) -> Quad:
        """Return a cell's corners."""
        row, column = divmod(cell, self.size)
        upper, lower = self.nodes[row : row + 2]
        return [upper[column], upper[column + 1], lower[column + 1], lower[column]]

    def scaled(self, factor: float) -> "Lattice":
        """Return the lattice for an image `factor` times as large."""
        return self._replace(nodes=[[(x * factor, y * factor) for x, y in r] for r in self.nodes])

    def turned(self, turns: int) -> "Lattice":
        """Renumber the lattice as if the picture were given some quarter-turns clockwise."""
        nodes, (level, upright) = self.nodes, self.heavy
        for _ in range(turns):
            nodes = [list(column) for column in zip(*nodes[::-1], strict=True)]
            level, upright = upright, tuple(self.size - line for line in reversed(level))
        return self._replace(nodes=nodes, heavy=(level, upright))


def even_lattice(quad: Quad, size: int = 9) -> Lattice:
    """Divide the quad evenly, for a grid whose lines can't be seen."""
    perspective, steps = Perspective(quad), [line / size for line in range(size + 1)]
    return Lattice([perspective.row(steps, down) for down in steps], 0)
