"""The rules of a puzzle, held as tables. Also runs under MicroPython.

A *cell* is an index, row by row from 0. A *house* is a group of cells that holds each *digit*
exactly once. Two cells are *peers* when they must hold different digits. A *cage* is a group
of cells whose digits differ, and may have to reach a total.
"""

from solver.messages import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from solver.rules.variants import Variant

    Cage = tuple[tuple[int, ...], int]  # its cells, and its total or 0 for none


class House:
    """Cells that hold each digit exactly once. People count houses of one kind from 1."""

    __slots__ = ("cells", "kind", "number")

    def __init__(self, kind: str, number: int, cells: "Iterable[int]") -> None:
        self.kind = kind
        self.number = number
        self.cells = tuple(cells)

    @property
    def name(self) -> Message:
        """Such as "box 4"."""
        return Message(f"puzzle.house_{self.kind}", number=self.number)


class Rules:
    """A grid's size, its houses, further pairs of cells that must differ, and its cages.

    `variant` is the description that they were built from, if `variants.rules_for` built them.
    """

    def __init__(
        self,
        size: int,
        houses: "Iterable[House]",
        pairs: "Iterable[tuple[int, int]]" = (),
        cages: "Iterable[Cage]" = (),
    ) -> None:
        self.size = size
        self.cell_count = size * size
        self.houses = tuple(houses)
        self.pairs = tuple(pairs)
        self.cages = tuple(cages)
        self.variant: Variant | None = None
        self._peers: tuple[tuple[int, ...], ...] = ()

    @property
    def peers(self) -> "tuple[tuple[int, ...], ...]":
        """For each cell, its peers in ascending order."""
        if not self._peers:
            linked: list[set[int]] = [set() for _ in range(self.cell_count)]
            groups = [house.cells for house in self.houses] + [cage[0] for cage in self.cages]
            for group in groups + list(self.pairs):
                for cell in group:
                    linked[cell].update(group)
            self._peers = tuple(tuple(sorted(cells - {cell})) for cell, cells in enumerate(linked))
        return self._peers

    def clashes(self, digits: "bytes") -> "set[int]":
        """The cells whose digit a peer holds too, or puts a cage's total out of reach."""
        peers = self.peers
        broken = [cage[0] for cage in self.cages if not self.can_reach(cage, digits)]
        return {cell for cells in broken for cell in cells if digits[cell]} | {
            cell
            for cell, digit in enumerate(digits)
            if digit
            for peer in peers[cell]
            if digits[peer] == digit
        }

    def can_reach(self, cage: "Cage", digits: "bytes | bytearray") -> bool:
        """Whether the cage's total lies between the least and the most that it can still hold."""
        cells, total = cage
        placed = [digits[cell] for cell in cells if digits[cell]]
        free = [digit for digit in range(1, self.size + 1) if digit not in placed]
        blanks = len(cells) - len(placed)
        least, most = sum(free[:blanks]), sum(free[len(free) - blanks :])
        return not total or least <= total - sum(placed) <= most

    def __eq__(self, other: object) -> bool:
        if self is other or not isinstance(other, Rules):
            return self is other
        return self.variant is not None and self.variant == other.variant

    def __hash__(self) -> int:
        return self.size + len(self.houses) * 32 + len(self.cages) * 4096

    def cell_name(self, cell: int) -> str:
        """The forums' name for a cell, such as "r1c1"."""
        return f"r{cell // self.size + 1}c{cell % self.size + 1}"

    def cell_names(self, cells: "Iterable[int]") -> "list[str]":
        """Their names, as a list for a message's argument."""
        return [self.cell_name(cell) for cell in cells]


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
