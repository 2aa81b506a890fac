"""The rules as masks, with bit `cell` set for each cell of a group."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from solver.rules.constraints import Sum
from solver.rules.digits import mask_of
from solver.rules.ruleset import House, Rules

LINES = ("column", "row")
USUAL = ("box", *LINES)


class Area(NamedTuple):
    """A house and the mask of its cells."""

    house: House
    mask: int


def bits(mask: int) -> list[int]:
    """List the cells or the digits of a mask, in ascending order."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found


class HouseLayout:
    """The houses and peers of some rules, as masks.

    Houses come as boxes, columns, rows, then any others, which is the order that ratings assume.
    `lines` is every house but the boxes.
    """

    def __init__(self, rules: Rules) -> None:
        kinds = dict.fromkeys([*USUAL, *(house.kind for house in rules.houses)])
        self.by_kind = {
            kind: [
                Area(house, mask_of(house.cells)) for house in rules.houses if house.kind == kind
            ]
            for kind in kinds
        }
        self.areas = [area for areas in self.by_kind.values() for area in areas]
        self.boxes = self.by_kind["box"]
        self.lines = self.areas[len(self.boxes) :]
        self.peers = [mask_of(peers) for peers in rules.peers]
        self.totals = [(mask_of(cells), total) for cells, total in rules.totals]
        #: Whether a clue says more than that cells differ or fill a cage.
        self.has_relations = any(
            not (isinstance(each, Sum) and each.distinct) for each in rules.relations
        )
        self.indices_of = [
            [index for index, area in enumerate(self.areas) if area.mask >> cell & 1]
            for cell in range(rules.cell_count)
        ]
        self.areas_of = [[self.areas[index] for index in own] for own in self.indices_of]
        #: `seeing`, for a mask of cells.
        self.seeing_mask = lru_cache(maxsize=20_000)(lambda it: it and self.seeing(bits(it)))
        self.box_overlaps = self._overlaps(self.boxes)
        self.line_overlaps = self._overlaps(self.lines)

    def _overlaps(self, bases: list[Area]) -> list[tuple[Area, Area, int, int]]:
        """List the houses that share several cells with each base.

        Each entry is the base, the other house, their shared cells, and the base's other cells.
        """
        return [
            (base, cover, base.mask & cover.mask, base.mask & ~cover.mask)
            for covers in self.by_kind.values()
            for base in bases
            for cover in covers
            if base is not cover and (base.mask & cover.mask).bit_count() > 1
        ]

    def seeing(self, cells: Sequence[int]) -> int:
        """Return the mask of the cells that are peers of all these cells."""
        mask = self.peers[cells[0]]
        for cell in cells:
            mask &= self.peers[cell]
        return mask

    def holding(self, cells: int) -> list[Area]:
        """Return the houses that contain every cell of a mask."""
        return [area for area in self.areas_of[cells.bit_length() - 1] if not cells & ~area.mask]


layout_of = lru_cache(maxsize=8)(HouseLayout)
