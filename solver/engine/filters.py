"""A layout's filters. Each looks at a few cell fields, and gives a mask to AND into the state."""

from collections.abc import Generator, Iterable
from functools import lru_cache

from solver.engine.bit_layout import BitLayout
from solver.engine.masks import Memo
from solver.narrowing.implied_sums import blocks_of, implied_sums, shortened
from solver.narrowing.narrowers import Narrower, Narrowers
from solver.rules.constraints import Allowed, Automaton, Pair, Sum

#: A filter's answer when it strikes nothing. Failure is 0.
KEEP_ALL = -1

_REMEMBERED_BITS = 240_000_000  # 30 MB
_CELLS_PER_PAUSE = 50
# Longer implied sums prune a little more, but cost more than they save.
_MOST_IMPLIED_CELLS = 5


class Filter:
    """Keeps one constraint. `scope` is its cells' fields, counted from the layout's first cell."""

    def __init__(self, cells: tuple[int, ...], narrower: Narrower, strikes: "Strikes") -> None:
        self.cells = sorted(set(cells))
        self.scope = sum(strikes.every << cell * strikes.width for cell in self.cells)
        #: By the candidates in the scope: what `answer` gave.
        self.answers: dict[int, int] = {}
        self.cost = narrower.cost
        self._cells, self._narrow, self._strikes = cells, narrower.narrow, strikes
        self._is_exact = narrower.is_exact and len(self.cells) == len(cells)
        self._shifts = [cell * strikes.width for cell in cells]

    def answer(self, candidates: int) -> int:
        """Return the mask that strikes what the constraint rules out, or 0 if it can't hold."""
        strikes = self._strikes
        every = strikes.every
        masks = [candidates >> shift & every for shift in self._shifts]
        if (narrowed := self._narrow(masks)) is None:
            return 0
        (kept, needed), answer = narrowed, KEEP_ALL
        if kept != masks:
            for cell, mask, left in zip(self._cells, masks, kept):  # noqa: B905
                if mask != left:
                    answer &= strikes.digits[(mask ^ left) << 10 | cell]
                    candidates ^= (mask ^ left) << cell * strikes.width
        while needed:
            bit = needed & -needed
            needed ^= bit
            places = 0
            for cell, left in zip(self._cells, kept):  # noqa: B905
                if left & bit:
                    places |= 1 << cell
            answer &= strikes.elsewhere[places << 5 | bit.bit_length()]
        if self._is_exact:  # Its own strikes wake it again, and it then has nothing new to say.
            self.answers[candidates] = answer
        return answer


class Supports:
    """Enforces one cell's pair relations, by striking what conflicts with all its candidates."""

    __slots__ = ("_layout", "answers", "cells", "scope")

    def __init__(self, cell: int, layout: BitLayout) -> None:
        self.cells = [cell]
        self.scope = (1 << layout.slots) - 1 << cell * layout.width
        self.answers: dict[int, int] = {}
        self._layout = layout

    def answer(self, candidates: int) -> int:
        """Return the mask that strikes the rivals of all the cell's candidates, or 0 for none."""
        layout, positions = self._layout, []
        while candidates:
            positions.append(layout.cells_start + (position := candidates.bit_length()))
            candidates ^= 1 << position - 1
        return _shared_rivals_mask(layout, positions) if positions else 0


class Strikes:
    """Masks that filters share. A key packs two numbers, since a tuple is slower to look up."""

    def __init__(self, layout: BitLayout) -> None:
        self.width, self.every = layout.width, (1 << layout.slots) - 1
        bits, first = layout.bits, layout.cells_start

        def digits(key: int) -> int:
            mask, start, struck = key >> 10, first + (key & 1023) * layout.width + 1, 0
            for slot in range(mask.bit_length()):
                if mask >> slot & 1:
                    struck |= layout.copies[start + slot]
            return layout.empty_grid ^ struck

        def elsewhere(key: int) -> int:
            places, digit, positions = key >> 5, key & 31, []
            while places:
                positions.append(first + (cell := places.bit_length() - 1) * layout.width + digit)
                places ^= 1 << cell
            return _shared_rivals_mask(layout, positions)

        #: By `mask << 10 | cell`: strikes these candidates of the cell.
        self.digits = Memo(digits, 2 * bits)
        #: By `cells << 5 | digit`: strikes what can't be if one of a mask of cells has the digit.
        self.elsewhere = Memo(elsewhere, 2 * bits)


