"""Find the puzzles in a table's rows: grids, or a list with one puzzle a row.

A row that holds a whole puzzle is read at once. The others wait in a block until the grids among
them are found. What is left over is a title, or a list's bad row.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from solver.formats.read.block import Block
from solver.formats.read.cells import FORMULA, NOTES, quote_cell, text_of
from solver.formats.read.exact_grids import wrong_count
from solver.formats.read.grid_finder import Band, GridFinder
from solver.formats.read.headers import find_header, names_puzzles
from solver.formats.read.lists import PuzzleList, is_tabular, set_place
from solver.formats.read.loose_rows import loose_row
from solver.formats.read.puzzle_lines import SHORTEST, clean_line, is_full
from solver.formats.read.row_puzzles import (
    Found,
    labelled_small_lines,
    lines_in_row,
    small_lines_in_row,
)
from solver.formats.read.rows import Places, Row, texts
from solver.formats.read.symbols import Symbols
from solver.formats.read.titles import Find, Titles, names_a_kind, with_remark
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle

#: Nothing can interrupt the finder until it finds something, so it gives up after this many cells.
LONGEST_GAP = 100_000

_BLOCK_ROWS = 1000
# A grid this near the end of a block waits, until all its surroundings are known.
_MARGIN = 150
_KEPT_ABOVE = 30
_NARROWEST_ACROSS, _ACROSS_SAMPLE = 60, 20
# Too long for a date, and so among lines it was meant as one.
_CUT_LINE = re.compile(r"(?=.*[1-9])[0-9.]{11,}")
#: What follows "#" in a cell whose formula has failed.
SHEET_ERRORS = r"N/A|NAME\?|(?:VALUE|REF|NULL|NUM|DIV/0)!"
# What a spreadsheet or a program writes for a missing value. Any other word may be a title.
_MISSING_VALUE = re.compile(rf"n/a|<na>|nan|none|null|#(?:{SHEET_ERRORS})", re.IGNORECASE)
_NUMBERED = re.compile(r"\s*([0-9]{1,9})[.:)]?\s+\S")


def find(
    rows: Iterable[Row],
    places: Places,
    symbols: Symbols,
    title: str = "",
    *,
    has_lines: bool = False,
) -> Iterator[Find]:
    """Yield each puzzle in a table, with the role from its title, for `attach_solutions`.

    `has_lines` says that puzzles of one line each came before these rows.
    """
    finder = _Finder(places, symbols, title, has_lines)
    try:
        for row in rows:
            yield from finder.add(row if places.is_text else _from_sheet(row))
    except PuzzleError:  # A limit costs nothing that came before it.
        yield from finder.finish()
        raise
    yield from finder.finish()


def _from_sheet(row: Row) -> Row:
    """Convert a sheet's row to text. One cell may hold a whole row of a grid."""
    cells = [FORMULA if isinstance(cell, Message) else text_of(cell) for cell in row.cells]
    filled = [cell for cell in cells if cell.strip()]
    is_alone = len(filled) == 1 and len(filled[0]) > 3 and not NOTES.fullmatch(filled[0])
    if is_alone and (loose := loose_row(row.number, filled[0])):
        return loose
    return row._replace(cells=cells)


def _numbering(row: Row) -> int | None:
    """Return the number that starts a line, less the line's own number."""
    numbered = _NUMBERED.match(texts(row)[0])
    return int(numbered[1]) - row.number if numbered else None


