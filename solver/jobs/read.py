"""The job "read": {"text"}, or {"names"} with a file attached for each.

It gives {"count", "source"} and the "first" row, as `batch.describe` has it. When there are
several, they are kept as a "batch", and "stopped" says why reading ended early, if it did.
If the symbols can be read in several ways, it gives only a "question" and
"ask": [{"value", "words"}]; run it again with one of the values as "symbols".
A picture gives only {"picture": true}: the page decodes it, for the job "picture".
A backup of games gives only {"backup"}, as `backup.check_backup` has it.
A worksheet's file or link gives only {"sheet"}.
"""

from collections.abc import Generator, Iterator
from typing import Any

from solver import AmbiguousSymbolsError
from solver.formats import libraries_for, read_file, read_text
from solver.formats.picture_types import is_picture
from solver.formats.read.decode import decode
from solver.formats.reading import Reading
from solver.formats.worksheet import is_worksheet, is_worksheet_file
from solver.jobs import batch
from solver.jobs.backup import check_backup, is_backup
from solver.jobs.job import Job, JobError, Json, NeedAttachment, NeedLibrary
from solver.messages import Message, PuzzleError

MOST_PUZZLES = 1_000_000
_MOST_SHEETS_NAMED = 3


class _Collector:
    """The rows read so far, and what is known of their source."""

    def __init__(self) -> None:
        self.rows = batch.Batch()
        self.sheets: dict[str, None] = {}
        self.respelled: dict[tuple[str, str], None] = {}
        self.stopped: Message | None = None

    def take(self, readings: Iterator[Reading]) -> Iterator[Json]:
        """Add readings up to the limit, reporting {"count"} on the way."""
        for count, reading in enumerate(readings, len(self.rows) + 1):
            if count > MOST_PUZZLES:
                self.stop(Message("job.too_many", limit=MOST_PUZZLES), reading.place)
                return
            self.rows.add(reading)
            if reading.sheet:
                self.sheets[reading.sheet] = None
            if reading.respelled:
                self.respelled |= dict.fromkeys(reading.respelled)
            yield {"count": count}

    def stop(self, reason: Message, place: Message | None = None) -> None:
        """End the list with a row that says why, so that its results say so too."""
        self.stopped = reason
        self.rows.add(Reading(reason, place))

    def result(self, source: Message) -> Json:
        """Build the job's result, and keep the rows as a batch if there are several."""
        for names in self.respelled:
            theirs, ours = (name.replace("-", "–") for name in names)
            source = Message("size.shown_as", source=source, theirs=theirs, ours=ours)
        return {
            "count": len(self.rows),
            "batch": batch.keep(self.rows) if len(self.rows) > 1 else "",
            "source": source.translations(),
            "first": batch.describe(self.rows, 0),
            "stopped": self.stopped.translations() if self.stopped else {},
        }


def read(args: Json) -> Job:
    """Read every puzzle, reporting {"count"} on the way."""
    names, symbols = args.get("names", [""]), args.get("symbols")
    if len(names) > 1:
        return (yield from _read_several(names))
    try:
        if "text" in args:
            if is_worksheet(args["text"]):
                return (yield from _open_sheet(args["text"]))
            readings: Iterator[Reading] | None = read_text(args["text"], symbols=symbols)
        else:
            data = yield NeedAttachment(names[0], 0)
            if is_backup(data):
                return (yield from check_backup(data))
            if is_worksheet_file(data):
                return (yield from _open_sheet_file(data))
            readings = yield from _open(data, names[0], symbols)
        return (yield from _read_one(readings, names[0])) if readings else {"picture": True}
    except AmbiguousSymbolsError as doubt:
        choices = doubt.choices.items()
        return {
            "ask": [{"value": value, "words": words.translations()} for value, words in choices],
            "question": doubt.question.translations(),
        }


def _open_sheet_file(data: bytes) -> Job:
    from solver.worksheets.stored import check_size

    check_size(len(data))
    for library in libraries_for(data):
        yield NeedLibrary(library)
    return (yield from _open_sheet("".join(decode(iter([data])))))


def _open_sheet(text: str) -> Job:
    from solver.jobs.worksheet import open_sheet  # Other input needn't wait for the generator.

    return (yield from open_sheet(text))


def _open(
    data: bytes, name: str, symbols: str | None
) -> Generator[NeedLibrary, Any, Iterator[Reading] | None]:
    """Return an attached file's readings, or None if it is a picture."""
    if is_picture(data):
        return None
    for library in libraries_for(data):
        yield NeedLibrary(library)
    return read_file(data, name, symbols=symbols)


def _read_one(readings: Iterator[Reading], name: str) -> Job:
    found = _Collector()
    try:
        yield from found.take(readings)
    except PuzzleError as error:
        if isinstance(error, AmbiguousSymbolsError) or not found.rows:
            raise
        found.stop(error.message)
    first = found.rows.reading(0)
    if len(found.rows) == 1 and isinstance(first.found, Message) and not first.choices:
        raise JobError(
            Message("job.in_file", name=name, reason=first.found) if name else first.found
        )
    return found.result(_source(name, list(found.sheets)))


def _read_several(names: list[str]) -> Job:
    """Make one list, in which a fault costs only the rest of its own file."""
    found = _Collector()
    for index, name in enumerate(names):
        found.rows.begin_file(name)
        try:
            data = yield NeedAttachment("", index)
            if is_backup(data):
                found.rows.add(Reading(Message("job.backup_alone")))
            elif readings := (yield from _open(data, "", None)):
                yield from found.take(readings)
            else:
                found.rows.add(Reading(Message("job.picture_alone")))
        except AmbiguousSymbolsError:
            found.rows.add(Reading(Message("job.symbols_alone")))
        except (PuzzleError, JobError) as error:
            found.rows.add(Reading(error.message))
        if found.stopped:
            break
    return found.result(Message("job.from_files", count=len(names)))


def _source(name: str, sheets: list[str]) -> Message:
    if not name:
        return Message("job.from_text")
    if not sheets:
        return Message("job.from_file", name=name)
    if len(sheets) > _MOST_SHEETS_NAMED:
        return Message("job.from_many_sheets", name=name, count=len(sheets))
    return Message("job.from_sheets", name=name, sheets=sheets, count=len(sheets))
