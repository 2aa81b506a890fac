"""Cells that can be filled at sight."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from solver.logic.board import Board
from solver.logic.frames import confined, look_at, look_in, so_place
from solver.logic.layout import USUAL, Area, bits, mask_of
from solver.logic.sight import with_sight
from solver.logic.step import Frame, Step
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS


def last_cell(board: Board) -> Iterator[Step]:
    """A house has one empty cell."""
    empty = board.empty
    for area in board.layout.areas:
        if (left := area.mask & empty).bit_count() == 1:
            cell = left.bit_length() - 1
            if board.candidates[cell].bit_count() == 1:
                digit = board.candidates[cell].bit_length() - 1
                prove = partial(_prove_last, board.copy(), area, cell, digit)
                yield Step("last_cell", 10, ((cell, digit),), (), prove)


def hidden_single_box(board: Board) -> Iterator[Step]:
    """A digit has one place in a box."""
    return _hidden(board, board.layout.boxes, "hidden_single_box", 12)


def hidden_single_line(board: Board) -> Iterator[Step]:
    """A digit has one place in any other house."""
    return _hidden(board, board.layout.lines, "hidden_single_line", 15)


def naked_single(board: Board) -> Iterator[Step]:
    """A cell has one candidate."""
    for cell, mask in enumerate(board.candidates):
        if mask.bit_count() == 1:
            digit = mask.bit_length() - 1
            prove = partial(_prove_naked, board.copy(), cell, digit)
            yield Step("naked_single", 23, ((cell, digit),), (), prove)


def _hidden(board: Board, areas: list[Area], technique: str, rating: int) -> Iterator[Step]:
    candidates = board.candidates
    for area in areas:
        once = twice = 0
        for cell in area.house.cells:
            if mask := candidates[cell]:
                twice |= once & mask
                once |= mask
        if once != twice:
            for digit in bits(once ^ twice):
                cell = (board.places[digit] & area.mask).bit_length() - 1
                prove = partial(_prove_hidden, board.copy(), area, cell, digit)
                name = technique if area.house.kind in USUAL else "hidden_single_house"
                yield Step(name, rating, ((cell, digit),), (), prove)


def _prove_last(board: Board, area: Area, cell: int, digit: int) -> list[Frame]:
    words = Message(
        "proof.last_cell",
        house=area.house.name,
        cell=board.rules.cell_name(cell),
        digit=SYMBOLS[digit],
    )
    scene = Frame(words, {"house": area.house.cells, "target": [cell]})
    return [look_in(area), scene, so_place(board, scene, cell, digit)]


def _prove_hidden(board: Board, area: Area, cell: int, digit: int) -> list[Frame]:
    scene = replace(confined(board, area, digit), candidates={})  # It is found without notes.
    return [look_in(area), scene, so_place(board, scene, cell, digit)]


def _prove_naked(board: Board, cell: int, digit: int) -> list[Frame]:
    peers = board.rules.peers[cell]
    usual = [area.mask for area in board.layout.areas_of[cell] if area.house.kind in USUAL]
    plainest_last = sorted(peers, key=lambda peer: any(mask >> peer & 1 for mask in usual))
    witnesses = {board.digits[peer]: peer for peer in plainest_last if board.digits[peer]}
    seen = mask_of(list(witnesses))
    struck = ((2 << board.rules.size) - 2) & ~seen & ~(1 << digit)
    facts = {"cell": board.rules.cell_name(cell), "digit": SYMBOLS[digit]}
    if not struck:
        words = Message("proof.naked_seen", **facts, seen=digit_names(seen))
    elif seen:
        words = Message(
            "proof.naked_both", **facts, seen=digit_names(seen), struck=digit_names(struck)
        )
    else:
        words = Message("proof.naked_struck", **facts)
    words = with_sight(words, board.rules, [(cell, peer) for peer in witnesses.values()])
    scene = Frame(words, {"house": peers, "pattern": list(witnesses.values()), "target": [cell]})
    return [look_at(board, 1 << cell), scene, so_place(board, scene, cell, digit)]
