"""Rate or explain a position in one call, within a time limit."""

from collections.abc import Generator
from dataclasses import replace
from typing import TypeVar

from solver.hints.mistakes import undo_mistakes
from solver.hints.notes import without_reminders
from solver.hints.results import Explanation, Hint, Proof, Rating
from solver.hints.solving_path import Grade, PathStep, find_grade, find_path, is_classic, to_rating
from solver.hints.stages import step_stages
from solver.hints.step_choice import available_steps, difficulty
from solver.hints.uniqueness import check_uniqueness
from solver.logic.board import Board
from solver.model.outcome import Status
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.work import deadline_after, finish, until

_Found = TypeVar("_Found", bound=Rating)


def rate(position: Position, time_limit: float | None) -> Rating:
    """Rate what is left to solve, after undoing any mistakes."""
    deadline = deadline_after(time_limit)
    found, position, _ = _prepare(Rating, position, time_limit)
    if found.status is not Status.UNIQUE:
        return found
    return _graded(found, find_grade(position), deadline)


def explain(position: Position, time_limit: float | None, *, all_steps: bool) -> Explanation:
    """Return the solving path as far as time allows, or with `all_steps` the available steps."""
    deadline = deadline_after(time_limit)
    found, position, solution = _prepare(Explanation, position, time_limit)
    if found.status is not Status.UNIQUE:
        return found
    path_steps: list[PathStep] = []
    find = _list_and_grade if all_steps else find_path
    found = _graded(found, find(position, solution, path_steps), deadline)
    return replace(found, steps=tuple(map(_hint, path_steps)))


def _prepare(
    kind: type[_Found], position: Position, time_limit: float | None
) -> tuple[_Found, Position, bytes]:
    """Return an unrated result, the position without reminders or mistakes, and the solution."""
    position = without_reminders(position)  # First, since erasing an entry leaves a bare cell.
    status, solution, _ = finish(check_uniqueness(position, time_limit, pencilmarks=True))
    position, mistakes = undo_mistakes(position, solution) if solution else (position, [])
    cells = tuple(sorted({cell for mistake in mistakes for cell in mistake.cells}))
    grid = Grid(solution, position.puzzle) if solution else None
    return kind(position.puzzle, status, grid, mistakes=cells), position, solution


def _graded(found: _Found, work: Generator[None, None, Grade], deadline: float) -> _Found:
    grade = finish(until(deadline, work))
    if grade is None:
        return replace(found, status=Status.UNFINISHED)
    return replace(found, rating=grade.rating, level=grade.level, technique=grade.technique)


def _list_and_grade(
    position: Position, solution: bytes, path_steps: list[PathStep]
) -> Generator[None, None, Grade]:
    steps = yield from available_steps(Board(position, unique=True), solution, None)
    path_steps += [PathStep(position, step, step.rating) for step in sorted(steps, key=difficulty)]
    return (yield from find_grade(position))


def _hint(path_step: PathStep) -> Hint:
    _, *frames = step_stages(path_step.step, path_step.position.puzzle.rules)
    proof = Proof(tuple(frame.words for frame in frames), path_step.position, frames[-1])
    rating = to_rating(path_step.tenths) if is_classic(path_step.position) else None
    return Hint(
        path_step.step.technique, rating, path_step.step.place, path_step.step.remove, proof
    )
