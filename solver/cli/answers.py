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

from solver.cli.batches import run_batches
from solver.cli.errors import complain
from solver.cli.feed import Feed
from solver.cli.inputs import Inputs
from solver.cli.options import say
from solver.cli.pictures import ReadingWithDoubts, warn_of_doubts
from solver.cli.progress import with_progress
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.outcome import Status
from solver.model.position import Position

UNREADABLE = "unreadable"


class Style(Enum):
    """How answers are worded: for programs, for one puzzle, for one of many, or not at all."""

    JSON = "json"
    FULL = "full"
    BRIEF = "brief"
    SILENT = "silent"


class Answer(NamedTuple):
    """A `Status` value or `UNREADABLE`, the text to print, and the rest of a row of results."""

    status: str
    text: str
    solution: bytes | None = None
    rating: float | None = None
    level: str | None = None


Answerer = Callable[[list[Position], Style], Iterable[Answer]]
"""Answers each position, in order. It must pickle, as `batches.Work` must."""

Sink = Callable[[Iterator[tuple[Reading, Answer]]], None]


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
    work = partial(_answer_readings, answerer, style, args.language, unreadable_record or {})
    tally: Counter[str] = Counter()
    with (
        closing(run_batches(work, feed, args.jobs, sys.stdout.flush)) as pairs,
        closing(
            with_progress(
                pairs, args.language, inputs.estimate_total, prints=style is not Style.SILENT
            )
        ) as counted,
    ):
        (save or _exhaust)(_printed(counted, tally, args.language))
    if style in (Style.BRIEF, Style.SILENT):
        print(_summary(tally, perf_counter() - started, args.language))
    if tally[UNREADABLE]:
        return 2
    return 0 if tally[Status.UNIQUE] == tally.total() else 1


def _answer_readings(
    answerer: Answerer,
    style: Style,
    language: str,
    unreadable_record: dict[str, object],
    readings: list[Reading],
) -> Iterator[Answer]:
    answers = iter(answerer([r.found for r in readings if isinstance(r.found, Position)], style))
    for reading in readings:
        if isinstance(reading, ReadingWithDoubts):
            yield _with_doubts(next(answers), reading, style, language)
        elif isinstance(reading.found, Position):
            yield next(answers)
        elif style is Style.JSON:
            record = {"puzzle": None, "status": UNREADABLE, "solutions": [], **unreadable_record}
            yield Answer(UNREADABLE, json.dumps(record | {"error": reading.found.text(language)}))
        else:
            yield Answer(UNREADABLE, "")


def _with_doubts(answer: Answer, reading: ReadingWithDoubts, style: Style, language: str) -> Answer:
    if style is Style.JSON:
        record = json.loads(answer.text) | {"doubtful": reading.doubtful}
        return answer._replace(text=json.dumps(record))
    if style is Style.SILENT:
        return answer
    gap = "  " if style is Style.BRIEF else "\n"
    doubts = [doubt.text(language) for doubt in reading.doubts()]
    return answer._replace(text=gap.join([answer.text, *doubts]))


def _printed(
    pairs: Iterable[tuple[Reading, Answer]], tally: Counter[str], language: str
) -> Iterator[tuple[Reading, Answer]]:
    write = sys.stdout.write
    for reading, answer in pairs:
        tally[answer.status] += 1
        if answer.text:
            write(answer.text + "\n")
        else:
            warn_of_doubts(reading, language)
        if isinstance(reading.found, Message):
            complain(reading.found, language)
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
