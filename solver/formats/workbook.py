"""One puzzle from an .xlsx workbook: nine rows and nine columns at A1."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import product
from typing import Any

import openpyxl
from openpyxl.utils import get_column_letter

from solver.formats.cells import digit_of, quote
from solver.messages import Message, PuzzleError
from solver.puzzle import Puzzle
from solver.rules import CLASSIC

LARGEST_UNPACKED_MEGABYTES = 20
_MOST_CELLS = 2_000_000

# The values that a sheet holds, by row and column from 1.
_Values = dict[tuple[int, int], object]


def read_workbook(data: bytes) -> Puzzle:
    """The puzzle on the only visible sheet that holds anything."""
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They concern styles and extensions, never values.
            sheets = _read_sheets(data)
    except PuzzleError:
        raise
    except Exception as error:  # A damaged file can fail anywhere in zipfile, XML or openpyxl.
        raise PuzzleError(Message("read.damaged_workbook")) from error
    if not sheets:
        raise PuzzleError(Message("read.empty_workbook"))
    if len(sheets) > 1:
        raise PuzzleError(Message("read.several_sheets", sheets=list(sheets)))
    [(title, values)] = sheets.items()
    return _read_grid(title, values)


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if not any(part.filename.startswith("xl/") for part in parts):
        raise PuzzleError(Message("read.unknown_file"))
    # zipfile never gives more of a part than its declared size.
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED_MEGABYTES * 1_000_000:
        raise PuzzleError(Message("read.workbook_too_large", limit=LARGEST_UNPACKED_MEGABYTES))


def _read_sheets(data: bytes) -> dict[str, _Values]:
    """Each visible sheet that isn't empty."""
    sheets = {}
    with closing(_open(data, results=True)) as book, closing(_open(data, results=False)) as source:
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible" and (values := _values(sheet, source[sheet.title])):
                sheets[sheet.title] = values
    return sheets


def _open(data: bytes, *, results: bool) -> Any:
    stream = io.BytesIO(data)
    return openpyxl.load_workbook(stream, read_only=True, data_only=results, keep_links=False)


def _values(sheet: Any, formula_sheet: Any) -> _Values:
    """What the sheet shows, up to the first value outside the grid."""
    values: _Values = {}
    for cell, source in zip(_cells(sheet), _cells(formula_sheet), strict=True):
        # A formula that no spreadsheet has worked out would otherwise pass for a blank.
        if source.data_type == "f" and cell.value is None and cell.data_type != "str":
            place = _place(sheet.title, cell.row, cell.column)
            raise PuzzleError(Message("read.formula", place=place))
        if cell.value is not None and str(cell.value).strip():
            values[cell.row, cell.column] = cell.value
            if max(cell.row, cell.column) > CLASSIC.size:
                break
    return values


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # The size that a file declares is often wrong.
    visited = 0
    for row in sheet.iter_rows():
        visited += len(row) + 1
        if visited > _MOST_CELLS:
            raise PuzzleError(Message("read.sheet_too_large", sheet=sheet.title))
        yield from row


def _read_grid(title: str, values: _Values) -> Puzzle:
    givens = bytearray(CLASSIC.cell_count)
    for (row, column), value in values.items():
        digit = digit_of(value)
        is_outside = max(row, column) > CLASSIC.size
        if digit is None or is_outside:
            key = "read.outside_grid" if is_outside else "read.sheet_value"
            raise PuzzleError(Message(key, place=_place(title, row, column), value=quote(value)))
        givens[(row - 1) * CLASSIC.size + column - 1] = digit
    if gap := _find_stray_gap(bytes(givens)):
        raise PuzzleError(Message("read.shifted", sheet=title, gap=gap))
    return Puzzle(bytes(givens))


def _find_stray_gap(givens: bytes) -> list[Message]:
    """The empty row, column or both that have pushed givens into the wrong boxes.

    A grid that ends in blanks still fits A1:I9 after such a push, so only its clashes give it
    away. One mistyped given can't be taken for that: inside its box it makes just two cells clash.
    """
    if len(CLASSIC.clashes(givens)) <= 2:
        return []
    size = CLASSIC.size
    rows = [None, *(n for n in range(size) if not any(givens[n * size : (n + 1) * size]))]
    columns = [None, *(n for n in range(size) if not any(givens[n::size]))]
    for row, column in product(rows, columns):
        moved = [givens[r * size + c] for r in _moved_last(row) for c in _moved_last(column)]
        if not CLASSIC.clashes(bytes(moved)):
            gap = [] if row is None else [Message("read.sheet_row", row=row + 1)]
            if column is not None:
                gap.append(Message("read.sheet_column", column=get_column_letter(column + 1)))
            return gap
    return []


def _moved_last(index: int | None) -> list[int]:
    return sorted(range(CLASSIC.size), key=lambda other: other == index)


def _place(title: str, row: int, column: int) -> Message:
    return Message("read.sheet_cell", sheet=title, cell=f"{get_column_letter(column)}{row}")
