"""Steps from one clue, or one implied total: it rules out candidates, or it needs a digit."""

from collections.abc import Iterator, Sequence
from functools import partial

from solver.logic.board import Board
from solver.logic.clues import implied
from solver.logic.clues.scopes import Masks, Scope, masks_on, scopes_of
from solver.logic.frames import so_remove
from solver.logic.house_layout import bits
from solver.logic.step import Candidate, Frame, Step
from solver.messages import Message
from solver.rules.digits import SYMBOLS, mask_of
from solver.rules.reasons import reasons_against
from solver.rules.word_lists import any_digit, any_of, joined
from solver.rules.words import clue_name, clue_sentence

#: A clue with more undecided cells than this is harder to see through.
_FEW_CELLS = 3
_MOST_LISTED, _MOST_NAMED = 8, 4


def clue_candidates(board: Board, *, few: bool) -> Iterator[Step | None]:
    """Remove candidates that are in no filling of a clue.

    `few` chooses the easy clues, which are stepwise or have few undecided cells, or else the rest.
    """
    if board.layout.has_relations:
        for scope, masks in _unfinished(board, (yield from scopes_of(board.rules).stated())):
            undecided = sum(mask.bit_count() > 1 for mask in masks)
            if (scope.is_stepwise or undecided <= _FEW_CELLS) == few:
                yield from _ruled_out("clue_candidates", 13 if few else 24, board, scope, masks)


def clue_digit(board: Board) -> Iterator[Step | None]:
    """Remove a digit that a clue must hold from the cells that see all its places there."""
    if board.layout.has_relations:
        for scope, masks in _unfinished(board, (yield from scopes_of(board.rules).stated())):
            yield from _needed("clue_digit", 27, board, scope, masks)


def implied_total(board: Board) -> Iterator[Step | None]:
    """Apply `clue_candidates` and `clue_digit` to the totals that houses and clues imply."""
    if board.rules.relations:
        for scope, masks in _unfinished(board, (yield from scopes_of(board.rules).implied())):
            yield from _ruled_out("implied_total", 55, board, scope, masks)
            yield from _needed("implied_total", 55, board, scope, masks)


def _unfinished(board: Board, scopes: list[Scope]) -> Iterator[tuple[Scope, Masks]]:
    """Yield each unfinished scope with its masks. Cages have their own techniques."""
    every = masks_on(board)
    for scope in scopes:
        if scope.mask & board.empty and not scope.is_cage:
            yield scope, tuple([every[cell] for cell in scope.cells])


def _ruled_out(
    technique: str, rating: int, board: Board, scope: Scope, masks: Masks
) -> Iterator[Step | None]:
    kept, _ = scope.narrow(masks)
    if kept != masks and 0 not in kept:
        triples = zip(scope.cells, masks, kept, strict=True)
        remove = tuple(sorted({(it, d) for it, mask, left in triples for d in bits(mask & ~left)}))
        prove = partial(_prove_candidates, board.copy(), scope, masks, remove)
        yield Step(technique, rating, (), remove, prove)
    elif len(masks) > _FEW_CELLS:
        yield None


def _needed(
    technique: str, rating: int, board: Board, scope: Scope, masks: Masks
) -> Iterator[Step]:
    for digit in bits(scope.narrow(masks)[1]):
        spots = [cell for cell, mask in zip(scope.cells, masks, strict=True) if mask >> digit & 1]
        if remove := board.among(board.layout.seeing(spots), 1 << digit):
            prove = partial(_prove_digit, board.copy(), scope, masks, spots, remove)
            yield Step(technique, rating, (), remove, prove)


def scope_name(board: Board, scope: Scope) -> Message:
    """Name the scope's clue or equation. For a whole-grid rule, also say where it applies."""
    if scope.derivation:
        return implied.name(board, scope.derivation)
    name = clue_name(scope.clues[0], board.rules)
    if scope.clues[0].cells or len(scope.cells) > _MOST_NAMED:
        return name
    return Message("filling.rule_in", rule=name, cells=board.rules.cell_names(scope.cells))


def _about(scope: Scope, words: Message, off: Sequence[Candidate] = ()) -> Frame:
    return Frame(words, {"pattern": scope.cells}, {"off": off} if off else {}, clues=scope.clues)


