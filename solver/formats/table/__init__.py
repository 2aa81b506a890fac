"""The puzzles in a table of cells: CSV, a pasted range, Markdown, HTML or a worksheet."""

from collections.abc import Iterable, Iterator, Sequence

from solver.formats.reading import Reading
from solver.formats.sizes.symbols import Symbols
from solver.formats.table.across import find_first_columns, find_order, read_across, reorder
from solver.formats.table.block import SIZE, Row, is_empty, sort_cells, value_of
from solver.formats.table.companions import join_companions
from solver.formats.table.grids import find_grids
from solver.formats.table.labels import role_of
from solver.formats.table.lines import Columns, find_lines
from solver.formats.table.places import Places
from solver.formats.table.sieve import Sieve
from solver.messages import Message, PuzzleError
from solver.model.position import Position

__all__ = ["read_rows", "read_sheet", "read_table"]

# Grids are sought in blocks of rows, so that memory doesn't grow with the table.
_BLOCK_ROWS = 300
# A grid this near the end of a block waits for the next, where all its surroundings are known.
_OVERLAP = 4 * SIZE
# Nothing can interrupt the search until it finds something, so it gives up after this many cells.
LONGEST_GAP = 100_000


def read_table(
    rows: Iterable[Sequence[object]],
    *,
    sheet: str | None = None,
    first_line: int | None = None,
    symbols: Symbols | None = None,
) -> Iterator[Reading]:
    """Every puzzle, in order. Places are lines from `first_line` if given, or else cells."""
    return read_sheet(enumerate(rows), Places(sheet, first_line), symbols or Symbols())


def read_sheet(rows: Iterable[Row], places: Places, symbols: Symbols) -> Iterator[Reading]:
    """The same for rows that come with their index, so that empty ones can be left out."""
    sieve = Sieve[Sequence[object]](lambda cells: cells, places, symbols)
    return sieve.read(rows, lambda rest: read_rows(rest, places, symbols))


def read_rows(rows: Iterable[Row], places: Places, symbols: Symbols) -> Iterator[Reading]:
    """The lines of any size and the 9×9 grids, in rows that have been through a `Sieve`."""
    rest = iter(rows)
    columns = Columns(places)
    for row in rest:
        lines = find_lines(*row, places, symbols)
        if not lines:
            stretch = _Stretch(places, columns, symbols)
            yield from join_companions(stretch.read(row, rest))
            if stretch.end is None:
                return
            row = stretch.end
            lines = find_lines(*row, places, symbols)
        for column, found in columns.read(row[0], lines):
            yield Reading(found, places.start(row[0], column), places.sheet)


class _Stretch:
    """The rows up to the next that holds a line, which is left in `end`."""

    def __init__(self, places: Places, columns: Columns, symbols: Symbols) -> None:
        self._symbols = symbols
        self.end: Row | None = None
        self._places = places
        self._columns = columns
        self._rows: list[Row] = []
        self._first_row = 0
        self._gap = 0
        self._has_grids = False
        self._across: list[int] = []
        self._order: tuple[int, list[int]] | None = None

    def read(self, first: Row, rest: Iterator[Row]) -> Iterator[tuple[Reading, str | None]]:
        self._rows.append(first)
        for row in rest:
            if find_lines(*row, self._places, self._symbols):
                self.end = row
                break
            if row[0] - self._rows[0][0] >= _BLOCK_ROWS:
                yield from self._read_block(row[0] - _OVERLAP)
                if self._gap > LONGEST_GAP:
                    place = self._places.start(row[0], 0)
                    raise PuzzleError(Message("table.long_gap", place=place, limit=LONGEST_GAP))
            self._rows.append(row)
        yield from self._read_block(self._rows[-1][0] + 1, is_last=True)

    def _read_block(
        self, stop: int, *, is_last: bool = False
    ) -> Iterator[tuple[Reading, str | None]]:
        """Read what starts above row `stop`, and forget the rows that are done with."""
        places, rows = self._places, self._rows
        self._gap += sum(not is_empty(value_of(cell)) for _, cells in rows for cell in cells)
        if not self._has_grids and not self._across:
            self._order = find_order(rows)
        if self._order:
            rows = [reorder(row, *self._order) for row in rows]
        if not self._has_grids:
            self._across = self._across or find_first_columns(rows)
        if self._across:
            self._rows = []
            for row in rows:
                if found := read_across(row, self._across, places):
                    yield self._reading(found, row[0], self._across[0]), "puzzle"
            return
        block = sort_cells(rows, is_text=places.first_line is not None)
        done = 0
        for find in find_grids(block, places, self._first_row, stop):
            window = find.window
            if window.rows[0] >= max(stop, done):
                break
            self._has_grids = True
            done = window.rows[-1] + 1
            roles = (role_of(block.texts.get(spot)) for spot in window.above())
            yield self._reading(find.found, *window.spots[0]), next(filter(None, roles), None)
        self._first_row = max(done, stop - SIZE, self._first_row)
        self._rows = [row for row in rows if row[0] >= self._first_row]
        if not self._has_grids and (self.end or self._columns.has_lines):
            others = rows if is_last else rows[: len(rows) - len(self._rows)]
            for index, column, fault in self._columns.read_others(others):
                yield self._reading(fault, index, column), None

    def _reading(self, found: Position | Message, row: int, column: int) -> Reading:
        self._gap = 0
        return Reading(found, self._places.start(max(row, 0), column), self._places.sheet)
