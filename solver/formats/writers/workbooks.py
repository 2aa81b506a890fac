"""Workbooks, by openpyxl's write-only mode: ruled grids to print, or a table of results."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain, islice, repeat
from typing import Any, TypeVar
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.pagebreak import Break
from openpyxl.writer.excel import ExcelWriter

from solver.formats.workbook.sheets import MOST_ROWS
from solver.formats.writers.borders import SIDES, find_walls
from solver.formats.writers.columns import OURS, tabulate
from solver.formats.writers.record import Record, Result, label, titled
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.render.digit_colours import Ink, inked_digits
from solver.rules.digits import digits_in

# Excel limits the page breaks on a sheet, and a classic puzzle may need two.
PUZZLES_PER_SHEET = 500

_MOST_BREAKS, _MOST_COLUMNS, _LONGEST_CELL = 1026, 16_384, 32_767
_ROWS_PER_PAGE, _COLUMNS_PER_PAGE = 22, 15  # At these sizes, on A4 and on Letter.
_CELL_POINTS, _TITLE_POINTS = 33, 24
_CELL_WIDTH = 6.29  # In digits of the default font: 44 pixels, which is 33 points.
_FONTS: dict[str | Ink, Font] = {
    "words": Font("Arial", 10),
    "heading": Font("Arial", 11, b=True),
    "line": Font("Courier New", 10),
    Ink.GIVEN: Font("Arial", 18, b=True, color=f"FF{Ink.GIVEN.value}"),
    Ink.ENTRY: Font("Arial", 18, i=True, color=f"FF{Ink.ENTRY.value}"),
    Ink.SOLUTION: Font("Arial", 16, color=f"FF{Ink.SOLUTION.value}"),
    Ink.NOTE: Font("Arial", 7, color=f"FF{Ink.NOTE.value}"),
}
_HEAVY, _THIN = Side("medium", "FF000000"), Side("thin", "FF808080")
_RESULT_COLUMNS = (("line", 97), ("words", 20), ("line", 97), ("words", 24), ("words", 70))
_RATED_COLUMNS = (("number", 10), ("words", 12))
_OTHER_COLUMN = ("words", 20)
# Excel reads _x0041_ as "A", unless the first underscore is itself spelt that way.
_ESCAPE_START = re.compile("_(?=x[0-9A-Fa-f]{4}_)")

_Item = TypeVar("_Item")


def write_grids(records: Iterable[Record], language: str) -> Iterator[bytes]:
    """Write a workbook of grids: each puzzle's givens, with its progress and solution below."""
    runs = _split_runs(titled(records, language), PUZZLES_PER_SHEET)
    return _write_book(label("sudoku", language), runs, partial(_fill_grids, language))


def write_results(results: Iterable[Result], language: str, rated: bool) -> Iterator[bytes]:
    """Write a workbook with a row for each result, on as many sheets as Excel needs."""
    rows = tabulate(results, language, rated)
    while not (headings := next(rows)):
        yield b""
    if len(headings) > _MOST_COLUMNS:
        raise PuzzleError(Message("write.too_wide", limit=_MOST_COLUMNS))
    fill = partial(_fill_results, headings, rated)
    yield from _write_book(label("results", language), _split_runs(rows, MOST_ROWS - 1), fill)


def _split_runs(items: Iterator[_Item], length: int) -> Iterator[Iterator[_Item]]:
    """Split items into lazy runs, each to be used up before the next. Yield at least one."""
    yield islice(items, length)
    for first in items:
        yield chain([first], islice(items, length - 1))


def _write_book(
    name: str, runs: Iterable[_Item], fill: Callable[[Any, _Item], Iterator[bytes]]
) -> Iterator[bytes]:
    book: Any = Workbook(write_only=True)
    try:
        for number, run in enumerate(runs, 1):
            sheet = book.create_sheet(f"{name} {number}" if number > 1 else name)
            sheet.page_margins = PageMargins(0.5, 0.5, 0.5, 0.5, 0.3, 0.3)
            try:
                yield from fill(sheet, run)
            finally:
                sheet.close()
    except BaseException:
        # Each sheet waits in a temporary file, which a cancelled worker would keep in memory.
        for sheet in book.worksheets:
            sheet._writer.cleanup()
        raise
    data = io.BytesIO()
    # Packing can't be cancelled, so it takes the quickest level.
    ExcelWriter(book, ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1)).save()
    yield data.getvalue()


