"""The puzzles of the last file that held several. They stay here; the page asks for a few rows.

"work": {"batch"} solves those that have no verdict yet, so it resumes after a cancel.
"rate_rows": {"batch"} does that too, and rates those with one solution; it also resumes.
"rows": {"batch", "start", "only"} gives the rows from `start` on, of one status or of all ("").
"""

import os
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from solver.engine import STREAM_BATCH, solve_batch
from solver.formats.reading import Reading
from solver.jobs.job import Job, JobError, Json
from solver.messages import Message
from solver.model.link import write_fragment
from solver.model.outcome import Outcome, Status
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.model.unread import objection, quote
from solver.rules.ruleset import CLASSIC
from solver.work import reporting

if TYPE_CHECKING:
    from solver.hints.route import Grade

PAGE_ROWS = 25
TIME_LIMIT = 10.0
STATUSES = ("waiting", "unique", "multiple", "none", "unfinished", "unreadable")

_CODES = {status: code for code, status in enumerate(STATUSES)}


class Batch:
    """Rows held in columns, since a million of them must fit a browser's memory."""

    def __init__(self) -> None:
        self._found: list[bytes | Position | Message] = []  # bare givens, where that is all
        self._codes = bytearray()
        self.places: list[Message | None] = []
        self.solutions: list[bytes | None] = []
        self.grades: dict[int, Grade] = {}
        #: The rows that were solved but count as unreadable, since what is unread matters.
        self.objections: dict[int, Message] = {}
        self.counts = dict.fromkeys(STATUSES, 0)

    def __len__(self) -> int:
        return len(self._found)

    def add(self, reading: Reading) -> None:
        """Append a row."""
        found = reading.found
        if isinstance(found, Position) and _is_bare(found):
            self._found.append(found.puzzle.givens)
        else:
            self._found.append(found)
        status = "unreadable" if isinstance(found, Message) else "waiting"
        self._codes.append(_CODES[status])
        self.counts[status] += 1
        self.places.append(reading.place)
        self.solutions.append(None)

    def found(self, row: int) -> Position | Message:
        """The row's position, or why it has none."""
        found = self._found[row]
        return Position(Puzzle(found)) if isinstance(found, bytes) else found

    def puzzle(self, row: int) -> Puzzle:
        """The puzzle of a row that could be read."""
        found = self._found[row]
        if isinstance(found, Message):
            raise JobError(found)
        return Puzzle(found) if isinstance(found, bytes) else found.puzzle

    def status(self, row: int) -> str:
        """One of `STATUSES`."""
        return STATUSES[self._codes[row]]

    def rows_with(self, status: str, start: int = 0) -> Iterator[int]:
        """The numbers of the rows of this status, from `start` on."""
        row = start - 1
        while (row := self._codes.find(_CODES[status], row + 1)) >= 0:
            yield row

    def rows_before(self, status: str, stop: int) -> Iterator[int]:
        """The same, going back from `stop`."""
        while (stop := self._codes.rfind(_CODES[status], 0, stop)) >= 0:
            yield stop

    def settle(self, row: int, outcome: Outcome) -> None:
        """Record a waiting row's verdict."""
        found, status = self._found[row], outcome.status.value
        if isinstance(found, Position):
            solutions = [solution.digits for solution in outcome.solutions]
            if reason := objection(found.puzzle, status, solutions):
                self.objections[row], status = reason, "unreadable"
        self._codes[row] = _CODES[status]
        self.counts["waiting"] -= 1
        self.counts[status] += 1
        if status == Status.UNIQUE:
            self.solutions[row] = outcome.solutions[0].digits


def _is_bare(position: Position) -> bool:
    puzzle = position.puzzle
    return puzzle.rules is CLASSIC and not (puzzle.details or position.has_progress)


_kept: dict[str, Batch] = {}


def keep(batch: Batch) -> str:
    """Hold a batch, and return its name. The last stays too: the page may never take this one."""
    name = os.urandom(8).hex()
    for older in list(_kept)[:-1]:
        del _kept[older]
    _kept[name] = batch
    return name


def kept(args: Json) -> Batch:
    """The batch that a request names; a worker that has been restarted has none."""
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
    from solver.hints.route import find_grade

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
    """One page, and where the pages before and after it start (-1 for none)."""
    batch, start, only = kept(args), args["start"], args["only"]
    yield {}
    after = batch.rows_with(only, start) if only else range(start, len(batch))
    before = batch.rows_before(only, start) if only else reversed(range(start))
    numbers = list(islice(after, PAGE_ROWS + 1))
    return {
        "rows": [_describe(batch, row) for row in numbers[:PAGE_ROWS]],
        "previous": min(islice(before, PAGE_ROWS), default=-1),
        "next": numbers[PAGE_ROWS] if len(numbers) > PAGE_ROWS else -1,
        "counts": batch.counts,
    }


def _describe(batch: Batch, row: int) -> Json:
    found, place = batch.found(row), batch.places[row]
    if isinstance(found, Message):
        return {"row": row, "status": "unreadable", "words": found.translations()}
    words = batch.objections.get(row) or _with_unread(place, found.puzzle)
    described: Json = {
        "row": row,
        "status": batch.status(row),
        "words": words.translations() if words else {},
        "position": write_fragment(found),
    }
    if grade := batch.grades.get(row):
        described |= {"rating": grade.rating, "level": grade.level}
    return described


def _with_unread(place: Message | None, puzzle: Puzzle) -> Message | None:
    if not puzzle.details.unread:
        return place
    unread = Message("job.unread", texts=quote(puzzle.details.unread))
    return Message("job.row_and", place=place, unread=unread) if place else unread
