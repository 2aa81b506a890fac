"""A table with one puzzle a row: in one cell, or across 81. Each gives a result or an error."""

import re
from collections import Counter
from collections.abc import Iterator

from solver.formats.read.cells import FORMULA, quote_cell
from solver.formats.read.exact_grids import wrong_count
from solver.formats.read.headers import (
    PUZZLE_HEADING,
    find_across,
    names_puzzles,
    names_rules,
    our_columns,
    rule_in,
    symbols_across,
)
from solver.formats.read.puzzle_lines import is_full
from solver.formats.read.row_puzzles import Found
from solver.formats.read.rows import Places, Row, letters, texts
from solver.formats.read.symbols import Symbols
from solver.formats.read.titles import (
    PROGRESS,
    SOLUTION,
    extends,
    names_a_kind,
    role_of,
    with_remark,
)
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.details import LONGEST_TEXT
from solver.model.position import Position

_SENTENCE = re.compile(r"[^\W\d].*[\s\uff1a]")


def set_place(reading: Reading, place: Message, text: str) -> Reading:
    """Set the reading's place, and return it. A failed one names the place and keeps its text."""
    reading.place = place
    if isinstance(reading.found, Message):
        reading.found, reading.text = Message("read.at", place=place, cause=reading.found), text
    return reading


def is_tabular(row: Row, found: Found) -> bool:
    """Tell whether a puzzle has a cell to itself beside others, and isn't in a sentence."""
    cells, column = texts(row), min(found)
    filled = sum(bool(cell.strip()) for cell in cells)
    if filled < 2 or column < 0:
        return False
    if filled == len(found) and sum(not is_full(it[0].found) for it in found.values()) != 1:
        return False  # Only puzzles, and not one with its solution.
    return not re.search(r"[^\W\d]{2}\s|\s[^\W\d]{2}", cells[column].strip())


