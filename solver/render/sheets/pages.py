"""The pages, each one SVG in which a unit is a millimetre. They need no script or style."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

from solver.formats.writers.layers import CELL, FONT, draw_grid_group
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.render.figure import totals
from solver.render.sheets.code import QUIET_ZONE, Code
from solver.render.sheets.layout import ARRANGEMENTS, MARGIN, PAPERS, Place, places
from solver.render.sheets.words import rules_line, wrap
from solver.rules.ruleset import Rules

_TITLE_FONT, _CAPTION_FONT, _SMALL_FONT = 6.0, 3.8, 3.2
_LEADING = 1.35
_PAGE_NUMBER_WIDTH = 18
_SMALLEST_CELL, _SMALLEST_CELL_WITH_TOTALS = 4.5, 6.0
# A page exactly as tall as the paper can spill onto a blank one when the browser rounds.
_SLACK = 2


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


def check_fit(sheet: Sheet, items: Sequence[Item]) -> None:
    """Refuse cells that are too small to write in, saying how many puzzles would fit."""
    rules = items[0].position.puzzle.rules
    _, top = _head(sheet, sheet.title, rules_line(rules, sheet.language))
    most = _most_per_page(sheet.paper, top, rules, _code_size(items))
    if sheet.per_page > most:
        raise PuzzleError(Message("sheet.crowded", per_page=sheet.per_page, most=most))


def draw_pages(sheet: Sheet, items: Sequence[Item]) -> list[str]:
    """Every page, for puzzles of one size and kind. The answer key starts a new page."""
    rules, language = items[0].position.puzzle.rules, sheet.language
    check_fit(sheet, items)
    head, top = _head(sheet, sheet.title, rules_line(rules, language))
    spots = places(sheet.paper, top, sheet.per_page, rules.size, _code_size(items))
    bodies = list(_bodies(head, spots, items, language, answers=False))
    if sheet.answers:
        head, top = _head(sheet, Message("sheet.answers", title=sheet.title).text(language), "")
        # Nobody writes in the key, so it takes as little paper as stays legible.
        per_page = _most_per_page(sheet.paper, top, rules, 0)
        spots = places(sheet.paper, top, per_page, rules.size, 0)
        bodies += _bodies(head, spots, items, language, answers=True)
    return [_page(sheet, body, number, len(bodies)) for number, body in enumerate(bodies, 1)]


def _code_size(items: Sequence[Item]) -> int:
    return max(item.code.size if item.code else 0 for item in items)


def _most_per_page(paper: str, top: float, rules: Rules, code_size: int) -> int:
    needed = rules.size * (_SMALLEST_CELL_WITH_TOTALS if totals(rules) else _SMALLEST_CELL)
    fitting = [
        count
        for count in ARRANGEMENTS
        if places(paper, top, count, rules.size, code_size)[0].grid.width >= needed
    ]
    return max(fitting, default=1)


def _head(sheet: Sheet, title: str, rules: str) -> tuple[str, float]:
    """The title and the rules, and where they end."""
    width, y, parts = PAPERS[sheet.paper][0] - 2 * MARGIN, MARGIN, []
    for line in wrap(title, (width - _PAGE_NUMBER_WIDTH) / _TITLE_FONT):
        parts.append(_text(line, MARGIN, y + _TITLE_FONT, _TITLE_FONT, 'font-weight="bold"'))
        y += _TITLE_FONT * _LEADING
    for line in wrap(rules, width / _SMALL_FONT):
        y += _SMALL_FONT * _LEADING
        parts.append(_text(line, MARGIN, y, _SMALL_FONT))
    return "".join(parts), y + _CAPTION_FONT


def _bodies(
    head: str, spots: list[Place], items: Sequence[Item], language: str, *, answers: bool
) -> Iterator[str]:
    for start in range(0, len(items), len(spots)):
        parts = [head]
        for index, place in zip(range(start, len(items)), spots, strict=False):
            item = items[index]
            parts.append(_caption(item, index + 1, place, language))
            if answers:
                parts.append(_grid(Position(item.position.puzzle), item.solution, place))
            else:
                parts += [_grid(item.position, None, place), _code(item.code, place, language)]
        yield "\n".join(parts)


def _caption(item: Item, number: int, place: Place, language: str) -> str:
    grid, y = place.grid, place.grid.y - _CAPTION_FONT / 2
    name = Message("sheet.number", number=number).text(language)
    caption = _text(name, grid.x, y, _CAPTION_FONT, 'font-weight="bold"')
    if item.level:
        level = Message(f"page.level_{item.level}").text(language)
        caption += _text(level, grid.x + grid.width, y, _CAPTION_FONT, 'text-anchor="end"')
    return caption


def _grid(position: Position, solution: Grid | None, place: Place) -> str:
    x, y, side, _ = place.grid
    scale = side / (position.puzzle.rules.size * CELL)
    return f"<g {_transform(x, y, scale)}>{draw_grid_group(position, solution)}</g>"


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
