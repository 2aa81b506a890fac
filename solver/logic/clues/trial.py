"""Follow one assumption by singles, clues and simple patterns, and record why each digit goes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.clues.scopes import Scope, masks_on
from solver.logic.house_layout import Area, bits
from solver.rules.digits import every_digit

_LARGEST_SUBSET, _MOST_REMEMBERED = 4, 5000


class Implication(NamedTuple):
    """A cell loses some digits and has some `left`. The reason is about `digits`, by its kind:

    suppose   they are assumed
    peer      the one cell of the mask `premises` holds them
    hidden    they have no other place in the `source` house
    locked    the cell sees all their places in the house
    subset    the `premises` cells, in the house, use them up
    clue      no filling of the `source` scope has them in the cell
    needed    every filling has them, in a cell that this one sees
    no_place  they have no place in the house; nothing is lost, and the trial ends
    broken    the scope has no filling; likewise
    """

    kind: str
    cell: int
    lost: int
    left: int
    digits: int
    source: Scope | Area | None
    premises: int


class _ContradictionError(Exception):
    """The last link leaves no digit for a cell, no place for a digit, or no filling."""


class Trials:
    """Tries suppositions on one board. The simplest reasons go first, so that proofs are short."""

    def __init__(self, board: Board, stated: Sequence[Scope], implied: Sequence[Scope]) -> None:
        self._layout, self._every_digit = board.layout, every_digit(board.rules.size)
        self._stated, self._implied = self._scopes_by_cell(stated), self._scopes_by_cell(implied)
        self.start = masks_on(board)
        self._start_places = board.places[:]
        for cell, digit in enumerate(board.digits):
            self._start_places[digit] |= bool(digit) << cell
        self._reset()

    def _scopes_by_cell(self, scopes: Sequence[Scope]) -> list[list[Scope]]:
        by_cell: list[list[Scope]] = [[] for _ in self._layout.peers]
        for scope in scopes:
            for cell in scope.cells:
                by_cell[cell].append(scope)
        return by_cell

    def _reset(self) -> None:
        self.masks, self._places = self.start[:], self._start_places[:]
        self.links: list[Implication] = []

    def fails(self, cell: int, digit: int) -> bool:
        """Return whether assuming the candidate leads to a contradiction. `links` has the steps."""
        self._reset()
        links = self.links
        stages = (self._singles_and_clues, self._locked, self._subsets, self._totals)
        seen = [0] * len(stages)  # How many links each stage has looked at.
        try:
            self._strike("suppose", cell, ~(1 << digit), None)
            while seen[-1] < len(links):
                stage = next(n for n, count in enumerate(seen) if count < len(links))
                fresh, seen[stage] = links[seen[stage] :], len(links)
                stages[stage](fresh)
        except _ContradictionError:
            return True
        return False

    def _strike(
        self, kind: str, cell: int, digits: int, source: Scope | Area | None, premises: int = 0
    ) -> None:
        """Remove digits from a cell and record why. Pass `~mask` to keep only those in `mask`."""
        if lost := self.masks[cell] & digits:
            left = self.masks[cell] = self.masks[cell] ^ lost
            self.links.append(
                Implication(kind, cell, lost, left, max(digits, ~digits), source, premises)
            )
            if not left:
                raise _ContradictionError
            for digit in _digits[lost]:
                self._places[digit] ^= 1 << cell

    def _singles_and_clues(self, fresh: list[Implication]) -> None:
        places, peers = self._places, self._layout.peers
        for _, cell, _, left, _, _, _ in fresh:
            if not left & left - 1:
                for peer in bits(places[left.bit_length() - 1] & peers[cell]):
                    self._strike("peer", peer, left, None, 1 << cell)
        self._follow_scopes(fresh, self._stated)
        for digit, area in self._houses_of(fresh):
            spots = places[digit] & area.mask
            if not spots:
                self.links.append(Implication("no_place", 0, 0, 0, 1 << digit, area, 0))
                raise _ContradictionError
            if not spots & spots - 1:
                self._strike("hidden", spots.bit_length() - 1, ~(1 << digit), area)

    def _houses_of(self, fresh: list[Implication]) -> Iterable[tuple[int, Area]]:
        """Return (digit, house) wherever these links took one of the digit's places."""
        lost, areas, indices = (
            [0] * len(self._layout.areas),
            self._layout.areas,
            self._layout.indices_of,
        )
        for link in fresh:
            for index in indices[link.cell]:
                lost[index] |= link.lost
        return [(d, areas[n]) for n, mask in enumerate(lost) if mask for d in _digits[mask]]

    def _follow_scopes(self, fresh: list[Implication], by_cell: list[list[Scope]]) -> None:
        every = self.masks
        for scope in dict.fromkeys([it for link in fresh for it in by_cell[link.cell]]):
            cells = scope.cells
            masks = tuple([every[cell] for cell in cells])
            kept, needed = scope.narrow(masks)
            if kept != masks:
                if 0 in kept:
                    self.links.append(Implication("broken", 0, 0, 0, 0, scope, 0))
                    raise _ContradictionError
                for cell, mask, left in zip(cells, masks, kept, strict=True):
                    self._strike("clue", cell, mask ^ left, scope)
            for digit in _digits[needed] if needed else ():
                places = self._places[digit]
                for cell in bits(self._layout.seeing_mask(places & scope.mask) & places):
                    self._strike("needed", cell, 1 << digit, scope)

    def _locked(self, fresh: list[Implication]) -> None:
        places, seeing = self._places, self._layout.seeing_mask
        for digit, area in self._houses_of(fresh):
            spots = places[digit] & area.mask
            if spots & spots - 1 and (targets := seeing(spots) & places[digit]):
                for cell in bits(targets):
                    self._strike("locked", cell, 1 << digit, area)

    def _subsets(self, fresh: list[Implication]) -> None:
        """Apply each naked subset whose digits are just those of a changed cell."""
        masks = self.masks
        for cell in dict.fromkeys([link.cell for link in fresh]):
            digits = masks[cell]
            if 1 < (count := digits.bit_count()) <= _LARGEST_SUBSET:
                outside = 0
                for digit in _digits[self._every_digit ^ digits]:
                    outside |= self._places[digit]
                for area in self._layout.areas_of[cell]:
                    if (inside := area.mask & ~outside).bit_count() == count:
                        for other in bits(area.mask & outside):
                            self._strike("subset", other, digits, area, inside)

    def _totals(self, fresh: list[Implication]) -> None:
        self._follow_scopes(fresh, self._implied)


class _Digits(dict[int, list[int]]):
    """A cache of `bits`, by mask."""

    def __missing__(self, mask: int) -> list[int]:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        found = self[mask] = bits(mask)
        return found


_digits = _Digits()
