"""The search for rules that exact cover can't state alone. Filters run when the singles settle."""

from collections.abc import Generator
from itertools import count
from time import perf_counter

from solver.engine.bit_layout import BitLayout
from solver.engine.filters import KEEP_ALL, Filter, Supports, filters_for
from solver.engine.search import strike_shared_rivals
from solver.engine.weights import Weights

#: Most puzzles end sooner than it would take to find their implied sums.
IMPLIED_AFTER = 30
_SECONDS_PER_PAUSE = 0.005


class FilteredSearch:
    """Finds up to `limit` solutions of a state, as `Search` does."""

    __slots__ = ("_finished", "_run", "nodes", "solutions")

    def __init__(self, layout: BitLayout, state: int, limit: int) -> None:
        self.solutions: set[int] = set()
        self.nodes = 0
        self._finished = limit <= 0
        self._run = _run(layout, state, limit, self.solutions)

    def advance(self, nodes: int) -> bool:
        """Visit at most `nodes` more nodes, and fewer if compiling or filtering takes long."""
        stop = self.nodes + nodes
        while self.nodes < stop and not self._finished:
            try:
                if not next(self._run):
                    break
            except StopIteration:
                self._finished = True
            self.nodes += 1
        return self._finished


class _FilterRunner:
    """The filters that one search runs, and the clock that says when it should pause."""

    def __init__(self, layout: BitLayout, weights: Weights) -> None:
        self._layout = layout
        self._remember = filters_for(layout).remember
        self._weights = weights
        self._watched: list[tuple[int, dict[int, int], Filter | Supports]] = []
        self._pause_at = 0.0

    def add(self, filters: list[Filter | Supports]) -> None:
        """Add filters to those that `run` applies, and favour their cells for guesses."""
        self._watched += [(each.scope, each.answers, each) for each in filters]
        self._weights.favour(each.cells for each in filters)

    def run(self, state: int, changed: int, guessed: int) -> Generator[None, None, int]:
        """Apply the filters whose cells changed, and return the new state, or 0 if one fails."""
        cells_start = self._layout.cells_start
        fields = state >> cells_start
        for scope, answers, each in self._watched:
            if changed & scope:
                answer = answers.get(candidates := fields & scope)
                if answer is None:
                    answer = self._remember(each, candidates)
                    if perf_counter() > self._pause_at:
                        yield from self._pause()
                if not answer:
                    self._weights.blame(guessed, 0, each.cells)
                    return 0
                if answer != KEEP_ALL:
                    state &= answer
                    fields = state >> cells_start
        return state

    def compile_masks(self, candidates: int) -> Generator[None, None, None]:
        """Compile the masks for these candidates. On a large grid that takes several pauses."""
        layout = self._layout
        while candidates:
            position = candidates.bit_length()
            candidates ^= candidates & layout.place[position] & layout.copies[position]
            if perf_counter() > self._pause_at:
                yield from self._pause()

    def _pause(self) -> Generator[None, None, None]:
        yield None
        self._pause_at = perf_counter() + _SECONDS_PER_PAUSE


def _run(
    layout: BitLayout, root: int, limit: int, solutions: set[int]
) -> Generator[bool | None, None, None]:
    """Yield True between nodes, and None for a pause within one.

    The singles and the pairs are found as in `Search._explore`, which explains the arithmetic.
    """
    lowest_bits, open_flags = layout.lowest_bits, layout.open_flags
    guard_bits, slots, cells_start = layout.guard_bits, layout.slots, layout.cells_start
    place, tick_off = layout.place, layout.tick_off
    weights, compiled = Weights(layout), filters_for(layout)
    runner = _FilterRunner(layout, weights)
    mask, filters = yield from compiled.stated()
    runner.add(filters)
    root &= mask
    # A branch is a state, the fields whose pair it has yet to use, the cell fields as the filters
    # last saw them, and the field that was guessed.
    stack = [(root, layout.pair_flags, 0, 0)]
    for node in count(1):
        if node == IMPLIED_AFTER:
            mask, filters = yield from compiled.implied()
            if filters or mask != KEEP_ALL:
                runner.add(filters)
                stack = [(root & mask, layout.pair_flags, 0, 0)]
        state, unpaired, filtered, guessed = stack.pop()
        while state:
            lowered = state - lowest_bits
            if emptied := (state ^ lowered) & open_flags:
                weights.blame(guessed, emptied, [])
                break
            rest = lowered & state
            negated = guard_bits - rest
            if flagged := negated & open_flags:
                singles = state & (flagged - (flagged >> slots))
                yield from runner.compile_masks(singles) if layout.is_large else ()
                while singles:
                    position = singles.bit_length()
                    state &= place[position]
                    singles &= tick_off[position]
                continue

            if changed := state >> cells_start ^ filtered:
                filtered ^= changed
                settled, state = state, (yield from runner.run(state, changed, guessed))
                if state != settled:
                    continue
            if not rest:
                solutions.add(state)
                break

            flagged = guard_bits - (rest ^ rest & negated) & open_flags
            pairs = state & (flagged - (flagged >> slots))
            fresh = flagged & unpaired
            unpaired ^= fresh
            if fresh and layout.is_large:
                yield from runner.compile_masks(pairs & fresh - (fresh >> slots))
            if fresh and (narrowed := strike_shared_rivals(layout, state, fresh)) != state:
                state = narrowed
                continue

            field, position = weights.choose(state, pairs)
            stack.append((state ^ layout.copies[position], unpaired, filtered, field))
            stack.append((state & place[position], unpaired, filtered, field))
            break
        if not stack or len(solutions) >= limit:
            return
        yield True
