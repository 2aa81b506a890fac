"""A lesson's worked example, a drill's help, and the verdict on an answer.

Both jobs take {"lesson", "drill", "position", "marks"}. docs/contributing/architecture.md has more.
"""

from solver.hints.uniqueness import check_uniqueness
from solver.jobs.hint import describe_frames, describe_step
from solver.jobs.job import Job, JobError, Json, position_of
from solver.jobs.solve import TIME_LIMIT
from solver.learn.course import Lesson, lesson_named
from solver.learn.instances import instances_of, right_answers
from solver.learn.judge import closest_step, judge
from solver.learn.notes_drill import work_out_notes
from solver.logic.board import Board
from solver.logic.step import Candidate
from solver.messages import Message
from solver.model.position import Position
from solver.work import reporting


def example(args: Json) -> Job:
    """Describe a worked example: the one nearest to the marks, or else the easiest."""
    lesson, position, marks = _read(args)
    if lesson.task == "notes":
        return _describe_notes(position)
    find = right_answers if marks else instances_of
    work = find(lesson, args["drill"], Board(position, unique=True))
    return describe_step(position, closest_step((yield from reporting(work, dict)), marks))


def verdict(args: Json) -> Job:
    """Judge the marks."""
    lesson, position, marks = _read(args)
    if not marks:
        raise JobError(Message("job.bad_request"))
    solution = (yield from check_uniqueness(position, TIME_LIMIT)).solution
    found = yield from reporting(judge(lesson, args["drill"], position, marks, solution), dict)
    result = {"verdict": found.verdict, "words": found.words.translations(), "cells": found.cells}
    return result | {
        "stage": describe_step(position, found.step)["stages"][-1] if found.step else None
    }


def _describe_notes(position: Position) -> Json:
    """Describe how a cell's notes are worked out. Only the last stage shows the answer."""
    frames = work_out_notes(position)
    stages = describe_frames(position, frames, len(frames) - 1)
    return {"stages": stages, "candidates": position.notes, "place": []}


def _read(args: Json) -> tuple[Lesson, Position, list[Candidate]]:
    lesson = lesson_named(args["lesson"])
    if not lesson or args["drill"] not in lesson.drills:
        raise JobError(Message("job.bad_request"))
    position, marks = position_of(args), [(cell, digit) for cell, digit in args["marks"]]
    rules = position.puzzle.rules
    if not all(0 <= cell < rules.cell_count and 0 < digit <= rules.size for cell, digit in marks):
        raise JobError(Message("job.bad_request"))
    return lesson, position, marks
