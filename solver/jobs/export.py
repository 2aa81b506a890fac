"""Jobs that write a file, and give its {"url"}.

"export": {"position", "solution", "form", "language"}; also gives "text" and other sites' "links".
A form that can't carry the puzzle gives a "refusal" beside the links.
"results": {"batch", "form", "language"}.
"""

from collections.abc import Iterator

from solver.formats import apps, writers
from solver.jobs.batch import Batch, kept
from solver.jobs.job import Job, Json, NeedAddress, NeedLibrary, position_of
from solver.messages import Message, PuzzleError
from solver.model.puzzle import Grid, from_line


def export(args: Json) -> Job:
    """Write one puzzle."""
    form, position = args["form"], position_of(args)
    solution = Grid(from_line(args["solution"])) if args["solution"] else None
    links = apps.write_links(position, args["language"])
    if form == "xlsx":
        yield NeedLibrary("openpyxl")
    try:
        data = writers.write_one(form, position, args["language"], solution)
    except PuzzleError as error:
        return {"refusal": error.message.translations(), "links": links}
    return {
        "url": (yield NeedAddress(data, writers.FORMS[form].media_type)),
        "text": "" if form == "xlsx" else data.decode("utf-8-sig"),
        "links": links,
    }


def results(args: Json) -> Job:
    """Write the batch, reporting how many rows are {"written"}."""
    form, batch = args["form"], kept(args)
    if form == "xlsx":
        yield NeedLibrary("openpyxl")
    progress = {"written": 0}
    data = bytearray()
    rows = _results(batch, progress)
    for piece in writers.write_results(form, rows, args["language"], rated=bool(batch.grades)):
        data += piece
        yield progress
    return {"url": (yield NeedAddress(bytes(data), writers.FORMS[form].media_type))}


def _results(batch: Batch, progress: Json) -> Iterator[writers.Result]:
    for row, digits in enumerate(batch.solutions):
        progress["written"] = row
        reading = batch.resolved(row)
        result = writers.Result(
            None,
            batch.status(row),
            Grid(digits) if digits else None,
            reading.place,
            source=reading.source,
            text=reading.text,
            assumed=reading.assumed,
        )
        if isinstance(reading.found, Message):
            result.error = reading.found
        else:
            result.puzzle, result.error = reading.found.puzzle, batch.objections.get(row)
        if grade := batch.grades.get(row):
            result.rating, result.level = grade.rating, grade.level
        yield result
