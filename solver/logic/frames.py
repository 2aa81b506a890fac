"""Frames that the proofs of several techniques share. Cells and digits come as masks."""

from collections.abc import Sequence
from dataclasses import replace

from solver.logic.board import Board
from solver.logic.layout import Area, bits
from solver.logic.sight import with_sight
from solver.logic.step import Candidate, Frame
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.joining import joined


def names(board: Board, cells: int) -> list[str]:
    """The names of a mask of cells."""
    return board.rules.cell_names(bits(cells))


def look_in(area: Area) -> Frame:
    """Where to look: a house."""
    return Frame(Message("proof.look_house", house=area.house.name), {"house": area.house.cells})


def look_at(board: Board, cells: int) -> Frame:
    """Where to look: some cells."""
    return Frame(Message("proof.look_cells", cells=names(board, cells)), {"pattern": bits(cells)})


def confined(board: Board, area: Area, digit: int) -> Frame:
    """Why a digit has only the places it has in a house: the fewest digits that show it."""
    peers = board.layout.peers
    spots = board.places[digit] & area.mask
    unexplained = area.mask & board.empty & ~spots
    placed = [cell for cell, held in enumerate(board.digits) if held == digit]
    blockers, sights = 0, []
    while useful := [cell for cell in placed if peers[cell] & unexplained]:
        _, best = max(((peers[cell] & unexplained).bit_count(), cell) for cell in useful)
        blockers |= 1 << best
        sights += [(best, cell) for cell in bits(unexplained & peers[best])]
        unexplained &= ~peers[best]
    facts = {"house": area.house.name, "digit": SYMBOLS[digit], "cells": names(board, spots)}
    seen = {"blockers": names(board, blockers), "count": blockers.bit_count()}
    struck = names(board, unexplained)
    if blockers and struck:
        words = Message("proof.confined_both", **facts, **seen, struck=struck)
    elif blockers:
        words = Message("proof.confined_seen", **facts, **seen)
    elif struck:
        words = Message("proof.confined_struck", **facts, struck=struck)
    else:
        words = Message("proof.confined", **facts)
    return Frame(
        with_sight(words, board.rules, sights),
        {"house": area.house.cells, "pattern": bits(blockers)},
        {"on": board.among(spots, 1 << digit)},
    )


def so_place(board: Board, scene: Frame, cell: int, digit: int) -> Frame:
    """A conclusion that places a digit, drawn over the frame before it."""
    marks = {
        role: [mark for mark in marked if mark != (cell, digit)]
        for role, marked in scene.candidates.items()
    }
    return replace(
        scene,
        words=Message("proof.so_place", cell=board.rules.cell_name(cell), digit=SYMBOLS[digit]),
        cells={**scene.cells, "target": [cell]},
        candidates={**marks, "place": [(cell, digit)]},
    )


def so_remove(board: Board, scene: Frame, remove: Sequence[Candidate]) -> Frame:
    """A conclusion that removes candidates, drawn over the frame before it."""
    lost: dict[int, int] = {}
    for cell, digit in sorted(remove):
        lost[cell] = lost.get(cell, 0) | 1 << digit
    losers: dict[int, int] = {}
    for cell, digits in lost.items():
        losers[digits] = losers.get(digits, 0) | 1 << cell
    clauses = [
        Message("proof.removal", digits=digit_names(digits), cells=names(board, cells))
        for digits, cells in losers.items()
    ]
    marks = {
        role: [mark for mark in marked if mark not in remove]
        for role, marked in scene.candidates.items()
    }
    return replace(
        scene,
        words=Message("proof.so_remove", removals=joined("proof.in_turn", clauses)),
        cells={**scene.cells, "target": list(lost)},
        candidates={**marks, "remove": remove},
    )


def so_single(board: Board, area: Area, lost: int, cell: int, digit: int) -> list[Frame]:
    """The end of a direct form: a digit loses some cells of a house, and has one left."""
    before = confined(board, area, digit)
    after = Frame(
        Message(
            "proof.one_left",
            digit=SYMBOLS[digit],
            lost=names(board, lost),
            house=area.house.name,
            cell=board.rules.cell_name(cell),
        ),
        {"house": area.house.cells, "target": [cell]},
        {"off": board.among(lost, 1 << digit), "place": [(cell, digit)]},
    )
    return [before, after]
