"""Avoidable rectangles: digits that the player placed could swap too, since they aren't givens."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from solver.logic.board import Board
from solver.logic.extra_candidates import (
    UniquenessDeduction,
    may_assume_uniqueness,
    prove_deduction,
    shared_extra,
)
from solver.logic.frames import look_at, names
from solver.logic.house_layout import bits
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.rectangles import all_corners
from solver.logic.step import Frame
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS, mask_of


def avoidable_1(board: Board) -> Findings:
    """Find type 1: three corners are solved, so the fourth can't complete the deadly pattern."""
    yield None
    for deadly, roof in _rectangles(board, 1):
        (cell,) = bits(roof)
        words = Message("unique.avoid", cell=names(board, roof), digit=SYMBOLS[deadly[cell]])
        yield _finding(board, deadly, UniquenessDeduction(1, 0, ((cell, deadly[cell]),), words))


def avoidable_2(board: Board) -> Findings:
    """Find type 2: two corners are solved, and the other two have the same one extra digit."""
    yield None
    for deadly, roof in _rectangles(board, 2):
        first, second = (board.candidates[cell] & ~(1 << deadly[cell]) for cell in bits(roof))
        if first == second and first.bit_count() == 1:
            for deduction in shared_extra(board, roof, first):
                yield _finding(board, deadly, deduction)


def _rectangles(board: Board, empty: int) -> Iterator[tuple[dict[int, int], int]]:
    """Yield the deadly patterns with `empty` empty corners: a digit by corner, and the roof."""
    if not board.free & ~board.empty or not may_assume_uniqueness(board):
        return

    def options(cell: int) -> int:
        return board.candidates[cell] if roof >> cell & 1 else 1 << board.digits[cell]

    for (a, b, c, d), cells in all_corners():
        roof = cells & board.empty
        if roof.bit_count() == empty and not cells & ~board.free:
            for first in bits(options(a) & options(c)):
                for second in bits(options(b) & options(d)):
                    yield {a: first, b: second, c: first, d: second}, roof


def _finding(board: Board, deadly: Mapping[int, int], deduction: UniquenessDeduction) -> Finding:
    return Finding(4, deduction.remove, partial(_prove, board, deadly, deduction))


def _prove(board: Board, deadly: Mapping[int, int], deduction: UniquenessDeduction) -> list[Frame]:
    cells = mask_of(list(deadly))
    roof = cells & board.empty
    fatal = [(cell, deadly[cell]) for cell in bits(roof)]
    extras = [
        candidate
        for candidate in board.among(roof, board.digits_of(roof))
        if candidate not in fatal
    ]

    def holding(mask: int) -> list[Message]:
        return [
            Message("unique.corner", cell=board.rules.cell_name(cell), digit=SYMBOLS[deadly[cell]])
            for cell in bits(mask)
        ]

    solved = Frame(Message("unique.solved", facts=holding(cells & ~roof)), {"pattern": bits(cells)})
    words = Message(
        "unique.completed", facts=holding(roof), digits=digit_names(mask_of(list(deadly.values())))
    )
    scene = replace(solved, words=words, candidates={"on": fatal, "other": extras})
    return [look_at(board, cells), solved, *prove_deduction(board, scene, extras, deduction)]
