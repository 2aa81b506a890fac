"""Unique rectangles and loops: cells where two digits alone could swap for a second solution."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from solver.logic.board import Board
from solver.logic.extra_candidates import (
    UniquenessDeduction,
    may_assume_uniqueness,
    naked_extras,
    prove_deduction,
    shared_extra,
)
from solver.logic.frames import look_at, names
from solver.logic.house_layout import Area, bits
from solver.logic.step import Frame, Step
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS, mask_of
from solver.rules.word_lists import any_digit

_RATINGS = {4: 45, 6: 46, 8: 47}
_LONG_LOOP = 50


def unique_loops(board: Board) -> Iterator[Step]:
    """Find unique rectangles and loops of types 1 to 4, the lowest rating first."""
    if not may_assume_uniqueness(board):
        return
    found = [
        (_RATINGS.get(loop.bit_count(), _LONG_LOOP) + deduction.cost, deduction, loop, roof, pair)
        for loop, roof, pair in _loops(board)
        for deduction in _deductions(board, roof, pair)
    ]
    found.sort(key=lambda entry: (entry[0], entry[1].type))
    for rating, deduction, loop, roof, pair in found:
        shape = "rectangle" if loop.bit_count() == 4 else "loop"
        prove = partial(prove_loop, board.copy(), loop, roof, pair, deduction)
        yield Step(f"unique_{shape}_{deduction.type}", rating, (), deduction.remove, prove)


def _loops(board: Board) -> Iterator[tuple[int, int, int]]:
    """Yield three masks for each loop: its cells, its roof and its two digits."""
    for start, pair in enumerate(board.candidates):
        if pair.bit_count() == 2:
            first, second = bits(pair)
            pool = board.places[first] & board.places[second]
            # A loop is found once, from the first of its cells that holds just the pair.
            pool &= ~mask_of([cell for cell in range(start) if board.candidates[cell] == pair])
            if pool.bit_count() >= 4:
                for loop, roof in _close_loop(board, pool, pair, (1 << start, 0), 0):
                    yield loop, roof, pair


def _close_loop(
    board: Board, pool: int, pair: int, sides: tuple[int, int], roof: int
) -> Iterator[tuple[int, int]]:
    """Add cells from `pool` until every house that the loop enters has one cell of each side."""
    loop = sides[0] | sides[1]
    areas = (area.mask for cell in bits(loop) for area in board.layout.areas_of[cell])
    unbalanced = next((mask for mask in areas if (mask & loop).bit_count() == 1), 0)
    if not unbalanced:
        yield loop, roof
        return
    done, short = sides if sides[0] & unbalanced else sides[::-1]
    for cell in bits(pool & unbalanced & ~loop):
        if board.layout.peers[cell] & short:
            continue
        wider = roof if board.candidates[cell] == pair else roof | 1 << cell
        # Only type 2 can use more than two roof cells.
        if wider.bit_count() <= 2 or board.digits_of(wider).bit_count() == 3:
            yield from _close_loop(board, pool, pair, (done, short | 1 << cell), wider)


def _deductions(board: Board, roof: int, pair: int) -> Iterator[UniquenessDeduction]:
    extra = board.digits_of(roof) & ~pair
    if roof.bit_count() == 1:
        words = Message(
            "unique.loop_one",
            cell=names(board, roof),
            extras=any_digit(extra),
            pair=any_digit(pair),
        )
        yield UniquenessDeduction(1, 0, board.among(roof, pair), words)
    elif extra.bit_count() == 1:
        yield from shared_extra(board, roof, extra)
    if roof.bit_count() != 2:
        return
    for area in board.layout.holding(roof):
        yield from _locked_digit(board, area, roof, pair)
        if extra.bit_count() > 1:
            # Of a naked subset and the hidden one that complements it, the smaller counts.
            empty = (area.mask & board.empty).bit_count()
            for size in range(extra.bit_count(), empty // 2 + 1):
                yield from naked_extras(board, [area], roof, extra, size)
                if 2 * size < empty:
                    yield from _hidden_subset(board, area, roof, pair, size)


def _locked_digit(board: Board, area: Area, roof: int, pair: int) -> Iterator[UniquenessDeduction]:
    """Find type 4: the roof must hold one digit of the pair, so it can't hold the other."""
    for digit, other in bits(pair), bits(pair)[::-1]:
        if board.places[digit] & area.mask == roof:
            words = Message(
                "unique.loop_locked",
                house=area.house.name,
                digit=SYMBOLS[digit],
                other=SYMBOLS[other],
                cells=names(board, roof),
            )
            yield UniquenessDeduction(4, 0, board.among(roof, 1 << other), words, area.house.cells)


def _hidden_subset(
    board: Board, area: Area, roof: int, pair: int, size: int
) -> Iterator[UniquenessDeduction]:
    """Find type 3 where the roof counts as one cell of a hidden subset that includes the pair."""
    for chosen in combinations(bits(board.digits_of(area.mask) & ~board.digits_of(roof)), size - 2):
        digits = pair | mask_of(chosen)
        cells = 0
        for digit in bits(digits):
            cells |= board.places[digit] & area.mask & ~roof
        if cells.bit_count() == size - 1 and (
            remove := board.among(cells, board.digits_of(cells) & ~digits)
        ):
            words = Message(
                "unique.extras_hidden",
                house=area.house.name,
                digits=digit_names(digits),
                cells=names(board, cells),
                roof=names(board, roof),
            )
            yield UniquenessDeduction(
                3, size - 2, remove, words, area.house.cells, board.among(cells, digits)
            )


def loop_scene(board: Board, loop: int, roof: int, pair: int) -> Frame:
    """Return the frame that shows why the cells can't all hold just the pair."""
    return Frame(
        Message("unique.loop", cells=names(board, loop), digits=digit_names(pair)),
        {"pattern": bits(loop)},
        {"on": board.among(loop, pair), "other": board.among(roof, board.digits_of(roof) & ~pair)},
    )


def prove_loop(
    board: Board, loop: int, roof: int, pair: int, deduction: UniquenessDeduction
) -> list[Frame]:
    """Return the frames of a deduction from a unique rectangle or loop."""
    scene = loop_scene(board, loop, roof, pair)
    return [
        look_at(board, loop),
        *prove_deduction(board, scene, scene.candidates["other"], deduction),
    ]
