"""Check that a puzzle gives practice in a technique."""

from solver.generator.full_grids import Work
from solver.hints.solving_path import PathStep, find_path
from solver.hints.step_choice import easiest_step
from solver.logic.board import Board
from solver.model.position import Position
from solver.model.puzzle import Puzzle


def requires_technique(technique: str, puzzle: Puzzle, solution: bytes) -> Work[bool]:
    """Check that both a run of hints and the solving path use the technique.

    The two can differ: hints try the named patterns before the chains, and the path follows chains.
    """
    board = Board(Position(puzzle), unique=True)
    while (step := (yield from easiest_step(board, solution))).technique != technique:
        board.apply(step)
        if not board.empty:
            return False
        yield None
    path_steps: list[PathStep] = []
    yield from find_path(Position(puzzle), solution, path_steps)
    return any(path_step.step.technique == technique for path_step in path_steps)
