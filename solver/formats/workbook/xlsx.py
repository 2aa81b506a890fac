"""The sheets of an .xlsx workbook."""

import io
import re
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import repeat
from typing import Any

import openpyxl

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

_FORMULA = re.compile(rb"[<:]f[ >/]")


def read_sheets(data: bytes) -> Iterator[Sheet]:
    """Yield each visible worksheet."""
    with ExitStack() as stack:
        archive = stack.enter_context(open_archive(data))
        names = archive.namelist()
        if "xl/workbook.bin" in names or not any(name.startswith("xl/") for name in names):
            raise PuzzleError(Message("table.not_workbook"))
        book = stack.enter_context(closing(_load(data, results=True)))
        # openpyxl gives either results or formulas, so a book with formulas is read twice.
        source = None
        if any(occurs(archive, name, _FORMULA) for name in names if "worksheets/" in name):
            source = stack.enter_context(closing(_load(data, results=False)))
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            places = Places(sheet.title if len(sheets) > 1 else None)
            yield sheet.title, places, _rows(sheet, source[sheet.title] if source else None, places)


def _load(data: bytes, *, results: bool) -> Any:
    stream = io.BytesIO(data)
    return openpyxl.load_workbook(stream, read_only=True, data_only=results, keep_links=False)


def _rows(sheet: Any, source: Any, places: Places) -> Iterator[Row]:
    ruled: dict[object, bool] = {}
    declared = 0
    formulas = _all_rows(source) if source else repeat(())
    for row, (cells, written) in enumerate(zip(_all_rows(sheet), formulas, strict=False)):
        if row >= MOST_ROWS:
            raise too_large(sheet.title)
        if not cells:
            continue
        if far := cells[MOST_COLUMNS:]:
            declared += len(far)
            if declared > MOST_DECLARED_CELLS or any(cell.value is not None for cell in far):
                raise too_large(sheet.title)
        values, mask = [], 0
        for column, cell in enumerate(cells[:MOST_COLUMNS]):
            value = cell.value
            is_formula = written and written[column].data_type == "f"
            if is_formula and value is None and cell.data_type != "str":
                value = unsaved_formula(places, row, column)
            values.append(value)
            mask |= _is_ruled(cell, ruled) << column
        yield Row(row, values, mask)


def _all_rows(sheet: Any) -> Any:
    sheet.reset_dimensions()  # The size that a file declares is often wrong.
    return sheet.iter_rows()


def _is_ruled(cell: Any, known: dict[object, bool]) -> bool:
    if not getattr(cell, "has_style", False):
        return False
    style = (cell.style_array.borderId, cell.style_array.fillId)
    if style not in known:
        sides = (cell.border.left, cell.border.right, cell.border.top, cell.border.bottom)
        known[style] = any(side and side.style for side in sides) or bool(cell.fill.fill_type)
    return known[style]
