"""The puzzles on the visible sheets of an .xlsx, .xls or .ods workbook."""

import warnings
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import TypeVar

from solver.formats.read.finder import find
from solver.formats.read.rows import Row
from solver.formats.read.symbols import Symbols
from solver.formats.read.titles import attach_solutions
from solver.formats.reading import Reading
from solver.formats.workbook.sheets import Sheet
from solver.messages import Message, PuzzleError

_Item = TypeVar("_Item")

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    """Tell whether the data starts as a workbook does."""
    return data.startswith((_ZIP, _COMPOUND_FILE))


def library_for(data: bytes) -> str:
    """Name the library that the worker must load to read the workbook."""
    if data.startswith(_COMPOUND_FILE):
        return "xlrd"
    is_open_document = b"META-INF/manifest.xml" in data and b"[Content_Types].xml" not in data
    return "defusedxml" if is_open_document else "openpyxl"


def read_workbook(data: bytes, symbols: str | None = None) -> Iterator[Reading]:
    """Yield every puzzle, sheet by sheet. A limit or damage is raised after those before it."""
    custom = Symbols(symbols)
    faults: list[PuzzleError] = []
    formulas: list[Message] = []

    def watched(rows: Iterator[Row]) -> Iterator[Row]:
        for row in _until_fault(rows, faults):
            if not formulas:
                formulas.extend(cell for cell in row.cells if isinstance(cell, Message))
            yield row

    is_empty = True
    last: list[Reading] = []
    with closing(_open(data)) as sheets:
        finds = (
            found
            for name, places, rows in _until_fault(sheets, faults)
            for found in find(watched(rows), places, custom, title=name)
        )
        for reading in custom.noted(attach_solutions(finds)):
            is_empty = False
            if faults:
                last.append(reading)
            else:
                yield reading
    if faults:
        # The last grid's rows may only be unread, where they were assumed to be empty.
        yield from last[:-1] if last and last[-1].assumed else last
        raise faults[0]
    if is_empty:
        raise PuzzleError(formulas[0] if formulas else Message("table.no_puzzle"))


def _open(data: bytes) -> Generator[Sheet]:
    library = library_for(data)
    if library == "xlrd":
        from solver.formats.workbook.xls import read_sheets
    elif library == "defusedxml":
        from solver.formats.workbook.ods import read_sheets
    else:
        from solver.formats.workbook.xlsx import read_sheets
    yield from read_sheets(data)


def _until_fault(items: Iterator[_Item], faults: list[PuzzleError]) -> Iterator[_Item]:
    """End a library's output at its first failure, so that the finder gives what it still holds."""
    while not faults:
        try:
            with warnings.catch_warnings(action="ignore"):  # They concern styles, not values.
                item = next(items)
        except StopIteration:
            return
        except ImportError:
            raise
        except PuzzleError as error:
            faults.append(error)
        except Exception:  # noqa: BLE001  (A damaged file can fail anywhere in a library.)
            faults.append(PuzzleError(Message("table.damaged")))
        else:
            yield item
