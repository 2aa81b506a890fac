"""Frames that the proofs of several techniques share. Cells and digits come as masks."""

from collections.abc import Sequence
from dataclasses import replace

from solver.logic.board import Board
from solver.logic.house_layout import Area, bits
from solver.logic.step import Candidate, Frame
from solver.logic.wording import digit_names, located
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.word_lists import any_of, joined


def names(board: Board, cells: int) -> list[str]:
    """The names of a mask of cells."""
    return board.rules.cell_names(bits(cells))


def either_cell(board: Board, cells: int) -> Message | str:
    """Such as "r1c1 or r1c2"."""
    return any_of(names(board, cells))


def look_in(board: Board, area: Area) -> Frame:
    """Where to look: a house."""
    words = Message("proof.look_house", house=located(area.house, board.rules))
    return Frame(words, {"house": area.house.cells})


def look_at(board: Board, cells: int) -> Frame:
    """Where to look: some cells."""
    return Frame(Message("proof.look_cells", cells=names(board, cells)), {"pattern": bits(cells)})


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


def one_left(board: Board, words: Message, area: Area, lost: int, placed: Candidate) -> Frame:
    """The end of a direct form: a digit loses some cells of a house, and has one left."""
    cell, digit = placed
    return Frame(
        words,
        {"house": area.house.cells, "target": [cell]},
        {"off": board.among(lost, 1 << digit), "place": [placed]},
    )
