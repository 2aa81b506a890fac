"""Rules restated as exact cover: *fields*, each a list of candidates of which exactly one is true.

A digit in a cell is candidate `cell * size + digit - 1`.
"""

from collections.abc import Callable
from functools import lru_cache

from solver.rules.constraints import Pair
from solver.rules.digits import digits_in, every_digit
from solver.rules.faults import faults
from solver.rules.ruleset import Rules

#: In a cell's field, a slot for a digit that the givens rule out.
ABSENT = -1

_LINES = ("row", "column")


class Cover:
    """The fields that some givens leave open: boxes, lines, and last the cells."""

    def __init__(self, rules: Rules, givens: bytes) -> None:
        self.rules, self.givens = rules, givens
        size = rules.size
        #: By cell: the digits that no given rules out, as a mask.
        self.free = [1 << digit if digit else every_digit(size) for digit in givens]
        for cell, digit in enumerate(givens):
            for peer in rules.peers[cell] if digit else ():
                self.free[peer] &= ~(1 << digit)
        self._group_peers: list[set[int]] = [set() for _ in givens]
        for group in rules.groups:
            for cell in group.cells:
                self._group_peers[cell].update(other for other in group.cells if other != cell)
        #: By cell, for each pair relation: the other cell's first candidate, and their conflicts.
        self._pairs: list[list[tuple[int, _Conflicts]]] = [[] for _ in givens]
        for pair in [each for each in rules.relations if isinstance(each, Pair)]:
            first, second = pair.cells
            for cell, other, is_first in (first, second, True), (second, first, False):
                conflicts = _conflicts(pair.test, pair.args, size, is_first)
                self._pairs[cell].append((other * size, conflicts))

        # Pairs pay best in the houses that cut across lines. Those go lowest, because an
        # operation costs as much as its operands are long.
        self.fields: list[list[int]] = []
        self._add_houses([house.cells for house in rules.houses if house.kind not in _LINES])
        self._add_houses(_implied_houses(rules))
        self._add_houses([house.cells for house in rules.houses if house.kind in _LINES])
        if faults(rules) or not all(self.free):
            self.fields.append([])
        #: The cells that have a field, each with the digit of each slot. Filters need every cell,
        #: with every digit in its own slot.
        self.cells = {
            cell: list(range(1, size + 1)) if rules.relations else digits_in(self.free[cell])
            for cell, digit in enumerate(givens)
            if rules.relations or not digit
        }
        self.fields += [
            [cell * size + d - 1 if self.free[cell] >> d & 1 else ABSENT for d in digits]
            for cell, digits in self.cells.items()
        ]

    def other_rivals(self, candidate: int) -> list[int]:
        """List the rivals from groups and pair relations. Some may be in no field at all."""
        size = self.rules.size
        cell, offset = divmod(candidate, size)
        peers, pairs = self._group_peers[cell], self._pairs[cell]
        rivals = [other * size + offset for other in peers] if peers else []
        if pairs:
            rivals += [start + other for start, conflicts in pairs for other in conflicts[offset]]
        return rivals

    def _add_houses(self, houses: list[tuple[int, ...]]) -> None:
        size, free = self.rules.size, self.free
        for cells in houses:
            given = {self.givens[cell] for cell in cells}
            self.fields += [
                [cell * size + digit - 1 for cell in cells if free[cell] >> digit & 1]
                for digit in range(1, size + 1)
                if digit not in given
            ]


def _implied_houses(rules: Rules) -> list[tuple[int, ...]]:
    """Find houses implied by extra regions: one house's worth left in a run of lines.

    Windoku's four windows imply five more houses in this way.
    """
    extras = [frozenset(house.cells) for house in rules.houses if house.kind == "extra"]
    found: list[frozenset[int]] = []

    def add_rest(area: set[int]) -> None:
        inside = [house for house in extras + found if house <= area]
        rest = frozenset(area.difference(*inside))
        is_disjoint = len(area) - len(rest) == len(inside) * rules.size
        if inside and is_disjoint and len(rest) == rules.size:
            found.append(rest)

    for line in (rules.row, rules.column) if extras else ():
        indexes = {
            frozenset(n for n in range(rules.size) if house & {*line(n)}) for house in extras
        }
        for run in sorted(indexes, key=sorted):
            add_rest({cell for index in run for cell in line(index)})
    add_rest(set(range(rules.cell_count)))
    known = {frozenset(house.cells) for house in rules.houses} if found else set()
    return [tuple(sorted(house)) for house in found if house not in known]


class _Conflicts(dict[int, list[int]]):
    """By the digit of a pair's first cell, or its second: those that the other can't take.

    Digits count from 0. A large grid may have thousands of these, so each fills as it is asked.
    """

    __slots__ = ("_args", "_is_first", "_size", "_test")

    def __init__(
        self, test: Callable[..., bool], args: tuple[object, ...], size: int, is_first: bool
    ) -> None:
        self._test, self._args, self._size, self._is_first = test, args, size, is_first

    def __missing__(self, offset: int) -> list[int]:
        test, args, digit, others = self._test, self._args, offset + 1, range(self._size)
        if self._is_first:
            found = [other for other in others if not test(digit, other + 1, *args)]
        else:
            found = [other for other in others if not test(other + 1, digit, *args)]
        self[offset] = found
        return found


_conflicts = lru_cache(maxsize=2048)(_Conflicts)
