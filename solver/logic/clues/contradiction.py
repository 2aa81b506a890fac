"""Suppose a candidate, and follow singles and clues until something can't be filled."""

from collections import deque
from collections.abc import Generator, Iterator
from functools import partial
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.clues.scopes import Scope, masks_on, scopes_of
from solver.logic.frames import any_of, joined
from solver.logic.layout import bits
from solver.logic.step import Candidate, Frame, Step
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import House
from solver.rules.words import clue_name

#: The most links of a short contradiction, and of any that a person can be asked to follow.
SHORT, LONGEST = 6, 40
#: Once there is a proof, this many more suppositions may find a shorter one.
_MORE_TRIES = 25
_MOST_CANDIDATES = 9**3


class Link(NamedTuple):
    """Digits that a cell loses, and why. `support` has a bit for each link that this rests on.

    `kind` is "suppose", "peer", "hidden", "clue" or "needed"; or "no_place", which ends a trial.
    """

    kind: str
    cell: int
    lost: int
    left: int
    source: Scope | House | int | None
    support: int


class _ContradictionError(Exception):
    """The last link leaves a cell with no digit, or a digit with no place."""


class _Trial:
    """One supposition. Links are found breadth first, so that proofs are short."""

    def __init__(self, board: Board, watchers: list[list[Scope]]) -> None:
        self.board, self.watchers, self.masks = board, watchers, masks_on(board)
        self.links: list[Link] = []
        self._losses: list[list[Link]] = [[] for _ in self.masks]
        self._changed: deque[int] = deque()

    def refute(self, cell: int, digit: int) -> list[Link]:
        """The links that a contradiction needs, or none."""
        try:
            self._strike("suppose", cell, ~(1 << digit), None, 0)
            while self._changed:
                self._follow_round()
        except _ContradictionError:
            return [self.links[index] for index in bits(self.links[-1].support)]
        return []

    def _follow_round(self) -> None:
        cells, masks = dict.fromkeys(self._changed), self.masks
        self._changed.clear()
        for cell in cells:
            if masks[cell].bit_count() == 1:
                support = self._why(cell)
                for peer in self.board.rules.peers[cell]:
                    if masks[peer] & masks[cell]:
                        self._strike("peer", peer, masks[cell], cell, support)
        for scope in dict.fromkeys(it for cell in cells for it in self.watchers[cell]):
            self._follow_clue(scope)
        areas_of = self.board.layout.areas_of
        for house in dict.fromkeys(area.house for cell in cells for area in areas_of[cell]):
            self._follow_house(house)

    def _why(self, cell: int, digits: int = -1) -> int:
        support = 0
        for link in self._losses[cell]:
            if link.lost & digits:
                support |= link.support
        return support

    def _why_all(self, cells: tuple[int, ...], digits: int = -1) -> int:
        support = 0
        for cell in cells:
            support |= self._why(cell, digits)
        return support

    def _strike(
        self, kind: str, cell: int, digits: int, source: Scope | House | int | None, support: int
    ) -> None:
        if lost := self.masks[cell] & digits:
            left = self.masks[cell] = self.masks[cell] ^ lost
            support |= 1 << len(self.links) | (0 if left else self._why(cell))
            self.links.append(Link(kind, cell, lost, left, source, support))
            if not left:
                raise _ContradictionError
            self._losses[cell].append(self.links[-1])
            self._changed.append(cell)

    def _follow_clue(self, scope: Scope) -> None:
        masks = tuple([self.masks[cell] for cell in scope.cells])
        kept, needed = scope.narrow(masks)
        if kept == masks and not needed:
            return
        support = self._why_all(scope.cells)
        if 0 in kept:
            self._strike("clue", scope.cells[kept.index(0)], -1, scope, support)
        for cell, left in zip(scope.cells, kept, strict=True):
            self._strike("clue", cell, ~left, scope, support)
        for digit in bits(needed):
            spots = [c for c, left in zip(scope.cells, kept, strict=True) if left >> digit & 1]
            if len(spots) > 1:
                for cell in bits(self.board.layout.seeing(spots) & self.board.places[digit]):
                    self._strike("needed", cell, 1 << digit, scope, support)

    def _follow_house(self, house: House) -> None:
        masks, once, twice, placed = self.masks, 0, 0, 0
        for cell in house.cells:
            mask = masks[cell]
            twice |= once & mask
            once |= mask
            if not mask & mask - 1:
                placed |= mask
        for digit in bits((2 << len(house.cells)) - 2 & ~twice & ~placed):
            bit = 1 << digit
            support = self._why_all(house.cells, bit)
            spots = [cell for cell in house.cells if masks[cell] & bit]
            if not spots:
                support |= 1 << len(self.links)
                self.links.append(Link("no_place", house.cells[0], bit, 0, house, support))
                raise _ContradictionError
            self._strike("hidden", spots[0], ~bit, house, support)


