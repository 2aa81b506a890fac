"""A table with one puzzle a row: in one cell, or across 81. Each gives a result or an error."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from solver.formats.read.block import order_of
from solver.formats.read.cells import FORMULA, code_of, count_repeats, quote, symbol_of
from solver.formats.read.exact import wrong_count
from solver.formats.read.lines import is_full
from solver.formats.read.roles import (
    PROGRESS,
    SOLUTION,
    extends,
    names_a_kind,
    role_of,
    with_remark,
)
from solver.formats.read.rows import Places, Row, letters, texts
from solver.formats.read.symbols import Symbols, strays, with_usual_marks
from solver.formats.read.whole import Found
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.position import Position

_PUZZLE_HEADING = re.compile(
    r"\s*(puzzles?|quiz(zes)?|questions?|grids?|boards?|givens|sudoku|题目|盘面|数独)\s*",
    re.IGNORECASE,
)
_KIND_HEADING = re.compile(r"\s*(type|variant|kind|rules?|类型|规则|变型)\s*", re.IGNORECASE)
_CELL_HEADING = re.compile(r"\s*r([1-9])c([1-9])\s*", re.IGNORECASE)
_MOST_COLUMNS_BEFORE = 20


def placed(reading: Reading, place: Message, text: str) -> Reading:
    """The reading with its place. One that failed names the place, and keeps its text."""
    reading.place = place
    if isinstance(reading.found, Message):
        reading.found, reading.text = Message("read.at", place=place, cause=reading.found), text
    return reading


def is_tabular(row: Row, found: Found) -> bool:
    """Whether a puzzle has a cell to itself beside other cells, and isn't part of a sentence."""
    cells, column = texts(row), min(found)
    is_alone = column >= 0 and not re.search(r"[^\W\d]{2}\s|\s[^\W\d]{2}", cells[column].strip())
    return is_alone and sum(bool(cell.strip()) for cell in cells) > 1


def names_puzzles(row: Row) -> bool:
    """Whether the row is a header with a column of puzzles."""
    cells = [cell for cell in texts(row) if cell.strip()]
    return any(map(_PUZZLE_HEADING.fullmatch, cells)) and not any(map(str.isdigit, cells))


def find_header(above: list[Row], row: Row, column: int) -> Row | None:
    """Of the rows above a list's first puzzle, its header. Titles have fewer cells."""
    width = sum(bool(cell.strip()) for cell in texts(row))
    fitting = [
        it
        for it in above
        if "".join(texts(it)[column : column + 1]).strip()
        and sum(bool(cell.strip()) for cell in texts(it)) >= min(width, 2)
    ]
    named = [it for it in fitting if names_puzzles(it)]
    worded = [it for it in fitting if width > 1 and not re.search(r"[0-9~a-p]", code_of(texts(it)))]
    widest = max(worded, key=lambda it: sum(map(bool, texts(it))), default=None)
    return named[0] if named else widest


def _find_across(header: Row | None, rows: Sequence[Row]) -> list[int]:
    """The 81 columns that hold each row's cells, or none if these rows aren't such a list."""
    headings = texts(header) if header else []
    named = {
        (m[1], m[2]): at
        for at, m in reversed([*enumerate(map(_CELL_HEADING.fullmatch, headings))])
        if m
    }
    if len(named) == 81:
        return [column for _, column in sorted(named.items())]
    starts = range(_MOST_COLUMNS_BEFORE)
    for start in starts:
        if len(headings) >= start + 81 and order_of(headings[start : start + 81]) == "up":
            return list(range(start, start + 81))

    def misfit(start: int) -> int:
        runs = [_run(row, range(start, start + 81)) for row in rows]
        short = sum(bool(row.ruled and len(row.cells) < start + 81) for row in rows)
        return short * 2 + sum(len(strays(run)) * 3 + count_repeats(run) for run in runs)

    # The boxes show where the cells start. Grids that stand side by side fit nowhere.
    best, *others = sorted((misfit(start), start) for start in starts)
    return (
        list(range(best[1], best[1] + 81))
        if best[0] < others[0][0] and best[0] <= 2 * len(rows)
        else []
    )


def _run(row: Row, columns: Sequence[int]) -> list[str]:
    return with_usual_marks(
        [symbol_of(row.cells[it]) if it < len(row.cells) else "" for it in columns]
    )


