"""A layout's masks, each compiled when the search first asks for it.

There is one for every candidate, as long as the state. A large grid's would take seconds and
hundreds of megabytes, and most searches use few of them.
"""

from collections.abc import Callable
from typing import NamedTuple

from solver.engine.cover import ABSENT, Cover

_TABLE_BITS = 160_000_000  # 20 MB


class Memo(dict[int, int]):
    """A table of masks of up to `bits` bits. It fills itself, and starts afresh when too large."""

    __slots__ = ("_capacity", "_compile")

    def __init__(self, compile_mask: Callable[[int], int], bits: int) -> None:
        self._compile = compile_mask
        self._capacity = _TABLE_BITS // (bits + 1)

    def __missing__(self, key: int) -> int:
        if len(self) > self._capacity:
            self.clear()
        mask = self[key] = self._compile(key)
        return mask


class Masks(NamedTuple):
    """What `Layout` has under the same names."""

    empty_grid: int
    copies: Memo
    place: Memo
    tick_off: Memo


def compile_masks(cover: Cover, width: int) -> Masks:
    """No table refers to itself, so all are freed with their layout and not at a collection."""
    fields, bits, slots = cover.fields, len(cover.fields) * width, width - 2
    indexes: dict[int, list[int]] = {}
    for number, field in enumerate(fields):
        for index, candidate in enumerate(field, number * width):
            indexes.setdefault(candidate, []).append(index)
    indexes.pop(ABSENT, None)
    drawn = [f"01{_occupied(field):0{slots}b}" for field in reversed(fields)]
    everything = int("0" + "".join(drawn), 2)

    def copies_of(candidate: int) -> int:
        mask = 0
        for index in indexes.get(candidate, ()):
            mask |= 1 << index
        return mask

    def whole_field(number: int) -> int:
        mask = 1 << number * width + slots
        for candidate in fields[number]:
            mask |= copies[candidate]
        return mask

    def tick_off_of(candidate: int) -> int:
        struck = 0
        for index in indexes[candidate]:
            struck |= whole_fields[index // width]
        for rival in cover.other_rivals(candidate):
            struck |= copies[rival]
        return everything ^ struck

    def by_position(table: Memo) -> Memo:
        return Memo(lambda at: table[fields[at // width][at % width - 1]], bits)

    copies, whole_fields = Memo(copies_of, bits), Memo(whole_field, bits)
    tick_off = Memo(tick_off_of, bits)
    place = Memo(lambda candidate: tick_off[candidate] | copies[candidate], bits)
    return Masks(everything, by_position(copies), by_position(place), by_position(tick_off))


def _occupied(field: list[int]) -> int:
    if ABSENT not in field:
        return (1 << len(field)) - 1
    return sum(1 << slot for slot, candidate in enumerate(field) if candidate != ABSENT)
