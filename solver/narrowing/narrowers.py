"""Choose a narrower for each constraint: a table if one fits, or else something weaker."""

from collections.abc import Generator, Hashable
from math import prod
from typing import Any, Protocol

from solver.narrowing.bounds import Bounds
from solver.narrowing.diagram import Diagram, Layer, count_paths, unroll
from solver.narrowing.table import tabulate
from solver.rules.constraints import Automaton, Sum
from solver.rules.ruleset import Rules

MOST_TUPLES = 400_000
#: A sum has a cheap alternative, so its table must be quick to be worth it.
MOST_SUM_TUPLES = 20_000
#: States times digits, for one diagram.
MOST_MOVES = 100_000
#: For the tables and diagrams of one puzzle, and again for those kept for the next.
MOST_BYTES = 40_000_000

_LONGEST_TABLE = 12
# Up to this many paths, it is quicker to list them all and mask those on which peers are equal.
_MOST_MASKED = 10_000


class Narrower(Protocol):
    """Prunes the candidates of one constraint's cells.

    `cost` is about how many microseconds a call takes, and `bytes` how large it may grow. If it
    `is_exact`, narrowing its own result removes nothing more.
    """

    is_exact: bool
    cost: int
    bytes: int

    def narrow(self, masks: list[int]) -> tuple[list[int], int] | None:
        """Return the candidates that remain and a mask of *needed* digits, or None on failure.

        A needed digit is one that some undecided cell must take.
        """


_compiled: dict[Hashable, Narrower | None] = {}


class Narrowers:
    """Compiles one puzzle's constraints, within its share of memory."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._used: dict[Hashable, Narrower | None] = {}
        self._bytes = 0
        if sum(each.bytes for each in _compiled.values() if each) > MOST_BYTES:
            _compiled.clear()

    def for_constraint(self, constraint: Sum | Automaton) -> Generator[None, None, Narrower]:
        """Return the strongest narrower that fits the limits on size and memory."""
        size, cells, found = self._rules.size, constraint.cells, None
        if not isinstance(constraint, Sum) or len(cells) <= _LONGEST_TABLE:
            found = yield from self._cached(constraint, size, self._peer_pattern(cells))
        if found:
            return found
        return (
            Bounds(constraint, self._rules)
            if isinstance(constraint, Sum)
            else _UncompiledAutomaton(constraint)
        )

    def _peer_pattern(self, cells: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
        """Return, for each cell, the offsets of its later peers. The next cell is at 0."""
        if len(cells) > _LONGEST_TABLE:
            return ((),) * len(cells)
        peers = self._rules.peers
        return tuple(
            [
                tuple([gap for gap, other in enumerate(cells[place + 1 :]) if other in peers[cell]])
                for place, cell in enumerate(cells)
            ]
        )

    def _cached(
        self, constraint: Sum | Automaton, size: int, pattern: tuple[tuple[int, ...], ...]
    ) -> Generator[None, None, Narrower | None]:
        if isinstance(constraint, Sum):
            key: Hashable = (size, pattern, constraint.weights, constraint.total)
        else:
            key = (size, pattern, constraint.start, constraint.step, constraint.accept)
        if key not in self._used:
            if self._bytes > MOST_BYTES:
                return None
            if key not in _compiled:
                _compiled[key] = yield from _compile(constraint, size, pattern)
            found = self._used[key] = _compiled[key]
            self._bytes += found.bytes if found else 0
        return self._used[key]


class _UncompiledAutomaton:
    """An automaton with too many states to unroll, run afresh each time."""

    is_exact, bytes = False, 0

    def __init__(self, automaton: Automaton) -> None:
        self._automaton = automaton
        self.cost = 1000 * len(automaton.cells)

    def narrow(self, masks: list[int]) -> tuple[list[int], int] | None:
        kept = self._automaton.narrow([mask << 1 for mask in masks])
        return None if 0 in kept else ([mask >> 1 for mask in kept], 0)


def _compile(
    constraint: Sum | Automaton, size: int, pattern: tuple[tuple[int, ...], ...]
) -> Generator[None, None, Narrower | None]:
    is_sum = isinstance(constraint, Sum)
    if isinstance(constraint, Sum):
        layers = yield from _unroll_sum(constraint, size)
    else:
        layers = yield from _unroll_automaton(constraint, size)
    if layers is None:
        return None
    most = MOST_SUM_TUPLES if is_sum else MOST_TUPLES
    if (
        len(layers) <= _LONGEST_TABLE
        and (paths := count_paths(layers)) * _share_apart(size, pattern) <= most
    ):
        if paths <= _MOST_MASKED:
            peers = [(at, at + 1 + gap) for at, gaps in enumerate(pattern) for gap in gaps]
            return (yield from tabulate(layers, size, peers))
        apart = yield from _keep_peers_apart(layers, size, pattern)
        if apart is not None and count_paths(apart) <= MOST_TUPLES:
            return (yield from tabulate(apart, size))
    return None if is_sum else Diagram(layers)


def _unroll_automaton(automaton: Automaton, size: int) -> Generator[None, None, list[Layer] | None]:
    step, slots = automaton.step, range(size)

    def moves(place: int, state: Hashable) -> list[tuple[int, Hashable]]:
        return [(slot, to) for slot in slots if (to := step(state, place, slot + 1)) is not None]

    return unroll(
        len(automaton.cells), automaton.start, moves, automaton.accept, MOST_MOVES // size
    )


def _unroll_sum(total: Sum, size: int) -> Generator[None, None, list[Layer] | None]:
    """Unroll a sum. Each state is the total still needed."""
    weights, slots = total.weights, range(size)
    later = [weights[place + 1 :] for place in range(len(weights))]
    least = [sum([min(weight, weight * size) for weight in each]) for each in later]
    most = [sum([max(weight, weight * size) for weight in each]) for each in later]

    def moves(place: int, owed: Any) -> list[tuple[int, Hashable]]:
        weight, low, high = weights[place], least[place], most[place]
        return [(slot, to) for slot in slots if low <= (to := owed - weight * (slot + 1)) <= high]

    return unroll(len(weights), total.total, moves, lambda _: True, MOST_MOVES // size)


def _share_apart(size: int, pattern: tuple[tuple[int, ...], ...]) -> float:
    """Estimate the share of paths on which peers differ: each later peer costs a cell one digit."""
    return prod([max(size - len(gaps), 0) / size for gaps in pattern])


def _keep_peers_apart(
    layers: list[Layer], size: int, pattern: tuple[tuple[int, ...], ...]
) -> Generator[None, None, list[Layer] | None]:
    """Return layers with only the paths on which peers differ, or None if they grow too large.

    A state gains `size` bits for each later cell: the digits that earlier peers have taken.
    """
    if not layers[0] or not any(pattern):
        return layers
    spreads = [sum([1 << gap * size for gap in gaps]) for gaps in pattern]

    def moves(place: int, state: Any) -> list[tuple[int, Hashable]]:
        (index, taken), spread = state, spreads[place]
        later = taken >> size
        return [
            (slot, (to, later | spread << slot))
            for slot, to in layers[place][index]
            if not taken >> slot & 1
        ]

    return (yield from unroll(len(layers), (0, 0), moves, lambda _: True, MOST_MOVES // size))
