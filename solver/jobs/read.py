"""The job "read": {"text"}, or {"name"} with the file attached.

It gives {"count", "source"}, and the "position" of the first puzzle. When there are several, they
are kept as a "batch". If the symbols can be read in several ways, it gives only a "question" and
"ask": [{"value", "words"}]; run it again with one of the values as "symbols".
A picture gives only {"picture": true}: the page decodes it, for the job "picture".
"""

from collections.abc import Iterator

from solver.formats import libraries_for, read_file, read_text
from solver.formats.pictures import is_picture
from solver.formats.reading import Reading
from solver.formats.sizes.symbols import AmbiguousSymbolsError
from solver.jobs import batch
from solver.jobs.job import Job, JobError, Json, NeedAttachment, NeedLibrary
from solver.messages import Message, PuzzleError
from solver.model.link import write_fragment

MOST_PUZZLES = 1_000_000
_MOST_SHEETS_NAMED = 3


def read(args: Json) -> Job:
    """Read every puzzle, reporting {"count"} on the way."""
    try:
        return (yield from _read(args))
    except AmbiguousSymbolsError as doubt:
        choices = doubt.choices.items()
        return {
            "ask": [{"value": value, "words": words.translations()} for value, words in choices],
            "question": doubt.question.translations(),
        }


def _read(args: Json) -> Job:
    name, symbols = args.get("name", ""), args.get("symbols")
    if "text" in args:
        readings = read_text(args["text"], symbols=symbols)
    else:
        data = yield NeedAttachment(name)
        if is_picture(data):
            return {"picture": True}
        for library in libraries_for(data):
            yield NeedLibrary(library)
        readings = read_file(data, name, symbols=symbols)
    rows = batch.Batch()
    sheets: dict[str, None] = {}
    respelled: tuple[tuple[str, str], ...] = ()
    for count, reading in enumerate(_up_to_a_fault(readings), 1):
        if count > MOST_PUZZLES:
            raise JobError(Message("job.too_many", limit=MOST_PUZZLES))
        rows.add(reading)
        if reading.sheet:
            sheets[reading.sheet] = None
        respelled = reading.respelled or respelled
        yield {"count": count}
    first = rows.found(0)
    if len(rows) == 1 and isinstance(first, Message):
        raise JobError(Message("job.in_file", name=name, reason=first) if name else first)
    return {
        "count": len(rows),
        "batch": batch.keep(rows) if len(rows) > 1 else "",
        "source": _with_symbols(_source(name, list(sheets)), respelled).translations(),
        "position": "" if isinstance(first, Message) else write_fragment(first),
    }


def _up_to_a_fault(readings: Iterator[Reading]) -> Iterator[Reading]:
    """A file that breaks off keeps the puzzles before the break, and says so in a last row."""
    yield next(readings)
    try:
        yield from readings
    except AmbiguousSymbolsError:
        raise
    except PuzzleError as error:
        yield Reading(error.message)


def _with_symbols(source: Message, respelled: tuple[tuple[str, str], ...]) -> Message:
    for names in respelled:
        theirs, ours = (name.replace("-", "–") for name in names)
        source = Message("size.shown_as", source=source, theirs=theirs, ours=ours)
    return source


def _source(name: str, sheets: list[str]) -> Message:
    if not name:
        return Message("job.from_text")
    if not sheets:
        return Message("job.from_file", name=name)
    if len(sheets) > _MOST_SHEETS_NAMED:
        return Message("job.from_many_sheets", name=name, count=len(sheets))
    return Message("job.from_sheets", name=name, sheets=sheets, count=len(sheets))
