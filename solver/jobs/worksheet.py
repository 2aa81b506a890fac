"""The jobs "fill_sheet" and "draw_sheet". docs/contributing/architecture.md has more."""

from urllib.parse import urldefrag

from solver.jobs.job import Job, JobError, Json, NeedAddress, NeedLibrary
from solver.messages import Message
from solver.render.sheets.pages import draw_pages
from solver.work import reporting
from solver.worksheets import stored
from solver.worksheets.completion import Filler
from solver.worksheets.document import SHEET, check_sheet, missing_count
from solver.worksheets.printing import sections_of, settings_of
from solver.worksheets.solving import check_puzzles


def fill_sheet(args: Json) -> Job:
    """Make the puzzles that the sections lack, reporting how many are {"done"}."""
    check_sheet(SHEET | {"sections": args["sections"], "versions": args["versions"]})
    filler = Filler(args["seed"])
    work = filler.fill(args["sections"], args["versions"])
    return {"sections": (yield from reporting(work, lambda: {"done": filler.done}))}


def draw_sheet(args: Json) -> Job:
    """Draw a complete sheet's pages, and write its file and its link."""
    sheet, address = args["sheet"], urldefrag(args["address"]).url
    check_sheet(sheet)
    if missing_count(sheet) or not sheet["sections"]:
        raise JobError(Message("job.bad_request"))
    if sheet["codes"]:
        yield NeedLibrary("segno")
    settings, versions, pages = settings_of(sheet), [], []
    for version in range(sheet["versions"]):
        versions.append((yield from reporting(sections_of(sheet, version, address), dict)))  # noqa: PERF401
    for page in draw_pages(settings, versions):
        pages.append(page)
        yield {}
    route = stored.write_route(sheet)
    return {
        "url": (yield NeedAddress("".join(pages).encode(), "text/html")),
        "file": (yield NeedAddress(stored.write_file(sheet), "application/json")),
        "link": f"{address}#{route}" if route else "",
        "pages": len(pages),
        "title": settings.title,
    }


def open_sheet(text: str) -> Job:
    """Read a sheet's file or link, check all its puzzles, and return {"sheet"}."""
    sheet = stored.read_sheet(text)
    yield from reporting(check_puzzles(sheet), lambda: {"count": 0})
    return {"sheet": sheet}
