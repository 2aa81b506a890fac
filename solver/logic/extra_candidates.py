"""Deductions from *extra* candidates, one of which must be true if the solution is unique.

Unique loops and BUGs share these arguments. The cells with extra candidates are the *roof*.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.frames import names, so_remove
from solver.logic.house_layout import Area, bits
from solver.logic.step import Candidate, Frame
from solver.logic.wording import digit_names, house_list
from solver.messages import Message
from solver.rules.digits import mask_of
from solver.rules.ruleset import CLASSIC
from solver.rules.word_lists import any_digit, joined


class UniquenessDeduction(NamedTuple):
    """A deduction from extra candidates: its type, cost in tenths, and sentence."""

    type: int
    cost: int
    remove: tuple[Candidate, ...]
    words: Message
    house: Sequence[int] = ()
    marks: Sequence[Candidate] = ()


def may_assume_uniqueness(board: Board) -> bool:
    """Return whether uniqueness techniques apply. Any variant's rule could forbid the swap."""
    return board.unique and board.rules is CLASSIC and not board.is_broken()


def shared_extra(board: Board, roof: int, extra: int) -> Iterator[UniquenessDeduction]:
    """Find type 2: the roof has one extra digit, so cells that see all of the roof lose it."""
    if remove := board.among(board.layout.seeing(bits(roof)), extra):
        words = Message(
            "unique.one_of",
            count=len(remove),
            cells=names(board, roof),
            digit=digit_names(extra),
            targets=_cells_of(board, remove),
        )
        yield UniquenessDeduction(2, 0, remove, words)


def naked_extras(
    board: Board, areas: Sequence[Area], roof: int, extra: int, size: int
) -> Iterator[UniquenessDeduction]:
    """Find type 3: the roof counts as one cell of a naked subset that lies in all these houses."""
    candidates = board.candidates
    inside, reach = board.empty & ~roof, 0
    for area in areas:
        inside &= area.mask
        reach |= area.mask
    small = [cell for cell in bits(inside) if (candidates[cell] | extra).bit_count() <= size]
    for chosen in combinations(small, size - 1):
        cells = mask_of(chosen)
        digits = board.digits_of(cells) | extra
        if digits.bit_count() == size and (remove := board.among(reach & ~roof & ~cells, digits)):
            words = Message(
                "unique.extras_naked",
                roof=names(board, roof),
                extras=any_digit(extra),
                cells=names(board, cells),
                own=any_digit(board.digits_of(cells)),
                digits=digit_names(digits),
                house=house_list([area.house for area in areas]),
                targets=_cells_of(board, remove),
            )
            yield UniquenessDeduction(
                3, size - 1, remove, words, bits(reach), board.among(cells, digits)
            )


def _cells_of(board: Board, candidates: Sequence[Candidate]) -> list[str]:
    return names(board, mask_of([cell for cell, _ in candidates]))


def prove_deduction(
    board: Board, scene: Frame, extras: Sequence[Candidate], deduction: UniquenessDeduction
) -> list[Frame]:
    """Return the frames that follow `scene`, which shows the deadly pattern."""
    frames = []
    if deduction.type != 1:
        ways = [
            Message(
                "unique.extra",
                cell=board.rules.cell_name(cell),
                digit=any_digit(mask_of([digit for holder, digit in extras if holder == cell])),
            )
            for cell in sorted({cell for cell, _ in extras})
        ]
        words = Message("unique.extras", extras=joined("proof.or_else", ways))
        frames.append(replace(scene, words=words))
    reason = Frame(
        deduction.words,
        {"house": deduction.house, **scene.cells},
        {**scene.candidates, "other": [*extras, *deduction.marks]},
    )
    return [scene, *frames, reason, so_remove(board, reason, deduction.remove)]
