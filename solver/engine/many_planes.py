"""Turns grids round into *planes*: integers with one bit for each puzzle, and back.

The grids are dealt into eight equal lanes. Grid `n` of lane `k` is bit `k` of a plane's byte `n`,
so whole lanes move with one shift, and no Python code runs for each puzzle.
"""

from collections.abc import Sequence

#: The bits of a digit. A byte holds the digits of two lanes while they are transposed.
DEPTH = 4
_LANES = 8
_LOW_HALF = bytes(byte & 15 for byte in range(256))
_HIGH_HALF = bytes(byte >> 4 for byte in range(256))


def to_planes(grids: Sequence[bytes]) -> list[list[int]]:
    """Transpose grids of digits below 16 into planes.

    `planes[bit][cell]` marks the grids whose digit in that cell has that bit set.
    """
    cell_count = len(grids[0])
    length = _lane_length(len(grids), cell_count)
    joined = b"".join(grids)
    lanes = [int.from_bytes(joined[k * length : (k + 1) * length], "little") for k in range(_LANES)]
    planes = []
    for bits in _transpose([lanes[k] | lanes[k + DEPTH] << DEPTH for k in range(DEPTH)], length):
        packed = bits.to_bytes(length, "little")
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
    both = b"".join(lanes.to_bytes(length, "little") for lanes in _transpose(bits, length))
    joined = both.translate(_LOW_HALF) + both.translate(_HIGH_HALF)
    return [joined[at : at + cell_count] for at in range(0, count * cell_count, cell_count)]


def full_plane(count: int) -> int:
    """Return the plane that marks all `count` grids."""
    return to_planes([b"\1"] * count)[0][0]


def _lane_length(count: int, cell_count: int) -> int:
    return -(-count // _LANES) * cell_count


def _transpose(rows: list[int], length: int) -> list[int]:
    """In every half byte of four integers, swap bit `j` of row `k` with bit `k` of row `j`."""
    for step, pattern, firsts in (2, b"\x33", (0, 1)), (1, b"\x55", (0, 2)):
        mask = int.from_bytes(pattern * length, "little")
        for k in firsts:
            differing = ((rows[k] >> step) ^ rows[k + step]) & mask
            rows[k + step] ^= differing
            rows[k] ^= differing << step
    return rows
