"""A picture of some puzzles, each with its title above and its rules in words below."""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from solver.formats.writers.record import Record, label, titled
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.render import captions
from solver.render.svg import CELL, PADDING, draw_grid_group, extent, opening
from solver.rules.ruleset import CLASSIC

MOST_PUZZLES = 1000

_COLUMNS = 2
_TITLE_GAP = 10
_TITLE_FONT, _SMALLEST_FONT, _EMS_ACROSS = 40, 20, 34


class _Panel(NamedTuple):
    """One puzzle with its words. Its size includes the padding round it."""

    svg: str
    width: int
    height: int


def write_svg(records: Iterable[Record], language: str) -> Iterator[bytes]:
    """Write all the puzzles as one picture, in two columns if there are several."""
    panels: list[_Panel] = []
    name = ""
    for title, record in titled(records, language):
        if len(panels) == MOST_PUZZLES:
            raise PuzzleError(Message("write.too_many_pictures", limit=MOST_PUZZLES))
        if record.position:
            name = "" if panels else record.position.puzzle.details.title
            panels.append(_panel(title, record.position, record.solution, language))
        yield b""  # The height comes first in the file, so nothing can be written yet.
    blank = CLASSIC.size * CELL + 2 * PADDING
    rows = [panels[start : start + _COLUMNS] for start in range(0, len(panels), _COLUMNS)]
    heights = [max(panel.height for panel in row) for row in rows]
    across = max((panel.width for panel in panels), default=blank)
    width = across * (len(rows[0]) if rows else 1)
    name = name or label("sudoku", language)
    yield opening(width, sum(heights) or blank, name, language).encode()
    top = PADDING
    for row, height in zip(rows, heights, strict=True):
        for column, panel in enumerate(row):
            place = f"translate({column * across + PADDING} {top})"
            yield f'<g transform="{place}">\n{panel.svg}\n</g>\n'.encode()
        top += height
    yield b"</svg>\n"


def _panel(title: str, position: Position, solution: Grid | None, language: str) -> _Panel:
    puzzle = position.puzzle
    left, top, width, height = extent(puzzle)
    font = max(_SMALLEST_FONT, width // _EMS_ACROSS)
    title_font = max(_TITLE_FONT, font * 3 // 2)
    titles = [captions.Paragraph(title), captions.Paragraph(puzzle.details.title, is_bold=True)]
    parts, y = [], 0.0
    for paragraphs, size in ((titles, title_font), (captions.byline(puzzle, language), font)):
        svg, y = captions.draw_lines(captions.lines_of(paragraphs, width / size), 0, y, size)
        parts.append(svg)
    y = ceil(y) + _TITLE_GAP if y else 0
    grid = draw_grid_group(position, solution)
    parts.append(f'<g transform="translate({left} {y + top})">{grid}</g>')
    y += height
    paragraphs = captions.rules_of([puzzle], language) + captions.unread(puzzle, language)
    if paragraphs:
        lines = captions.lines_of(paragraphs, width / font)
        svg, y = captions.draw_lines(lines, 0, y + font * 0.8, font)
        parts.append(f'<g class="rules">{svg}</g>')
    return _Panel("\n".join(parts), width + 2 * PADDING, ceil(y) + 2 * PADDING)
