"""Backtracking over exact cover, on the one-integer states that `bit_layout.py` draws."""

from solver.engine.bit_layout import BitLayout
from solver.engine.branching import choose

FIRST_RESTART = 1000
RESTART_BUDGET = 100


class Search:
    """Finds up to `limit` solutions of a state, a few nodes at a time.

    `solutions` holds distinct solved states. Turn `restarts` off to count solutions exactly:
    restarts rescue a search that is lost in a barren subtree, but repeat the work of a long one.
    """

    __slots__ = (
        "_budget",
        "_has_restarted",
        "_layout",
        "_limit",
        "_restart_at",
        "_root",
        "_stack",
        "_weights",
        "nodes",
        "solutions",
    )

    def __init__(self, layout: BitLayout, state: int, limit: int, restarts: bool = True) -> None:
        self.solutions: set[int] = set()
        self.nodes = 0
        self._layout = layout
        self._limit = limit
        # A branch is a state, and the flags of the fields whose pair it has yet to use.
        self._root = (state, layout.pair_flags)
        self._stack = [self._root] if limit > 0 else []
        self._restart_at = FIRST_RESTART if restarts else None
        self._budget = RESTART_BUDGET
        self._weights: dict[int, int] = {}
        self._has_restarted = False

    def advance(self, nodes: int) -> bool:
        """Visit at most `nodes` more nodes. True once the limit is reached or nothing is left."""
        stop = self.nodes + nodes
        while self._restart_at is not None and self._restart_at < stop:
            self._explore(self._restart_at)
            if not self._stack:
                return True
            self._restart()
        self._explore(stop)
        return not self._stack

    def _restart(self) -> None:
        self._stack = [self._root]
        self._restart_at = self.nodes + self._budget
        self._budget *= 2
        self._has_restarted = True

    def _add_solution(self, state: int) -> None:
        self.solutions.add(state)
        if len(self.solutions) >= self._limit:
            self._stack.clear()

    def _explore(self, stop: int) -> None:
        """Visit nodes until the count is `stop`. Each operator acts on every field at once."""
        layout, stack, weights, nodes = self._layout, self._stack, self._weights, self.nodes
        lowest_bits, open_flags = layout.lowest_bits, layout.open_flags
        guard_bits, slots = layout.guard_bits, layout.slots
        place, tick_off = layout.place, layout.tick_off

        while stack and nodes < stop:
            nodes += 1
            state, unpaired = stack.pop()
            while True:
                # Only a field with no candidate has to borrow, which flips its open flag.
                lowered = state - lowest_bits
                emptied = (state ^ lowered) & open_flags
                if emptied:
                    flag = emptied.bit_length()
                    weights[flag] = weights.get(flag, 1) + 1
                    break

                # Drop each field's lowest candidate, and negate the field. Its open flag survives
                # only if no candidate is left below it, so the flags now mark the singles.
                rest = lowered & state
                negated = guard_bits - rest
                flagged = negated & open_flags
                if flagged:
                    singles = state & (flagged - (flagged >> slots))
                    while singles:
                        position = singles.bit_length()
                        state &= place[position]
                        singles &= tick_off[position]
                    continue

                if not rest:
                    self._add_solution(state)
                    break

                # `x & -x` is the lowest bit. Drop it too, and the flags mark the fields of two.
                rest ^= rest & negated
                negated = guard_bits - rest
                flagged = negated & open_flags
                fresh = flagged & unpaired
                if fresh:
                    unpaired ^= fresh
                    narrowed = strike_shared_rivals(layout, state, fresh)
                    if narrowed != state:
                        state = narrowed
                        continue

                while not flagged:
                    rest ^= rest & negated
                    negated = guard_bits - rest
                    flagged = negated & open_flags
                position = choose(layout, state, flagged, weights)
                stack.append((state ^ layout.copies[position], unpaired))
                stack.append((state & place[position], unpaired))
                break
        self.nodes = nodes


def strike_shared_rivals(layout: BitLayout, state: int, flagged: int) -> int:
    """Strike the rivals of both candidates of each flagged field, since one of them is true."""
    bit, place = layout.bit, layout.place
    pairs = state & (flagged - (flagged >> layout.slots))
    while pairs:
        high = pairs.bit_length()
        pairs ^= bit[high]
        low = pairs.bit_length()
        pairs ^= bit[low]
        state &= place[high] | place[low] | layout.open_flags
    return state
