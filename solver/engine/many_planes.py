"""Turns grids round into *planes*: integers with one bit for each puzzle, and back.

The grids are dealt into eight equal lanes. Grid `n` of lane `k` is bit `k` of a plane's byte `n`,
so whole lanes move with one shift, and no Python code runs for each puzzle.
"""

from collections.abc import Sequence

_LANES = 8


def to_planes(grids: Sequence[bytes], depth: int) -> list[list[int]]:
    """Transpose grids into planes, for the lowest `depth` bits of their digits.

    `planes[bit][cell]` marks the grids whose digit in that cell has that bit set.
    """
    cell_count = len(grids[0])
    length = _lane_length(len(grids), cell_count)
    joined = b"".join(grids)
    lanes = [int.from_bytes(joined[k * length : (k + 1) * length], "little") for k in range(_LANES)]
    low_bits = int.from_bytes(b"\1" * length, "little")
    planes = []
    for bit in range(depth):
        packed = _gather(lanes, bit, low_bits).to_bytes(length, "little")
        planes.append(
            [int.from_bytes(packed[cell::cell_count], "little") for cell in range(cell_count)]
        )
    return planes


def from_planes(planes: Sequence[Sequence[int]], count: int) -> list[bytes]:
    """Transpose planes back into `count` grids."""
    cell_count = len(planes[0])
    length = _lane_length(count, cell_count)
    packed = bytearray(length)
    bits = []
    for cells in planes:
        for cell, plane in enumerate(cells):
            packed[cell::cell_count] = plane.to_bytes(length // cell_count, "little")
        bits.append(int.from_bytes(packed, "little"))
    low_bits = int.from_bytes(b"\1" * length, "little")
    joined = b"".join(_gather(bits, k, low_bits).to_bytes(length, "little") for k in range(_LANES))
    return [joined[at : at + cell_count] for at in range(0, count * cell_count, cell_count)]


def full_plane(count: int) -> int:
    """Return the plane that marks all `count` grids."""
    return to_planes([b"\1"] * count, 1)[0][0]


def _lane_length(count: int, cell_count: int) -> int:
    return -(-count // _LANES) * cell_count


def _gather(sources: Sequence[int], bit: int, low_bits: int) -> int:
    """Pack one bit of each source: in every byte, bit `k` comes from bit `bit` of source `k`."""
    gathered = 0
    for k, source in enumerate(sources):
        gathered |= (source >> bit & low_bits) << k
    return gathered