def _shared_rivals_mask(layout: BitLayout, positions: Iterable[int]) -> int:
    """Return the mask that strikes the rivals that these candidates share."""
    mask, place = layout.open_flags, layout.place
    for position in positions:
        mask |= place[position]
    return mask


class Filters:
    """The filters of one layout, compiled as a search asks for them."""

    def __init__(self, layout: BitLayout) -> None:
        self._layout = layout
        self._strikes = Strikes(layout)
        self._narrowers = Narrowers(layout.rules)
        self._stated: tuple[int, list[Filter | Supports]] | None = None
        self._implied: tuple[int, list[Filter | Supports]] | None = None
        self._capacity = _REMEMBERED_BITS // (layout.bits * 2 + 2000)
        self._remembered = 0

    def stated(self) -> Generator[None, None, tuple[int, list[Filter | Supports]]]:
        """Return a mask that strikes what is never allowed, and the filters for the relations."""
        if self._stated is None:
            rules = self._layout.rules
            paired = {cell for it in rules.relations if isinstance(it, Pair) for cell in it.cells}
            mask, filters = yield from self._compile(
                shortened(it, rules).as_sum() if isinstance(it, Sum) else it
                for it in rules.relations
                if isinstance(it, Allowed | Sum | Automaton)
            )
            supports = [Supports(cell, self._layout) for cell in sorted(paired)]
            # Another search may have finished first. Only the filters kept here are ever cleared.
            self._stated = self._stated or (mask, [*supports, *filters])
        return self._stated

    def implied(self) -> Generator[None, None, tuple[int, list[Filter | Supports]]]:
        """Return a mask and filters, as `stated` does, for the sums implied by the stated ones."""
        if self._implied is None:
            rules = self._layout.rules
            stated = [each for each in rules.relations if isinstance(each, Sum)]
            implied = yield from implied_sums(stated, rules, blocks_of(rules), _MOST_IMPLIED_CELLS)
            found = yield from self._compile(each.as_sum() for each in implied)
            self._implied = self._implied or found
        return self._implied

    def remember(self, which: Filter | Supports, candidates: int) -> int:
        """Compute a filter's answer and cache it. Clear every cache when they grow too large."""
        self._remembered += 1
        if self._remembered > self._capacity:
            self._remembered = 0
            for _, filters in filter(None, (self._stated, self._implied)):
                for each in filters:
                    each.answers.clear()
        answer = which.answers[candidates] = which.answer(candidates)
        return answer

    def _compile(
        self, constraints: Iterable[Allowed | Sum | Automaton]
    ) -> Generator[None, None, tuple[int, list[Filter | Supports]]]:
        strikes, mask, work = self._strikes, KEEP_ALL, 0
        filters: list[Filter] = []
        for constraint in constraints:
            if isinstance(constraint, Allowed):
                barred = strikes.every & ~(constraint.mask >> 1)
                mask &= strikes.digits[barred << 10 | constraint.cells[0]]
            elif constraint.cells:
                narrower = yield from self._narrowers.for_constraint(constraint)
                filters.append(Filter(constraint.cells, narrower, strikes))
            elif isinstance(constraint, Sum) and constraint.total:
                mask = self._layout.open_flags  # No candidate is left, so every field fails.
            work += len(constraint.cells) * self._layout.node_cost
            if work > _CELLS_PER_PAUSE:
                work = 0
                yield None
        # A cheap filter that fails spares the others.
        return mask, [*sorted(filters, key=lambda each: each.cost)]


#: Their answers may take much memory, so only the last layout's are kept.
filters_for = lru_cache(maxsize=1)(Filters)
