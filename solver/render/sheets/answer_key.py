"""The answer key. Nobody writes in it, so its grids are small, and have digits but no clues."""

from collections.abc import Sequence
from functools import partial

from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.render.sheets import elements
from solver.render.sheets.content import Item, Sheet
from solver.render.sheets.elements import BOLD, HEADING_FONT, SMALL_FONT
from solver.render.sheets.page_layout import MARGIN, PAPERS, Strip

_CELL, _CELL_OF_4 = 4.6, 5.5
_CAPTION, _GUTTER, _ROW_GAP = 5.0, 4.5, 1.5

#: A puzzle's number, its x, and its answer.
_Row = list[tuple[int, float, Item]]


def key_strips(sheet: Sheet, items: Sequence[Item], version: str) -> list[Strip]:
    """Lay out one version's answers. Its name, if it has one, heads them on every page."""
    heading = Strip(HEADING_FONT * 1.35, partial(_draw_heading, version), _CAPTION, with_next=True)
    strips = [heading] if version else []
    for row in _rows(items, PAPERS[sheet.paper][0] - MARGIN):
        height = _CAPTION + max(_side(item) for *_, item in row)
        draw = partial(_draw_row, row, sheet.language)
        strips.append(Strip(height, draw, _ROW_GAP, reminder=heading if version else None))
    return strips


def _rows(items: Sequence[Item], right: float) -> list[_Row]:
    rows: list[_Row] = []
    x = right
    for number, item in enumerate(items, 1):
        if x + _side(item) > right:
            rows.append([])
            x = MARGIN
        puzzle = item.position.puzzle
        bare = Position(Puzzle(puzzle.givens, puzzle.rules.with_clues([])))
        rows[-1].append((number, x, Item(bare, item.solution)))
        x += _side(item) + _GUTTER
    return rows


def _side(item: Item) -> float:
    size = item.position.puzzle.size
    return size * (_CELL_OF_4 if size == 4 else _CELL)


def _draw_heading(version: str, y: float) -> str:
    return elements.text(version, MARGIN, y + HEADING_FONT, HEADING_FONT, BOLD)


def _draw_row(row: _Row, language: str, y: float) -> str:
    parts = []
    for number, x, item in row:
        name = Message("sheet.number", number=number).text(language)
        parts.append(elements.text(name, x, y + _CAPTION - SMALL_FONT / 3, SMALL_FONT))
        frame = elements.frame_of([item])
        parts.append(elements.grid(item, x, y + _CAPTION, _side(item), frame, is_key=True))
    return "\n".join(parts)