def _opening(board: Board, scope: Scope) -> list[Frame]:
    """Return the first frames: where to look, then the rule or the total's derivation."""
    rules, clue = board.rules, scope.clues[0]
    if why := scope.derivation:
        look = Message("filling.look_totals", cells=rules.cell_names(scope.cells))
        return [_about(scope, look), *implied.derive(board, why)]
    key = "filling.look" if set(clue.cells) == set(scope.cells) else "filling.look_part"
    look = Message(key, clue=clue_name(clue, rules), cells=rules.cell_names(scope.cells))
    return [_about(scope, look), _about(scope, clue_sentence(clue, rules))]


def _listing(board: Board, scope: Scope, masks: Masks) -> list[Frame]:
    """Return frames that say what the cells can hold now, and list the fillings if they are few."""
    rules, said = board.rules, []
    known = [
        Message("filling.cell", cell=rules.cell_name(cell), digits=any_digit(mask))
        for cell, mask in dict(zip(scope.cells, masks, strict=True)).items()
        if mask.bit_count() < rules.size
    ]
    if known and len(masks) <= _MOST_NAMED:  # More are easier to read on the board.
        said.append(Message("filling.so_far", cells=joined("proof.in_turn", known)))
    # A filling of one constraint may break another of the clue's on the same cells.
    alike = [it for it in rules.relations if [it.clue] == scope.clues and it.cells == scope.cells]
    ways = scope.fillings(masks, board.layout.peers, _MOST_LISTED) if len(alike) < 2 else []
    if ways and len(masks) > 1:
        listed = any_of(["-".join(SYMBOLS[digit] for digit in way) for way in ways])
        said.append(Message("filling.ways", cells=rules.cell_names(scope.cells), ways=listed))
    return [_about(scope, words) for words in said]


def _no_filling_words(board: Board, scope: Scope, lost: list[Candidate]) -> Message:
    """Say that no filling has these candidates. Cells that lose the same digits share a clause."""
    losers: dict[int, list[int]] = {}
    for cell in dict.fromkeys(cell for cell, _ in lost):
        losers.setdefault(mask_of([d for other, d in lost if other == cell]), []).append(cell)
    clauses = [
        Message(
            "filling.digits_in", digits=any_digit(mask), cell=any_of(board.rules.cell_names(cells))
        )
        for mask, cells in losers.items()
    ]
    return Message(
        "filling.none", clue=scope_name(board, scope), lost=joined("proof.or_else", clauses)
    )


def _prove_candidates(
    board: Board, scope: Scope, masks: Masks, remove: Sequence[Candidate]
) -> list[Frame]:
    """Prove the removals by the kind's own reasons, and any others by the general one."""
    rules, frames, rest = board.rules, _opening(board, scope), list(remove)
    known, before = dict(zip(scope.cells, masks, strict=True)), 0
    while rest and len(rest) != before and not scope.derivation:
        before = len(rest)
        for reason in reasons_against(scope.clues[0], known.copy(), rules):
            if off := [(cell, d) for cell, d in rest if reason.ruled_out.get(cell, 0) >> d & 1]:
                frames.append(_about(scope, reason.words, off))
                rest = [each for each in rest if each not in off]
                for cell, digit in off:
                    known[cell] ^= 1 << digit
    masks = tuple([known[cell] for cell in scope.cells])
    if rest:
        frames += [
            *_listing(board, scope, masks),
            _about(scope, _no_filling_words(board, scope, rest), rest),
        ]
    return [*frames, so_remove(board, frames[-1], remove)]


def _prove_digit(
    board: Board, scope: Scope, masks: Masks, spots: list[int], remove: Sequence[Candidate]
) -> list[Frame]:
    digit = remove[0][1]
    words = Message(
        "filling.needed",
        clue=scope_name(board, scope),
        digit=SYMBOLS[digit],
        cells=any_of(board.rules.cell_names(dict.fromkeys(spots))),
    )
    marks = [(cell, digit) for cell in spots]
    scene = Frame(words, {"pattern": scope.cells}, {"on": marks}, clues=scope.clues)
    frames = [*_opening(board, scope), *_listing(board, scope, masks)]
    return [*frames, scene, so_remove(board, scene, remove)]
