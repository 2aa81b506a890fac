"""Whether a puzzle is practice for a technique."""

from solver.hints.choice import FIRST_CHAIN, easiest_step
from solver.hints.route import Grade, Leg, find_route
from solver.logic.board import Board
from solver.maker.grids import Work
from solver.position import Position
from solver.puzzle import Puzzle


def calls_for(technique: str, puzzle: Puzzle, solution: bytes, grade: Grade) -> Work[bool]:
    """The technique is on the solving path, and asking for hint after hint meets it too."""
    if grade.tenths is not None and grade.tenths < FIRST_CHAIN:
        return grade.technique == technique  # Below the chains, hints follow the path.
    board = Board(Position(puzzle), unique=True)
    while (step := (yield from easiest_step(board, solution))).technique != technique:
        board.apply(step)
        if not board.empty:
            return False
        yield None
    legs: list[Leg] = []
    yield from find_route(Position(puzzle), solution, legs)
    return any(leg.step.technique == technique for leg in legs)
