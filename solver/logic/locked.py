"""Locked candidates: a digit's places in one house, the *base*, all lie in another, the *cover*."""

from collections.abc import Iterator
from functools import partial

from solver.logic.board import Board
from solver.logic.cross_hatching import confined
from solver.logic.frames import look_in, names, one_left, so_remove
from solver.logic.house_layout import USUAL, Area, bits
from solver.logic.step import Frame, Step
from solver.logic.wording import by_count
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import CLASSIC

Lock = tuple[Area, Area, int]
"""A base, a cover and a digit."""


def pointing(board: Board) -> Iterator[Step]:
    """Find locked candidates whose base is a box."""
    return _removals(board, _locks(board, board.layout.box_overlaps), "pointing", 26)


def claiming(board: Board) -> Iterator[Step]:
    """Find locked candidates whose base is a line."""
    return _removals(board, _locks(board, board.layout.line_overlaps), "claiming", 28)


def direct_pointing(board: Board) -> Iterator[Step]:
    """Place a digit that pointing leaves with one place in another box."""
    return _singles(board, _locks(board, board.layout.box_overlaps), "direct_pointing", 17)


def direct_claiming(board: Board) -> Iterator[Step]:
    """Place a digit that claiming leaves with one place in a parallel line."""
    return _singles(board, _locks(board, board.layout.line_overlaps), "direct_claiming", 19)


def common_peer(board: Board) -> Iterator[Step]:
    """Remove a digit from cells that see all its places in a house.

    Removals that locked candidates make are left out, so this finds steps only in variants.
    """
    layout = board.layout
    for area in () if board.rules is CLASSIC else layout.areas:
        for digit, places in enumerate(board.places):
            if (spots := places & area.mask).bit_count() > 1:
                targets = places & layout.seeing(bits(spots))
                for cover in layout.holding(spots) if targets else ():
                    targets &= ~cover.mask
                if targets:
                    prove = partial(_prove_common_peer, board.copy(), area, digit, targets)
                    yield Step("common_peer", 29, (), board.among(targets, 1 << digit), prove)


def _prove_common_peer(board: Board, area: Area, digit: int, targets: int) -> list[Frame]:
    places, remove = confined(board, area, digit), board.among(targets, 1 << digit)
    words = Message(
        "proof.common_peer",
        digit=SYMBOLS[digit],
        targets=names(board, targets),
        count=targets.bit_count(),
    )
    scene = Frame(
        words, {"house": area.house.cells, "target": bits(targets)}, places[-1].candidates
    )
    return [look_in(board, area), *places, scene, so_remove(board, scene, remove)]


def _is_usual(lock: Lock) -> bool:
    """Return whether both houses are boxes, rows or columns, as in pointing and claiming."""
    return lock[0].house.kind in USUAL and lock[1].house.kind in USUAL


def _locks(board: Board, overlaps: list[tuple[Area, Area, int, int]]) -> Iterator[Lock]:
    live = [(digit, places) for digit, places in enumerate(board.places) if places]
    for base, cover, inside, outside in overlaps:
        if (inside & board.empty).bit_count() > 1:
            for digit, places in live:
                if (
                    not places & outside
                    and (spots := places & inside).bit_count() > 1
                    and places & cover.mask != spots
                ):
                    yield base, cover, digit


def _removals(board: Board, locks: Iterator[Lock], technique: str, rating: int) -> Iterator[Step]:
    for lock in locks:
        base, cover, digit = lock
        remove = board.among(cover.mask & ~base.mask, 1 << digit)
        name = technique if _is_usual(lock) else "locked"
        yield Step(name, rating, (), remove, partial(_prove_removal, board.copy(), lock))


def _singles(board: Board, locks: Iterator[Lock], technique: str, rating: int) -> Iterator[Step]:
    for lock in locks:
        base, cover, digit = lock
        struck = board.places[digit] & cover.mask & ~base.mask
        for area in board.layout.by_kind[base.house.kind]:
            left = board.places[digit] & area.mask & ~struck
            if area.mask & struck and left.bit_count() == 1:
                cell = left.bit_length() - 1
                prove = partial(_prove_single, board.copy(), lock, area, cell)
                name = technique if _is_usual(lock) else "direct_locked"
                yield Step(name, rating, ((cell, digit),), (), prove)


def _prove_lock(board: Board, lock: Lock) -> list[Frame]:
    base, cover, digit = lock
    spots = bits(board.places[digit] & base.mask)
    words = Message(
        by_count("proof.locked", len(spots)),
        base=base.house.name,
        cover=cover.house.name,
        digit=SYMBOLS[digit],
    )
    scene = Frame(
        words,
        {"house": cover.house.cells, "pattern": spots},
        {
            "on": board.among(base.mask, 1 << digit),
            "off": board.among(cover.mask & ~base.mask, 1 << digit),
        },
    )
    return [look_in(board, base), *confined(board, base, digit), scene]


def _prove_removal(board: Board, lock: Lock) -> list[Frame]:
    frames = _prove_lock(board, lock)
    return [*frames, so_remove(board, frames[-1], frames[-1].candidates["off"])]


def _prove_single(board: Board, lock: Lock, area: Area, cell: int) -> list[Frame]:
    _, cover, digit = lock
    lost = board.places[digit] & area.mask & ~(1 << cell)
    words = Message(
        "proof.locked_leaves",
        count=lost.bit_count(),
        lost=names(board, lost),
        cover=cover.house.name,
        digit=SYMBOLS[digit],
        cell=board.rules.cell_name(cell),
    )
    last = one_left(board, words, area, lost, (cell, digit))
    return [*_prove_lock(board, lock), *confined(board, area, digit), last]
