"""What the reader of each kind of workbook gives, and the limits that they share."""

from collections.abc import Iterator

from solver.formats.read.rows import Places, Row
from solver.messages import Message, PuzzleError

#: Its name, its places and its rows, which must be read before the next sheet is asked for.
Sheet = tuple[str, Places, Iterator[Row]]

MOST_ROWS = 1_048_576
MOST_COLUMNS = 1000
# Cells that a few bytes can declare: repeated rows, and formatting past the last column.
MOST_DECLARED_CELLS = 500_000


def too_large(sheet: str) -> PuzzleError:
    """Return the error for a sheet that is past a limit."""
    limits = {"rows": MOST_ROWS, "columns": MOST_COLUMNS, "cells": MOST_DECLARED_CELLS}
    return PuzzleError(Message("table.sheet_too_large", sheet=sheet, **limits))


def unsaved_formula(places: Places, row: int, column: int) -> Message:
    """Return the error for a formula with no saved value, so it isn't read as a blank."""
    return Message("table.formula", place=places.cell(row, column))
