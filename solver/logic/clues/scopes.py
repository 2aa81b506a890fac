"""A *scope* is some cells that a clue ties together. A *filling* gives them digits that obey it."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, groupby
from typing import Any

from solver.logic.board import Board
from solver.logic.house_layout import bits
from solver.narrowing.implied_sums import Derivation, blocks_of, implied_sums, shortened
from solver.narrowing.narrowers import Narrower, Narrowers
from solver.rules.clue import Clue
from solver.rules.constraints import Allowed, Automaton, Constraint, Pair, Sum
from solver.rules.digits import mask_of
from solver.rules.relations import steps
from solver.rules.ruleset import House, Rules

Masks = tuple[int, ...]
#: The digits that each cell takes in some filling, and the unplaced ones that every filling has.
Narrowed = tuple[Masks, int]

_REMEMBERED, _MOST_TRIED = 1000, 300
#: A longer line has too many fillings, so it is taken one step at a time.
_LONGEST_LINE = 9
_MOST_IMPLIED_CELLS = 6
_SCOPES_PER_PAUSE = 100


class Scope:
    """Narrows a constraint's candidates. Unlike the constraint, it keeps peers apart.

    An implied total has a `derivation`, and the `clues` that went into it. Any other has one clue.
    """

    def __init__(
        self, constraint: Constraint, narrower: Narrower | None, derivation: Derivation | None
    ) -> None:
        self.constraint, self.cells, self.derivation = constraint, constraint.cells, derivation
        sources: Iterable[Constraint] = derivation.stated if derivation else [constraint]
        self.clues: list[Clue] = list(dict.fromkeys(each.clue for each in sources))
        self.mask = mask_of(self.cells)
        self.is_cage = isinstance(constraint, Sum) and constraint.distinct
        #: Whether it can be followed two cells at a time.
        self.is_stepwise = isinstance(constraint, Automaton) and constraint.step is _step
        self._narrower = narrower
        self._known: dict[Masks, Narrowed] = {}

    def narrow(self, masks: Masks) -> Narrowed:
        """Return what the fillings allow and need. A 0 among the masks means that there is none."""
        if (found := self._known.get(masks)) is None:
            if len(self._known) > _REMEMBERED:
                self._known.clear()
            found = self._known[masks] = self._narrow(masks)
        return found

    def fillings(self, masks: Masks, peers: Sequence[int], most: int) -> list[list[int]]:
        """List each filling's digits. Return [] if there are over `most`, or it takes too long."""
        found: list[list[int]] = []
        stack = [masks]
        for _ in range(_MOST_TRIED):
            if not stack or len(found) > most:
                break
            kept, _ = self.narrow(stack.pop())
            open_place = next((at for at, mask in enumerate(kept) if mask & mask - 1), None)
            if 0 in kept:
                continue
            if open_place is not None:
                before, after = kept[:open_place], kept[open_place + 1 :]
                stack += [(*before, 1 << d, *after) for d in bits(kept[open_place])[::-1]]
            elif self._is_consistent(kept, peers):
                found.append([mask.bit_length() - 1 for mask in kept])
        return [] if stack or len(found) > most else found

    def _is_consistent(self, singles: Masks, peers: Sequence[int]) -> bool:
        """Check a full filling: the constraint holds, peers differ, and a cell has one digit.

        An inexact narrower misses equal peers, and a line that passes through a cell twice.
        """
        return 0 not in self.narrow(singles)[0] and all(
            first == second if one == two else first != second or not peers[one] >> two & 1
            for (one, first), (two, second) in combinations(
                zip(self.cells, singles, strict=True), 2
            )
        )

    def _narrow(self, masks: Masks) -> Narrowed:
        if not self._narrower:
            return tuple(self.constraint.narrow(list(masks))), 0
        found = None if 0 in masks else self._narrower.narrow([mask >> 1 for mask in masks])
        if found is None:
            return (0,) * len(masks), 0
        return tuple([mask << 1 for mask in found[0]]), found[1] << 1


class Scopes:
    """The scopes of some rules, compiled when they are first asked for. The shortest come first."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._narrowers = rules, Narrowers(rules)
        self._stated: list[Scope] | None = None
        self._implied: list[Scope] | None = None

    def stated(self) -> Generator[None, None, list[Scope]]:
        """Return the scopes of the clues' own constraints."""
        if self._stated is None:
            self._stated = yield from self._compile(
                [(it, None) for it in _merged_relations(self._rules)]
            )
        return self._stated

    def implied(self) -> Generator[None, None, list[Scope]]:
        """Return the scopes of the short totals that follow from the clues' and the houses'."""
        if self._implied is None:
            rules = self._rules
            stated = [each for each in rules.relations if isinstance(each, Sum)]
            found = [rest for each in stated if (rest := shortened(each, rules)).houses]
            blocks = [*blocks_of(rules), *_box_pairs(rules)]
            found += yield from implied_sums(stated, rules, blocks, _MOST_IMPLIED_CELLS)
            sums = {
                (it.cells, it.weights): (it, why) for why in found if (it := why.as_sum()).cells
            }
            self._implied = yield from self._compile(list(sums.values()))
        return self._implied

    def _compile(
        self, constraints: Sequence[tuple[Constraint, Derivation | None]]
    ) -> Generator[None, None, list[Scope]]:
        scopes = []
        for count, (constraint, derivation) in enumerate(constraints, 1):
            narrower = None
            if isinstance(constraint, Sum | Automaton):
                narrower = yield from self._narrowers.for_constraint(constraint)
            scopes.append(Scope(constraint, narrower, derivation))
            if not count % _SCOPES_PER_PAUSE:
                yield None
        return sorted(scopes, key=lambda scope: len(scope.cells))


def _merged_relations(rules: Rules) -> Iterator[Allowed | Sum | Automaton]:
    """Yield the relations, with pairs turned into automata.

    A short line that has the same test at every step becomes a single automaton.
    """
    for clue, group in groupby(rules.relations, key=lambda each: each.clue):
        own = list(group)
        pairs = [each for each in own if isinstance(each, Pair)]
        is_line = (
            [each.cells for each in pairs] == steps(clue.cells)
            and len({(each.test, each.args) for each in pairs}) == 1
            and len(set(clue.cells)) == len(clue.cells) <= _LONGEST_LINE
        )
        yield from (each for each in own if isinstance(each, Allowed | Sum | Automaton))
        for pair in pairs[:1] if is_line else pairs:
            line = Automaton(
                clue.cells if is_line else pair.cells, (pair.test, pair.args, 0), _step
            )
            line.clue = clue
            yield line


def _step(state: Any, place: int, digit: int) -> Any:
    test, args, last = state
    return (test, args, digit) if not place or test(last, digit, *args) else None


def _box_pairs(rules: Rules) -> Iterator[Sequence[House]]:
    """Yield each two boxes that share a side."""
    boxes = [house for house in rules.houses if house.kind == "box"]
    for one, two in combinations(boxes, 2):
        if any(it in two.cells for cell in one.cells for it in rules.neighbours(cell)):
            yield one, two


def scopes_of(rules: Rules) -> Scopes:
    """Return the cached scopes. The clues are in the key, since equal rules may differ in them."""
    return _scopes(rules, rules.clues)


@lru_cache(maxsize=2)
def _scopes(rules: Rules, _: tuple[Clue, ...]) -> Scopes:
    return Scopes(rules)


def masks_on(board: Board) -> list[int]:
    """Return a mask for each cell: its candidates, or its digit if it is filled."""
    pairs = zip(board.digits, board.candidates, strict=True)
    return [1 << digit if digit else mask for digit, mask in pairs]
