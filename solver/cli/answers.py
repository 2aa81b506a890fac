"""What the commands that answer puzzle by puzzle share: streaming, `--jobs`, errors, exit status.

A command supplies only an `Answerer`, and calls `print_answers`.
"""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from enum import Enum
from functools import partial
from time import perf_counter
from typing import NamedTuple

from solver.cli import origin, puzzle_notes
from solver.cli.batches import run_batches
from solver.cli.feed import Feed
from solver.cli.inputs import Inputs
from solver.cli.options import say
from solver.cli.pictures import ReadingWithDoubts, warn_of_doubts, without_partial_lists
from solver.cli.progress import with_progress
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.details import NO_DETAILS
from solver.model.outcome import Status
from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle
from solver.model.unread import objection

UNREADABLE = "unreadable"


class Style(Enum):
    """The form of an answer: JSON, full text, one line, or no output."""

    JSON = "json"
    FULL = "full"
    BRIEF = "brief"
    SILENT = "silent"


class Answer(NamedTuple):
    """A `Status` value or `UNREADABLE`, the text to print, and the rest of a row of results.

    With an `objection`, the answer is withheld unless the user has overruled that.
    """

    status: str
    text: str
    solution: bytes | None = None
    rating: float | None = None
    level: str | None = None
    objection: Message | None = None


Answerer = Callable[[list[Position], Style], Iterable[Answer]]
"""Answers each position, in order. It must pickle, as `batches.Work` must."""


class _OutputSettings(NamedTuple):
    style: Style
    language: str
    unreadable_record: dict[str, object]
    ignore_unread: bool


Sink = Callable[[Iterator[tuple[Reading, Answer]]], None]


def find_objection(puzzle: Puzzle, status: str, solutions: Iterable[Grid]) -> Message | None:
    """Explain why unread rules make this verdict unsafe, if they do."""
    if puzzle.details is NO_DETAILS:
        return None
    return objection(puzzle, status, [solution.digits for solution in solutions])


def print_answers(
    args: Namespace,
    inputs: Inputs,
    answerer: Answerer,
    save: Sink | None = None,
    unreadable_record: dict[str, object] | None = None,
) -> int:
    """Print each puzzle's answer, or hand them all to `save`; return the exit status.

    `unreadable_record` holds the command's own JSON keys, for a puzzle that can't be read.
    """
    started = perf_counter()
    feed = Feed(inputs, may_stall=inputs.may_stall)
    if args.json:
        style = Style.JSON
    elif save:
        style = Style.SILENT
    else:
        style = Style.FULL if feed.is_single() else Style.BRIEF
    settings = _OutputSettings(style, args.language, unreadable_record or {}, args.ignore_unread)
    work = partial(_answer_readings, answerer, settings)
    tally: Counter[str] = Counter()
    with_unread: Counter[str] = Counter()
    with (
        closing(run_batches(work, feed, args.jobs, sys.stdout.flush)) as pairs,
        closing(
            with_progress(
                pairs, args.language, inputs.estimate_total, prints=style is not Style.SILENT
            )
        ) as counted,
    ):
        (save or _exhaust)(_print_and_count(counted, tally, with_unread, args.language))
    if style in (Style.BRIEF, Style.SILENT):
        print(_summary(tally, perf_counter() - started, args.language))
        if count := with_unread.total() - with_unread[UNREADABLE]:
            print(say(args.language, "with_unread", count=count))
    if tally[UNREADABLE]:
        return 2
    return 0 if tally[Status.UNIQUE] == tally.total() else 1


