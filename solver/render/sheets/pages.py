"""The pages, each one SVG in which a unit is a millimetre. They need no script or style."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate
from typing import NamedTuple
from unicodedata import category

from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.render.captions import Line, Paragraph, byline, draw_lines, lines_of, rules_of, unread
from solver.render.sheets.code import QUIET_ZONE, Code
from solver.render.sheets.layout import ARRANGEMENTS, MARGIN, PAPERS, Place, places
from solver.render.svg import CELL, FONT, draw_grid_group, extent, has_labels

LONGEST_TITLE = 100

_TITLE_FONT, _CAPTION_FONT, _SMALL_FONT = 6.0, 3.8, 3.2
_LEADING = 1.35
_PAGE_NUMBER_WIDTH = 18
_SMALLEST_CELL, _SMALLEST_CELL_WITH_TOTALS = 4.5, 6.0
# A page exactly as tall as the paper can spill onto a blank one when the browser rounds.
_SLACK = 2
# Words that would reach further down than this go on pages of their own, after the puzzles.
# A large grid has them cut higher up.
_LOWEST_WORDS, _HIGHEST_CUT = 135.0, 70.0


class Sheet(NamedTuple):
    """What was asked for."""

    title: str
    paper: str
    per_page: int
    answers: bool
    language: str


class Item(NamedTuple):
    """A puzzle to print, and whatever is known about it."""

    position: Position
    solution: Grid | None
    level: str | None
    code: Code | None


class _Frame(NamedTuple):
    """The square around a grid, in the drawing's units, and the grid's corner within it."""

    left: int
    top: int
    side: int


def clean_title(title: str) -> str:
    """The title on one line, without characters that a document can't hold."""
    title = "".join(" " if category(c) in ("Cc", "Cs") else c for c in title)
    title = " ".join(title.split())
    if len(title) > LONGEST_TITLE:
        raise PuzzleError(Message("sheet.long_title", count=len(title), limit=LONGEST_TITLE))
    return title


def check_fit(sheet: Sheet, items: Sequence[Item]) -> None:
    """Refuse cells that are too small to write in, saying how many puzzles would fit."""
    _, top, _ = _head(sheet, sheet.title, _words(sheet, items), _lowest_words(sheet, items))
    most = _most_per_page(sheet.paper, top, items, _code_size(items))
    if sheet.per_page > most:
        raise PuzzleError(Message("sheet.crowded", per_page=sheet.per_page, most=most))


def draw_pages(sheet: Sheet, items: Sequence[Item]) -> list[str]:
    """Every page, for puzzles of one size and kind. The answer key starts a new page."""
    language, cells = sheet.language, _cells_across(items)
    check_fit(sheet, items)
    head, top, rest = _head(sheet, sheet.title, _words(sheet, items), _lowest_words(sheet, items))
    spots = places(sheet.paper, top, sheet.per_page, cells, _code_size(items))
    bodies = list(_bodies(head, spots, items, language, answers=False))
    while rest:
        head, _, rest = _head(sheet, sheet.title, rest, PAPERS[sheet.paper][1] - 2 * MARGIN)
        bodies.append(head)
    if sheet.answers:
        title = Message("sheet.answers", title=sheet.title).text(language)
        head, top, _ = _head(sheet, title, [], _LOWEST_WORDS)
        # Nobody writes in the key, so it takes as little paper as stays legible.
        spots = places(sheet.paper, top, _most_per_page(sheet.paper, top, items, 0), cells, 0)
        bodies += _bodies(head, spots, items, language, answers=True)
    return [_page(sheet, body, number, len(bodies)) for number, body in enumerate(bodies, 1)]


def _words(sheet: Sheet, items: Sequence[Item]) -> list[Line]:
    """All that stands under the title. Only a lone puzzle has an author or a setter's words."""
    puzzles, language = [item.position.puzzle for item in items], sheet.language
    title = puzzles[0].details.title
    paragraphs = [
        Paragraph("" if title.split() == sheet.title.split() else title, is_bold=True),
        *byline(puzzles[0], language),
        *rules_of(puzzles, language),
        *unread(puzzles[0], language),
    ]
    return lines_of(paragraphs, (PAPERS[sheet.paper][0] - 2 * MARGIN) / _SMALL_FONT)


def _frame(items: Sequence[Item]) -> _Frame:
    """Leave every grid the widest margins that any needs, so that all are drawn alike."""
    extents = [extent(item.position.puzzle) for item in items]
    left, top = max(it[0] for it in extents), max(it[1] for it in extents)
    side = max(max(left + width - x, top + height - y) for x, y, width, height in extents)
    return _Frame(left, top, side)


def _cells_across(items: Sequence[Item]) -> float:
    """The side of a square that holds any of the grids with its margins."""
    return _frame(items).side / CELL


