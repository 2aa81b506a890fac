"""Singles: a cell with one candidate, or a digit with one place in a house."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from solver.logic.board import Board
from solver.logic.cross_hatching import confined, variant_peer_reason
from solver.logic.frames import look_at, look_in, so_place
from solver.logic.house_layout import USUAL, Area, bits
from solver.logic.step import Frame, Hatch, Step
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS, every_digit, mask_of
from solver.rules.word_lists import joined


def last_cell(board: Board) -> Iterator[Step]:
    """Fill a house's only empty cell."""
    empty = board.empty
    for area in board.layout.areas:
        if (left := area.mask & empty).bit_count() == 1:
            cell = left.bit_length() - 1
            if board.candidates[cell].bit_count() == 1:
                digit = board.candidates[cell].bit_length() - 1
                prove = partial(_prove_last, board.copy(), area, cell, digit)
                yield Step("last_cell", 10, ((cell, digit),), (), prove)


def hidden_single_box(board: Board) -> Iterator[Step]:
    """Place a digit that has one place in a box."""
    return _hidden(board, board.layout.boxes, "hidden_single_box", 12)


def hidden_single_line(board: Board) -> Iterator[Step]:
    """Place a digit that has one place in a row, a column or a variant's extra house."""
    return _hidden(board, board.layout.lines, "hidden_single_line", 15)


def naked_single(board: Board) -> Iterator[Step]:
    """Fill a cell that has one candidate."""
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
    return [look_in(board, area), scene, so_place(board, scene, cell, digit)]


def _prove_hidden(board: Board, area: Area, cell: int, digit: int) -> list[Frame]:
    # It is found without notes, so no candidate is marked.
    frames = [replace(frame, candidates={}) for frame in confined(board, area, digit)]
    return [look_in(board, area), *frames, so_place(board, frames[-1], cell, digit)]


def _prove_naked(board: Board, cell: int, digit: int) -> list[Frame]:
    name, peers = board.rules.cell_name(cell), board.rules.peers[cell]
    witnesses: dict[int, int] = {}  # For each digit that a peer holds, one such peer.
    frames = []

    def show(words: Message) -> None:
        seen = list(witnesses.values())
        rings = [Hatch(peer) for peer in seen]
        frames.append(
            Frame(words, {"house": peers, "pattern": seen, "target": [cell]}, hatching=rings)
        )

    clauses = []
    for house in board.rules.houses:
        if cell in house.cells:
            held = {board.digits[peer]: peer for peer in house.cells if board.digits[peer]}
            if new := {seen: peer for seen, peer in held.items() if seen not in witnesses}:
                witnesses |= new
                digits = digit_names(mask_of(list(new)))
                clauses.append(Message("proof.naked_in", digits=digits, house=house.name))
    if clauses:
        show(Message("proof.naked_sees", cell=name, seen=joined("proof.in_turn", clauses)))
    for peer in peers:
        if board.digits[peer] and board.digits[peer] not in witnesses:
            witnesses[board.digits[peer]] = peer
            show(variant_peer_reason(board, cell, peer))
    unseen = every_digit(board.rules.size) & ~mask_of(list(witnesses))
    facts = {"cell": name, "digit": SYMBOLS[digit]}
    if not witnesses:
        show(Message("proof.naked_alone", **facts))
    elif removed := digit_names(unseen & ~(1 << digit)):
        show(Message("proof.naked_removed", **facts, removed=removed, count=len(removed)))
    else:
        show(Message("proof.naked_left", digit=SYMBOLS[digit], last=SYMBOLS[board.rules.size]))
    return [look_at(board, 1 << cell), *frames, so_place(board, frames[-1], cell, digit)]
