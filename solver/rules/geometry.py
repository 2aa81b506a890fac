"""A grid as a kind of clue sees it: its size, its regions and the clues drawn on it.

A *cell* is an index, row by row from 0. *Neighbours* share a side.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from solver.rules.clue import Clue

SMALLEST, LARGEST = 4, 25
#: The sizes that are read from bare digits, where only the number of cells tells the size.
SIZES = (4, 6, 8, 9, 12, 16, 25)


def box_shape(size: int) -> "tuple[int, int]":
    """Return the usual box's height and width. The height is 1 for a size without usual boxes."""
    height = max(n for n in range(1, size + 1) if n * n <= size and size % n == 0)
    return height, size // height


def usual_regions(size: int) -> bytes:
    """Return the number of each cell's rectangular box, from 0."""
    height, width = box_shape(size)
    cells = range(size * size)
    return bytes([cell // size // height * height + cell % size // width for cell in cells])


class Geometry:
    """A grid. `regions` gives each cell's region from 0, and is empty if there are none."""

    def __init__(self, size: int, regions: bytes, drawn: "tuple[Clue, ...]" = ()) -> None:
        self.size = size
        self.cell_count = size * size
        self.regions = regions
        #: Every clue on the grid, for the kinds whose meaning depends on the others.
        self.drawn = drawn
        self._marks: dict[str, tuple[set[int], set[tuple[int, ...]]]] = {}

    @property
    def has_usual_boxes(self) -> bool:
        """Whether the size alone says what the regions are."""
        return box_shape(self.size)[0] > 1 and self.regions == usual_regions(self.size)

    def boxes(self) -> "list[tuple[int, ...]]":
        """List the cells of each box or drawn region, in reading order."""
        cells: list[list[int]] = [[] for _ in range(self.size if self.regions else 0)]
        for cell, region in enumerate(self.regions):
            cells[region].append(cell)
        return [tuple(box) for box in cells]

    def row(self, index: int) -> "tuple[int, ...]":
        """Return the cells of a row, counted from 0."""
        return tuple(range(index * self.size, (index + 1) * self.size))

    def column(self, index: int) -> "tuple[int, ...]":
        """Return the cells of a column, counted from 0."""
        return tuple(range(index, self.cell_count, self.size))

    def moved(self, cell: int, down: int, across: int) -> "int | None":
        """Return the cell so many rows down and columns across, or None if that is off the grid."""
        row, column = cell // self.size + down, cell % self.size + across
        inside = 0 <= row < self.size and 0 <= column < self.size
        return row * self.size + column if inside else None

    def neighbours(self, cell: int) -> "list[int]":
        """List the cells that share a side with this one."""
        around = [self.moved(cell, *move) for move in ((-1, 0), (0, -1), (0, 1), (1, 0))]
        return [other for other in around if other is not None]

    def pairs(self, *moves: "tuple[int, int]") -> "list[tuple[int, int]]":
        """List every two cells that are one of these moves (down, across) apart."""
        cells = range(self.cell_count)
        ends = [(cell, self.moved(cell, *move)) for move in moves for cell in cells]
        return [(first, second) for first, second in ends if second is not None]

    def bare_edges(self, *kinds: str) -> "list[tuple[int, int]]":
        """List every two neighbours with no clue of these kinds between them."""
        edges = self.pairs((0, 1), (1, 0))
        return [edge for edge in edges if not any(edge in self._marked(kind)[1] for kind in kinds)]

    def rim(self, clue: "Clue") -> "list[tuple[int, int]]":
        """Pair each cell of a clue with each of its neighbours that no clue of that kind marks."""
        marked = self._marked(clue.kind)[0]
        return [(cell, n) for cell in clue.cells for n in self.neighbours(cell) if n not in marked]

    def _marked(self, kind: str) -> "tuple[set[int], set[tuple[int, ...]]]":
        if kind not in self._marks:
            groups = {tuple(sorted(clue.cells)) for clue in self.drawn if clue.kind == kind}
            self._marks[kind] = {cell for cells in groups for cell in cells}, groups
        return self._marks[kind]

    def cell_name(self, cell: int) -> str:
        """Name a cell by its row and column, such as "r1c1"."""
        return f"r{cell // self.size + 1}c{cell % self.size + 1}"

    def cell_names(self, cells: "Iterable[int]") -> "list[str]":
        """List the cells' names, for a message's argument."""
        return [self.cell_name(cell) for cell in cells]