class _Finder:
    def __init__(self, places: Places, symbols: Symbols, title: str, has_lines: bool) -> None:
        self._places, self._symbols = places, symbols
        self._block = Block(places)
        self._grids = GridFinder(self._block, symbols)
        self._titles = Titles(title)
        self._list: PuzzleList | None = None
        #: The rows since the last puzzle that belong to none.
        self._above: list[Row] = []
        #: The block's first row that is still to be read, and the table's first that is free.
        self._next = self._floor = 0
        self._gap = 0
        self._has_lines = has_lines
        self._numbering: int | None = None

    def add(self, row: Row) -> Iterable[Find]:
        """Take a row, and yield the puzzles that it completes."""
        cells, block = row.cells, self._block
        if self._list and self._list.is_across:
            found = lines_in_row(row, self._symbols) if len(cells) == 1 else {}
            rest = self._take_lines(row, found) if found else self._take_leftover(row)
            return chain(self._read_all(), rest)
        is_bare = len(cells) == 1 and not (block.rows or self._above or self._list)
        if is_bare and (givens := clean_line(str(cells[0]))):  # The usual case, kept short.
            self._has_lines, place = True, self._places.start(row.number, 0)
            return [self._titled(Reading(Position(Puzzle(givens)), place))]
        is_symbols = isinstance(cells, str) and len(cells) < SHORTEST
        if not is_symbols and (found := lines_in_row(row, self._symbols)):
            return self._line_row(row, found)
        if found := labelled_small_lines(row, self._symbols):
            return self._line_row(row, found)
        self._gap += len(cells) + 1
        if block.rows and row.number - block.rows[-1].number > _MARGIN:
            return self._after_gap(row)
        block.add(row)
        if self._gap > LONGEST_GAP or len(block.rows) >= _BLOCK_ROWS:
            return self._read_most(row)
        return ()

    def finish(self) -> Iterator[Find]:
        """Yield what is still held. Under a header, rows are errors even if none had a puzzle."""
        yield from self._read_all()
        if headers := [it for it in self._above if names_puzzles(it) and len(texts(it)) > 1]:
            yield from self._begin(PuzzleList.of_lines(headers[0], {}, self._places), headers[0])

    def _after_gap(self, row: Row) -> Iterator[Find]:
        yield from self._read_all()
        self._block.add(row)

    def _read_most(self, last: Row) -> Iterator[Find]:
        block = self._block
        yield from self._read(max(len(block.rows) - _MARGIN, len(block.rows) * 4 // 5))
        done = max(self._next - _KEPT_ABOVE, 0)
        block.drop(done)
        self._next -= done
        if self._gap > LONGEST_GAP:
            place = self._places.start(last.number, 0)
            raise PuzzleError(Message("table.long_gap", place=place, limit=LONGEST_GAP))

    def _read_all(self, *, is_list: bool = False) -> Iterator[Find]:
        if rows := self._block.rows:
            yield from self._read(len(rows), is_list=is_list)
            self._next, self._floor = 0, rows[-1].number + 1
            self._block.drop(len(rows))

    def _read(self, stop: int, *, is_list: bool = False) -> Iterator[Find]:
        """Read the grids and the other rows that start above the block's row `stop`."""
        block = self._block
        while (at := self._next) < stop:
            row = block.rows[at]
            if not self._list and len(row.cells) >= _NARROWEST_ACROSS and block.firm(at, 9):
                yield from self._begin_across(block.rows[at : at + _ACROSS_SAMPLE])
            band = Band([], at)
            if (row.cells or row.ruled) and not (self._list and self._list.is_across):
                band = self._grids.band(at, self._floor - block.rows[0].number)
            # In a list, rows that make only a faulty grid are each a bad row.
            is_faulty = any(isinstance(grid.found, Message) for grid, _ in band.grids)
            if band.grids and not (is_faulty and (self._list or is_list)):
                above, self._above, self._list = self._above, [], None
                for grid, columns in band.grids:
                    self._titles.take(above, columns)
                    yield self._titled(grid)
                self._next, self._floor = band.end, block.row(band.end).number
            else:
                self._next += 1
                yield from self._take_leftover(row) if row.cells else ()

    def _begin_across(self, rows: list[Row]) -> Iterator[Find]:
        wide = [row for row in rows if len(row.cells) >= _NARROWEST_ACROSS]
        header = next((it for it in self._above[::-1] if len(it.cells) >= 81), None)
        if table := PuzzleList.of_cells(header, wide, self._places):
            yield from self._begin(table, header)

    def _line_row(self, row: Row, found: Found) -> Iterator[Find]:
        self._has_lines = True  # The rows that are waiting above it may be lines cut short.
        if not self._list and (numbering := _numbering(row)) is not None:
            self._numbering = numbering
        if self._block.rows:
            yield from self._read_all(is_list=is_tabular(row, found))
        self._floor = row.number + 1
        yield from self._take_lines(row, found)

    def _take_lines(self, row: Row, found: Found) -> Iterator[Find]:
        self._has_lines, column = True, min(found)
        if not self._list and column >= 0:
            header = find_header(self._above, row, column) if self._above else None
            if header or is_tabular(row, found):
                table = PuzzleList.of_lines(header, found, self._places, len(texts(row)))
                yield from self._begin(table, header)
        above, self._above = self._above, []
        self._titles.take(above)
        if self._list and column >= 0 and not self._list.is_across:
            for reading in self._list.read(row, found):
                yield self._titled(reading, is_listed=True)
            return
        readings = [reading for each in found.values() for reading in each]
        # Beside a puzzle, a full grid is its solution.
        readings = [it for it in readings if not is_full(it.found)] or [
            *{it.found.puzzle: it for it in readings if isinstance(it.found, Position)}.values()
        ]
        text = " ".join(texts(row)).strip()
        words = re.split(r"[0-9.]{9,}", text)
        self._titles.take([Row(row.number, words[:1])])
        remark = words[-1].strip(" \t#/,;") if len(words) > 1 and names_a_kind(words[-1]) else ""
        place = self._places.start(row.number, max(column, 0))
        for reading in readings:
            if remark and isinstance(reading.found, Position):
                reading.found = with_remark(reading.found, remark)
            yield self._titled(set_place(reading, place, text))

    def _begin(self, table: PuzzleList, header: Row | None) -> Iterator[Find]:
        """Start a list. The rows between its header and its first puzzle are its bad rows."""
        rows, self._above, self._list = self._above, [], table
        for row in rows:
            if row.number < header.number if header else sum(map(bool, texts(row))) < 2:
                self._titles.take([row])
            elif row is not header:
                yield from self._take_leftover(row)
            elif names_puzzles(row):
                self._titles.expect_puzzles()

    def _take_leftover(self, row: Row) -> Iterator[Find]:
        """Handle a row that is no part of a grid, and holds no long line."""
        table = self._list
        if not "".join(texts(row)).strip() or (table and texts(row) == table.header):
            return
        if table and table.is_across:
            yield self._titled(table.read_across(row, self._symbols), is_listed=True)
        elif found := small_lines_in_row(row, self._symbols, table.columns if table else None):
            yield from self._take_lines(row, found)
        elif table and table.ends_at(row):
            self._list = None
            self._above.append(row)
        elif table and table.has_row(row):
            yield from (self._titled(it, is_listed=True) for it in table.read(row, {}))
        elif fault := self._broken_line_fault(row, text := " ".join(texts(row)).strip()):
            yield self._titled(set_place(Reading(fault), self._places.start(row.number, 0), text))
        else:
            self._above.append(row)

    def _broken_line_fault(self, row: Row, text: str) -> Message | None:
        """Return the error for a row that was meant as a puzzle like its neighbours, or None."""
        if self._has_lines and _CUT_LINE.fullmatch(text):
            return wrong_count(len(text))
        is_numbered = self._numbering is not None and _numbering(row) == self._numbering
        if is_numbered or (self._has_lines and _MISSING_VALUE.fullmatch(text)):
            return Message("table.not_a_puzzle", value=quote_cell(text))
        return None

    def _titled(self, reading: Reading, *, is_listed: bool = False) -> Find:
        self._gap, reading.sheet = 0, self._places.sheet
        return self._titles.apply(reading, is_listed=is_listed)
