"""An automaton unrolled over its cells, with every dead end pruned."""

from array import array
from collections.abc import Callable, Generator, Hashable, Iterable, Sequence

Layer = list[Sequence[tuple[int, int]]]
"""For each state before a cell, its moves: a digit less one, and the index of the next state."""

Moves = Callable[[int, Hashable], Iterable[tuple[int, Hashable]]]

_STATES_PER_PAUSE = 300
_MOST_REMEMBERED = 2000


def unroll(
    length: int, start: Hashable, moves: Moves, accept: Callable[[Hashable], bool], most_states: int
) -> Generator[None, None, list[Layer] | None]:
    """Return a layer for each cell, or None if that takes more than `most_states` states.

    Dead ends are pruned and equivalent states merged, so the last layer leads only to state 0.
    """
    layers: list[Layer] = []
    states: dict[Hashable, int] = {start: 0}
    seen = 0
    for place in range(length):
        following: dict[Hashable, int] = {}
        number = following.setdefault
        layer: Layer = []
        for state in states:
            layer.append([(slot, number(to, len(following))) for slot, to in moves(place, state)])
            seen += 1
            if seen + len(following) > most_states:
                return None
            if not seen % _STATES_PER_PAUSE:
                yield None
        layers.append(layer)
        states = following

    renumbered = {index: 0 for state, index in states.items() if accept(state)}
    for place in reversed(range(length)):
        # States with the same moves have the same future, so they become one.
        merged: dict[tuple[tuple[int, int], ...], int] = {}
        earlier = {}
        for index, own in enumerate(layers[place]):
            if live := [(slot, renumbered[to]) for slot, to in own if to in renumbered]:
                earlier[index] = merged.setdefault(tuple(live), len(merged))
        layers[place], renumbered = list(merged), earlier
        if seen > _STATES_PER_PAUSE:
            yield None
    return layers


def count_paths(layers: list[Layer]) -> int:
    """Count the ways to fill the cells."""
    counts = [1]
    for layer in reversed(layers):
        counts = [sum([counts[to] for _, to in moves]) for moves in layer]
    return sum(counts)


class Diagram:
    """Narrows by a pass forward and a pass back, on sets of states held as masks."""

    is_exact = True

    def __init__(self, layers: list[Layer]) -> None:
        #: By cell: for each move, its state, a mask of its digits, and the state that it leads to.
        self._layers = [_packed(layer) for layer in layers]
        self._forward: dict[tuple[int, int, int], int] = {}
        self._backward: dict[tuple[int, int, int, int], tuple[int, int]] = {}
        #: About how many microseconds one call can take.
        self.cost = 10 + sum(len(moves) for layer in layers for moves in layer) // 8
        self.bytes = 200 * self.cost + 500 * _MOST_REMEMBERED

    def narrow(self, masks: list[int]) -> tuple[list[int], int] | None:
        """Return the candidates that lie on some path and no needed digits, or None."""
        forward, backward = self._forward, self._backward
        if len(forward) + len(backward) > _MOST_REMEMBERED:
            forward.clear()
            backward.clear()
        keys, states = [], int(bool(self._layers[0][0]))
        for place, mask in enumerate(masks):
            keys.append(key := (place, states, mask))
            if key not in forward:
                forward[key] = self._step(*key)
            if not (states := forward[key]):
                return None
        kept = []
        for key in reversed(keys):
            if (back_key := (*key, states)) not in backward:
                backward[back_key] = self._step_back(*back_key)
            states, mask = backward[back_key]
            kept.append(mask)
        return kept[::-1], 0

    def _step(self, place: int, states: int, mask: int) -> int:
        reached = 0
        for state, digits, to in zip(*self._layers[place], strict=True):
            if states >> state & 1 and digits & mask:
                reached |= 1 << to
        return reached

    def _step_back(self, place: int, states: int, mask: int, goals: int) -> tuple[int, int]:
        live = kept = 0
        for state, digits, to in zip(*self._layers[place], strict=True):
            if digits & mask and states >> state & goals >> to & 1:
                live |= 1 << state
                kept |= digits & mask
        return live, kept


def _packed(layer: Layer) -> tuple[Sequence[int], ...]:
    """Convert a layer to arrays of states, digit masks and next states.

    Millions of tuples would hold the garbage collector up for too long.
    """
    masks: dict[tuple[int, int], int] = {}
    for state, moves in enumerate(layer):
        for slot, to in moves:
            masks[state, to] = masks.get((state, to), 0) | 1 << slot
    states, tos = ([key[side] for key in masks] for side in (0, 1))
    return array("l", states), array("l", masks.values()), array("l", tos)