# The long rung asks about the position that the short one has just searched.
_last_found: dict[object, list[Link]] = {}


def contradictions(board: Board, *, short: bool) -> Iterator[Step | None]:
    """A candidate whose supposition fails. With only cages or extra houses, chains go first."""
    applies = board.layout.has_relations if short else board.rules.clues
    if not applies or sum(map(int.bit_count, board.places)) > _MOST_CANDIDATES:
        return
    key = board.layout, tuple(masks_on(board)), board.empty
    if (best := _last_found.get(key)) is None:
        best = yield from _shortest(board)
        _last_found.clear()
        _last_found[key] = best
    if best and (_length(best) <= SHORT or not short):
        supposed = best[0].cell, best[0].left.bit_length() - 1
        prove = partial(_prove, board.copy(), best)
        yield Step("contradiction", 62 if short else 75, (), (supposed,), prove)


def _shortest(board: Board) -> Generator[None, None, list[Link]]:
    """The shortest of the first few contradictions, from the cells with the fewest candidates."""
    watchers: list[list[Scope]] = [[] for _ in board.digits]
    for scope in scopes_of(board):
        for cell in scope.cells:
            watchers[cell].append(scope)
    cells = sorted(bits(board.empty), key=lambda cell: board.candidates[cell].bit_count())
    best: list[Link] = []
    tries = 0
    for cell, digit in [(c, d) for c in cells for d in bits(board.candidates[c])]:
        links = _Trial(board, watchers).refute(cell, digit)
        if links and _length(links) <= (_length(best) - 1 if best else LONGEST):
            best = links
        tries += bool(best)
        if tries > _MORE_TRIES:
            break
        yield None
    return best


def _sentences(links: list[Link]) -> list[list[Link]]:
    """Links in a row with one reason share a sentence."""
    groups: list[list[Link]] = []
    for link in links:
        last = groups[-1][-1] if groups else None
        is_alike = last and (last.kind, last.source) == (link.kind, link.source)
        if is_alike and (link.kind == "peer" or (link.kind == "clue" and link.left)):
            groups[-1].append(link)
        else:
            groups.append([link])
    return groups


def _length(links: list[Link]) -> int:
    return len(_sentences(links))


def _words(board: Board, group: list[Link]) -> Message:
    rules, link = board.rules, group[-1]
    source, cell = link.source, rules.cell_name(link.cell)
    lost, left = digit_names(link.lost), digit_names(link.left)
    if source is None:
        return Message("chain.suppose", fact=Message("chain.is", cell=cell, digit=left))
    if isinstance(source, House):
        return Message(f"filling.{link.kind}", house=source.name, digit=left or lost, cell=cell)
    if isinstance(source, int):
        cells = rules.cell_names([each.cell for each in group])
        return Message("filling.peer", cell=rules.cell_name(source), digit=lost, cells=cells)
    clue = clue_name(source.clue, rules)
    if link.kind == "needed":
        return Message("filling.needed_link", clue=clue, digit=lost, cell=cell)
    if not link.left:
        return Message("filling.broken", clue=clue)
    parts = [
        Message("filling.cell", cell=rules.cell_name(it.cell), digits=any_of(digit_names(it.left)))
        for it in group
    ]
    return Message("filling.link", clue=clue, cells=joined("proof.in_turn", parts))


def _prove(board: Board, links: list[Link]) -> list[Frame]:
    rules, first, last = board.rules, links[0], links[-1]
    digit = first.left.bit_length() - 1
    about = {"cell": rules.cell_name(first.cell), "digit": SYMBOLS[digit]}
    frames = [Frame(Message("chain.look_candidate", **about), {"pattern": [first.cell]})]
    off: list[Candidate] = []
    for group in _sentences(links):
        source = group[0].source
        struck = [link for link in group if link.kind != "no_place"]
        off = off + [(link.cell, each) for link in struck for each in bits(link.lost)]
        area = source.cells if isinstance(source, Scope | House) else ()
        frames.append(
            Frame(
                _words(board, group),
                {"house": area, "pattern": [link.cell for link in struck]},
                {"on": [(first.cell, digit)], "off": off},
                clues=[source.clue] if isinstance(source, Scope) else [],
            )
        )
    if last.kind in ("peer", "needed"):
        words = Message("filling.emptied", cell=rules.cell_name(last.cell))
        frames.append(Frame(words, {"target": [last.cell]}, frames[-1].candidates))
    return [*frames, Frame(Message("filling.refuted", **about), {"target": [first.cell]})]
