"""The job "sheet": the board's puzzle on paper. docs/contributing/architecture.md has more."""

from collections.abc import Generator

from solver.hints.solving_path import find_grade
from solver.hints.uniqueness import check_uniqueness
from solver.jobs.job import Job, JobError, Json, NeedAddress, NeedLibrary, position_of
from solver.jobs.solve import TIME_LIMIT
from solver.messages import LANGUAGES, Message
from solver.model.game_json import kinds_of
from solver.model.outcome import Status
from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle
from solver.render.captions import Paragraph, byline, rules_of, unread
from solver.render.sheets.content import LONGEST_TITLE, Item, Section, Sheet, clean_title
from solver.render.sheets.page_layout import PAPERS
from solver.render.sheets.pages import draw_pages
from solver.rules.faults import faults, refuse
from solver.work import deadline_after, reporting, until
from solver.worksheets.printing import code_for, usual_title

# A level is a nicety, and not worth a long wait at the printer.
RATING_SECONDS = 15.0


def sheet(args: Json) -> Job:
    """Draw a position, with its rules and its setter's words."""
    position = position_of(args)
    wanted = _read_settings(args, position.puzzle)
    refuse(faults(position.puzzle.rules))
    if wanted.codes:
        yield NeedLibrary("segno")
    item = yield from reporting(_item(wanted, position, args["address"]), dict)
    pages = list(draw_pages(wanted, [[Section([item], words=_words(wanted, position.puzzle))]]))
    url = yield NeedAddress("".join(pages).encode(), "text/html")
    return {"url": url, "pages": len(pages), "title": wanted.title}


def _read_settings(args: Json, puzzle: Puzzle) -> Sheet:
    paper, language, own = args["paper"], args["language"], puzzle.details.title
    if paper not in PAPERS or language not in LANGUAGES:
        raise JobError(Message("job.bad_request"))
    title = clean_title(args["title"]) or (own if len(own) <= LONGEST_TITLE else "")
    title = title or usual_title(kinds_of(puzzle), language)
    return Sheet(title, paper, language, 1, bool(args["answers"]), bool(args["codes"]))


def _words(wanted: Sheet, puzzle: Puzzle) -> list[Paragraph]:
    title, language = puzzle.details.title, wanted.language
    return [
        Paragraph("" if title.split() == wanted.title.split() else title, is_bold=True),
        *byline(puzzle, language),
        *rules_of([puzzle], language),
        *unread(puzzle, language),
    ]


def _item(wanted: Sheet, position: Position, address: str) -> Generator[object, None, Item]:
    status, solution, start = yield from check_uniqueness(position, TIME_LIMIT)
    code = code_for(start, address) if wanted.codes else None
    if status is Status.UNIQUE:
        grade = yield from until(deadline_after(RATING_SECONDS), find_grade(start))
        level = Message(f"page.level_{grade.level}").text(wanted.language) if grade else ""
        return Item(position, Grid(solution), level, code)
    if wanted.answers:
        raise JobError(Message(f"sheet.no_key_{status}"))
    return Item(position, None, "", code)