def _answer_readings(
    answerer: Answerer, settings: _OutputSettings, readings: list[Reading]
) -> Iterator[Answer]:
    style, language = settings.style, settings.language
    positions = [
        without_partial_lists(it.found) if isinstance(it, ReadingWithDoubts) else it.found
        for it in readings
        if isinstance(it.found, Position)
    ]
    answers = iter(answerer(positions, style))
    is_full, is_json = style is Style.FULL, style is Style.JSON
    for reading in readings:
        if isinstance(reading.found, Message):
            answer = Answer(UNREADABLE, _unreadable_text(reading.found, settings))
            yield _with_origin(answer, reading, settings)
            continue
        answer, puzzle = next(answers), reading.found.puzzle
        if is_full or puzzle.rules.clues or puzzle.details is not NO_DETAILS:
            answer = _with_details(answer, puzzle, settings)
        if isinstance(reading, ReadingWithDoubts):
            answer = _with_doubts(answer, reading, style, language)
        has_origin = reading.source or reading.assumed or reading.choices
        if has_origin or (is_json and reading.found.has_progress):
            answer = _with_origin(answer, reading, settings)
        yield answer


def _unreadable_text(error: Message, settings: _OutputSettings) -> str:
    if settings.style is not Style.JSON:
        return ""
    record = {"puzzle": None, "status": UNREADABLE, "solutions": [], **settings.unreadable_record}
    return json.dumps(record | {"error": error.text(settings.language)})


def _with_details(answer: Answer, puzzle: Puzzle, settings: _OutputSettings) -> Answer:
    if answer.objection and not settings.ignore_unread:
        error = Message("cli.objection", reason=answer.objection)
        answer = Answer(UNREADABLE, _unreadable_text(error, settings), objection=error)
    else:
        answer = answer._replace(objection=None)
    text, unread = answer.text, puzzle.details.unread
    if settings.style is Style.JSON:
        text = json.dumps(json.loads(text) | {"unread": unread}) if unread else text
    elif text and (settings.style is Style.FULL or "\n" in text):
        text = puzzle_notes.in_full(text, puzzle, settings.language)
    elif text:
        text = puzzle_notes.in_brief(text, puzzle, settings.language)
    return answer._replace(text=text)


def _with_origin(answer: Answer, reading: Reading, settings: _OutputSettings) -> Answer:
    text = answer.text
    if settings.style is Style.JSON:
        if members := origin.json_members(reading, settings.language):
            text = f"{text[:-1]}, {json.dumps(members)[1:]}"  # Joins the two objects.
    elif text and (settings.style is Style.FULL or "\n" in text):
        text = origin.in_full(text, reading, settings.language)
    elif text:
        text = origin.in_brief(text, reading, settings.language)
    return answer._replace(text=text)


def _with_doubts(answer: Answer, reading: ReadingWithDoubts, style: Style, language: str) -> Answer:
    if style is Style.JSON:
        record = json.loads(answer.text) | {"doubtful": reading.doubtful}
        return answer._replace(text=json.dumps(record))
    if style is Style.SILENT:
        return answer
    gap = "  " if style is Style.BRIEF else "\n"
    doubts = [doubt.text(language) for doubt in reading.doubts()]
    return answer._replace(text=gap.join([answer.text, *doubts]))


def _print_and_count(
    pairs: Iterable[tuple[Reading, Answer]],
    tally: Counter[str],
    with_unread: Counter[str],
    language: str,
) -> Iterator[tuple[Reading, Answer]]:
    write = sys.stdout.write
    for reading, answer in pairs:
        tally[answer.status] += 1
        if answer.text:
            write(answer.text + "\n")
        else:
            warn_of_doubts(reading, language)
            origin.warn_of_assumptions(reading, language)
        if isinstance(reading.found, Message):
            origin.complain_of_row(reading.found, reading, language)
        elif (held := reading.found.puzzle.details) is not NO_DETAILS and held.unread:
            with_unread[answer.status] += 1
            if answer.objection:
                origin.complain_of_row(
                    origin.at(reading.place, answer.objection), reading, language
                )
        yield reading, answer


def _exhaust(pairs: Iterator[tuple[Reading, Answer]]) -> None:
    for _ in pairs:
        pass


def _summary(tally: Counter[str], seconds: float, language: str) -> str:
    counts = [
        Message(f"cli.count_{status}", count=tally[status])
        for status in (*Status, UNREADABLE)
        if tally[status]
    ]
    return say(language, "summary", count=tally.total(), seconds=seconds, counts=counts)
