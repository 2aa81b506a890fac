"""The five constraints that every clue comes down to. Searches and hints know only these.

Each can `narrow` its cells' candidates, which are masks with bit `d` for digit `d`. Narrowing may
miss a digit that is impossible, but it is exact once every cell has one digit left.
"""

from solver.rules.digits import digits_in, mask_of
from solver.rules.sums import usable_digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from solver.rules.clue import Clue

# An automaton that would need more steps than this waits until more digits are known.
_MOST_STEPS = 10_000


class Constraint:
    """Something that must hold in some `cells`. The rules set `clue` to the one it came from."""

    cells: "tuple[int, ...]"
    clue: "Clue"

    def narrow(self, masks: "list[int]") -> "list[int]":
        """Return the cells' candidates less some that can't be right. Any 0 means failure."""
        raise NotImplementedError


class Distinct(Constraint):
    """No digit repeats. With a `house` name, a group that holds every digit is a house."""

    def __init__(self, cells: "Iterable[int]", house: str = "") -> None:
        self.cells, self.house = tuple(cells), house

    def narrow(self, masks: "list[int]") -> "list[int]":
        placed = [mask for mask in masks if not mask & mask - 1]
        if len(set(placed)) < len(placed):
            return [0] * len(masks)
        taken = sum(placed)
        return [mask & ~taken if mask & mask - 1 else mask for mask in masks]


class Allowed(Constraint):
    """The cell holds one of these digits."""

    def __init__(self, cell: int, digits: "Iterable[int]") -> None:
        self.cells, self.mask = (cell,), mask_of(digits)

    def narrow(self, masks: "list[int]") -> "list[int]":
        return [masks[0] & self.mask]


class Pair(Constraint):
    """`test(first digit, second digit, *args)` is true.

    Give a function of the module, not a closure: pairs with one test and `args` share their tables.
    """

    def __init__(self, first: int, second: int, test: "Callable[..., bool]", *args: "Any") -> None:
        self.cells, self.test, self.args = (first, second), test, args

    def narrow(self, masks: "list[int]") -> "list[int]":
        test, args = self.test, self.args
        firsts, seconds = digits_in(masks[0]), digits_in(masks[1])
        return [
            mask_of([a for a in firsts if any(test(a, b, *args) for b in seconds)]),
            mask_of([b for b in seconds if any(test(a, b, *args) for a in firsts)]),
        ]


class Sum(Constraint):
    """The digits of `cells`, less those of `minus`, make `total`. A cell counts each time.

    `weights` multiply the digits of `cells`. `distinct` promises no repeat, as in a cage.
    """

    def __init__(
        self,
        cells: "Iterable[int]",
        total: int = 0,
        *,
        minus: "Iterable[int]" = (),
        weights: "Iterable[int]" = (),
        distinct: bool = False,
    ) -> None:
        cells = tuple(cells)
        terms = list(zip(cells, tuple(weights) or (1,) * len(cells)))
        merged: dict[int, int] = {}
        for cell, weight in terms + [(cell, -1) for cell in minus]:
            merged[cell] = merged.get(cell, 0) + weight
        self.cells = tuple(sorted([cell for cell in merged if merged[cell]]))
        self.weights = tuple(merged[cell] for cell in self.cells)
        self.total, self.distinct = total, distinct

    def narrow(self, masks: "list[int]") -> "list[int]":
        if self.distinct:
            masks = self._by_combinations(masks)
        if 0 in masks:
            return masks
        terms = [[weight * d for d in digits_in(mask)] for weight, mask in zip(self.weights, masks)]
        rise = self.total - sum([min(each) for each in terms])
        fall = sum([max(each) for each in terms]) - self.total
        return [
            mask_of([t // weight for t in each if max(each) - fall <= t <= min(each) + rise])
            for weight, each in zip(self.weights, terms)
        ]

    def _by_combinations(self, masks: "list[int]") -> "list[int]":
        owed, free, taken, blanks = self.total, 0, 0, 0
        for mask in masks:
            if mask & mask - 1:
                free, blanks = free | mask, blanks + 1
            else:
                owed, taken = owed - sum(digits_in(mask)), taken | mask
        usable = usable_digits(free & ~taken, blanks, owed) if blanks else 0
        return [mask & usable if mask & mask - 1 else mask for mask in masks]


class Automaton(Constraint):
    """Reads the digits in order. From `start`, `step(state, place, digit)` gives the next state.

    None rejects, and `accept(state)` judges the last state. Put a clue's numbers in `start` and
    give functions of the module, not closures: equal automata then share their tables.
    """

    def __init__(
        self,
        cells: "Iterable[int]",
        start: "Any",
        step: "Callable[[Any, int, int], Any]",
        accept: "Callable[[Any], bool]" = lambda _: True,
    ) -> None:
        self.cells, self.start, self.step, self.accept = tuple(cells), start, step, accept

    def narrow(self, masks: "list[int]") -> "list[int]":
        step, states, layers = self.step, {self.start}, []
        steps = 0
        for place, mask in enumerate(masks):
            digits = digits_in(mask)
            steps += len(states) * len(digits)
            if steps > _MOST_STEPS:
                return masks
            moves = [(state, d, step(state, place, d)) for state in states for d in digits]
            layers.append([move for move in moves if move[2] is not None])
            states = {move[2] for move in layers[-1]}
        states = {state for state in states if self.accept(state)}
        kept = []
        for layer in reversed(layers):
            live = [move for move in layer if move[2] in states]
            states = {move[0] for move in live}
            kept.append(mask_of([move[1] for move in live]))
        kept.reverse()
        return kept