class PuzzleList:
    """`columns` are those that hold a puzzle each or, if `is_across`, one cell each."""

    def __init__(
        self, header: Row | None, columns: list[int], places: Places, *, is_across: bool = False
    ) -> None:
        self.header = texts(header) if header else []
        self.columns, self.is_across, self._places = columns, is_across, places
        #: How many fields a row has, where text writes them all out.
        self.width = len(self.header)
        self._roles = [role_of(heading) for heading in self.header]
        self._names: list[str] = []
        self._kinds = [at for at, it in enumerate(self.header) if _KIND_HEADING.fullmatch(it)]

    @classmethod
    def of_lines(cls, header: Row | None, found: Found, places: Places) -> "PuzzleList":
        """The list whose first readable row has these puzzles."""
        table = cls(header, [], places)
        named = [
            at for at, heading in enumerate(table.header) if _PUZZLE_HEADING.fullmatch(heading)
        ]
        own = [column for column in found if table.role(column) not in (SOLUTION, PROGRESS)]
        unsolved = [column for column in own if not is_full(found[column][0].found)]
        table.columns = [it for it in own if it in named] or unsolved or named[:1] or [*found][:1]
        return table

    @classmethod
    def of_cells(cls, header: Row | None, rows: list[Row], places: Places) -> "PuzzleList | None":
        """The list that starts with these rows, if each has a puzzle across 81 of its cells."""
        if not (columns := _find_across(header, rows)):
            return None
        table = cls(header, columns, places, is_across=True)
        [(usual, _)] = Counter(len(row.cells) for row in rows).most_common(1)
        table.width = max(usual if len(rows) > 2 or not header else table.width, max(columns) + 1)
        return table

    def has_row(self, row: Row) -> bool:
        """Whether a row without a puzzle is the list's. Only beside columns is prose a row."""
        cells = [cell for cell in texts(row) if cell.strip()]
        if len(cells) > 1 or len(self.header) > 1:
            return True
        return not role_of(cells[0]) if self.header else not re.search(r"[^\W\d]", cells[0])

    def role(self, column: int) -> str:
        """What a column's heading calls it."""
        return self._roles[column] if column < len(self._roles) else ""

    def read(self, row: Row, found: Found) -> Iterator[Reading]:
        """A reading for each column of puzzles, and for any other puzzle in the row."""
        cells = texts(row)
        others = [
            column
            for column, (reading, *_) in found.items()
            if column not in self.columns
            and self.role(column) not in (SOLUTION, PROGRESS)
            and isinstance(reading.found, Position)
            and not is_full(reading.found)
            and not any(reading.found == found[it][0].found for it in self.columns if it in found)
        ]
        # A row whose cells have slipped sideways has its puzzle in another column.
        own = [it for it in self.columns if it in found] if others else self.columns
        for column in sorted(own + others):
            text = cells[column].strip() if column < len(cells) else ""
            for reading in found.get(column) or [Reading(_why_not(text))]:
                for other in found:
                    if self.role(other) == PROGRESS:
                        _join_progress(reading, found[other][0])
                yield self._with_source(reading, row, column, text)

    def read_across(self, row: Row, symbols: Symbols) -> Reading:
        """The puzzle in a row's 81 cells."""
        cells, count = _run(row, self.columns), len(row.cells)
        has_marks = cells.count("0") + cells.count(".") > 9
        # In text, a row that lost a field has its later ones in the wrong columns.
        is_trimmed = not has_marks and count < self.width == 81 and str(row.cells[-1]).strip()
        found: Position | Message
        if self._places.is_text and count != self.width and not is_trimmed:
            found = Message("table.field_count", count=count, usual=self.width)
        elif ("" in cells and has_marks) or not any(cells):
            found = wrong_count(81 - cells.count(""))
        else:
            found = symbols.read(cells)
        return self._with_source(Reading(found), row, self.columns[0], ",".join(texts(row)))

    def _with_source(self, reading: Reading, row: Row, column: int, text: str) -> Reading:
        """The reading with its place and the row's other columns."""
        cells = texts(row)
        while len(self._names) < max(len(cells), len(self.header)):
            at = len(self._names)
            name = "".join(self.header[at : at + 1]).strip() or letters(at)
            self._names.append(f"{name} ({letters(at)})" if name in self._names else name)
        own = self.columns if self.is_across else (column, *self.columns)
        pairs = enumerate(zip_longest(cells, self.header, fillvalue=""))
        source = {
            self._names[at]: cell
            for at, (cell, heading) in pairs
            if (cell or heading) and at not in own
        }
        placed(reading, self._places.start(row.number, column), text).source = source or None
        for at in self._kinds:
            if isinstance(reading.found, Position) and at < len(cells) and names_a_kind(cells[at]):
                reading.found = with_remark(reading.found, cells[at])
        return reading


def _why_not(text: str) -> Message:
    if text == FORMULA:
        return Message("table.unsaved")
    return Message("table.not_a_puzzle", value=quote(text)) if text else Message("table.no_line")


def _join_progress(reading: Reading, progress: Reading) -> None:
    first, second = reading.found, progress.found
    if isinstance(first, Position) and isinstance(second, Position) and extends(second, first):
        reading.found = Position(first.puzzle, second.digits, second.notes)
