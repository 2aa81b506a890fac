"""The search for the classic rules. It has a quicker inner loop, until it first restarts."""

from solver.engine.branching import busiest_cell, choose
from solver.engine.classic_layout import ClassicLayout
from solver.engine.search import Search


class ClassicSearch(Search):
    """A search that keeps no weights at first, and so need not know which field failed.

    With `frozen`, it guesses by a plainer rule that must never change: the puzzle that a seed gives
    depends on the nodes that the generator's searches visit. Otherwise it stays near its last
    guess, and prefers a cell of three candidates to a digit's two places in a house.
    """

    __slots__ = ("_frozen", "_last_guess")
    _layout: ClassicLayout

    def __init__(
        self, layout: ClassicLayout, state: int, limit: int, restarts: bool, frozen: bool
    ) -> None:
        # Givens that clash empty a closed field, whose borrow would upset the loop below.
        has_empty_field = (state ^ state + layout.minus_lowest) & layout.open_flags
        super().__init__(layout, 0 if has_empty_field else state, limit, restarts)
        self._frozen = frozen
        self._last_guess = 0

    def _explore(self, stop: int) -> None:
        """Visit nodes until the count is `stop`. Each operator acts on every field at once."""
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
                # Drop each field's lowest candidate. Any other then carries and clears the open
                # flag, so the flags that are left mark the singles.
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
                    self.solutions.add(state)
                    if len(self.solutions) >= self._limit:
                        stack.clear()
                    break

                # Drop the second candidate too. Among the flags, `pairs` marks the fields of two.
                rest &= carried
                pairs = rest + upper_slots ^ state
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
        cells = pairs >> cells_start & layout.low_flags
        if not cells:
            return self._branch_elsewhere(state, rest, pairs & layout.open_flags)
        cell = busiest_cell(layout, state, cells & layout.peer_flags[self._last_guess] or cells)
        if not self._frozen:
            self._last_guess = cell
        both = state >> cells_start & layout.field_bits[cell]
        high = both.bit_length()
        low = (both ^ layout.bit[high]).bit_length()
        # Placing the other candidate, rather than striking the guess, saves a round of singles.
        return state & place[cells_start + high], state & place[cells_start + low]

    def _branch_elsewhere(self, state: int, rest: int, pairs: int) -> tuple[int, int]:
        """Split a state that has no cell of two. `rest` is the state less two of each field."""
        layout, smallest = self._layout, 0
        while not smallest:
            rest &= rest + layout.upper_slots
            smallest = (rest + layout.upper_slots ^ state) & layout.open_flags
        if pairs and (self._frozen or not smallest >> layout.cells_start):
            high = choose(layout, state, pairs, {})
            low = (state & (1 << high - 1) - 1).bit_length()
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
        if mask := pair_masks[flag][boxes >> flag - 10 & 511]:
            state &= mask
    return state
