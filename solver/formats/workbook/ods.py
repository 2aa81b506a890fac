"""The sheets of an OpenDocument spreadsheet.

No library fits: odfpy and odfdo hold the whole document in memory, and odfdo, stream-read-ods and
python-calamine need compiled extensions, which the site doesn't ship.
"""

import re
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from solver.formats.read.rows import Places, Row
from solver.formats.workbook.archive import occurs, open_archive
from solver.formats.workbook.sheets import (
    MOST_COLUMNS,
    MOST_DECLARED_CELLS,
    MOST_ROWS,
    Sheet,
    too_large,
    unsaved_formula,
)
from solver.messages import Message, PuzzleError

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_SHEET_END = re.compile(rb"</\w{1,9}:table>")
_DEEPEST = 100
# Formatting that repeats further than this covers whole rows or columns, and outlines no grid.
_LONGEST_RULED_RUN = 100

Events = Iterator[tuple[str, Element]]


def read_sheets(data: bytes) -> Iterator[Sheet]:
    """Yield each visible sheet."""
    with open_archive(data) as archive:
        if b"encryption-data" in archive.read("META-INF/manifest.xml"):
            raise PuzzleError(Message("table.encrypted"))
        ruled: set[str | None] = set()
        hidden: set[str | None] = set()
        has_several = occurs(archive, "content.xml", _SHEET_END, times=2)
        events = _events(archive)
        for event, element in events:
            if event == "end" and element.tag == _STYLE + "style":
                settings = [(k.rpartition("}")[2], v) for e in element for k, v in e.items()]
                if any(_is_ruling(*setting) for setting in settings):
                    ruled.add(element.get(_STYLE + "name"))
                if ("display", "false") in settings:
                    hidden.add(element.get(_STYLE + "name"))
            is_sheet = event == "start" and element.tag == _TABLE + "table"
            if is_sheet and element.get(_TABLE + "style-name", "") not in hidden:
                name = element.get(_TABLE + "name", "")
                places = Places(name if has_several else None)
                yield name, places, _rows(events, ruled, places, name)


def _is_ruling(name: str, value: str) -> bool:
    return name.startswith(("border", "background-color")) and value not in ("none", "transparent")


def _events(archive: zipfile.ZipFile) -> Events:
    """Yield the start and end of each element. Finished rows are dropped, to save memory."""
    parents: list[Element] = []
    with archive.open("content.xml") as content:
        for event, element in iterparse(content, ("start", "end")):
            if event == "start":
                parents.append(element)
                if len(parents) > _DEEPEST:
                    raise PuzzleError(Message("table.damaged"))
            else:
                parents.pop()
                if element.tag == _TABLE + "table-row":
                    parents[-1].remove(element)
            yield event, element


def _rows(events: Events, ruled: set[str | None], places: Places, name: str) -> Iterator[Row]:
    column_styles: list[str | None] = []
    row = declared = 0
    for event, element in events:
        if event == "start":
            continue
        if element.tag == _TABLE + "table":
            return
        if element.tag == _TABLE + "table-column":
            count = min(_repeats(element, "columns"), MOST_COLUMNS - len(column_styles))
            column_styles += [element.get(_TABLE + "default-cell-style-name")] * count
        elif element.tag == _TABLE + "table-row":
            count = _repeats(element, "rows")
            cells, mask, width = _cells(element, row, column_styles, ruled, places)
            if width or (cells and count <= _LONGEST_RULED_RUN):
                declared += (count - 1) * len(cells)
                if (
                    declared > MOST_DECLARED_CELLS
                    or row + count > MOST_ROWS
                    or width > MOST_COLUMNS
                ):
                    raise too_large(name)
                yield from (Row(index, cells, mask) for index in range(row, row + count))
            row += count


def _cells(
    element: Element,
    row: int,
    column_styles: list[str | None],
    ruled: set[str | None],
    places: Places,
) -> tuple[list[object], int, int]:
    """Return a row's values, its mask of ruled cells, and the column after its last value."""
    cells: list[object] = []
    column = mask = width = 0
    for cell in element:
        count = _repeats(cell, "columns")
        value = _value(cell)
        if value is None and cell.get(_TABLE + "formula") and not len(cell):
            value = unsaved_formula(places, row, column)
        if value is not None:
            width = column + count
        if value is not None or count <= _LONGEST_RULED_RUN:
            for index in range(column, min(column + count, MOST_COLUMNS)):
                default = column_styles[index] if index < len(column_styles) else None
                is_ruled = cell.get(_TABLE + "style-name", default) in ruled
                if is_ruled or value is not None:
                    cells += [None] * (index - len(cells))
                    cells.append(value)
                    mask |= is_ruled << index
        column += count
    return cells, mask, width


def _repeats(element: Element, lines: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{lines}-repeated", 1)))


def _value(cell: Element) -> object:
    if cell.get(_OFFICE + "value-type") == "float":
        return float(cell.attrib[_OFFICE + "value"])
    # Only the cell's own paragraphs: a comment on it has paragraphs too.
    text = "\n".join("".join(line.itertext()) for line in cell.findall(_TEXT + "p"))
    return text or cell.get(_OFFICE + "string-value")
