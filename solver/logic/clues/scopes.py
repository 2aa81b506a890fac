"""A *scope* is one constraint of a clue. A *filling* gives its cells digits that obey it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from solver.logic.board import Board
from solver.logic.layout import Layout, bits
from solver.rules.constraints import Automaton, Constraint, Pair, Sum
from solver.rules.ruleset import Rules

Masks = tuple[int, ...]
#: The digits that each cell takes in some filling, and the digits that are in every filling.
Narrowed = tuple[Masks, int]

_MOST_STATES, _REMEMBERED = 1500, 2000


class Scope:
    """Narrows a constraint's candidates. Unlike the constraint, it keeps peers apart."""

    def __init__(self, constraint: Constraint, rules: Rules) -> None:
        self.constraint, self.clue = constraint, constraint.clue
        self.cells = cells = constraint.cells
        self._width = width = rules.size + 1
        # A state holds `width` bits for each later cell: the digits that its peers have taken.
        self._spreads = [
            sum(1 << n * width for n, it in enumerate(cells[at:]) if it in rules.peers[cell])
            for at, cell in enumerate(cells, 1)
        ]
        self._known: dict[Masks, Narrowed] = {}

    def narrow(self, masks: Masks) -> Narrowed:
        """What the fillings allow and need. A 0 among the masks means that there is none."""
        if masks not in self._known:
            if len(self._known) > _REMEMBERED:
                self._known.clear()
            automaton = None if 0 in masks else _as_automaton(self.constraint, masks)
            exact = self._exactly(automaton, masks) if automaton else None
            self._known[masks] = exact or (tuple(self.constraint.narrow(list(masks))), 0)
        return self._known[masks]

    def _exactly(self, automaton: Automaton, masks: Masks) -> Narrowed | None:
        """A pass forward and a pass back. None if there are too many states."""
        step, width, count = automaton.step, self._width, 0
        states, layers = {(automaton.start, 0)}, []
        for place, (mask, spread) in enumerate(zip(masks, self._spreads, strict=True)):
            digits = bits(mask)
            layer = [
                ((state, taken), 1 << digit, (to, taken >> width | spread << digit))
                for state, taken in states
                for digit in digits
                if not taken >> digit & 1 and (to := step(state, place, digit)) is not None
            ]
            layers.append(layer)
            states = {to for _, _, to in layer}
            count += len(states)
            if count > _MOST_STATES:
                return None
        needs = {state: 0 for state in states if automaton.accept(state[0])}
        kept = [0] * len(masks)
        for place in reversed(range(len(masks))):
            later, needs = needs, {}
            for source, bit, to in layers[place]:
                if to in later:
                    kept[place] |= bit
                    needs[source] = needs.get(source, -1) & (later[to] | bit)
        return tuple(kept), sum(needs.values())


def _as_automaton(constraint: Constraint, masks: Masks) -> Automaton | None:
    if isinstance(constraint, Sum):
        return Automaton(constraint.cells, constraint.total, _paying(constraint, masks))
    if isinstance(constraint, Pair):
        test, args = constraint.test, constraint.args
        return Automaton(
            constraint.cells, 0, lambda a, place, b: b if not place or test(a, b, *args) else None
        )
    return constraint if isinstance(constraint, Automaton) else None


def _paying(total: Sum, masks: Masks) -> Callable[[Any, int, int], int | None]:
    """A step whose state is what is still owed, which the later cells must be able to make."""
    weights = total.weights
    terms = [[weight * d for d in bits(mask)] for weight, mask in zip(weights, masks, strict=True)]
    least = [sum(map(min, terms[place + 1 :])) for place in range(len(terms))]
    most = [sum(map(max, terms[place + 1 :])) for place in range(len(terms))]

    def step(owed: int, place: int, digit: int) -> int | None:
        owed -= weights[place] * digit
        return owed if least[place] <= owed <= most[place] else None

    return step


@lru_cache(maxsize=2)
def _scopes(_: Layout, rules: Rules) -> list[Scope]:
    return sorted([Scope(it, rules) for it in rules.relations], key=lambda it: len(it.cells))


def scopes_of(board: Board) -> list[Scope]:
    """The board's scopes, the shortest first."""
    return _scopes(board.layout, board.rules) if board.rules.relations else []


def masks_on(board: Board) -> list[int]:
    """Each cell's candidates, or its digit."""
    pairs = zip(board.digits, board.candidates, strict=True)
    return [1 << digit if digit else mask for digit, mask in pairs]
