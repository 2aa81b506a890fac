"""Cross-hatching: how the digits already placed keep a digit out of the cells of a house."""

from solver.logic.board import Board
from solver.logic.frames import either_cell, names
from solver.logic.house_layout import LINES, Area, bits
from solver.logic.peer_reason import why_peers
from solver.logic.step import Frame, Hatch
from solver.logic.wording import house_list
from solver.messages import Message
from solver.rules.digits import SYMBOLS, mask_of


def confined(board: Board, area: Area, digit: int) -> list[Frame]:
    """Return frames that show why a digit has no other places in a house. The last names them."""
    spots = board.places[digit] & area.mask
    closed = area.mask & board.empty & ~spots
    facts = {"house": area.house.name, "digit": SYMBOLS[digit]}
    left = {**facts, "cells": either_cell(board, spots)}
    hatching = _by_houses(board, closed, digit)
    houses = [hatch.house for hatch in hatching if hatch.house]
    crossed = mask_of([cell for hatch in hatching for cell in hatch.cells])
    frames = []

    def show(words: Message, *, is_last: bool = False) -> None:
        blockers = sorted({hatch.source for hatch in hatching if hatch.source is not None})
        frames.append(
            Frame(
                words,
                {"house": area.house.cells, "pattern": blockers},
                {"on": board.among(spots, 1 << digit)} if is_last else {},
                hatching=tuple(hatching),
            )
        )

    if crossed == closed:
        if houses:
            show(Message("proof.confined_seen", **left, houses=house_list(houses)), is_last=True)
        else:
            show(Message("proof.confined_filled", **left), is_last=True)
        return frames
    if houses:
        cells = names(board, crossed)
        show(Message("proof.ruled_out", **facts, houses=house_list(houses), cells=cells))
    removed = 0
    for cell in bits(closed & ~crossed):
        source = next((it for it in board.rules.peers[cell] if board.digits[it] == digit), None)
        if source is None:
            removed |= 1 << cell
        else:
            hatching.append(Hatch(source, (cell,)))
            show(variant_peer_reason(board, cell, source))
    if removed:
        hatching.append(Hatch(None, tuple(bits(removed))))
        show(Message("proof.confined_removed", **left, removed=names(board, removed)), is_last=True)
    else:
        show(Message("proof.confined", **left), is_last=True)
    return frames


def variant_peer_reason(board: Board, cell: int, source: int) -> Message:
    """Say that a cell sees a placed digit with which it shares no house, and why."""
    name = board.rules.cell_name
    return Message(
        "proof.sees_placed",
        cell=name(cell),
        source=name(source),
        digit=SYMBOLS[board.digits[source]],
        why=why_peers(board.rules, cell, source),
    )


def _by_houses(board: Board, closed: int, digit: int) -> list[Hatch]:
    """Cross out cells with as few houses as possible, preferring lines to boxes."""
    holders = [
        (source, area)
        for source, held in enumerate(board.digits)
        if held == digit
        for area in board.layout.areas_of[source]
    ]
    chosen = []
    while holders := [(source, area) for source, area in holders if area.mask & closed]:
        source, area = max(
            holders, key=lambda it: ((it[1].mask & closed).bit_count(), it[1].house.kind in LINES)
        )
        house = area.house
        order = house.kind != "row", house.kind != "column", house.kind, house.number
        chosen.append((order, Hatch(source, tuple(bits(area.mask & closed)), house)))
        closed &= ~area.mask
    return [hatch for _, hatch in sorted(chosen, key=lambda it: it[0])]
