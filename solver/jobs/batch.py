"""The puzzles of the last input that held several. They stay here; the page asks for a few rows.

"work": {"batch"} solves those that have no verdict yet, so it resumes after a cancel.
"rate_rows": {"batch"} does that too, and rates those with one solution; it also resumes.
"rows": {"batch", "start", "only"} gives the rows from `start` on, of one status or of all ("").
"choose": {"batch", "row", "choice"} reads a row as one of its meanings, and gives the row.
"""

import os
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from solver.engine import STREAM_BATCH, solve_batch
from solver.formats.reading import Reading
from solver.jobs.job import Job, JobError, Json
from solver.jobs.origin import chosen, describe_origin
from solver.jobs.packed_columns import Columns
from solver.messages import Message
from solver.model.link import write_fragment
from solver.model.outcome import Outcome, Status
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.model.unread import objection, quote_texts
from solver.rules.ruleset import CLASSIC
from solver.work import reporting

if TYPE_CHECKING:
    from solver.hints.solving_path import Grade

PAGE_ROWS = 25
TIME_LIMIT = 10.0
STATUSES = ("waiting", "unique", "multiple", "none", "unfinished", "unreadable")

_CODES = {status: code for code, status in enumerate(STATUSES)}


class Batch:
    """Rows held in columns, since a million of them must fit a browser's memory."""

    def __init__(self) -> None:
        self._found: list[bytes | Position | Message] = []  # bare givens, where that is all
        self._codes = bytearray()
        self._places: list[Message | None] = []
        self._columns = Columns()
        self._texts: dict[int, str] = {}
        self._assumed: dict[int, tuple[Message, ...]] = {}
        self._choices: dict[int, tuple[tuple[Message, Position], ...]] = {}
        self._chosen: dict[int, int] = {}
        self._files: list[tuple[int, str]] = []  # each one's first row, if there are several
        self.solutions: list[bytes | None] = []
        self.grades: dict[int, Grade] = {}
        #: The rows that were solved but count as unreadable, since what is unread matters.
        self.objections: dict[int, Message] = {}
        self.counts = dict.fromkeys(STATUSES, 0)

    def __len__(self) -> int:
        return len(self._found)

    def begin_file(self, name: str) -> None:
        """Name the file that the next rows come from."""
        self._files.append((len(self), name))

    def add(self, reading: Reading) -> None:
        """Append a row."""
        row, found = len(self._found), reading.found
        if isinstance(found, Position) and _is_bare(found):
            self._found.append(found.puzzle.givens)
        else:
            self._found.append(found)
        status = "unreadable" if isinstance(found, Message) else "waiting"
        self._codes.append(_CODES[status])
        self.counts[status] += 1
        self._places.append(reading.place)
        self._columns.append(reading.source)
        self.solutions.append(None)
        if reading.text:
            self._texts[row] = reading.text
        if reading.assumed:
            self._assumed[row] = reading.assumed
        if reading.choices:
            self._choices[row] = reading.choices

    def reading(self, row: int) -> Reading:
        """Return the row as it was read, with its file's name added to its place."""
        found, place = self._found[row], self._places[row]
        if name := self.file_name(row):
            key = "job.place_in" if place else "job.from_file"
            place = Message(key, name=name, place=place)
        return Reading(
            Position(Puzzle(found)) if isinstance(found, bytes) else found,
            place,
            source=self._columns[row],
            text=self._texts.get(row, ""),
            assumed=self._assumed.get(row, ()),
            choices=self._choices.get(row, ()),
        )

    def resolved(self, row: int) -> Reading:
        """Return the row like `reading`, but with the meaning that the user chose, if any."""
        reading = self.reading(row)
        if row in self._chosen:
            meaning, reading.found = reading.choices[self._chosen[row]]
            reading.text = ""
            reading.assumed += (chosen(meaning),)
        return reading

    def file_name(self, row: int) -> str:
        """Return the name of the row's file, or "" if the list has only one file."""
        index = bisect_right(self._files, row, key=lambda file: file[0])
        return self._files[index - 1][1] if index else ""

    def choose(self, row: int, choice: int) -> None:
        """Read a row as one of its meanings. It waits for a verdict again."""
        self._chosen[row] = choice
        self.solutions[row] = None
        self.grades.pop(row, None)
        self.objections.pop(row, None)
        self._set_status(row, "waiting")

    def _set_status(self, row: int, status: str) -> None:
        self.counts[STATUSES[self._codes[row]]] -= 1
        self.counts[status] += 1
        self._codes[row] = _CODES[status]

    def _current(self, row: int) -> bytes | Position | Message:
        return self._choices[row][self._chosen[row]][1] if row in self._chosen else self._found[row]

    def puzzle(self, row: int) -> Puzzle:
        """Return the row's puzzle. Raise `JobError` if it couldn't be read."""
        found = self._current(row)
        if isinstance(found, Message):
            raise JobError(found)
        return Puzzle(found) if isinstance(found, bytes) else found.puzzle

    def status(self, row: int) -> str:
        """Return the row's status, which is one of `STATUSES`."""
        return STATUSES[self._codes[row]]

    def rows_with(self, status: str, start: int = 0) -> Iterator[int]:
        """Yield the numbers of the rows with this status, from `start` on."""
        row = start - 1
        while (row := self._codes.find(_CODES[status], row + 1)) >= 0:
            yield row

    def rows_before(self, status: str, stop: int) -> Iterator[int]:
        """Yield the numbers of the rows with this status, going back from before `stop`."""
        while (stop := self._codes.rfind(_CODES[status], 0, stop)) >= 0:
            yield stop

    def settle(self, row: int, outcome: Outcome) -> None:
        """Record a waiting row's verdict."""
        found, status = self._current(row), outcome.status.value
        if isinstance(found, Position):
            solutions = [solution.digits for solution in outcome.solutions]
            if reason := objection(found.puzzle, status, solutions):
                self.objections[row], status = reason, "unreadable"
        self._set_status(row, status)
        if status in (Status.UNIQUE, Status.MULTIPLE):
            self.solutions[row] = outcome.solutions[0].digits


