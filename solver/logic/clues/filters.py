"""Steps from one clue: it rules out candidates, or it needs a digit."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, product
from math import prod

from solver.logic.board import Board
from solver.logic.clues.scopes import Masks, Scope, masks_on, scopes_of
from solver.logic.frames import any_of, joined, so_remove
from solver.logic.layout import bits
from solver.logic.step import Candidate, Frame, Step
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.constraints import Sum
from solver.rules.digits import SYMBOLS
from solver.rules.words import clue_name, clue_sentence

#: A clue with more undecided cells than this is harder to see through.
_FEW_CELLS = 3
_MOST_LISTED, _MOST_TRIED = 8, 5000


def clue_candidates(board: Board, *, few: bool) -> Iterator[Step | None]:
    """A candidate is in no filling of a clue that has few undecided cells, or else many."""
    for scope, masks in _open_scopes(board):
        if (sum(mask.bit_count() > 1 for mask in masks) <= _FEW_CELLS) == few:
            kept, _ = scope.narrow(masks)
            if kept != masks and 0 not in kept:
                triples = zip(scope.cells, masks, kept, strict=True)
                lost = {(cell, d) for cell, mask, left in triples for d in bits(mask & ~left)}
                remove = tuple(sorted(lost))
                prove = partial(_prove_candidates, board.copy(), scope, masks, remove)
                yield Step("clue_candidates", 13 if few else 24, (), remove, prove)
            elif len(masks) > _FEW_CELLS:
                yield None


def clue_digit(board: Board) -> Iterator[Step | None]:
    """Every filling has a digit, so a cell that sees all its places loses it."""
    for scope, masks in _open_scopes(board):
        for digit in bits(scope.narrow(masks)[1]):
            spots = [c for c, mask in zip(scope.cells, masks, strict=True) if mask >> digit & 1]
            if remove := board.among(board.layout.seeing(spots), 1 << digit):
                prove = partial(_prove_digit, board.copy(), scope, masks, spots, remove)
                yield Step("clue_digit", 27, (), remove, prove)


def _open_scopes(board: Board) -> Iterator[tuple[Scope, Masks]]:
    """Cages are left to their own techniques."""
    if board.layout.has_relations:
        every = masks_on(board)
        for scope in scopes_of(board):
            is_cage = isinstance(scope.constraint, Sum) and scope.constraint.distinct
            masks = tuple([every[cell] for cell in scope.cells])
            if not is_cage and 0 not in masks and any(board.candidates[c] for c in scope.cells):
                yield scope, masks


def _fillings(board: Board, scope: Scope, kept: Masks) -> list[str]:
    """Such as "1-4", for each filling, if there are few enough to read."""
    if prod(mask.bit_count() for mask in kept) > _MOST_TRIED:
        return []
    cells, peers = scope.cells, board.layout.peers
    apart = [(a, b) for a, one in enumerate(cells) for b in range(a) if peers[one] >> cells[b] & 1]
    every = (
        "-".join(SYMBOLS[digit] for digit in way)
        for way in product(*map(bits, kept))
        if all(way[a] != way[b] for a, b in apart)
        and 0 not in scope.constraint.narrow([1 << digit for digit in way])
    )
    found = list(islice(every, _MOST_LISTED + 1))
    return found if len(found) <= _MOST_LISTED else []


def _opening(board: Board, scope: Scope, masks: Masks) -> list[Frame]:
    """Where to look, the rule, what the cells can hold now, and the fillings if they are few."""
    rules, clue, cells = board.rules, scope.clue, scope.cells
    look = Message("filling.look", clue=clue_name(clue, rules), cells=rules.cell_names(cells))
    said = [look, clue_sentence(clue, rules)]
    known = [
        Message("filling.cell", cell=rules.cell_name(cell), digits=any_of(digit_names(mask)))
        for cell, mask in zip(cells, masks, strict=True)
        if mask.bit_count() < rules.size
    ]
    if known:
        said.append(Message("filling.so_far", cells=joined("proof.in_turn", known)))
    if ways := _fillings(board, scope, scope.narrow(masks)[0]):
        said.append(Message("filling.ways", cells=rules.cell_names(cells), ways=any_of(ways)))
    return [Frame(words, {"pattern": cells}, clues=[clue]) for words in said]


def _prove_candidates(
    board: Board, scope: Scope, masks: Masks, remove: Sequence[Candidate]
) -> list[Frame]:
    rules, frames = board.rules, _opening(board, scope, masks)
    lost = [
        Message(
            "filling.digits_in",
            digits=any_of([SYMBOLS[digit] for other, digit in remove if other == cell]),
            cell=rules.cell_name(cell),
        )
        for cell in dict.fromkeys(cell for cell, _ in remove)
    ]
    words = Message(
        "filling.none", clue=clue_name(scope.clue, rules), lost=joined("proof.or_else", lost)
    )
    scene = Frame(words, {"pattern": scope.cells}, {"off": remove}, clues=[scope.clue])
    return [*frames, scene, so_remove(board, scene, remove)]


def _prove_digit(
    board: Board, scope: Scope, masks: Masks, spots: list[int], remove: Sequence[Candidate]
) -> list[Frame]:
    rules, digit = board.rules, remove[0][1]
    words = Message(
        "filling.needed",
        clue=clue_name(scope.clue, rules),
        digit=SYMBOLS[digit],
        cells=any_of(rules.cell_names(spots)),
    )
    marks = [(cell, digit) for cell in spots]
    scene = Frame(words, {"pattern": scope.cells}, {"on": marks}, clues=[scope.clue])
    return [*_opening(board, scope, masks), scene, so_remove(board, scene, remove)]
