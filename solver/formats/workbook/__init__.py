"""The puzzles on the visible sheets of an .xlsx, .xls or .ods workbook."""

import warnings
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import TypeVar

from solver.formats.reading import Reading
from solver.formats.sizes.symbols import Symbols
from solver.formats.table import read_sheet
from solver.formats.table.block import Row, value_of
from solver.formats.table.companions import REMEMBERED, solves_any
from solver.formats.table.places import Places
from solver.formats.workbook.sheets import Sheet
from solver.messages import Message, PuzzleError
from solver.model.position import Position

__all__ = ["is_workbook", "libraries_for", "read_workbook"]

Item = TypeVar("Item")

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_ROWS_AT_ONCE = 100


def is_workbook(data: bytes) -> bool:
    """Whether the data starts as a workbook does."""
    return data.startswith((_ZIP, _COMPOUND_FILE))


def libraries_for(data: bytes) -> list[str]:
    """The worker's archives that reading the data needs."""
    if data.startswith(_ZIP):
        return ["defusedxml" if _is_open_document(data) else "openpyxl"]
    return ["xlrd"] if data.startswith(_COMPOUND_FILE) else []


def read_workbook(data: bytes, symbols: str | None = None) -> Iterator[Reading]:
    """Every puzzle, sheet by sheet. A sheet of solutions to earlier puzzles gives nothing."""
    earlier: list[bytes] = []
    formulas: list[Message] = []
    is_empty = True
    custom = Symbols(symbols)
    with closing(_open(data)) as sheets:
        for places, rows in _guarded(sheets, 1):
            puzzles: list[bytes] = []
            for reading in _read_sheet(places, rows, formulas, custom):
                if isinstance(reading.found, Position):
                    givens = reading.found.puzzle.givens
                    if solves_any(givens, earlier):
                        continue
                    if len(earlier) + len(puzzles) < REMEMBERED:
                        puzzles.append(givens)
                is_empty = False
                yield reading
            earlier += puzzles
    if is_empty:
        raise PuzzleError(formulas[0] if formulas else Message("table.no_puzzle"))


def _read_sheet(
    places: Places, rows: Iterator[Row], formulas: list[Message], symbols: Symbols
) -> Iterator[Reading]:
    def watched() -> Iterator[Row]:
        for row in _guarded(rows, _ROWS_AT_ONCE):
            if not formulas:
                formulas.extend(v for v in map(value_of, row[1]) if isinstance(v, Message))
            yield row

    return symbols.noted(read_sheet(watched(), places, symbols))


def _is_open_document(data: bytes) -> bool:
    return b"META-INF/manifest.xml" in data and b"[Content_Types].xml" not in data


def _open(data: bytes) -> Generator[Sheet]:
    if data.startswith(_COMPOUND_FILE):
        from solver.formats.workbook.xls import read_sheets
    elif _is_open_document(data):
        from solver.formats.workbook.ods import read_sheets
    else:
        from solver.formats.workbook.xlsx import read_sheets
    yield from read_sheets(data)


def _guarded(items: Iterable[Item], at_once: int) -> Iterator[Item]:
    """A library's output, without its warnings, and with its failures as `PuzzleError`."""
    rest = iter(items)
    while True:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # They concern styles and extensions, not values.
                batch = list(islice(rest, at_once))
        except (PuzzleError, ImportError):
            raise
        except Exception as error:  # A damaged file can fail anywhere in zipfile, XML or a library.
            raise PuzzleError(Message("table.damaged")) from error
        if not batch:
            return
        yield from batch
