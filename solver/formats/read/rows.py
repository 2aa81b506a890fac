"""What a container gives the finder: rows of cells, and names for their places."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from solver.messages import Message


class Row(NamedTuple):
    """A cell is text, a number, None, or a `Message` that says why it has no value."""

    #: From 0. Empty rows may be left out.
    number: int
    cells: Sequence[object]
    #: A bit for each cell, from the first, that has a border or a fill, or is written out in text.
    ruled: int = 0
    #: The line of text, if the cells were made of its symbols and not divided by a separator.
    line: str = ""


def written_row(number: int, cells: Sequence[object], line: str = "") -> Row:
    """Make a row from text. Each of its cells is written out, and so counts as ruled."""
    return Row(number, cells, (1 << len(cells)) - 1, line)


def texts(row: Row) -> list[str]:
    """Return a row's cells as they were written, or its whole line if it has no separators."""
    return [row.line] if row.line else list(map(str, row.cells))


@dataclass(slots=True)
class Places:
    """Names lines if the rows come from text, and otherwise a worksheet's cells."""

    sheet: str | None = None
    is_text: bool = False
    has_tabs: bool = False
    #: Set once a quoted field has taken several lines, after which rows and lines differ.
    counts_rows: bool = False

    def start(self, row: int, column: int) -> Message:
        """Name the place where a puzzle starts. In text, the line is enough."""
        if not self.is_text:
            return self.cell(row, column)
        return Message("table.row" if self.counts_rows else "table.line", line=row + 1)

    def cell(self, row: int, column: int) -> Message:
        """Name the place of one cell."""
        if self.is_text:
            return Message("table.field", line=self.start(row, column), field=column + 1)
        name = f"{letters(column)}{row + 1}"
        if self.sheet is None:
            return Message("table.cell", cell=name)
        return Message("table.sheet_cell", sheet=self.sheet, cell=name)


def letters(column: int) -> str:
    """Return a spreadsheet's name for a column that is counted from 0."""
    before, last = divmod(column, len(ascii_uppercase))
    return (letters(before - 1) if before else "") + ascii_uppercase[last]
