"""The first few kinds as four fields, for the callers that don't work with clues yet."""

from solver.rules import ruleset
from solver.rules.clue import Clue
from solver.rules.faults import faults, refuse
from solver.rules.geometry import box_shape, usual_regions
from solver.rules.ruleset import Rules
from solver.rules.validate import checked_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

FLAGS = ("diagonal", "antidiagonal", "disjoint", "antiknight", "antiking")
_KINDS = ("diagonal_down", "diagonal_up", "disjoint", "anti_knight", "anti_king")


class Variant:
    """A size, and whatever differs from the plain puzzle of that size. It may be half drawn.

    `regions` gives each cell's box from 0, and is empty for the usual boxes. `extras` are further
    groups of cells whose digits differ. Equal descriptions are equal whatever their order.
    """

    def __init__(
        self,
        size: int = 9,
        *,
        regions: "Iterable[int]" = (),
        flags: "Iterable[str]" = (),
        extras: "Iterable[Iterable[int]]" = (),
        cages: "Iterable[tuple[Iterable[int], int]]" = (),
    ) -> None:
        checked_size(size)
        self.size = size
        self.regions = bytes(list(regions))
        if self.regions and self.regions == usual_regions(size):
            self.regions = b""
        self.flags = tuple(FLAGS[index] for index in sorted({FLAGS.index(flag) for flag in flags}))
        self.extras = tuple(sorted({tuple(sorted(set(cells))) for cells in extras}))
        self.cages = tuple(sorted({(tuple(sorted(set(cells))), total) for cells, total in cages}))
        self.key = (size, self.regions, self.flags, self.extras, self.cages)

    def but(self, **changes: "object") -> "Variant":
        """A copy with some of `regions`, `flags`, `extras` and `cages` replaced."""
        fields = {name: getattr(self, name) for name in ("regions", "flags", "extras", "cages")}
        fields.update(changes)
        return Variant(self.size, **fields)

    def boxes(self) -> "list[tuple[int, ...]]":
        """The cells of each box or jigsaw region."""
        cells: list[list[int]] = [[] for _ in range(self.size)]
        for cell, region in enumerate(self.regions or usual_regions(self.size)):
            cells[region].append(cell)
        return [tuple(box) for box in cells]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Variant) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


def windows(size: int) -> "tuple[tuple[int, ...], ...]":
    """Windoku's extra regions. Only grids with square boxes have them."""
    height, width = box_shape(size)
    starts = range(1, size - width, width + 1) if height == width else ()
    return tuple(
        tuple((top + n // width) * size + left + n % width for n in range(size))
        for top in starts
        for left in starts
    )


def variant_of(rules: Rules) -> Variant:
    """The description of some rules."""
    kinds = [clue.kind for clue in rules.clues]
    extras = [clue.cells for clue in rules.clues if clue.kind == "different"]
    return Variant(
        rules.size,
        regions=rules.regions,
        flags=[flag for flag, kind in zip(FLAGS, _KINDS) if kind in kinds],
        extras=extras + list(windows(rules.size) if "windoku" in kinds else ()),
        cages=[(clue.cells, clue.value or 0) for clue in rules.clues if clue.kind == "cage"],
    )


def rules_for(variant: Variant) -> Rules:
    """The rules that it describes."""
    clues = [Clue(_KINDS[FLAGS.index(flag)]) for flag in variant.flags]
    extras, every = list(variant.extras), windows(variant.size)
    if every and all(window in extras for window in every):
        clues.append(Clue("windoku"))
        extras = [cells for cells in extras if cells not in every]
    clues += [Clue("different", cells) for cells in extras]
    clues += [Clue("cage", cells, total or None) for cells, total in variant.cages]
    return ruleset.rules_for(variant.size, variant.regions or None, clues)


def checked(rules: Rules) -> Rules:
    """The rules, or `PuzzleError` with their first fault."""
    refuse(faults(rules))
    return rules
