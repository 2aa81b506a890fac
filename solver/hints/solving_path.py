"""Find the solving path and its rating. Both use the ladder until it has no step left."""

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

from solver.hints.moves import after_step
from solver.hints.step_choice import prefer_named_pattern, step_beyond_ladder
from solver.logic.board import Board
from solver.logic.path import EXTREME, level_of, walk
from solver.logic.step import Step
from solver.model.position import Position
from solver.rules.ruleset import CLASSIC


class Grade(NamedTuple):
    """The hardest step's rating in tenths, and its technique. Both are None off the ladder."""

    tenths: int | None
    technique: str | None
    classic: bool = True

    @property
    def rating(self) -> float | None:
        """The rating as a decimal, such as 7.2. Only the classic 9×9 has one."""
        return to_rating(self.tenths) if self.classic else None

    @property
    def level(self) -> str:
        """The level, from "easy" to "extreme"."""
        return level_of(self.tenths)

    def including(self, step: Step) -> "Grade":
        """Return the grade after one more step of the ladder."""
        if self.tenths is None or step.rating is None or step.rating <= self.tenths:
            return self
        return self._replace(tenths=step.rating, technique=step.technique)

    def off_the_ladder(self) -> "Grade":
        """Return the grade of a puzzle that the ladder can't finish."""
        return self._replace(tenths=None, technique=None)


NOTHING_TO_DO = Grade(0, None)


class PathStep(NamedTuple):
    """A step and where it is taken. A named pattern has the rating of the chain it stands for."""

    position: Position
    step: Step
    tenths: int | None


def is_classic(position: Position) -> bool:
    """Return whether the puzzle is a classic 9×9, which has a rating as well as a level."""
    return position.puzzle.rules is CLASSIC


def _first_grade(board: Board) -> Grade:
    return Grade(0, None, board.rules is CLASSIC)


def _ceiling(board: Board) -> int | None:
    """Return the highest rating to try, or None for no limit.

    On a large grid the hardest chains take minutes, and the level is extreme either way.
    """
    return EXTREME - 1 if board.rules.size > CLASSIC.size else None


def to_rating(tenths: int | None) -> float | None:
    """Convert tenths to a rating such as 7.2."""
    return None if tenths is None else tenths / 10


def find_grade(position: Position) -> Generator[None, None, Grade]:
    """Rate a position that has one solution and no mistake."""
    board = Board(position, unique=True)
    return apply_ladder(board, _ceiling(board), _first_grade(board))


def find_level(position: Position) -> Generator[None, None, str]:
    """Return the level that `find_grade` gives, but stop as soon as it must be extreme."""
    board = Board(position, unique=True)
    return (yield from apply_ladder(board, EXTREME - 1, _first_grade(board))).level


def apply_ladder(
    board: Board, ceiling: int | None, grade: Grade = NOTHING_TO_DO
) -> Generator[None, None, Grade]:
    """Apply steps up to the ceiling until the board is full or stuck, and return the grade."""
    for step in walk(board, ceiling):
        if step:
            grade = grade.including(step)
        yield None
    return grade.off_the_ladder() if board.empty else grade


def find_path(
    position: Position, solution: bytes, path_steps: list[PathStep]
) -> Generator[None, None, Grade]:
    """Add each step to `path_steps` as it is found, all the way to the solution. Return the grade.

    The grade names its hardest step as `path_steps` does, which for a chain may be a named pattern.
    """
    board = Board(position, unique=True)
    grade = _first_grade(board)
    while True:
        for step in walk(board, _ceiling(board)):
            if step:
                named = yield from prefer_named_pattern(board, step)
                grade = grade.including(replace(named, rating=step.rating))
                path_steps.append(PathStep(position, named, step.rating))
                position = after_step(position, step)
            yield None
        if not board.empty:
            return grade
        grade, step = grade.off_the_ladder(), (yield from step_beyond_ladder(board, solution))
        path_steps.append(PathStep(position, step, None))
        position = after_step(position, step)
        board.apply(step)