class PuzzleList:
    """A list's layout. `columns` hold a puzzle each or, if `is_across`, one cell each."""

    def __init__(
        self, header: Row | None, columns: list[int], places: Places, *, is_across: bool = False
    ) -> None:
        self.header = texts(header) if header else []
        self.columns, self.is_across, self._places = columns, is_across, places
        #: How many fields a row has, where text writes them all out.
        self.width = len(self.header)
        self._roles = [role_of(heading) for heading in self.header]
        self._ours = our_columns(self.header)
        self._names: list[str] = []
        self._taken: set[str] = set()
        self._kinds = [at for at, it in enumerate(self.header) if names_rules(it)]
        self._last = header or Row(0, ())

    @classmethod
    def of_lines(
        cls, header: Row | None, found: Found, places: Places, width: int = 0
    ) -> "PuzzleList":
        """Start a list whose first readable row has these puzzles, among `width` cells."""
        table = cls(header, [], places)
        named = [at for at, heading in enumerate(table.header) if PUZZLE_HEADING.fullmatch(heading)]
        own = [column for column in found if table.role(column) not in (SOLUTION, PROGRESS)]
        unsolved = [column for column in own if not is_full(found[column][0].found)]
        if table._ours or (named and width > table.width and places.is_text):
            unsolved = []  # They are the text of a bad row, or have slipped sideways.
        table.columns = sorted({*own} & {*named}) or unsolved or named[:1] or [*found][:1]
        table._kinds = sorted({*table._kinds} - {*table.columns})
        return table

    @classmethod
    def of_cells(cls, header: Row | None, rows: list[Row], places: Places) -> "PuzzleList | None":
        """Start a list if each of these rows has a puzzle across 81 cells, or else return None."""
        if not (columns := find_across(header, rows)):
            return None
        table = cls(header, columns, places, is_across=True)
        [(usual, _)] = Counter(len(row.cells) for row in rows).most_common(1)
        table.width = max(usual if len(rows) > 2 or not header else table.width, max(columns) + 1)
        return table

    def has_row(self, row: Row) -> bool:
        """Check whether a row without a puzzle belongs to the list. Prose does only in a table."""
        cells = [cell for cell in texts(row) if cell.strip()]
        if self._is_apart(row) and self._is_footer(texts(row)):
            return False
        if len(cells) > 1 or len(self.header) > 1:
            return True
        return not role_of(cells[0]) if self.header else not re.search(r"[^\W\d]", cells[0])

    def ends_at(self, row: Row) -> bool:
        """Tell whether the row is the header of another list."""
        cells = texts(row)
        if not names_puzzles(row) or sum(map(bool, cells)) < 2 or re.search(r"\d", "".join(cells)):
            return False
        own = [cells[at] for at in self.columns if at < len(cells)]
        return self._is_apart(row) or any(map(PUZZLE_HEADING.fullmatch, own))

    def _is_apart(self, row: Row) -> bool:
        return row.number > self._last.number + 1

    def _is_footer(self, cells: list[str]) -> bool:
        """Detect a sentence by the space after each comma, unless the rows have those too."""
        own, usual = (all(it[:1] == " " for it in row[1:]) for row in (cells, texts(self._last)))
        is_plain = self._places.is_text or re.search("[:\uff1a]", cells[0])
        return bool(own and not usual and is_plain and _SENTENCE.match("".join(cells)))

    def role(self, column: int) -> str:
        """Return the role that a column's heading gives it, or ""."""
        return self._roles[column] if column < len(self._roles) else ""

    def read(self, row: Row, found: Found) -> Iterator[Reading]:
        """Yield a reading for each column of puzzles, and for any other puzzle in the row."""
        cells, own = texts(row), self.columns
        if rest := found.keys() - {*own, *self._ours.values(), *self._kinds}:
            own = self._columns_to_read(found, rest)
        source, remark = self._other_columns(row, own)
        progress = [found[at][0] for at in found if self.role(at) == PROGRESS]
        for column in own:
            text = cells[column].strip() if column < len(cells) else ""
            readings = found.get(column) or [Reading(_cell_fault(text))]
            if not text and (kept := self._ours.get("text", len(cells))) < len(cells):
                text = cells[kept].strip()
                again = found.get(kept) or [Reading(_cell_fault(text))]
                readings = [it for it in again if isinstance(it.found, Message)][:1] or readings
            for reading in readings:
                for other in progress:
                    _join_progress(reading, other)
                set_place(reading, self._places.start(row.number, column), text)
                yield _with_source(reading, source, remark)

    def _columns_to_read(self, found: Found, columns: set[int]) -> list[int]:
        """List the columns to read, with those of `columns` that hold further puzzles."""
        own = [at for at in self.columns if at in found]
        known = {it.puzzle for at in own if isinstance(it := found[at][0].found, Position)}
        others = [
            at
            for at in columns
            if self.role(at) not in (SOLUTION, PROGRESS)
            and isinstance(it := found[at][0].found, Position)
            and not (is_full(it) or it.puzzle in known)
        ]
        # A row whose cells have slipped sideways has its puzzle in another column.
        return sorted(own + others) if others else self.columns

    def read_across(self, row: Row, symbols: Symbols) -> Reading:
        """Read the puzzle in a row's 81 cells."""
        cells, count = symbols_across(row, self.columns), len(row.cells)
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
        place = self._places.start(row.number, self.columns[0])
        reading = set_place(Reading(found), place, ",".join(texts(row)))
        return _with_source(reading, *self._other_columns(row, self.columns))

    def _other_columns(self, row: Row, own: list[int]) -> tuple[dict[str, str], str]:
        """Return a row's other columns, and whatever they say that may be a rule."""
        self._last, cells, header = row, texts(row), self.header
        cells += [""] * (len(header) - len(cells))
        for at in range(len(self._names), len(cells)):
            name = "".join(header[at : at + 1]).strip() or letters(at)
            if PUZZLE_HEADING.fullmatch(name) and at in self.columns and letters(at) not in header:
                name = letters(at)  # Only what has slipped there is kept, and that is no puzzle.
            self._names.append(f"{name} ({letters(at)})" if name in self._taken else name)
            self._taken.add(name)
        skipped = {*own, *self._ours.values()}
        source = {
            self._names[at]: cell.removesuffix("\t")
            for at, cell in enumerate(cells)
            if at not in skipped and (cell or (at < len(header) and header[at]))
        }
        if not header:
            return source, "; ".join(filter(names_a_kind, source.values()))
        rules = [rule_in(header[at].strip(), cells[at].strip()) for at in self._kinds]
        return source, "; ".join(filter(None, rules))


def _with_source(reading: Reading, source: dict[str, str], remark: str) -> Reading:
    reading.source = source or None
    if remark and isinstance(reading.found, Position):
        reading.found = with_remark(reading.found, remark[:LONGEST_TEXT])
    return reading


def _cell_fault(text: str) -> Message:
    if text == FORMULA:
        return Message("table.unsaved")
    return (
        Message("table.not_a_puzzle", value=quote_cell(text)) if text else Message("table.no_line")
    )


def _join_progress(reading: Reading, progress: Reading) -> None:
    first, second = reading.found, progress.found
    if isinstance(first, Position) and isinstance(second, Position) and extends(second, first):
        reading.found = Position(first.puzzle, second.digits, second.notes)
