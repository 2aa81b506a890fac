"""The job "sheet": pages to print. docs/printing.md lists its request and result."""

from collections.abc import Generator, Iterator
from itertools import count
from urllib.parse import urldefrag

from solver.generator.making import make
from solver.generator.variants import kinds_in, variants_among
from solver.hints.footing import find_footing
from solver.hints.route import find_grade
from solver.jobs.generate import recipe_of
from solver.jobs.job import Job, JobError, Json, NeedAddress, NeedLibrary, position_of
from solver.jobs.solve import TIME_LIMIT
from solver.messages import LANGUAGES, Message
from solver.model.game_json import kinds_of
from solver.model.link import write_fragment
from solver.model.outcome import Status
from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle
from solver.render.sheets.code import Code, draw_code
from solver.render.sheets.layout import ARRANGEMENTS, PAPERS
from solver.render.sheets.pages import (
    LONGEST_TITLE,
    Item,
    Sheet,
    check_fit,
    clean_title,
    draw_pages,
)
from solver.rules.faults import faults, refuse
from solver.work import deadline_after, until

MOST_PUZZLES = 60
# A level is a nicety, and not worth a long wait at the printer.
RATING_SECONDS = 15.0


def sheet(args: Json) -> Job:
    """Draw the current puzzle or new ones, reporting how many of the {"total"} are {"done"}."""
    wanted = _read_sheet(args)
    yield NeedLibrary("segno")
    items: list[Item] = []
    total, source = (args["count"], _new) if "recipe" in args else (1, _current)
    for _ in source(wanted, args, items):
        yield {"done": len(items), "total": total}
    pages = draw_pages(wanted, items)
    return {"url": (yield NeedAddress("".join(pages).encode(), "text/html")), "pages": len(pages)}


def _read_sheet(args: Json) -> Sheet:
    paper, per_page, language = args["paper"], args["per_page"], args["language"]
    if paper not in PAPERS or per_page not in ARRANGEMENTS or language not in LANGUAGES:
        raise JobError(Message("job.bad_request"))
    own = "" if "recipe" in args else position_of(args).puzzle.details.title
    title = clean_title(args["title"]) or (own if len(own) <= LONGEST_TITLE else "")
    title = title or _usual_title(args, language)
    return Sheet(title, paper, per_page, bool(args["answers"]), language)


def _usual_title(args: Json, language: str) -> str:
    """Name the variant, unless its usual names would leave out a rule or make a long list."""
    if "recipe" in args:
        kinds = list(kinds_in(recipe_of(args["recipe"]).variant))
    else:
        kinds = kinds_of(position_of(args).puzzle)
    variants, others = variants_among(kinds)
    if others or len(variants) not in (1, 2):
        return Message("sheet.title").text(language)
    names = " + ".join(Message(f"generate.variant_{it}").text(language) for it in variants)
    return Message("sheet.variant_title", names=names[0].upper() + names[1:]).text(language)


def _new(wanted: Sheet, args: Json, items: list[Item]) -> Iterator[object]:
    recipe, total = recipe_of(args["recipe"]), args["count"]
    if not isinstance(total, int) or not 1 <= total <= MOST_PUZZLES:
        raise JobError(Message("sheet.count", limit=MOST_PUZZLES))
    seen: set[Puzzle] = set()  # The smallest grids have so few puzzles that one may come again.
    indexes = count()
    while len(items) < total:
        made = yield from make(recipe, args["seed"], next(indexes))
        if made.puzzle not in seen:
            seen.add(made.puzzle)
            position = Position(made.puzzle)
            items.append(Item(position, made.solution, made.level, _code(position, args)))
            check_fit(wanted, items)  # now, rather than after the wait for all the others
            yield None


def _current(wanted: Sheet, args: Json, items: list[Item]) -> Iterator[object]:
    position = position_of(args)
    refuse(faults(position.puzzle.rules))
    status, solution, start = yield from find_footing(position, TIME_LIMIT)
    if status is Status.UNIQUE:
        items.append(Item(position, Grid(solution), (yield from _level(start)), _code(start, args)))
    elif wanted.answers:
        raise JobError(Message(f"sheet.no_key_{status}"))
    else:
        items.append(Item(position, None, None, _code(start, args)))


def _level(start: Position) -> Generator[None, None, str | None]:
    grade = yield from until(deadline_after(RATING_SECONDS), find_grade(start))
    return grade.level if grade else None


def _code(start: Position, args: Json) -> Code | None:
    """The least error correction gives the largest modules, which matter more on clean paper."""
    return draw_code(f"{urldefrag(args['address']).url}#{write_fragment(start)}", "l")
