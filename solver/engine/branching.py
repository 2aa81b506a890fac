"""Which candidate to guess in a propagated state. A field is named by its open flag's position."""

from solver.engine.layout import Layout


def choose(layout: Layout, state: int, smallest: int, weights: dict[int, int] | None) -> int:
    """The position of the candidate to try next.

    `smallest` flags the open fields with the fewest candidates. `weights`, once the search has
    restarted, says how much trouble each field has caused.
    """
    cells = smallest >> layout.cells_start
    field = _busiest_cell(layout, state, cells) if cells else smallest.bit_length()
    if weights:
        field = _heaviest_field(layout, state, field, weights)
    return (state & (1 << field - 1) - 1).bit_length()


def _busiest_cell(layout: Layout, state: int, cells: int) -> int:
    """Of these cells, the one with the most open peers, where a guess has the most effect."""
    all_cells = state >> layout.cells_start
    peer_flags, bit = layout.peer_flags, layout.bit
    most = busiest = -1
    while cells:
        position = cells.bit_length()
        cells ^= bit[position]
        open_peers = (all_cells & peer_flags[position]).bit_count()
        if open_peers > most:
            most, busiest = open_peers, position
    return layout.cells_start + busiest


def _heaviest_field(layout: Layout, state: int, default: int, weights: dict[int, int]) -> int:
    """The open field with the highest weight per candidate. Fields not listed weigh 1."""
    slots = layout.slots
    is_open = 1 << slots
    whole_field = 2 * is_open - 1
    heaviest, highest = default, 0.0
    for field, weight in [(default, 1), *weights.items()]:
        if weight > 2 * highest:  # An open field has two candidates or more.
            bits = state >> field - 1 - slots & whole_field
            if bits >= is_open and (score := weight / (bits.bit_count() - 1)) > highest:
                heaviest, highest = field, score
    return heaviest
