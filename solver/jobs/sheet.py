"""The job "sheet": pages to print. docs/printing.md lists its request and result."""

from time import monotonic
from urllib.parse import urldefrag

from solver.diagnose.probe import Work
from solver.formats.link import write_fragment
from solver.hints.footing import find_footing
from solver.hints.route import find_grade
from solver.jobs.job import Job, JobError, Json, NeedAddress, NeedLibrary, position_of, reporting
from solver.jobs.solve import TIME_LIMIT
from solver.messages import LANGUAGES, Message
from solver.outcome import Status
from solver.position import Position
from solver.puzzle import Grid
from solver.sheets.code import Code, draw_code
from solver.sheets.layout import ARRANGEMENTS, PAPERS
from solver.sheets.pages import Item, Sheet, draw_pages
from solver.sheets.words import clean_title
from solver.variants import checked

# A level is a nicety, and not worth a long wait at the printer.
RATING_SECONDS = 15.0


def sheet(args: Json) -> Job:
    """Draw the current puzzle or new ones, reporting how many of the {"total"} are {"done"}."""
    wanted = _read_sheet(args)
    yield NeedLibrary("segno")
    items = [(yield from reporting(_current(wanted, args), lambda: {"done": 0, "total": 1}))]
    pages = draw_pages(wanted, items)
    return {"url": (yield NeedAddress("".join(pages).encode(), "text/html")), "pages": len(pages)}


def _read_sheet(args: Json) -> Sheet:
    paper, per_page, language = args["paper"], args["per_page"], args["language"]
    if paper not in PAPERS or per_page not in ARRANGEMENTS or language not in LANGUAGES:
        raise JobError(Message("job.bad_request"))
    title = clean_title(args["title"]) or Message("sheet.title").text(language)
    return Sheet(title, paper, per_page, bool(args["answers"]), language)


def _current(wanted: Sheet, args: Json) -> Work[Item]:
    position = position_of(args)
    checked(position.puzzle.rules)
    status, solution, start = yield from find_footing(position, TIME_LIMIT)
    if status is Status.UNIQUE:
        return Item(position, Grid(solution), (yield from _level(start)), _code(start, args))
    if wanted.answers:
        raise JobError(Message(f"sheet.no_key_{status}"))
    return Item(position, None, None, _code(start, args))


def _level(start: Position) -> Work[str | None]:
    deadline, grading = monotonic() + RATING_SECONDS, find_grade(start)
    while monotonic() < deadline:
        try:
            next(grading)
        except StopIteration as end:
            level: str = end.value.level
            return level
        yield None
    return None


def _code(start: Position, args: Json) -> Code | None:
    """The least error correction gives the largest modules, which matter more on clean paper."""
    return draw_code(f"{urldefrag(args['address']).url}#{write_fragment(start)}", "l")
