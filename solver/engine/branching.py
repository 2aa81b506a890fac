"""Which candidate to guess. Each function takes a propagated state and returns a position."""

from solver.engine.layout import Layout


def in_smallest_field(layout: Layout, state: int, smallest: int) -> int:
    """A candidate from the fields flagged in `smallest`: of the cell with the most open peers."""
    cells = smallest >> layout.cells_start
    if cells:
        unsolved = state >> layout.cells_start
        peer_flags = layout.peer_flags
        most = -1
        while cells:
            position = cells.bit_length()
            cells ^= 1 << position - 1
            open_peers = (unsolved & peer_flags[position]).bit_count()
            if open_peers > most:
                most, flag = open_peers, position
        flag += layout.cells_start
    else:
        flag = smallest.bit_length()
    return _highest_candidate(state, flag)


def in_heaviest_field(layout: Layout, state: int, weights: dict[int, int]) -> int:
    """A candidate from the open field with the highest weight per candidate.

    `weights` counts, by the position of its open flag, how often a field has run empty.
    """
    fields = state & layout.open_flags
    slots = layout.slots
    candidates = (1 << slots) - 1
    highest = 0.0
    while fields:
        position = fields.bit_length()
        fields ^= 1 << position - 1
        count = (state >> position - 1 - slots & candidates).bit_count()
        score = (weights.get(position, 0) + 1) / count
        if score > highest:
            highest, flag = score, position
    return _highest_candidate(state, flag)


def _highest_candidate(state: int, flag: int) -> int:
    return (state & (1 << flag - 1) - 1).bit_length()
