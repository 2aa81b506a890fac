"""Which candidate to guess in a propagated state. A field is named by its open flag's position."""

from itertools import chain

from solver.engine.bit_layout import BitLayout


def choose(layout: BitLayout, state: int, smallest: int, weights: dict[int, int]) -> int:
    """Choose the candidate to try next, and return its position.

    `smallest` flags the open fields with the fewest candidates. `weights` says how often each
    field has run empty.
    """
    if cells := smallest >> layout.cells_start:
        field = layout.cells_start + busiest_cell(layout, state, cells)
    else:
        field = smallest.bit_length()
    if weights:
        field = _heaviest_field(layout, state, field, weights)
    return (state & (1 << field - 1) - 1).bit_length()


def busiest_cell(layout: BitLayout, state: int, cells: int) -> int:
    """Find the flagged cell with the most open peers, where a guess has the most effect.

    `cells` and the result count from the layout's first cell.
    """
    all_cells = state >> layout.cells_start
    peer_flags, bit = layout.peer_flags, layout.bit
    most = busiest = -1
    while cells:
        position = cells.bit_length()
        cells ^= bit[position]
        open_peers = (all_cells & peer_flags[position]).bit_count()
        if open_peers > most:
            most, busiest = open_peers, position
    return busiest


def _heaviest_field(layout: BitLayout, state: int, default: int, weights: dict[int, int]) -> int:
    """Find the open field with the highest weight per candidate. Fields not listed weigh 1."""
    slots = layout.slots
    every = (1 << slots) - 1
    # Heavy fields close first, and a byte is much quicker to test than the state is to shift.
    flags = (state << 1).to_bytes(layout.bits // 8 + 1, "little")
    heaviest, highest, too_light = default, 0.0, 0
    for field, weight in chain([(default, 1)], weights.items()):
        if weight > too_light and flags[field >> 3] >> (field & 7) & 1:
            score = weight / (state >> field - 1 - slots & every).bit_count()
            if score > highest:  # An open field has two candidates or more.
                heaviest, highest, too_light = field, score, int(2 * score)
    return heaviest
