"""The totals that a puzzle's cages state, and those that follow from them."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from solver.rules.ruleset import Rules
from solver.rules.sums import usable_digits

Total = tuple[tuple[int, ...], int]
"""Cells that are all peers, and what they add up to. Unlike in a cage, 0 is not "any"."""

_MOST_IMPLIED_CELLS = 5


def stated_totals(rules: Rules) -> list[Total]:
    """The cages that have a total."""
    return [cage for cage in rules.cages if cage[1]]


def implied_totals(rules: Rules) -> list[Total]:
    """The rule of 45: what whole cages leave over in some houses, and what pokes out of them."""
    cages: list[Total] = []
    caged: set[int] = set()
    for cage in stated_totals(rules):
        if caged.isdisjoint(cage[0]):  # Overlapping cages would count a cell twice.
            cages.append(cage)
            caged.update(cage[0])
    found: set[Total] = set()
    for area in _areas(rules) if cages else ():
        whole = len(area) * (rules.size + 1) // 2
        touching = [cage for cage in cages if not area.isdisjoint(cage[0])]
        inside = [cage for cage in touching if area.issuperset(cage[0])]
        cells, total = _joined(inside)
        found.add((tuple(sorted(area - cells)), whole - total))
        if area <= caged:
            cells, total = _joined(touching)
            found.add((tuple(sorted(cells - area)), total - whole))
    return [
        (cells, total)
        for cells, total in sorted(found.difference(cages))
        if 0 < len(cells) <= min(_MOST_IMPLIED_CELLS, rules.size - 1)
        and all(set(cells) - {cell} <= set(rules.peers[cell]) for cell in cells)
    ]


def within_total(masks: list[int], total: int) -> list[int]:
    """Some cells' candidates, less those that plainly can't help to make the total."""
    placed = [mask for mask in masks if mask.bit_count() == 1]
    choices = [mask for mask in masks if mask.bit_count() > 1]
    owed = total - sum(mask.bit_length() - 1 for mask in placed)
    usable = usable_digits(reduce(or_, choices, 0), len(choices), owed) if choices else 0
    masks = [mask & usable if mask.bit_count() > 1 else mask for mask in masks]
    lows = [(mask & -mask).bit_length() - 1 for mask in masks]
    highs = [mask.bit_length() - 1 for mask in masks]
    rise, fall = total - sum(lows), sum(highs) - total
    if 0 in masks or rise < 0 or fall < 0:
        return [0] * len(masks)
    return [
        mask & (2 << min(low + rise, high)) - (1 << max(high - fall, low))
        for mask, low, high in zip(masks, lows, highs, strict=True)
    ]


def _joined(cages: list[Total]) -> tuple[set[int], int]:
    return {cell for cells, _ in cages for cell in cells}, sum(total for _, total in cages)


def _areas(rules: Rules) -> Iterator[set[int]]:
    """Each house, and each run of rows or of columns."""
    yield from (set(house.cells) for house in rules.houses)
    for kind in ("row", "column"):
        lines = [house.cells for house in rules.houses if house.kind == kind]
        for first, line in enumerate(lines):
            area = set(line)
            for further in lines[first + 1 :]:
                area = area.union(further)
                yield area
