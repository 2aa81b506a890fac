"""Locked pairs and triples: a naked subset where two houses cross, which clears both."""

from collections.abc import Sequence
from functools import partial

from solver.logic.board import Board
from solver.logic.frames import look_at, names
from solver.logic.house_layout import Area, bits
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.step import Candidate, Frame
from solver.logic.subsets import tight_sets
from solver.logic.wording import digit_names, house_list
from solver.messages import Message
from solver.rules.word_lists import any_digit


def locked_sets(size: int, board: Board) -> Findings:
    """Find locked sets that remove from both houses; others are plain naked subsets."""
    for box, line, crossing, _ in board.layout.box_overlaps:
        yield None
        items = [
            (cell, board.candidates[cell])
            for cell in bits(crossing)
            if 1 < board.candidates[cell].bit_count() <= size
        ]
        for cells, digits in tight_sets(items, size):
            if all(board.among(area.mask & ~cells, digits) for area in (box, line)):
                remove = board.among((box.mask | line.mask) & ~cells, digits)
                yield Finding(size, remove, partial(_prove, board, (line, box), cells, remove))


def _prove(
    board: Board, areas: Sequence[Area], cells: int, remove: Sequence[Candidate]
) -> list[Frame]:
    digits = board.digits_of(cells)
    marked, named = board.among(cells, digits), names(board, cells)
    subset = Message("pattern.subset", cells=named, digits=digit_names(digits))
    houses = house_list([area.house for area in areas])
    cleared = Message("pattern.subset_clears", cells=named, houses=houses, lost=any_digit(digits))
    lit = bits(areas[0].mask | areas[1].mask)
    return [
        look_at(board, cells),
        Frame(subset, {"pattern": bits(cells)}, {"on": marked}),
        Frame(
            cleared,
            {"house": lit, "pattern": bits(cells), "target": sorted({c for c, _ in remove})},
            {"on": marked, "remove": remove},
        ),
    ]
