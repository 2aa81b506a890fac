"""A layout's masks. There is one for every candidate, as long as the state.

A small grid's are compiled at once, into lists. A large grid's would take seconds and hundreds of
megabytes, and most searches use few of them, so each is compiled when it is first asked for.
"""

from collections.abc import Callable
from operator import or_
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
    binary = b"".join([b"0", *[_to_binary(field, width - 1) for field in reversed(cover.fields)]])
    return (_on_demand if lazily else _at_once)(cover, width, int(binary, 2))


def _at_once(cover: Cover, width: int, everything: int) -> Masks:
    count = cover.rules.cell_count * cover.rules.size
    # By position: its candidate. A list by candidate ends with one entry more, for `ABSENT`.
    at = [ABSENT]
    for field in cover.fields:
        at += field + [ABSENT] * (width - len(field))
    copies, struck = [0] * (count + 1), [0] * (count + 1)
    for index, candidate in enumerate(at, -1):
        if candidate != ABSENT:
            copies[candidate] |= 1 << index
    for number, field in enumerate(cover.fields, 1):
        whole_field = 1 << number * width - 1
        for candidate in field:
            whole_field |= copies[candidate]
        for candidate in field:
            struck[candidate] |= whole_field
    tick_off = []
    for candidate, mask in enumerate(struck[:count]):
        for rival in cover.other_rivals(candidate):
            mask |= copies[rival]
        tick_off.append(everything ^ mask)
    tick_off.append(0)
    place = list(map(or_, tick_off, copies))
    return Masks(everything, *([masks[each] for each in at] for masks in (copies, place, tick_off)))


def _on_demand(cover: Cover, width: int, everything: int) -> Masks:
    fields, bits = cover.fields, len(cover.fields) * width
    indexes: list[list[int]] = [[] for _ in range(cover.rules.cell_count * cover.rules.size + 1)]
    for number, field in enumerate(fields):
        for index, candidate in enumerate(field, number * width):
            indexes[candidate].append(index)
    indexes[ABSENT].clear()

    def copies_of(candidate: int) -> int:
        mask = 0
        for index in indexes[candidate]:
            mask |= 1 << index
        return mask

    def whole_field(number: int) -> int:
        mask = 1 << (number + 1) * width - 1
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

    def by_position(masks: Memo) -> Memo:
        return Memo(lambda at: masks[fields[at // width][at % width - 1]], bits)

    copies, whole_fields = Memo(copies_of, bits), Memo(whole_field, bits)
    tick_off = Memo(tick_off_of, bits)
    place = Memo(lambda candidate: tick_off[candidate] | copies[candidate], bits)
    return Masks(everything, by_position(copies), by_position(place), by_position(tick_off))


def _to_binary(field: list[int], slots: int) -> bytes:
    """Write an open field as binary digits: its flag, then a 1 for each slot with a candidate."""
    if ABSENT not in field:
        return b"1" + (b"1" * len(field)).zfill(slots)
    return b"1" + b"".join([b"0" if it == ABSENT else b"1" for it in reversed(field)]).zfill(slots)
