"""The rules of a puzzle, held as tables. Also runs under MicroPython.

A *cell* is an index, row by row from 0. A *house* is a group of cells that holds each *digit*
exactly once. Two cells are *peers* when they must hold different digits.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class House:
    """Cells that hold each digit exactly once. People count houses of one kind from 1."""

    __slots__ = ("cells", "kind", "number")

    def __init__(self, kind: str, number: int, cells: "Iterable[int]") -> None:
        self.kind = kind
        self.number = number
        self.cells = tuple(cells)


class Rules:
    """A grid's size, its houses, and further pairs of cells that must differ."""

    def __init__(
        self, size: int, houses: "Iterable[House]", pairs: "Iterable[tuple[int, int]]" = ()
    ) -> None:
        self.size = size
        self.cell_count = size * size
        self.houses = tuple(houses)
        self.pairs = tuple(pairs)
        self._peers: tuple[tuple[int, ...], ...] = ()

    @property
    def peers(self) -> "tuple[tuple[int, ...], ...]":
        """For each cell, its peers in ascending order."""
        if not self._peers:
            linked: list[set[int]] = [set() for _ in range(self.cell_count)]
            for group in [house.cells for house in self.houses] + list(self.pairs):
                for cell in group:
                    linked[cell].update(group)
            self._peers = tuple(tuple(sorted(cells - {cell})) for cell, cells in enumerate(linked))
        return self._peers

    def clashes(self, digits: "bytes") -> "set[int]":
        """The cells whose digit a peer holds too."""
        peers = self.peers
        return {
            cell
            for cell, digit in enumerate(digits)
            if digit
            for peer in peers[cell]
            if digits[peer] == digit
        }

    def cell_name(self, cell: int) -> str:
        """The forums' name for a cell, such as "r1c1"."""
        return f"r{cell // self.size + 1}c{cell % self.size + 1}"


def boxed_rules(box_height: int, box_width: int) -> Rules:
    """Rows, columns and rectangular boxes."""
    size = box_height * box_width
    numbers = range(size)
    houses = [House("row", n + 1, range(n * size, (n + 1) * size)) for n in numbers]
    houses += [House("column", n + 1, range(n, size * size, size)) for n in numbers]
    for n in numbers:
        corner = n // box_height * box_height * size + n % box_height * box_width
        cells = [corner + i // box_width * size + i % box_width for i in numbers]
        houses.append(House("box", n + 1, cells))
    return Rules(size, houses)


CLASSIC = boxed_rules(3, 3)
