"""The rules of a puzzle: a size, regions and clues, and the tables that follow from them.

A *house* is a group of cells that holds each digit exactly once. Two cells are *peers* when they
must hold different digits. The modules that know about clues are imported only when there are any,
so that a classic puzzle's first answer doesn't wait for them.
"""

from solver.messages import Message
from solver.rules.digits import every_digit
from solver.rules.geometry import Geometry, usual_regions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from solver.rules.clue import Clue
    from solver.rules.constraints import Constraint, Distinct

# Ratings depend on the order in which houses are searched, so it can't be the order of the clues.
_HOUSE_ORDER = ("extra", "diagonal", "antidiagonal", "group")
_REMEMBERED = 16


class House:
    """Cells that hold each digit exactly once. People count houses of one kind from 1."""

    __slots__ = ("cells", "kind", "number")

    def __init__(self, kind: str, number: int, cells: "Iterable[int]") -> None:
        self.kind = kind
        self.number = number
        self.cells = tuple(cells)

    @property
    def name(self) -> Message:
        """The house's name, such as "box 4"."""
        return Message(f"puzzle.house_{self.kind}", number=self.number)


class Rules(Geometry):
    """A grid and its clues, made by `rules_for`. Equal rules may list their clues in any order."""

    def __init__(
        self,
        size: int,
        regions: bytes,
        clues: "tuple[Clue, ...]" = (),
        drawn: "tuple[Clue, ...] | None" = None,
    ) -> None:
        super().__init__(size, regions, clues if drawn is None else drawn)
        self.clues = clues
        #: All that the clues come down to.
        self.constraints: list[Constraint] = []
        #: The constraints that say more than that some cells differ.
        self.relations: list[Constraint] = []
        #: The groups of cells that differ, other than houses.
        self.groups: list[Distinct] = []
        #: The cells and the total of each group that has one, as a killer's cages do.
        self.totals: list[tuple[tuple[int, ...], int]] = []
        lines = [House("row", n + 1, self.row(n)) for n in range(size)]
        lines += [House("column", n + 1, self.column(n)) for n in range(size)]
        boxes = [House("box", n + 1, cells) for n, cells in enumerate(self.boxes())]
        self.houses = tuple(lines + [box for box in boxes if len(box.cells) == size])
        self._meaning: frozenset[object] = frozenset()
        self._peers: tuple[tuple[int, ...], ...] = ()
        if clues:
            self._compile()

    def _compile(self) -> None:
        from solver.rules.constraints import Distinct, Sum
        from solver.rules.registry import constraints_of, kind_of

        self._meaning = frozenset(
            [key for clue in self.clues for key in kind_of(clue.kind).SHAPE.meanings(clue, self)]
        )
        self.constraints = constraints_of(self.clues, self)
        self.relations = [each for each in self.constraints if not isinstance(each, Distinct)]
        cages = [each for each in self.relations if isinstance(each, Sum) and each.distinct]
        self.totals = sorted({(cage.cells, cage.total) for cage in cages})
        groups = [each for each in self.constraints if isinstance(each, Distinct)]
        groups.sort(key=lambda group: sorted(group.cells))
        self.groups = [it for it in groups if not it.house or len(it.cells) != self.size]
        for kind in _HOUSE_ORDER:
            named = sorted({tuple(sorted(it.cells)) for it in groups if it.house == kind})
            houses = [House(kind, n + 1, cells) for n, cells in enumerate(named)]
            self.houses += tuple(house for house in houses if len(house.cells) == self.size)

    @property
    def is_plain(self) -> bool:
        """Whether the grid has the usual boxes and no clues."""
        return not self.clues and self.has_usual_boxes

    @property
    def peers(self) -> "tuple[tuple[int, ...], ...]":
        """For each cell, its peers in ascending order."""
        if not self._peers:
            linked: list[set[int]] = [set() for _ in range(self.cell_count)]
            groups = [house.cells for house in self.houses] + [it.cells for it in self.groups]
            for group in groups + [box for box in self.boxes() if len(box) < self.size]:
                for cell in group:
                    linked[cell].update(group)
            self._peers = tuple(tuple(sorted(cells - {cell})) for cell, cells in enumerate(linked))
        return self._peers

    def with_clues(self, clues: "Iterable[Clue]") -> "Rules":
        """Return the rules of the same grid with other clues."""
        return rules_for(self.size, self.regions, clues)

    def only(self, clues: "Iterable[Clue]") -> "Rules":
        """Return weaker rules that enforce just these of the clues.

        The others stay drawn, since erasing a dot would make a negative rule stricter.
        """
        return Rules(self.size, self.regions, tuple(clues), self.drawn)

    def broken(self, digits: "bytes") -> "list[Constraint]":
        """List the constraints that the digits in their own cells already make impossible."""
        return [it for it in self.constraints if self._is_broken(it, digits)]

    def _is_broken(self, constraint: "Constraint", digits: "bytes") -> bool:
        held, blank = [digits[cell] for cell in constraint.cells], every_digit(self.size)
        return any(held) and 0 in constraint.narrow([1 << it if it else blank for it in held])

    def clashes(self, digits: "bytes") -> "set[int]":
        """Return the cells whose digit repeats in a peer, or helps to break a clue."""
        peers = self.peers
        broken = [it for it in self.relations if self._is_broken(it, digits)]
        return {cell for each in broken for cell in each.cells if digits[cell]} | {
            cell
            for cell, digit in enumerate(digits)
            if digit
            for peer in peers[cell]
            if digits[peer] == digit
        }

    def __eq__(self, other: object) -> bool:
        if self is other or not isinstance(other, Rules):
            return self is other
        return self._key() == other._key()

    def __hash__(self) -> int:
        return self.size + len(self._meaning) * 32

    def _key(self) -> "tuple[object, ...]":
        unenforced = frozenset(self.drawn) - frozenset(self.clues)
        return self.size, self.regions, self._meaning, unenforced

    def __reduce__(self) -> "tuple[object, ...]":
        """Pickle only the description. It is far shorter, and unpickles to `CLASSIC` itself."""
        return rules_for, (self.size, self.regions, self.clues)


CLASSIC = Rules(9, usual_regions(9))
_built: "dict[object, Rules]" = {}


def rules_for(
    size: int = 9, regions: "Iterable[int] | str | None" = None, clues: "Iterable[object]" = ()
) -> Rules:
    """Check and return the rules, which for the plain 9×9 are `CLASSIC` itself.

    Malformed input raises `PuzzleError`. `regions` is None for the usual boxes, and empty for none.
    They may be half drawn, and the clues may be impossible: see `faults.py`.
    """
    from solver.rules.validate import checked_clues, checked_regions, checked_size

    size = checked_size(size)
    grid = Geometry(size, checked_regions(regions, size))
    key = (size, grid.regions, checked_clues(clues, grid))
    if key == (CLASSIC.size, CLASSIC.regions, ()):
        return CLASSIC
    if key not in _built:
        if len(_built) >= _REMEMBERED:
            _built.clear()
        _built[key] = Rules(*key)
    return _built[key]
