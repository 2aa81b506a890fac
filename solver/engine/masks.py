"""A layout's masks. There is one for every candidate, as long as the state.

A small grid's are compiled at once, into lists. A large grid's would take seconds and hundreds of
megabytes, and most searches use few of them, so each is compiled when it is first asked for.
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


Table = list[int] | Memo


class Masks(NamedTuple):
    """The compiled masks. `BitLayout` describes them, under the same names."""

    empty_grid: int
    copies: Table
    place: Table
    tick_off: Table


def compile_masks(cover: Cover, width: int, *, lazily: bool) -> Masks:
    """Compile the masks, without reference cycles so that they are freed with the layout."""
    fields, bits, slots = cover.fields, len(cover.fields) * width, width - 1
    count = cover.rules.cell_count * cover.rules.size
    # A list by candidate has one entry more, at its end, for `ABSENT`.
    indexes: list[list[int]] = [[] for _ in range(count + 1)]
    for number, field in enumerate(fields):
        for index, candidate in enumerate(field, number * width):
            indexes[candidate].append(index)
    indexes[ABSENT].clear()
    binary = b"".join([b"0", *[_to_binary(field, slots) for field in reversed(fields)]])
    everything = int(binary, 2)
    # The candidate at each bit of the state.
    padded: list[int] = []
    for field in () if lazily else fields:
        padded += field + [ABSENT] * (width - len(field))

    def copies_of(candidate: int) -> int:
        mask = 0
        for index in indexes[candidate]:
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

    def table(compile_mask: Callable[[int], int], length: int) -> Table:
        return Memo(compile_mask, bits) if lazily else [*map(compile_mask, range(length)), 0]

    def by_position(masks: Table) -> Table:
        if lazily:
            return Memo(lambda at: masks[fields[at // width][at % width - 1]], bits)
        return [0, *map(masks.__getitem__, padded)]

    copies = table(copies_of, count)
    whole_fields = table(whole_field, len(fields))
    tick_off = table(tick_off_of, count)
    place = table(lambda candidate: tick_off[candidate] | copies[candidate], count)
    return Masks(everything, by_position(copies), by_position(place), by_position(tick_off))


def _to_binary(field: list[int], slots: int) -> bytes:
    """Write an open field as binary digits: its flag, then a 1 for each slot with a candidate."""
    if ABSENT not in field:
        return b"1" + (b"1" * len(field)).zfill(slots)
    return b"1" + b"".join([b"0" if it == ABSENT else b"1" for it in reversed(field)]).zfill(slots)
