"""The uniqueness patterns on four cells that the ladder lacks, or finds only in part.

A rectangle's corners are listed round it, so that `corners[i - 2]` is opposite `corners[i]`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.extra_candidates import (
    UniquenessDeduction,
    may_assume_uniqueness,
    naked_extras,
    shared_extra,
)
from solver.logic.frames import look_at, names, so_remove
from solver.logic.house_layout import Area, bits
from solver.logic.loops import loop_scene, prove_loop
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.step import Candidate, Frame
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS, mask_of

#: In cells, of which the roof counts as one.
_SUBSET_SIZES = range(2, 6)

Corners = tuple[int, int, int, int]


class Rectangle(NamedTuple):
    """Four cells that all have a pair of digits. The `roof` is those that have others too."""

    corners: Corners
    cells: int
    pair: int
    roof: int


@cache
def all_corners() -> list[tuple[Corners, int]]:
    """Return the corners and the mask of each rectangle of the 9×9 that lies in two boxes."""
    found = [
        (9 * top + left, 9 * top + right, 9 * bottom + right, 9 * bottom + left)
        for top, bottom in combinations(range(9), 2)
        for left, right in combinations(range(9), 2)
        if (top // 3 == bottom // 3) != (left // 3 == right // 3)
    ]
    return [(corners, mask_of(corners)) for corners in found]


def _rectangles(board: Board) -> Iterator[Rectangle]:
    """Yield the rectangles in which at least one corner has just the pair.

    Both digits must be candidates in every corner. Where the notes are part of the puzzle, that is
    what lets them swap.
    """
    candidates = board.candidates
    for corners, cells in all_corners() if may_assume_uniqueness(board) else ():
        a, b, c, d = corners
        pair = candidates[a] & candidates[b] & candidates[c] & candidates[d]
        if pair.bit_count() == 2:
            roof = mask_of([cell for cell in corners if candidates[cell] != pair])
            if roof != cells:
                yield Rectangle(corners, cells, pair, roof)


def type_3(board: Board) -> Findings:
    """Find type 3 with a naked subset, which clears both a line and a box if it lies in both."""
    yield None
    for rectangle in _rectangles(board):
        roof = rectangle.roof
        extra = board.digits_of(roof) & ~rectangle.pair
        if roof.bit_count() != 2 or extra.bit_count() < 2:
            continue
        areas = board.layout.holding(roof)
        choices = [areas] * (len(areas) > 1) + [[area] for area in areas]
        for size in _SUBSET_SIZES:
            yield None
            for chosen in choices:
                for deduction in naked_extras(board, chosen, roof, extra, size):
                    yield _finding(board, rectangle, deduction)


def type_5(board: Board) -> Findings:
    """Find type 5, which is type 2 with the extra digit in opposite corners or in three."""
    yield None
    for rectangle in _rectangles(board):
        roof = rectangle.roof
        extra = board.digits_of(roof) & ~rectangle.pair
        if extra.bit_count() == 1 and not board.layout.holding(roof):
            for deduction in shared_extra(board, roof, extra):
                yield _finding(board, rectangle, deduction)


def _finding(board: Board, rectangle: Rectangle, deduction: UniquenessDeduction) -> Finding:
    _, cells, pair, roof = rectangle
    return Finding(4, deduction.remove, partial(prove_loop, board, cells, roof, pair, deduction))


def type_6(board: Board) -> Findings:
    """Find type 6: opposite corners have just the pair, and one of its digits forms an X-Wing."""
    yield None
    for rectangle in _rectangles(board):
        for near, corner, far, opposite in list(_rotations(rectangle.corners))[:2]:
            if rectangle.roof != 1 << corner | 1 << opposite:
                continue
            for digit in bits(rectangle.pair):
                for first, second in ((near, far), (far, near)):
                    sides = _sides(board, digit, (corner, first), (opposite, second))
                    if sides:
                        remove = board.among(rectangle.roof, 1 << digit)
                        prove = partial(_prove_type_6, board, rectangle, digit, sides, remove)
                        yield Finding(4, remove, prove)


def hidden_rectangles(board: Board) -> Findings:
    """Find hidden rectangles.

    One corner has just the pair, and the two sides away from it are strong links on one digit.
    """
    yield None
    for rectangle in _rectangles(board):
        for floor, near, corner, far in _rotations(rectangle.corners):
            # With one roof cell it is type 1, which removes more.
            if rectangle.roof >> floor & 1 or rectangle.roof.bit_count() < 2:
                continue
            for digit, other in bits(rectangle.pair), bits(rectangle.pair)[::-1]:
                if sides := _sides(board, digit, (corner, near), (corner, far)):
                    prove = partial(_prove_hidden, board, rectangle, digit, sides, (corner, other))
                    yield Finding(4, ((corner, other),), prove)


def _rotations(corners: Corners) -> Iterator[tuple[int, ...]]:
    return (corners[turn:] + corners[:turn] for turn in range(4))


def _sides(board: Board, digit: int, *sides: tuple[int, int]) -> list[Area]:
    """Return the lines of these sides if the digit has just two places in each, or else []."""
    lines = [board.layout.holding(mask_of(side))[-1] for side in sides]
    return (
        lines if all((line.mask & board.places[digit]).bit_count() == 2 for line in lines) else []
    )


def _prove_type_6(
    board: Board,
    rectangle: Rectangle,
    digit: int,
    sides: Sequence[Area],
    remove: Sequence[Candidate],
) -> list[Frame]:
    first, second = names(board, rectangle.roof)
    words = Message(
        "unique.diagonal",
        first=first,
        second=second,
        floor=names(board, rectangle.cells & ~rectangle.roof),
        digit=SYMBOLS[digit],
        other=digit_names(rectangle.pair & ~(1 << digit)),
    )
    return _prove_assumption(board, rectangle, digit, sides, (words, rectangle.roof, remove))


def _prove_hidden(
    board: Board, rectangle: Rectangle, digit: int, sides: Sequence[Area], lost: Candidate
) -> list[Frame]:
    corner, other = lost
    floor = rectangle.cells & ~sides[0].mask & ~sides[1].mask
    beside = rectangle.cells & ~floor & ~(1 << corner)
    words = Message(
        "unique.hidden",
        cell=board.rules.cell_name(corner),
        beside=names(board, beside),
        floor=names(board, floor),
        digit=SYMBOLS[digit],
        other=SYMBOLS[other],
    )
    return _prove_assumption(board, rectangle, digit, sides, (words, beside, [lost]))


def _prove_assumption(
    board: Board,
    rectangle: Rectangle,
    digit: int,
    sides: Sequence[Area],
    assumption: tuple[Message, int, Sequence[Candidate]],
) -> list[Frame]:
    """Return the frames of a proof in which an assumption completes the deadly pattern.

    `assumption` is its sentence, the two corners that get the digit, and what it refutes.
    """
    _, cells, pair, roof = rectangle
    scene = loop_scene(board, cells, roof, pair)
    frames = [look_at(board, cells), scene]
    for side in sides:
        one, two = ends = board.among(side.mask, 1 << digit)
        words = Message(
            "unique.side",
            house=side.house.name,
            digit=SYMBOLS[digit],
            cells=names(board, side.mask & cells),
        )
        lit = {"house": side.house.cells, **scene.cells}
        frames.append(Frame(words, lit, {"on": ends}, {"strong": [(one, two)]}))
    words, holders, remove = assumption
    filled = board.among(holders, 1 << digit) + board.among(cells & ~holders, pair & ~(1 << digit))
    frames.append(replace(scene, words=words, candidates={"on": filled}))
    return [*frames, so_remove(board, frames[-1], remove)]