def _styled_cell(sheet: Any, font: str | Ink, wall: int = 0) -> Any:
    """Create a styled cell. Styling is slow, so callers reuse it for many values."""
    cell = WriteOnlyCell(sheet)
    cell.font = _FONTS.get(font, _FONTS["words"])
    if isinstance(font, Ink):
        left, right, top, bottom = (_HEAVY if wall & side else _THIN for side in SIDES)
        cell.border = Border(left, right, top, bottom)
        cell.alignment = Alignment("center", "center", wrap_text=True)
    elif font != "number":
        cell.number_format = "@"  # It stays text even after it is edited.
    return cell


def _filled(cell: Any, value: str | float | None) -> Any:
    if not isinstance(value, str):
        cell.value = value
        return cell
    text = _ESCAPE_START.sub("_x005F_", value)
    if len(text) > _LONGEST_CELL:  # openpyxl would cut it short.
        raise PuzzleError(Message("write.long_cell", limit=_LONGEST_CELL))
    cell.value, cell.data_type = text, "s"  # Never a formula or an error, whatever it looks like.
    return cell


def _fill_grids(language: str, sheet: Any, run: Iterable[tuple[str, Record]]) -> Iterator[bytes]:
    styled = cache(partial(_styled_cell, sheet))
    sheet.sheet_view.showGridLines = False
    sheet.print_options.horizontalCentered = True
    columns = sheet.column_dimensions["A"]
    columns.min, columns.max, columns.width = 1, 26, _CELL_WIDTH
    top, on_page, widest = 1, 0, 0
    for title, record in run:
        grids = list(_grids(title, record, language))
        for index, (heading, position, solution) in enumerate(grids):
            size = position.puzzle.rules.size
            widest, height = max(widest, size), size + 2
            # A puzzle's grids share a page if they can.
            if on_page and on_page + height * (1 if index else len(grids)) > _ROWS_PER_PAGE:
                if len(sheet.row_breaks) < _MOST_BREAKS:
                    sheet.row_breaks.brk.append(Break(top - 1))
                on_page = 0
            sheet.row_dimensions[top].height = _TITLE_POINTS
            sheet.append([_filled(styled("heading"), heading)])
            cells = _grid_cells(position, solution, styled)
            for row in range(top + 1, top + 1 + size):
                sheet.row_dimensions[row].height = _CELL_POINTS
                sheet.append(cell for cell in islice(cells, size))
            sheet.append([])
            top += height
            on_page += height
        yield b""
    if widest > _COLUMNS_PER_PAGE:
        sheet.page_setup.scale = 100 * _COLUMNS_PER_PAGE // widest


def _grids(
    title: str, record: Record, language: str
) -> Iterator[tuple[str, Position, Grid | None]]:
    """Yield a record's titled grids. The givens get their own, so readers needn't compare fonts."""
    if record.position:
        bare = Position(record.position.puzzle)
        yield title or label("puzzle", language), bare, None
        if record.position.has_progress:
            yield label("progress", language), record.position, None
        if record.solution:
            yield label("solution", language), bare, record.solution


def _grid_cells(position: Position, solution: Grid | None, styled: Any) -> Iterator[Any]:
    digits, walls = inked_digits(position, solution), find_walls(position.puzzle.rules)
    for (digit, ink), notes, wall in zip(digits, position.notes, walls, strict=True):
        if notes:
            yield _filled(styled(Ink.NOTE, wall), f"[{' '.join(map(str, digits_in(notes)))}]")
        else:
            yield _filled(styled(ink, wall), digit or None)


def _fill_results(
    headings: list[str], rated: bool, sheet: Any, rows: Iterable[list[str]]
) -> Iterator[bytes]:
    columns = chain(_RESULT_COLUMNS, _RATED_COLUMNS if rated else (), repeat(_OTHER_COLUMN))
    cells = []
    for number, (font, width) in enumerate(islice(columns, len(headings)), 1):
        cells.append(_styled_cell(sheet, font))
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width, column.number_format = width, cells[-1].number_format
    sheet.freeze_panes = "A2"
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.append([_filled(_styled_cell(sheet, "heading"), text) for text in headings])
    height = 1
    for row in rows:
        values: list[str | float] = list(row)
        if rated and (rating := row[len(OURS)]):  # As a number, it can be sorted and filtered.
            values[len(OURS)] = float(rating)
        pairs = zip(cells, values, strict=True)
        sheet.append([None if value == "" else _filled(cell, value) for cell, value in pairs])
        height += 1
        yield b""
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(headings))}{height}"
