"""How messages name a part of a table. Rows and columns count from 0."""

from dataclasses import dataclass
from string import ascii_uppercase

from solver.messages import Message


@dataclass(frozen=True, slots=True)
class Places:
    """Lines of text when `first_line` is given, and otherwise a worksheet's cells."""

    sheet: str | None = None
    first_line: int | None = None

    def start(self, row: int, column: int) -> Message:
        """Where a puzzle starts. In text, the line is enough."""
        if self.first_line is None:
            return self.cell(row, column)
        return Message("table.line", line=self.first_line + row)

    def cell(self, row: int, column: int) -> Message:
        """One cell."""
        if self.first_line is not None:
            line = self.first_line + max(row, 0)
            return Message("table.field", line=line, field=max(column, 0) + 1)
        name = f"{_letters(column)}{row + 1}"
        if self.sheet is None:
            return Message("table.cell", cell=name)
        return Message("table.sheet_cell", sheet=self.sheet, cell=name)


def _letters(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]
