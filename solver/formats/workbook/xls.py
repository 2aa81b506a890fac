"""The sheets of an Excel 97–2003 workbook."""

import io
from collections.abc import Iterator
from typing import Any

import xlrd

from solver.formats.read.rows import Places, Row
from solver.formats.workbook.sheets import Sheet
from solver.messages import Message, PuzzleError


def read_sheets(data: bytes) -> Iterator[Sheet]:
    """Yield each visible worksheet. The format itself stops at 65,536 rows and 256 columns."""
    # An .xlsx with a password is wrapped in the same container, which names its parts in UTF-16.
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise PuzzleError(Message("table.encrypted"))
    try:
        book = xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            raise PuzzleError(Message("table.encrypted")) from error
        if "Can't find workbook" in str(error):
            raise PuzzleError(Message("table.not_workbook")) from error
        raise
    with book:
        ruled = [_is_ruled(style) for style in book.xf_list]
        for index in range(book.nsheets):
            sheet = book.sheet_by_index(index)
            if not sheet.visibility:
                places = Places(sheet.name if book.nsheets > 1 else None)
                yield sheet.name, places, _rows(sheet, ruled)
            book.unload_sheet(index)


def _is_ruled(style: Any) -> bool:
    sides = ("left", "right", "top", "bottom")
    has_border = any(getattr(style.border, f"{side}_line_style") for side in sides)
    return has_border or bool(style.background.fill_pattern)


def _rows(sheet: Any, ruled: list[bool]) -> Iterator[Row]:
    for row in range(sheet.nrows):
        if cells := sheet.row(row):
            mask = sum(ruled[cell.xf_index] << column for column, cell in enumerate(cells))
            yield Row(row, [_value(cell) for cell in cells], mask)


def _value(cell: Any) -> object:
    """Convert a cell, so that dates, truth values and errors don't pass for digits."""
    if cell.ctype == xlrd.XL_CELL_DATE:
        return xlrd.xldate_as_datetime(cell.value, 0).date()
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[cell.value]
    return cell.value
