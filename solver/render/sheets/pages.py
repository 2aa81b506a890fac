"""The pages, each one SVG in which a unit is a millimetre. They need no script or style."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate
from string import ascii_uppercase

from solver.messages import Message
from solver.render.captions import Paragraph, draw_lines, lines_of
from solver.render.sheets.answer_key import key_strips
from solver.render.sheets.content import Section, Sheet
from solver.render.sheets.elements import (
    AT_RIGHT,
    BOLD,
    CAPTION_FONT,
    HEADING_FONT,
    SMALL_FONT,
    TITLE_FONT,
    rule,
    text,
)
from solver.render.sheets.page_layout import MARGIN, PAPERS, Strip, paginate
from solver.render.sheets.sections import SectionLayout, check_fit
from solver.render.svg import FONT

_CORNER_WIDTH, _NUMBER_WIDTH = 40.0, 14.0  # for the version and the page's number; for the latter
_BELOW_TITLE, _NAME_LINE, _LABEL_WIDTH = 2.0, 11.0, 11.5
#: The name line's fields, each with its share of the width.
_FIELDS = {"name": 0.33, "class": 0.22, "time": 0.2, "score": 0.25}
# The grids shrink by as much as this if it saves a page.
_SCALES = (1, 0.95, 0.9, 0.85, 0.8)
# A page exactly as tall as the paper can spill onto a blank one when the browser rounds.
_SLACK = 2

_Page = list[tuple[float, Strip]]


def draw_pages(sheet: Sheet, versions: Sequence[Sequence[Section]]) -> Iterator[str]:
    """Yield each version's pages, and then those of the key."""
    names = [
        Message("sheet.version", name=letter).text(sheet.language) if len(versions) > 1 else ""
        for letter in ascii_uppercase[: len(versions)]
    ]
    heading, top = _title(sheet, sheet.title)
    first_top = top + (_NAME_LINE if sheet.name_line else 0)
    bottom = PAPERS[sheet.paper][1] - MARGIN
    layouts = [_measure(sheet, sections, bottom - first_top) for sections in versions]
    check_fit(
        sheet, [it for each in versions for it in each], [it for each in layouts for it in each]
    )
    for name, sections in zip(names, layouts, strict=True):
        choices = ([strip for it in sections for strip in it.strips(scale)] for scale in _SCALES)
        pages = min((paginate(strips, first_top, top, bottom) for strips in choices), key=len)
        for index, page in enumerate(pages):
            head = heading + (_name_line(sheet, top) if sheet.name_line and not index else "")
            yield _page(sheet, sheet.title, head + _corner(sheet, name, index, len(pages)), page)
    if sheet.answers:
        title = Message("sheet.answers", title=sheet.title).text(sheet.language)
        heading, top = _title(sheet, title)
        strips = [
            strip
            for name, each in zip(names, versions, strict=True)
            for strip in key_strips(sheet, [item for it in each for item in it.items], name)
        ]
        pages = paginate(strips, top, top, bottom)
        for index, page in enumerate(pages):
            yield _page(sheet, title, heading + _corner(sheet, "", index, len(pages)), page)


def _measure(sheet: Sheet, sections: Sequence[Section], height: float) -> list[SectionLayout]:
    firsts = accumulate((len(section.items) for section in sections), initial=1)
    return [
        SectionLayout(sheet, it, first, height) for it, first in zip(sections, firsts, strict=False)
    ]


def _title(sheet: Sheet, title: str) -> tuple[str, float]:
    """Draw the title, and return its elements and the y below it."""
    ems = (PAPERS[sheet.paper][0] - 2 * MARGIN - _CORNER_WIDTH) / TITLE_FONT
    lines = lines_of([Paragraph(title, is_bold=True)], ems)
    heading, y = draw_lines(lines, MARGIN, MARGIN, TITLE_FONT)
    return heading, y + _BELOW_TITLE


def _corner(sheet: Sheet, version: str, index: int, count: int) -> str:
    x, y, corner = PAPERS[sheet.paper][0] - MARGIN, MARGIN + TITLE_FONT, ""
    if count > 1:
        corner = text(f"{index + 1} / {count}", x, y, SMALL_FONT, AT_RIGHT)
        x -= _NUMBER_WIDTH
    return corner + (text(version, x, y, HEADING_FONT, f"{BOLD} {AT_RIGHT}") if version else "")


def _name_line(sheet: Sheet, top: float) -> str:
    right, x, y, parts = PAPERS[sheet.paper][0] - MARGIN, MARGIN, top + _NAME_LINE / 2, []
    for field, share in _FIELDS.items():
        width, after = share * (right - MARGIN), CAPTION_FONT
        parts.append(text(Message(f"sheet.field_{field}").text(sheet.language), x, y, CAPTION_FONT))
        if field == "score":
            total = f"/ {sheet.points}" if sheet.points else ""
            after = len(total) * CAPTION_FONT / 2
            parts += [text(total, right, y, CAPTION_FONT, AT_RIGHT)] if total else []
        parts.append(rule(x + _LABEL_WIDTH, y + 0.8, width - _LABEL_WIDTH - after))
        x += width
    return "".join(parts)


def _page(sheet: Sheet, title: str, head: str, page: _Page) -> str:
    width, height = PAPERS[sheet.paper]
    body = "\n".join([head, *(strip.draw(y) for y, strip in page)])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height - _SLACK:g}"'
        f' role="img" aria-label="{escape(title)}" lang="{sheet.language}" font-family="{FONT}"'
        f' text-rendering="geometricPrecision">\n{body}\n</svg>\n'
    )
