"""The search for the classic rules. It has a quicker inner loop, until it first restarts.

Each operator acts on every field at once. Here are a round's values, for fields of four slots with
the open flag on the left:

                                    closed   empty    single   two      three
    state                           0 0100   1 0000   1 0100   1 0110   1 1110
    lowered = state - 1             0 0011   0 1111   1 0011   1 0101   1 1101
    rest    = lowered & state       0 0000   0 0000   1 0000   1 0100   1 1100
    carried = rest + 0b1110         0 1110   0 1110   1 1110   0 0010   0 1010
    rest & carried                  0 0000   0 0000   1 0000   0 0000   0 1000

`rest` lacks each field's lowest candidate. Any other candidate carries into the flag and clears it,
so only a single keeps its flag in `carried`. Below the flag, adding 0b1110 is subtracting 2, so
`rest & carried` drops the next candidate. An empty field passes for a closed one, and is found
once no single is left. A closed field never runs empty, since nothing strikes a placed candidate.
"""

from solver.engine.branching import busiest_cell, choose
from solver.engine.classic_layout import ALL_SLOTS, WIDTH, ClassicLayout
from solver.engine.search import Search


class ClassicSearch(Search):
    """A search that keeps no weights at first, and so need not know which field failed.

    With `stable_order`, it guesses by a plainer rule that must never change: the puzzle that a
    seed gives depends on the nodes that the generator's searches visit. Otherwise it stays near its
    last guess, and prefers a cell of three candidates to a digit's two places in a house.
    """

    __slots__ = ("_last_guess", "_stable_order")
    _layout: ClassicLayout

    def __init__(
        self, layout: ClassicLayout, state: int, limit: int, restarts: bool, stable_order: bool
    ) -> None:
        # Givens that clash empty a closed field, whose borrow would upset the loop below.
        has_empty_field = (state ^ (state + layout.minus_lowest)) & layout.open_flags
        super().__init__(layout, 0 if has_empty_field else state, limit, restarts)
        self._stable_order = stable_order
        self._last_guess = 0

    def _explore(self, stop: int) -> None:
        """Visit nodes until the count is `stop`."""
        if self._has_restarted:
            super()._explore(stop)
            return
        layout, stack, nodes = self._layout, self._stack, self.nodes
        minus_lowest, upper_slots = layout.minus_lowest, layout.upper_slots
        open_flags, place, field_bits = layout.open_flags, layout.place, layout.field_bits

        while stack and nodes < stop:
            nodes += 1
            state, unpaired = stack.pop()
            while state:
                lowered = state + minus_lowest
                rest = lowered & state
                carried = rest + upper_slots
                if singles := carried & open_flags:
                    while singles:
                        # A single that has just been struck has position 0, whose mask is 0.
                        mask = place[(state & field_bits[singles.bit_length()]).bit_length()]
                        state &= mask
                        singles &= mask
                    continue

                if (state ^ lowered) & open_flags:  # Only an empty field borrows from its flag.
                    break
                if not rest:
                    self._add_solution(state)
                    break

                # Drop the second candidate too. A third would carry into the flag, so the flags of
                # `pairs` mark the open fields of two. Its other bits mean nothing.
                rest &= carried
                pairs = (rest + upper_slots) ^ state
                if fresh := pairs & unpaired:
                    unpaired ^= fresh
                    narrowed = _strike_pointing_pairs(layout, state, fresh)
                    if narrowed != state:
                        state = narrowed
                        continue

                guessed, otherwise = self._branch(state, rest, pairs)
                stack += (otherwise, unpaired), (guessed, unpaired)
                break
        self.nodes = nodes

    def _branch(self, state: int, rest: int, pairs: int) -> tuple[int, int]:
        """Split the state into one with a guess and one without."""
        layout = self._layout
        place, cells_start = layout.place, layout.cells_start
        cells = (pairs >> cells_start) & layout.low_flags
        if not cells:
            return self._branch_without_cell_pair(state, rest, pairs & layout.open_flags)
        near = cells & layout.peer_flags[self._last_guess]
        cell = busiest_cell(layout, state, near or cells)
        if not self._stable_order:
            self._last_guess = cell
        both = (state >> cells_start) & layout.field_bits[cell]
        high = both.bit_length()
        low = (both ^ layout.bit[high]).bit_length()
        # Placing the other candidate, rather than striking the guess, saves a round of singles.
        return state & place[cells_start + high], state & place[cells_start + low]

    def _branch_without_cell_pair(self, state: int, rest: int, pairs: int) -> tuple[int, int]:
        """Split a state that has no cell of two. `rest` is the state less two of each field."""
        layout, smallest = self._layout, 0
        while not smallest:  # The fields of at most three, then of at most four, and so on.
            rest &= rest + layout.upper_slots
            smallest = ((rest + layout.upper_slots) ^ state) & layout.open_flags
        if pairs and (self._stable_order or not smallest >> layout.cells_start):
            high = choose(layout, state, pairs, {})
            low = (state & ((1 << (high - 1)) - 1)).bit_length()
            return state & layout.place[high], state & layout.place[low]
        position = choose(layout, state, smallest, {})
        return state & layout.place[position], state ^ layout.copies[position]


def _strike_pointing_pairs(layout: ClassicLayout, state: int, flagged: int) -> int:
    """Strike a digit from the rest of a line that holds both its places in a flagged box."""
    pair_masks, bit = layout.pair_masks, layout.bit
    boxes = state & layout.box_bits
    while flagged:
        flag = flagged.bit_length()
        flagged ^= bit[flag]
        if mask := pair_masks[flag][(boxes >> (flag - WIDTH)) & ALL_SLOTS]:
            state &= mask
    return state