def _is_bare(position: Position) -> bool:
    puzzle = position.puzzle
    return puzzle.rules is CLASSIC and not (puzzle.details or position.has_progress)


_kept: dict[str, Batch] = {}


def keep(batch: Batch) -> str:
    """Store a batch and return its name. Keep the previous one, as the page may still use it."""
    name = os.urandom(8).hex()
    for older in list(_kept)[:-1]:
        del _kept[older]
    _kept[name] = batch
    return name


def kept(args: Json) -> Batch:
    """Return the batch that a request names. A restarted worker has none."""
    if args["batch"] not in _kept:
        raise JobError(Message("job.no_batch"))
    return _kept[args["batch"]]


def work(args: Json) -> Job:
    """Solve the waiting rows, reporting {"counts"} on the way and at the end."""
    batch = kept(args)
    progress = {"counts": batch.counts}
    while chunk := list(islice(batch.rows_with("waiting"), STREAM_BATCH)):
        waiting = iter(chunk)
        for outcome in solve_batch([batch.puzzle(row) for row in chunk], TIME_LIMIT):
            if outcome:
                batch.settle(next(waiting), outcome)
            yield progress
    return progress


def rate_rows(args: Json) -> Job:
    """Rate from the givens, reporting {"rated", "total"} on the way and at the end."""
    from solver.hints.solving_path import find_grade

    batch = kept(args)

    def progress() -> Json:
        return {"rated": len(batch.grades), "total": batch.counts["unique"]}

    for _ in work(args):
        yield progress()
    for row in batch.rows_with("unique"):
        if row not in batch.grades:
            batch.grades[row] = yield from reporting(
                find_grade(Position(batch.puzzle(row))), progress
            )
    return progress()


def rows(args: Json) -> Job:
    """Return one page of rows, and where the pages before and after it start (-1 for none)."""
    batch, start, only = kept(args), args["start"], args["only"]
    yield {}
    after = batch.rows_with(only, start) if only else range(start, len(batch))
    before = batch.rows_before(only, start) if only else reversed(range(start))
    numbers = list(islice(after, PAGE_ROWS + 1))
    return {
        "rows": [describe(batch, row) for row in numbers[:PAGE_ROWS]],
        "previous": min(islice(before, PAGE_ROWS), default=-1),
        "next": numbers[PAGE_ROWS] if len(numbers) > PAGE_ROWS else -1,
        "counts": batch.counts,
    }


def choose(args: Json) -> Job:
    """Apply the reading that the user chose for a row."""
    batch = kept(args)
    yield {}
    batch.choose(args["row"], args["choice"])
    return describe(batch, args["row"])


def describe(batch: Batch, row: int) -> Json:
    """Describe a row for the page. One that can be read has a "position"."""
    reading = batch.resolved(row)
    found, name = reading.found, batch.file_name(row)
    described: Json = {"row": row, "status": batch.status(row), "listed": len(batch) > 1}
    described |= describe_origin(reading)
    if reading.choices:
        cause = batch.reading(row).found
        described["question"] = cause.translations() if isinstance(cause, Message) else {}
    if isinstance(found, Message):
        words: Message | None = found
    else:
        described["position"] = write_fragment(found)
        words = batch.objections.get(row)
    if words and name:
        words = Message("job.in_file", name=name, reason=words)
    elif isinstance(found, Position) and not words:
        words = _with_unread(reading.place, found.puzzle)
    described["words"] = words.translations() if words else {}
    if grade := batch.grades.get(row):
        described |= {"rating": grade.rating, "level": grade.level}
    return described


def _with_unread(place: Message | None, puzzle: Puzzle) -> Message | None:
    if not puzzle.details.unread:
        return place
    unread = Message("job.unread", texts=quote_texts(puzzle.details.unread))
    return Message("job.row_and", place=place, unread=unread) if place else unread
