"""Assume a candidate, and remove it if that leads to a contradiction."""

from collections.abc import Generator, Iterator
from functools import partial
from itertools import groupby

from solver.logic.board import Board
from solver.logic.clues import implied
from solver.logic.clues.refutation import needed_links
from solver.logic.clues.scopes import Scope, masks_on, scopes_of
from solver.logic.clues.single_clue import scope_name
from solver.logic.clues.trial import Implication, Trials
from solver.logic.frames import names
from solver.logic.house_layout import Area, bits
from solver.logic.peer_reason import with_peer_reasons
from solver.logic.step import Candidate, Frame, Step
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.word_lists import any_digit, any_of, joined

#: The most sentences of a short contradiction, and of any.
SHORT, LONGEST = 6, 80
#: Once there is a proof, this many more assumptions are tried for a shorter one.
_MORE_TRIES = 25

# The ladder tries the long form on the same position as the short one, so the last result is kept.
_last_found: dict[object, list[Implication]] = {}


def contradictions(board: Board, *, short: bool) -> Iterator[Step | None]:
    """Find a candidate that leads to a contradiction. With `short`, the proof must be short.

    The short form is skipped if the only clues are cages and extra houses, so chains go first.
    """
    applies = board.layout.has_relations if short else board.rules.clues
    if not applies or board.is_crowded():
        return
    key = board.rules, board.rules.clues, bytes(board.digits), tuple(board.candidates)
    if (best := _last_found.get(key)) is None:
        best = yield from _shortest(board)
        _last_found.clear()
        _last_found[key] = best
    if best and (len(_sentences(best)) <= SHORT or not short):
        assumed = best[0].cell, best[0].left.bit_length() - 1
        prove = partial(_prove, board.copy(), best)
        yield Step("contradiction", 62 if short else 75, (), (assumed,), prove)


def _shortest(board: Board) -> Generator[None, None, list[Implication]]:
    """Return the shortest of the first few contradictions, or [] if there is none.

    Cells with the fewest candidates are tried first.
    """
    scopes = scopes_of(board.rules)
    trials = Trials(board, (yield from scopes.stated()), (yield from scopes.implied()))
    cells = sorted(bits(board.empty), key=lambda cell: board.candidates[cell].bit_count())
    best: list[Implication] = []
    limit, tries = LONGEST, 0
    consistent = [0] * len(board.digits)  # What a consistent assumption implies is consistent too.
    for cell, digit in [(c, d) for c in cells for d in bits(board.candidates[c])]:
        if consistent[cell] >> digit & 1:
            continue
        if trials.fails(cell, digit):
            links = needed_links(trials.links, trials.start, board.layout)
            if (length := len(_sentences(links))) <= limit:
                best, limit = links, length - 1
        else:
            for link in trials.links:
                consistent[link.cell] |= 0 if link.left & link.left - 1 else link.left
        tries += bool(best)
        if tries > _MORE_TRIES:
            break
        yield None
    return best


def _sentences(links: list[Implication]) -> list[list[Implication]]:
    """Group consecutive links that have the same reason, since they share a sentence."""

    def reason(link: Implication) -> object:
        digits = 0 if link.kind == "clue" else link.digits
        return link.kind, link.source, link.premises, digits

    return [list(group) for _, group in groupby(links, reason)]


def _effect(board: Board, link: Implication) -> Message:
    """Say what the cell keeps or what it loses, whichever is shorter."""
    is_kept = 0 < link.left.bit_count() <= link.lost.bit_count() or link.left.bit_count() == 1
    return Message(
        "filling.cell" if is_kept else "filling.cell_not",
        cell=board.rules.cell_name(link.cell),
        digits=any_digit(link.left if is_kept else link.lost),
    )


def _words(board: Board, group: list[Implication], masks: list[int]) -> Message:
    """Return the sentence for a group of links. `masks` are the candidates before them."""
    rules, link = board.rules, group[0]
    source, digit = link.source, digit_names(link.digits)
    cells = rules.cell_names([each.cell for each in group])
    facts: dict[str, object] = {"digit": digit, "cells": cells}
    if link.kind in ("clue", "subset"):
        facts["effects"] = joined("proof.in_turn", [_effect(board, each) for each in group])
    if isinstance(source, Scope):
        facts["clue"] = scope_name(board, source)
    elif isinstance(source, Area):
        facts["house"] = source.house.name
    causes = bits(link.premises) if link.kind == "peer" else []
    if link.kind in ("locked", "needed"):
        sees = board.layout.seeing([each.cell for each in group])
        causes = [it for it in _area(source) if masks[it] & link.digits and sees >> it & 1]
        facts["spots"] = any_of(rules.cell_names(causes))
    words = Message(f"filling.then_{link.kind}", premises=names(board, link.premises), **facts)
    return with_peer_reasons(
        words, rules, [(cause, each.cell) for cause in causes for each in group]
    )


def _area(source: Scope | Area | None) -> tuple[int, ...]:
    return source.house.cells if isinstance(source, Area) else source.cells if source else ()


def _prove(board: Board, links: list[Implication]) -> list[Frame]:
    rules, first, last = board.rules, links[0], links[-1]
    assumed = first.cell, first.left.bit_length() - 1
    about = {"cell": rules.cell_name(first.cell), "digit": SYMBOLS[assumed[1]]}
    frames = [Frame(Message("chain.look_candidate", **about), {"pattern": [first.cell]})]
    for scope in dict.fromkeys(link.source for link in links):
        if isinstance(scope, Scope) and scope.derivation:
            frames += implied.derive(board, scope.derivation)
    masks = masks_on(board)
    off: list[Candidate] = []
    for group in _sentences(links):
        source, struck = group[0].source, [link for link in group if link.lost]
        off = off + [(link.cell, each) for link in struck for each in bits(link.lost)]
        frames.append(
            Frame(
                _words(board, group, masks),
                {
                    "house": _area(source) or bits(group[0].premises),
                    "pattern": [link.cell for link in struck],
                },
                {"on": [assumed], "off": off},
                clues=source.clues if isinstance(source, Scope) else [],
            )
        )
        for link in struck:
            masks[link.cell] = link.left
    if last.lost:
        words = Message("filling.emptied", cell=rules.cell_name(last.cell))
        frames.append(Frame(words, {"target": [last.cell]}, frames[-1].candidates))
    return [*frames, Frame(Message("filling.refuted", **about), {"target": [first.cell]})]
