"""Sums that follow from the stated ones, since every house has the same total: the rule of 45."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import TypeVar

from solver.rules.constraints import Sum
from solver.rules.ruleset import House, Rules

_CELLS_PER_PAUSE = 20_000

_Item = TypeVar("_Item")


def _add_count(counts: dict[_Item, int], item: _Item, more: int) -> None:
    """Add `more` to an item's count, and drop the item if that makes 0."""
    if left := counts.pop(item, 0) + more:
        counts[item] = left


class Derivation:
    """An equation, made by adding up some `houses` and some `stated` sums, each times a factor."""

    def __init__(self) -> None:
        self.weights: dict[int, int] = {}
        self.total = 0
        self.houses: dict[House, int] = {}
        self.stated: dict[Sum, int] = {}

    def add_house(self, house: House, factor: int) -> None:
        """Add a multiple of the house's total."""
        size = len(house.cells)
        self._add([(cell, 1) for cell in house.cells], size * (size + 1) // 2, factor)
        _add_count(self.houses, house, factor)

    def add_sum(self, stated: Sum, factor: int) -> None:
        """Add a multiple of a stated sum."""
        self._add(zip(stated.cells, stated.weights, strict=True), stated.total, factor)
        _add_count(self.stated, stated, factor)

    def _add(self, terms: Iterable[tuple[int, int]], total: int, factor: int) -> None:
        self.total += factor * total
        for cell, weight in terms:
            _add_count(self.weights, cell, factor * weight)

    def shorten(self, rules: Rules) -> None:
        """Subtract whole houses from the equation for as long as that leaves it fewer cells."""
        size, weights = rules.size, self.weights
        while 2 * len(weights) > size:
            saving, best = 0, None
            for house in rules.houses:
                own = [weights[cell] for cell in house.cells if cell in weights]
                for weight in sorted(set(own)) if 2 * len(own) > size else ():
                    if (saved := own.count(weight) - (size - len(own))) > saving:
                        saving, best = saved, (house, -weight)
            if not best:
                return
            self.add_house(*best)

    def as_sum(self) -> Sum:
        """Return the equation as a `Sum`, with a positive weight on its first cell."""
        weights = self.weights
        sign = -1 if weights and weights[min(weights)] < 0 else 1
        return Sum(weights, sign * self.total, weights=[sign * it for it in weights.values()])


def shortened(stated: Sum, rules: Rules) -> Derivation:
    """Return the same sum in fewer cells. It has no `houses` if none makes it shorter."""
    found = Derivation()
    found.add_sum(stated, 1)
    found.shorten(rules)
    return found


def implied_sums(
    stated: list[Sum], rules: Rules, blocks: Iterable[Sequence[House]], most_cells: int
) -> Generator[None, None, list[Derivation]]:
    """Return the new sums of up to `most_cells` cells that the blocks of houses give.

    Each is a block's total, less every stated sum that makes it shorter.
    """
    known = {(each.cells, each.weights) for each in stated}
    found, work = [], 0
    for block in blocks if stated else ():
        derived = Derivation()
        for house in block:
            derived.add_house(house, 1)
        length = 0
        while length != len(derived.weights):
            length = len(derived.weights)
            for each in stated:
                if factor := _shortening_factor(derived.weights, each):
                    derived.add_sum(each, -factor)
            work += sum(len(each.cells) for each in stated)
            if work > _CELLS_PER_PAUSE:
                work = 0
                yield None
        if derived.stated and length <= most_cells:
            derived.shorten(rules)
            implied = derived.as_sum()
            if (implied.cells, implied.weights) not in known:
                known.add((implied.cells, implied.weights))
                found.append(derived)
    return found


def blocks_of(rules: Rules) -> Iterator[list[House]]:
    """Yield each house, and each run of adjacent rows or columns."""
    yield from ([house] for house in rules.houses)
    for kind in ("row", "column"):
        lines = [house for house in rules.houses if house.kind == kind]
        for first in range(len(lines)):
            yield from (lines[first:end] for end in range(first + 2, len(lines) + 1))


def _shortening_factor(weights: dict[int, int], stated: Sum) -> int:
    """Return 1 or -1 if subtracting that multiple of the sum leaves fewer cells, or else 0."""
    same = opposite = absent = 0
    for cell, weight in zip(stated.cells, stated.weights, strict=True):
        if cell not in weights:
            absent += 1
        elif weights[cell] == weight:
            same += 1
        elif weights[cell] == -weight:
            opposite += 1
    return 1 if same > absent else -1 if opposite > absent else 0
