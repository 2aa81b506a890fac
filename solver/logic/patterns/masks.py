"""Sets of cells as bit masks, laid out like `Board.places`."""

from collections.abc import Iterable
from functools import lru_cache

from solver.logic.step import Candidate
from solver.rules import House, Rules


def members(mask: int) -> list[int]:
    """The numbers of the set bits, in ascending order."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found


def mask_of(cells: Iterable[int]) -> int:
    """The inverse of `members`."""
    return sum(1 << cell for cell in cells)


def candidates_at(cells: int, digit: int) -> tuple[Candidate, ...]:
    """One digit in each of some cells."""
    return tuple((cell, digit) for cell in members(cells))


class Sight:
    """Each house's cells and each cell's peers. No cell sees itself."""

    def __init__(self, rules: Rules) -> None:
        self.houses = {house: mask_of(house.cells) for house in rules.houses}
        self.peers = [mask_of(peers) for peers in rules.peers]

    def of_kind(self, kind: str) -> dict[House, int]:
        """The rows, say."""
        return {house: cells for house, cells in self.houses.items() if house.kind == kind}

    def seeing(self, cells: int) -> int:
        """The cells that see every one of these."""
        common = -1
        for cell in members(cells):
            common &= self.peers[cell]
        return common

    def houses_with(self, cells: int) -> list[House]:
        """The houses that hold every one of these."""
        return [house for house, inside in self.houses.items() if not cells & ~inside]


@lru_cache(maxsize=8)
def sight_of(rules: Rules) -> Sight:
    """Built once for each set of rules."""
    return Sight(rules)
