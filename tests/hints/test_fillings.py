"""What a clue rules out is checked against its kind's definition, by trying every filling."""

from itertools import product
from random import Random

import pytest

from solver.logic.board import Board
from solver.logic.clues.filters import clue_candidates, clue_digit
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.registry import kind_of

CLUES = [
    Clue("thermo", (0, 1, 7)),
    Clue("arrow", (0, 1, 2, 8)),
    Clue("whisper", (0, 1, 2)),
    Clue("renban", (0, 1, 2, 3)),
    Clue("between", (0, 1, 2, 3)),
    Clue("black_dot", (0, 1)),
    Clue("sum", (2, 3, 9), 8),
]


@pytest.mark.parametrize("clue", CLUES, ids=lambda clue: clue.kind)
def test_no_filling_allows_what_a_step_removes(clue):
    random, puzzle, checked = Random(clue.kind), Puzzle(bytes(36), clues=[clue]), 0
    peers = puzzle.rules.peers
    for _ in range(10):
        options = {cell: random.sample(range(1, 7), 4) for cell in clue.cells}
        notes = [sum(1 << digit for digit in options.get(cell, ())) for cell in range(36)]
        board = Board(Position(puzzle, notes=notes), unique=False)
        steps = [*clue_candidates(board, few=True), *clue_candidates(board, few=False)]
        removed = {it for step in [*steps, *clue_digit(board)] if step for it in step.remove}
        for way in product(*options.values()):
            held = dict(zip(clue.cells, way, strict=True))
            grid = bytes(held.get(cell, 0) for cell in range(36))
            is_apart = all(grid[peer] != grid[cell] for cell in held for peer in peers[cell])
            if is_apart and kind_of(clue.kind).holds(grid, clue, puzzle.rules):
                for cell, digit in removed:
                    is_seen = any(grid[peer] == digit for peer in peers[cell])
                    assert grid[cell] != digit if cell in held else is_seen
                    checked += 1
    assert checked
