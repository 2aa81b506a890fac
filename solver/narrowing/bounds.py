"""Narrow a sum that is too long for a table, by the least and the most that its parts can total."""

from functools import lru_cache

from solver.rules.constraints import Sum
from solver.rules.ruleset import Rules

_REMEMBERED = 20_000


class Bounds:
    """A narrower that splits a sum into groups of peers with one weight, whose digits differ."""

    is_exact, bytes = False, 0

    def __init__(self, total: Sum, rules: Rules) -> None:
        self._total = total.total
        #: Each group's weight, and the places of its cells in the sum.
        self._groups: list[tuple[int, list[int]]] = []
        #: About how many microseconds one call takes.
        self.cost = 3 * len(total.cells)
        left = {cell: place for place, cell in enumerate(total.cells)}
        weight_of = dict(zip(total.cells, total.weights, strict=True))
        areas = [house.cells for house in rules.houses] + [group.cells for group in rules.groups]
        shares = {
            (weight, frozenset(cell for cell in cells if weight_of.get(cell) == weight))
            for cells in areas
            for weight in {weight_of[cell] for cell in cells if cell in weight_of}
        }
        ordered = sorted(shares, key=lambda share: (share[0], sorted(share[1])))
        while left:
            weight, cells = max(ordered, key=lambda share: len(share[1]))
            self._groups.append((weight, [left.pop(cell) for cell in sorted(cells)]))
            ordered = [(weight, rest) for weight, others in ordered if (rest := others - cells)]

    def narrow(self, masks: list[int]) -> tuple[list[int], int] | None:
        """Return the candidates that keep the total in reach and no needed digits, or None."""
        rise = fall = self._total
        spans = []
        for weight, places in self._groups:
            own = tuple([masks[place] for place in places])
            least, most = _total_range(own)
            if least > most:
                return None
            spans.append((own, least, most))
            rise -= weight * (least if weight > 0 else most)
            fall -= weight * (most if weight > 0 else least)
        fall = -fall
        if rise < 0 or fall < 0:
            return None
        kept = masks.copy()
        for (weight, places), (own, least, most) in zip(self._groups, spans, strict=True):
            up, down = (
                (rise // weight, fall // weight)
                if weight > 0
                else (fall // -weight, rise // -weight)
            )
            if up < most - least or down < most - least:
                narrowed = _within(own, max(most - down, least), min(least + up, most))
                if 0 in narrowed:
                    return None
                for place, mask in zip(places, narrowed, strict=True):
                    kept[place] = mask
        return kept, 0


@lru_cache(maxsize=_REMEMBERED)
def _total_range(masks: tuple[int, ...]) -> tuple[int, int]:
    """Return bounds on the total of different digits, one from each mask, or (1, 0) on failure."""
    union = 0
    for mask in masks:
        union |= mask
    lowest = highest = least = most = 0
    for mask in masks:
        # Each cell takes the first digit still free, from its own lowest up or its highest down.
        above = union & ~lowest & -(mask & -mask)
        below = union & ~highest & (1 << mask.bit_length()) - 1
        if not above or not below:
            return 1, 0
        lowest |= above & -above
        highest |= 1 << below.bit_length() - 1
        least += (above & -above).bit_length()
        most += below.bit_length()
    return least, most


@lru_cache(maxsize=_REMEMBERED)
def _within(masks: tuple[int, ...], least: int, most: int) -> tuple[int, ...]:
    """Return the masks without the digits that would put the total outside these bounds."""
    kept = []
    for place, mask in enumerate(masks):
        if mask & mask - 1:
            low, high = _total_range(masks[:place] + masks[place + 1 :])
            mask &= (1 << max(most - low, 0)) - 1 & -1 << max(least - high - 1, 0)
        kept.append(mask)
    return tuple(kept)
