"""Rules restated as exact cover: *fields*, each a list of candidates of which exactly one is true.

A digit in a cell is candidate `cell * size + digit - 1`. Cages add candidates after those.
"""

from functools import reduce
from itertools import count, islice
from operator import and_, or_

from solver.engine.totals import implied_totals, stated_totals
from solver.rules.constraints import Sum
from solver.rules.digits import digits_in
from solver.rules.faults import faults
from solver.rules.ruleset import Rules
from solver.rules.sums import combinations

#: Every field is as wide as the longest, so a cage with more combinations is not listed.
MOST_COMBINATIONS = 24

_LINES = ("row", "column")


class Cover:
    """The fields that some givens leave open: boxes, lines, cages, and last the blank cells."""

    def __init__(self, rules: Rules, givens: bytes) -> None:
        self.rules, self.givens = rules, givens
        size = rules.size
        self.blanks = [cell for cell, digit in enumerate(givens) if not digit]
        #: By cell: the digits that no given rules out, as a mask.
        self.free = [0] * rules.cell_count
        for cell in self.blanks:
            taken = {givens[peer] for peer in rules.peers[cell]} if any(givens) else ()
            self.free[cell] = sum(1 << d for d in range(1, size + 1) if d not in taken)
        #: Candidates that are false from the start.
        self.impossible: list[int] = []
        self._absences: dict[int, list[int]] = {}
        self._new_candidate = count(rules.cell_count * size).__next__
        self._apart: list[set[int]] = [set() for _ in givens]
        for group in [each.cells for each in rules.groups]:
            for cell in group:
                self._apart[cell].update(other for other in group if other != cell)

        # Pairs pay best in the houses that cut across lines. Those go lowest, because an
        # operation costs as much as its operands are long.
        self.fields: list[list[int]] = []
        self._add_houses([house.cells for house in rules.houses if house.kind not in _LINES])
        self.box_fields = len(self.fields)
        self._add_houses([house.cells for house in rules.houses if house.kind in _LINES])
        #: The totals that no field enforces.
        listed = [total for total in stated_totals(rules) if self._add_total(*total)]
        self.unlisted = [
            each
            for each in rules.relations
            if not (isinstance(each, Sum) and each.distinct and (each.cells, each.total) in listed)
        ]
        for total in implied_totals(rules):
            self._add_total(*total)
        if (any(givens) and rules.clashes(givens)) or faults(rules):
            self.fields.append([])
        self.fields += [
            [cell * size + digit - 1 for digit in digits_in(self.free[cell])]
            for cell in self.blanks
        ]

    def other_rivals(self, candidate: int) -> list[int]:
        """Rivals that may share no field with the candidate. Some may be in no field at all."""
        size = self.rules.size
        cell, offset = divmod(candidate, size)
        apart = self._apart[cell] if cell < len(self._apart) else ()
        return [other * size + offset for other in apart] + self._absences.get(candidate, [])

    def _places(self, cells: tuple[int, ...], digit: int) -> list[int]:
        size, free = self.rules.size, self.free
        return [cell * size + digit - 1 for cell in cells if free[cell] >> digit & 1]

    def _add_houses(self, houses: list[tuple[int, ...]]) -> None:
        digits = range(1, self.rules.size + 1)
        for cells in houses:
            given = {self.givens[cell] for cell in cells}
            self.fields += [self._places(cells, digit) for digit in digits if digit not in given]

    def _add_total(self, cells: tuple[int, ...], total: int) -> bool:
        """Make the cells choose one combination of digits. False if there are too many to list."""
        given = [self.givens[cell] for cell in cells if self.givens[cell]]
        free = reduce(or_, [self.free[cell] for cell in cells], 0)
        every = combinations(free, len(cells) - len(given), total - sum(given))
        masks = list(islice(every, MOST_COMBINATIONS + 1))
        if len(masks) > MOST_COMBINATIONS:
            return False
        choices = {self._new_candidate(): mask for mask in masks}
        self.fields.append(list(choices))
        possible, certain = reduce(or_, masks, 0), reduce(and_, masks, free)
        for digit in digits_in(free):
            places = self._places(cells, digit)
            if not possible >> digit & 1:
                self.impossible += places
                continue
            # Either a cell has the digit, or the combination lacks it.
            self.fields.append(places + [c for c, mask in choices.items() if not mask >> digit & 1])
            if not certain >> digit & 1:
                # Implied, but it strikes the digit as soon as no combination is left with it.
                absence = self._new_candidate()
                self.fields.append([absence, *(c for c, m in choices.items() if m >> digit & 1)])
                self._absences[absence] = places
                for place in places:
                    self._absences.setdefault(place, []).append(absence)
        return True
