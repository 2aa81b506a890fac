"""The bivalue universal grave (BUG): but for a few extras, all candidates come in twos."""

from collections.abc import Iterator
from functools import partial

from solver.logic.board import Board
from solver.logic.extra_candidates import (
    UniquenessDeduction,
    may_assume_uniqueness,
    naked_extras,
    prove_deduction,
    shared_extra,
)
from solver.logic.frames import look_at, names
from solver.logic.house_layout import bits
from solver.logic.step import Candidate, Frame, Step
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import mask_of
from solver.rules.word_lists import any_digit

_LARGEST_SUBSET = 6


def bug(board: Board) -> Iterator[Step]:
    """Find BUG steps of types 1 to 4."""
    if may_assume_uniqueness(board) and (extras := _extras(board)):
        for deduction in _deductions(board, extras):
            rating = 56 if deduction.type == 1 else 57 + deduction.cost
            prove = partial(_prove, board.copy(), extras, deduction)
            yield Step(f"bug_{deduction.type}", rating, (), deduction.remove, prove)


def _extras(board: Board) -> list[Candidate]:
    """Find the candidates without which the board would be a BUG, or [] if there are none."""
    crowded = mask_of([cell for cell, mask in enumerate(board.candidates) if mask.bit_count() > 2])
    areas = [area.mask for area in board.layout.areas]
    reduced = board.copy()
    extras = []
    for digit, places in enumerate(board.places):
        # If a house has the digit in several such cells, another house shows which has the extra.
        cells = {
            (spots & crowded).bit_length() - 1
            for area in areas
            if (spots := places & area).bit_count() != 2 and (spots & crowded).bit_count() == 1
        }
        for cell in cells:
            reduced.remove(cell, digit)
            extras.append((cell, digit))
        if any((reduced.places[digit] & area).bit_count() not in (0, 2) for area in areas):
            return []
    if any(reduced.candidates[cell].bit_count() != 2 for cell in bits(board.empty)):
        return []
    return sorted(extras)


def _deductions(board: Board, extras: list[Candidate]) -> Iterator[UniquenessDeduction]:
    roof = mask_of([cell for cell, _ in extras])
    extra = mask_of([digit for _, digit in extras])
    ordinary = tuple(
        mark for mark in board.among(roof, board.digits_of(roof)) if mark not in extras
    )
    if roof.bit_count() == 1:
        words = Message("unique.bug_one", cell=names(board, roof), digit=any_digit(extra))
        yield UniquenessDeduction(1, 0, ordinary, words)
        return
    if extra.bit_count() == 1:
        yield from shared_extra(board, roof, extra)
    areas = board.layout.holding(roof)
    if areas and roof.bit_count() == 2:
        first, second = bits(roof)
        shared = board.candidates[first] & board.candidates[second] & ~extra
        if shared.bit_count() == 1:
            words = Message(
                "unique.bug_locked",
                house=areas[0].house.name,
                digit=digit_names(shared),
                cells=names(board, roof),
            )
            remove = tuple((cell, digit) for cell, digit in ordinary if 1 << digit != shared)
            yield UniquenessDeduction(4, 0, remove, words, areas[0].house.cells)
    if extra.bit_count() > 1:
        for area in areas:
            for size in range(2, _LARGEST_SUBSET + 1):
                yield from naked_extras(board, [area], roof, extra, size)


def _prove(board: Board, extras: list[Candidate], deduction: UniquenessDeduction) -> list[Frame]:
    roof = mask_of([cell for cell, _ in extras])
    left_out = [
        Message("unique.bug_extra", cell=names(board, 1 << cell), digit=digit_names(1 << digit))
        for cell, digit in extras
    ]
    scene = Frame(
        Message("unique.bug", extras=left_out), {"pattern": bits(roof)}, {"other": extras}
    )
    return [look_at(board, roof), *prove_deduction(board, scene, extras, deduction)]