def _least_side(items: Sequence[Item]) -> float:
    has_totals = has_labels(items[0].position.puzzle.rules)
    return _cells_across(items) * (_SMALLEST_CELL_WITH_TOTALS if has_totals else _SMALLEST_CELL)


def _lowest_words(sheet: Sheet, items: Sequence[Item]) -> float:
    spare = PAPERS[sheet.paper][1] - 3 * MARGIN - _least_side(items)
    return max(_HIGHEST_CUT, min(_LOWEST_WORDS, spare))


def _code_size(items: Sequence[Item]) -> int:
    return max(item.code.size if item.code else 0 for item in items)


def _most_per_page(paper: str, top: float, items: Sequence[Item], code_size: int) -> int:
    cells, needed = _cells_across(items), _least_side(items)
    fitting = [
        count
        for count in ARRANGEMENTS
        if places(paper, top, count, cells, code_size)[0].grid.width >= needed
    ]
    return max(fitting, default=1)


def _head(
    sheet: Sheet, title: str, lines: list[Line], lowest: float
) -> tuple[str, float, list[Line]]:
    """The title and the lines that fit above `lowest`, where they end, and the lines left over."""
    ems = (PAPERS[sheet.paper][0] - 2 * MARGIN - _PAGE_NUMBER_WIDTH) / _TITLE_FONT
    title_lines = lines_of([Paragraph(title, is_bold=True)], ems)
    heading, y = draw_lines(title_lines, MARGIN, MARGIN, _TITLE_FONT)
    ends = accumulate(line.height * _SMALL_FONT for line in lines)
    count = sum(y + end <= lowest for end in ends)
    shown, rest = lines[:count], lines[count:]
    if rest:
        note = Message("sheet.continued").text(sheet.language)
        shown += lines_of([Paragraph(note, is_bold=True)], ems)
    words, y = draw_lines(shown, MARGIN, y, _SMALL_FONT)
    return heading + words, y + _CAPTION_FONT, rest


def _bodies(
    head: str, spots: list[Place], items: Sequence[Item], language: str, *, answers: bool
) -> Iterator[str]:
    frame = _frame(items)
    for start in range(0, len(items), len(spots)):
        parts = [head]
        for index, spot in zip(range(start, len(items)), spots, strict=False):
            item = items[index]
            place = spot if answers or item.code else _above_note(spot)
            parts.append(_caption(item, index + 1, place, language))
            if answers:
                parts.append(_grid(Position(item.position.puzzle), item.solution, place, frame))
            else:
                parts.append(_grid(item.position, None, place, frame))
                parts.append(_code(item.code, place, language))
        yield "\n".join(parts)


def _above_note(place: Place) -> Place:
    """A smaller grid, with room under it to say why there is no code."""
    side = place.grid.width - 2 * _SMALL_FONT
    return place._replace(grid=place.grid._replace(width=side, height=side))


def _caption(item: Item, number: int, place: Place, language: str) -> str:
    grid, y = place.grid, place.grid.y - _CAPTION_FONT / 2
    name = Message("sheet.number", number=number).text(language)
    caption = _text(name, grid.x, y, _CAPTION_FONT, 'font-weight="bold"')
    if item.level:
        level = Message(f"page.level_{item.level}").text(language)
        caption += _text(level, grid.x + grid.width, y, _CAPTION_FONT, 'text-anchor="end"')
    return caption


def _grid(position: Position, solution: Grid | None, place: Place, frame: _Frame) -> str:
    x, y, side, _ = place.grid
    scale = side / frame.side
    transform = _transform(x + frame.left * scale, y + frame.top * scale, scale)
    return f"<g {transform}>{draw_grid_group(position, solution)}</g>"


def _code(code: Code | None, place: Place, language: str) -> str:
    if code is None:
        x, y, _, side = place.grid
        words = Message("job.qr_too_long").text(language)
        return _text(words, x, y + side + _SMALL_FONT * _LEADING, _SMALL_FONT)
    quiet = QUIET_ZONE * place.module
    transform = _transform(place.code_x - quiet, place.code_y - quiet, place.module)
    return f'<path class="code" {transform} d="{code.path}"/>'


def _page(sheet: Sheet, body: str, number: int, count: int) -> str:
    width, height = PAPERS[sheet.paper]
    if count > 1:
        x, y = width - MARGIN, MARGIN + _TITLE_FONT
        body += _text(f"{number} / {count}", x, y, _SMALL_FONT, 'text-anchor="end"')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height - _SLACK:g}"'
        f' lang="{sheet.language}" font-family="{FONT}" text-rendering="geometricPrecision">'
        f"\n{body}\n</svg>\n"
    )


def _transform(x: float, y: float, scale: float) -> str:
    return f'transform="translate({x:.2f} {y:.2f}) scale({scale:.5f})"'


def _text(words: str, x: float, y: float, size: float, attributes: str = "") -> str:
    return f'<text x="{x:.2f}" y="{y:.2f}" font-size="{size}" {attributes}>{escape(words)}</text>'
