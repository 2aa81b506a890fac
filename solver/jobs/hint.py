"""Hints, the steps available, the solving path and the level.

docs/contributing/architecture.md has more.

A cell's notes are taken as its full candidate list, so the caller leaves out mere reminders.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from solver.diagnose.probe import Work
from solver.hints import stages, step_choice
from solver.hints.mistakes import Mistake, find_mistake
from solver.hints.moves import after_removals, candidates_of
from solver.hints.notes import is_already_eliminated
from solver.hints.solving_path import Grade, PathStep, find_level, find_path, to_rating
from solver.hints.uniqueness import Uniqueness, check_uniqueness
from solver.jobs.job import Job, JobError, Json, position_of
from solver.jobs.solve import TIME_LIMIT
from solver.learn.course import lesson_for
from solver.logic.board import Board
from solver.logic.step import Candidate, Frame, Step
from solver.messages import Message
from solver.model.link import write_fragment
from solver.model.outcome import Status
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.render.proof import draw
from solver.rules.ruleset import Rules
from solver.work import reporting

MOST_STEPS = 100

_Item = TypeVar("_Item")

# The last of each is kept, so that browsing is instant.
_last_uniqueness: dict[Puzzle, Uniqueness] = {}
_last_path: dict[object, tuple[list[PathStep], Grade]] = {}
_last_steps: dict[object, list[Step]] = {}


def hint(args: Json) -> Job:
    """Describe the next hint, or item "choice" of the job `steps`, or item "step" of `path`."""
    position = position_of(args)
    uniqueness = yield from _uniqueness(position)
    if uniqueness.status is not Status.UNIQUE:
        return {"status": uniqueness.status.value}
    if args.get("step") is not None:
        path_steps, _ = yield from _solving_path(uniqueness)
        path_step = _pick(path_steps, args["step"])
        # The kept path may be that of an equal puzzle with another title.
        then = Position(position.puzzle, path_step.position.entries, path_step.position.notes)
        return describe_step(then, path_step.step)
    if position.digits == uniqueness.solution:
        shown = [_stage(Frame(Message("hint.done")), position, notes=False)]
        return _describe("done", Message("hint.done_title"), shown, position) | _edits()
    if mistake := find_mistake(position, uniqueness.solution):
        return _describe_mistake(position, mistake)
    if args.get("choice") is not None:
        listed = yield from _available_steps(position, uniqueness.solution)
        return describe_step(position, _pick(listed, args["choice"]))
    return (yield from _next_step(position, uniqueness.solution, args.get("notes", ())))


def _next_step(position: Position, solution: bytes, notes: Sequence[int]) -> Job:
    """Describe the easiest step, after applying those that the player's `notes` already show.

    The skipped steps are proved here too, so the notes are never a premise.
    """
    passed: list[Step] = []
    while True:
        board = Board(position, unique=True)
        step = yield from reporting(step_choice.easiest_step(board, solution), dict)
        if len(notes) != len(solution) or not is_already_eliminated(
            step, position.puzzle.rules, notes, solution
        ):
            break
        passed.append(step)
        position = after_removals(position, step)
    described = describe_step(position, step)
    if passed:
        first = described["stages"][0]
        first["words"] = {
            language: Message("hint.passed", count=len(passed), words=words).text(language)
            for language, words in first["words"].items()
        }
        described["passed"] = [candidate for each in passed for candidate in each.remove]
    return described


def steps(args: Json) -> Job:
    """List the steps available now, or only a mistake if there is one."""
    position = position_of(args)
    uniqueness = yield from _uniqueness(position)
    if uniqueness.status is not Status.UNIQUE:
        return {"status": uniqueness.status.value}
    rules = position.puzzle.rules
    if mistake := find_mistake(position, uniqueness.solution):
        rows = [_row(_title(mistake), stages.describe_mistake(mistake, rules))]
    else:
        listed = yield from _available_steps(position, uniqueness.solution)
        rows = [_step_row(step, rules) for step in listed]
    return {"steps": rows[:MOST_STEPS], "more": len(rows) > MOST_STEPS}


def path(args: Json) -> Job:
    """Find the solving path from the start, reporting its {"count"} of steps on the way."""
    uniqueness = yield from _uniqueness(position_of(args))
    if uniqueness.status is not Status.UNIQUE:
        return {"status": uniqueness.status.value}
    path_steps, grade = yield from _solving_path(uniqueness)
    return {
        "rating": grade.rating,
        "level": grade.level,
        "title": stages.name_hardest(grade).translations(),
        "ratings": [to_rating(path_step.tenths) for path_step in path_steps],
        "steps": [
            _step_row(path_step.step, uniqueness.start.puzzle.rules) for path_step in path_steps
        ],
    }


def level(args: Json) -> Job:
    """Return the level of the givens, or "" unless they are proved to have one solution."""
    uniqueness = yield from _uniqueness(position_of(args))
    if uniqueness.status is not Status.UNIQUE:
        return {"level": ""}
    return {"level": (yield from reporting(find_level(uniqueness.start), dict))}


def _step_row(step: Step, rules: Rules) -> Json:
    return _row(stages.name_of(step.technique), stages.result_of(step, rules))


def _row(title: Message, words: Message) -> Json:
    return {"title": title.translations(), "words": words.translations()}


def _uniqueness(position: Position) -> Work[Uniqueness]:
    """Check uniqueness and cache it, since a hard variant takes seconds."""
    puzzle = position.puzzle
    found = _last_uniqueness.get(puzzle) or (yield from check_uniqueness(position, TIME_LIMIT))
    if found.status is Status.UNIQUE:
        _last_uniqueness.clear()
        _last_uniqueness[puzzle] = found
    return found._replace(start=Position(puzzle))


def _key(position: Position) -> object:
    """Return a cache key that includes how clues are written, since proofs show that."""
    return position, position.puzzle.clues


def _solving_path(uniqueness: Uniqueness) -> Work[tuple[list[PathStep], Grade]]:
    key = _key(uniqueness.start)
    if key not in _last_path:
        path_steps: list[PathStep] = []
        work = find_path(uniqueness.start, uniqueness.solution, path_steps)
        grade = yield from reporting(work, lambda: {"count": len(path_steps)})
        _last_path.clear()
        _last_path[key] = path_steps, grade
    return _last_path[key]


def _available_steps(position: Position, solution: bytes) -> Work[list[Step]]:
    key = _key(position)
    if key not in _last_steps:
        board = Board(position, unique=True)
        found = yield from reporting(
            step_choice.available_steps(board, solution, MOST_STEPS + 1), dict
        )
        _last_steps.clear()
        _last_steps[key] = found
    return _last_steps[key]


def _pick(items: Sequence[_Item], index: object) -> _Item:
    if not isinstance(index, int) or not 0 <= index < len(items):
        raise JobError(Message("job.bad_request"))
    return items[index]


def _title(mistake: Mistake) -> Message:
    return Message(f"hint.{mistake.kind}_title")


def _describe_mistake(position: Position, mistake: Mistake) -> Json:
    frames = stages.mistake_stages(mistake, position.puzzle.rules)
    shown = [_stage(frame, position, notes=False) for frame in frames]
    erased = [(cell, 0) for cell in mistake.cells if position.entries[cell]]
    edits = _edits(place=erased, restore=mistake.restore)
    return _describe("mistake", _title(mistake), shown, position) | edits


def describe_step(position: Position, step: Step) -> Json:
    """Describe a step for the page: its title, stages and lesson, and what applying it does."""
    frames = stages.step_stages(step, position.puzzle.rules)
    needs_notes = any(
        marked for frame in frames for role, marked in frame.candidates.items() if role != "place"
    )
    shown = describe_frames(position, frames, 1 if needs_notes else len(frames))
    kind = "search" if step.technique == step_choice.SEARCH else "step"
    lesson = lesson_for(step.technique, [clue.kind for clue in frames[0].clues])
    link = {"lesson": {"id": lesson.id, "title": lesson.title.translations()}} if lesson else {}
    edits = _edits(place=step.place, remove=step.remove)
    return _describe(kind, stages.name_of(step.technique), shown, position) | edits | link


def describe_frames(position: Position, frames: Sequence[Frame], notes_from: int) -> list[Json]:
    """Turn the frames into stages. Those from the index `notes_from` on show the candidates."""
    return [_stage(frame, position, notes=at >= notes_from) for at, frame in enumerate(frames)]


def _edits(
    place: Sequence[Candidate] = (),
    remove: Sequence[Candidate] = (),
    restore: Sequence[Candidate] = (),
) -> Json:
    """Describe what applying a hint does."""
    return {"place": place, "remove": remove, "restore": restore}


def _describe(kind: str, title: Message, stages: list[Json], before: Position) -> Json:
    return {
        "kind": kind,
        "title": title.translations(),
        "stages": stages,
        "candidates": candidates_of(before),
        "before": write_fragment(before),
    }


def _stage(frame: Frame, position: Position, *, notes: bool) -> Json:
    if not notes:  # The page shows only the player's own, and a ring needs something inside it.
        written = {
            role: [(cell, digit) for cell, digit in marked if position.notes[cell] >> digit & 1]
            for role, marked in frame.candidates.items()
        }
        frame = replace(frame, candidates=written)
    return {
        "words": frame.words.translations(),
        "cells": {role: list(cells) for role, cells in frame.cells.items()},
        "paths": draw(frame, position.puzzle.rules),
        "clues": [n for n, it in enumerate(position.puzzle.rules.clues) if it in frame.clues],
        "notes": notes,
    }
