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
    """Name the cells of a mask."""
    return board.rules.cell_names(bits(cells))


def either_cell(board: Board, cells: int) -> Message | str:
    """Name the cells of a mask as alternatives, such as "r1c1 or r1c2"."""
    return any_of(names(board, cells))


def look_in(board: Board, area: Area) -> Frame:
    """Return an opening frame that points to a house."""
    words = Message("proof.look_house", house=located(area.house, board.rules))
    return Frame(words, {"house": area.house.cells})


def look_at(board: Board, cells: int) -> Frame:
    """Return an opening frame that points to some cells."""
    return Frame(Message("proof.look_cells", cells=names(board, cells)), {"pattern": bits(cells)})


def so_place(board: Board, scene: Frame, cell: int, digit: int) -> Frame:
    """Return a closing frame that places a digit, drawn over `scene`."""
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
    """Return a closing frame that removes candidates, drawn over `scene`."""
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
    """Return a direct technique's closing frame: a digit loses all but one place in a house."""
    cell, digit = placed
    return Frame(
        words,
        {"house": area.house.cells, "target": [cell]},
        {"off": board.among(lost, 1 << digit), "place": [placed]},
    )
