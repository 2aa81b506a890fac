"""A section as strips: its heading, rules and example, and then its rows of puzzles."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from solver.messages import Message, PuzzleError
from solver.render.captions import Line, Paragraph, draw_lines, lines_of, wrap
from solver.render.sheets import elements, page_layout
from solver.render.sheets.content import Item, Section, Sheet
from solver.render.sheets.elements import AT_RIGHT, BOLD, CAPTION_FONT, HEADING_FONT, SMALL_FONT
from solver.render.sheets.page_layout import (
    ARRANGEMENTS,
    CAPTION,
    GUTTER,
    MARGIN,
    ROW_GAP,
    Place,
    Strip,
)
from solver.render.sheets.qr_code import QUIET_ZONE
from solver.render.svg import has_labels

_SMALLEST_CELL, _SMALLEST_CELL_WITH_TOTALS = 4.5, 6.0
#: By size, how many go to a page unless a number is asked for. Larger grids take a page each.
_USUAL_COUNT = {4: 12, 6: 6, 8: 4, 9: 4, 12: 2}
_EXAMPLE_CELLS = {4: 7.0, 6: 6.0}
# Words taller than this go on after the puzzles. Beside a large grid the limit is lower.
_TALLEST_WORDS, _LEAST_WORDS = 115.0, 45.0
_SECTION_GAP, _HEAD_GAP, _BESIDE_EXAMPLE = 5.0, 1.0, 4.0


class SectionLayout:
    """One section, measured for a page that has `height` left under its head."""

    def __init__(self, sheet: Sheet, section: Section, first_number: int, height: float) -> None:
        self._sheet, self._section, self._first = sheet, section, first_number
        self._width = page_layout.PAPERS[sheet.paper][0] - 2 * MARGIN
        self._frame = elements.frame_of(section.items)
        self._code_size = max(item.code.size if item.code else 0 for item in section.items)
        has_totals = any(has_labels(item.position.puzzle.rules) for item in section.items)
        least_cell = _SMALLEST_CELL_WITH_TOTALS if has_totals else _SMALLEST_CELL
        self._least_side = self._frame.cells * least_cell
        spare = height - self._least_side - 3 * CAPTION
        self._head, self._rest = self._lay_out_head(max(_LEAST_WORDS, min(_TALLEST_WORDS, spare)))
        self._height = height - self._head.height - _HEAD_GAP
        fitting = [it for it in ARRANGEMENTS if self._place(it, 1).side >= self._least_side]
        #: The numbers of puzzles to a page that leave cells large enough to write in.
        self.fitting = fitting or [1]

    def strips(self, scale: float) -> list[Strip]:
        """Return the strips, with slot heights times `scale` unless cells would get too small."""
        items = self._section.items
        usual = _USUAL_COUNT.get(items[0].position.puzzle.size, 1)
        per_page = self._sheet.per_page or max(it for it in self.fitting if it <= usual)
        place, (columns, rows) = self._place(per_page, scale), ARRANGEMENTS[per_page]
        if place.side < self._least_side:
            place = self._place(per_page, 1)
        strips = [self._head]
        for start in range(0, len(items), columns):
            draw = partial(self._draw_row, start, columns, place)
            gap = ROW_GAP if start else min(_HEAD_GAP, self._head.height)
            strips.append(Strip(place.height, draw, gap, group=self._first, most=rows))
        for index, line in enumerate(self._rest):
            draw = partial(_draw_lines, [line], SMALL_FONT)
            strips.append(Strip(line.height * SMALL_FONT, draw, 0 if index else self._height))
        return strips

    def _place(self, per_page: int, scale: float) -> Place:
        columns, rows = ARRANGEMENTS[per_page]
        width = (self._width + GUTTER) / columns - GUTTER
        height = (self._height + ROW_GAP) / rows - ROW_GAP
        return page_layout.place_in(width, height * scale, self._frame.cells, self._code_size)

    def _lay_out_head(self, tallest: float) -> tuple[Strip, list[Line]]:
        """Return the strip above the puzzles, and the lines that it has no room for."""
        section, example = self._section, self._section.example
        side = _example_side(example) if example else 0
        indent = side + _BESIDE_EXAMPLE if example else 0
        ems = (self._width - indent) / SMALL_FONT
        heading = lines_of([Paragraph(section.heading, is_bold=True)], self._width / HEADING_FONT)
        lines = lines_of(list(section.words), ems)
        count = sum(end <= tallest for end in accumulate(it.height * SMALL_FONT for it in lines))
        shown, rest = lines[:count], lines[count:]
        if example:
            note = Message("sheet.example", size=example.position.puzzle.size)
            shown += lines_of([Paragraph(note.text(self._sheet.language))], ems)
        if rest:
            note = Message("sheet.continued")
            shown += lines_of([Paragraph(note.text(self._sheet.language), is_bold=True)], ems)
        above = sum(line.height * HEADING_FONT for line in heading)

        def draw(y: float) -> str:
            drawn = _draw_lines(heading, HEADING_FONT, y)
            if example:
                frame = elements.frame_of([example])
                drawn += elements.grid(example, MARGIN, y + above + _HEAD_GAP, side, frame)
            return drawn + draw_lines(shown, MARGIN + indent, y + above, SMALL_FONT)[0]

        below = max(sum(line.height * SMALL_FONT for line in shown), side and side + _HEAD_GAP)
        return Strip(above + below, draw, _SECTION_GAP, with_next=True), rest

    def _draw_row(self, start: int, columns: int, place: Place, y: float) -> str:
        across = (self._width + GUTTER) / columns
        return "\n".join(
            self._draw_item(item, self._first + start + column, place, MARGIN + column * across, y)
            for column, item in enumerate(self._section.items[start : start + columns])
        )

    def _draw_item(self, item: Item, number: int, place: Place, left: float, y: float) -> str:
        language, x, side = self._sheet.language, left + place.x, place.side
        code = ""
        if item.code:
            quiet = QUIET_ZONE * place.module
            corner = (left + place.code_x - quiet, y + place.code_y - quiet, place.module)
            code = f'<path class="code" {elements.transform(*corner)} d="{item.code.path}"/>'
        elif self._sheet.codes:  # A smaller grid leaves room to say why there is no code.
            words = Message("job.qr_too_long").text(language)
            lines = lines_of([Paragraph(it) for it in wrap(words, side / SMALL_FONT)], side)
            side -= sum(line.height * SMALL_FONT for line in lines)
            code, _ = draw_lines(lines, x, y + CAPTION + side, SMALL_FONT)
        name, baseline = Message("sheet.number", number=number), y + CAPTION - CAPTION_FONT / 2
        caption = elements.text(name.text(language), x, baseline, CAPTION_FONT, BOLD)
        if item.label:
            caption += elements.text(item.label, x + side, baseline, CAPTION_FONT, AT_RIGHT)
        unsolved = item._replace(solution=None)
        return caption + elements.grid(unsolved, x, y + CAPTION, side, self._frame) + code


def check_fit(sheet: Sheet, sections: Sequence[Section], layouts: Sequence[SectionLayout]) -> None:
    """Refuse cells that are too small to write in, saying how many puzzles would fit."""
    for section, each in zip(sections, layouts, strict=True):
        if sheet.per_page and sheet.per_page not in each.fitting:
            shared = set.intersection(*(set(it.fitting) for it in layouts))
            most = max((it for it in shared if it < sheet.per_page), default=1)
            key = "sheet.crowded_codes" if sheet.codes else "sheet.crowded"
            raise PuzzleError(
                Message(key, per_page=sheet.per_page, most=most, name=section.heading)
            )


def _example_side(example: Item) -> float:
    cell = _EXAMPLE_CELLS.get(example.position.puzzle.size, _SMALLEST_CELL)
    return elements.frame_of([example]).cells * cell


def _draw_lines(lines: list[Line], size: float, y: float) -> str:
    return draw_lines(lines, MARGIN, y, size)[0]
