"""The places where a grid could lie. A *window* is a choice of rows and columns for it."""

from collections.abc import Callable, Iterator
from functools import cached_property, reduce
from itertools import islice, pairwise
from operator import or_

from solver.formats.read.block import Block, order_of
from solver.formats.read.cells import BLANKS, NUMBERS, WORD, count_repeats, symbol_of
from solver.formats.read.symbols import strays, with_usual_marks
from solver.messages import Message
from solver.rules.geometry import box_shape

Lines = tuple[int, ...]
Test = Callable[[int], object]

_WIDEST_GAP = 3
#: Without ruling, a grid may have so many empty rows at its edges, and so many columns.
_MOST_EMPTY = 2
#: Rows without a gap. Their end may lie beyond the block.
_TOO_MANY_TO_COUNT = 100


class Window:
    """A possible place for a grid: its cells, and the evidence from layout alone."""

    def __init__(self, block: Block, rows: Lines, columns: Lines) -> None:
        self.block, self.rows, self.columns = block, rows, columns
        self.size = size = len(rows)
        self.start = block.start(rows[0], columns[0])
        self.spots = [(row, column) for row in rows for column in columns]
        self.cells = cells = with_usual_marks([symbol_of(block.text(*it)) for it in self.spots])
        self.strays = strays(cells)
        self.filled = len(cells) - cells.count("")
        marks = cells.count(".") + max(cells.count("0"), cells.count("X"))
        #: Whether its blanks are written, so that none of its cells may be empty.
        self.is_dense = marks > max(size + 2, cells.count(""))
        self._span = reduce(or_, [1 << column for column in columns])
        self.is_ruled = all(block.row(row).ruled & self._span == self._span for row in rows)
        self._skipped = [row for row in range(rows[0], rows[-1]) if row not in rows]
        #: Whether it passes over rows in a regular way: after each box, or after each row.
        self.has_gaps = (
            tuple(row - rows[0] for row in rows) in _patterns(size, box_shape(size)[0])[1:]
        )
        #: The other rows that it passes over, unless they are only empty lines in a text.
        self.dropped = [
            row
            for row in self._skipped
            if not self.has_gaps and (block.row(row).ruled or not self.is_ruled)
        ]

    @cached_property
    def repeats(self) -> int:
        """How often a digit comes again in a row, a column or a box."""
        return count_repeats(self.cells)

    @cached_property
    def labels(self) -> tuple[str, str]:
        """The order of the labels left of its rows, and of those above its columns."""
        block, top = self.block, self.rows[0]
        above = top - 1 if any(block.row(top - 1).cells) else top - 2
        header = [block.text(above, column) for column in self.columns]
        if block.row(top).line:  # Here a header has no corner, so it doesn't line up.
            header = list(map(str, block.row(above).cells))[-self.size :]
        if block.firm(above - 1, self.size).bit_count() == self.size:
            header = []  # It is the last row of another grid.
        return order_of([block.text(it, self.columns[0] - 1) for it in self.rows]), order_of(header)

    @cached_property
    def empty_edges(self) -> dict[str, int]:
        """How many lines at each side are empty, unless labels say that they belong to it."""
        size, cells = self.size, self.cells
        firm = [self.block.firm(row, size) for row in self.rows]
        rows = [not firm[n] and not any(cells[n * size : (n + 1) * size]) for n in range(size)]
        columns = [not any(cells[n::size]) for n in range(size)]
        return {
            f"{side}_{axis}": count
            for axis, flags, order in zip(
                ("row", "column"), (rows, columns), self.labels, strict=True
            )
            for side, ordered in (("first", flags), ("last", flags[::-1]))
            if order != "up" and (count := [*ordered, False].index(False))
        }

    @property
    def is_framed(self) -> bool:
        """Whether its cells reach all four edges, and no other digit touches its far sides."""
        block, size, right = self.block, self.size, self.columns[-1] + 1
        below = block.firm(self.rows[-1] + 1, size) & self._span
        touched = below or any(block.firm(row, size) >> right & 1 for row in self.rows)
        return not (self.empty_edges or self.dropped or (touched and "" in self.cells))

    @property
    def fills_ruling(self) -> bool:
        """Whether no ruled cell touches it."""
        row, span = self.block.row, self._span
        outside = (row(self.rows[0] - 1).ruled | row(self.rows[-1] + 1).ruled) & span
        return not (outside or row(self.rows[0]).ruled & (span << 1 | span >> 1) & ~span)

    @property
    def has_spare_ruling(self) -> bool:
        """Whether an empty row beside it is ruled too, so that one within it may be a stray."""
        beside = map(self.block.row, (self.rows[0] - 1, self.rows[-1] + 1))
        return any(row.ruled & self._span and not any(row.cells) for row in beside)

    @property
    def has_labels_inside(self) -> bool:
        """Whether its first row or column counts up, as labels do, and clashes with the rest."""
        edges = (self.cells[: self.size], self.cells[:: self.size])
        skip = self.size > 6  # Above the row labels, the corner is empty.
        return any(order_of(edge[skip:]) for edge in edges) and self.repeats > 0

    def meaning(self) -> Message:
        """Describe it, such as "a 9×9 grid from cell A1 to cell I9, with an empty last row"."""
        parts = [Message(f"table.{side}", count=count) for side, count in self.empty_edges.items()]
        if numbers := [self.block.row(row).number + 1 for row in self._skipped]:
            parts.append(Message("table.skipped", count=len(numbers), rows=numbers))
        first, last = self.block.cell(*self.spots[0]), self.block.cell(*self.spots[-1])
        span = Message("table.span", size=self.size, first=first, last=last)
        return Message("table.span_with", span=span, parts=parts) if parts else span

    def could_be_a_grid(self) -> bool:
        """Check that it is grid-shaped, not mostly empty, and not part of something larger."""
        block, size, cells, edges = self.block, self.size, self.cells, self.empty_edges
        empty_rows = sum(not any(cells[n * size : (n + 1) * size]) for n in range(size))
        if any(block.row(row).line for row in self.rows) and not self.is_ruled:
            return False
        if self.has_gaps and len({*map(block.is_border, self._skipped)}) > 1:
            return False  # Its bands come from two grids.
        if any(block.code(row).strip() == WORD and row > self.rows[1] for row in self.rows[:-1]):
            return False  # A title divides it.
        if (self.is_dense and (edges or empty_rows)) or len(self.strays) > size:
            return False
        most = _MOST_EMPTY if size >= 9 else 1
        at_edges = [sum(n for side, n in edges.items() if it in side) for it in ("row", "column")]
        if not self.is_ruled and (
            max(at_edges) > most or empty_rows > most + 1 or self.filled < size
        ):
            return False
        if size > 9 and edges and not self.is_ruled:  # Only its digits can show its size.
            is_large = any(NUMBERS.get(cell, 10) > 9 for cell in {*cells} - {*BLANKS})
            return is_large and not any(block.is_header(row, 9) for row in self.rows[:3])
        if size < 9:  # Small tables of other numbers are common.
            givens = sum(cell not in BLANKS for cell in cells)
            slips = 0 if edges and not self.is_ruled else 3
            near = "".join(map(block.code, range(self.rows[0], self.rows[-1] + 3)))
            if "" in cells and sum(str(size) < code <= "9" for code in near) > len(self.strays):
                return False  # It is a corner of a larger grid.
            return (
                self.repeats <= slips
                and len(self.strays) <= 1
                and (self.is_ruled or givens >= size // 2)
            )
        return True


def row_choices(block: Block, first: int, floor: int, size: int) -> Iterator[Lines]:
    """Yield the possible rows of a grid that starts at `floor` or later.

    `first` is its first firm row.
    """

    def is_firm(row: int) -> int:
        return block.firm(row, size)

    def is_empty(row: int) -> bool:
        return not block.code(row).strip()

    if first > floor and is_firm(first - 1) and block.is_header(first - 1):
        first -= 1  # A few givens that happen to count up.
    near = [is_firm(row) for row in range(first, first + 2 * size)]
    is_ruled = block.row(first).ruled.bit_count() == size or (
        size == 9 and block.row(first).ruled >> 8
    )
    # A quick count spares most sizes any further work.
    if not is_ruled and (max(near).bit_length() < size - _MOST_EMPTY or near.count(0) > size * 1.5):
        return
    choices = list(_choices(first, floor, size, box_shape(size)[0], is_empty))
    choices = [it for it in choices if it.index(first) <= _MOST_EMPTY or block.row(it[0]).ruled]
    for start in sorted({rows[0] for rows in choices}):
        reach = range(start, start + _WIDEST_GAP * size)
        # Text may have empty lines anywhere. A sheet may have one stray empty row.
        others = [tuple(row for row in reach if block.row(row).ruled)[:size]]
        gaps = filter(is_empty, range(first + 1, start + size))
        others += [tuple(row for row in reach if row != gap)[:size] for gap in gaps]
        choices += [
            it for it in others if len(it) == size and first in it and _ends_clearly(block, it)
        ]
    for rows in dict.fromkeys(choices):
        if all(is_empty(row) or row in rows for row in range(first, rows[-1])):
            yield rows


def windows_in(block: Block, rows: Lines, left: int) -> Iterator[Window]:
    """Yield the windows in these rows, from the column `left` on, that omit no firm cell."""
    size, every = len(rows), firm_columns(block, rows)
    firm = every >> left << left
    first = (firm & -firm).bit_length() - 1

    def is_firm(column: int) -> int:
        return every >> column & 1

    for columns in _choices(first, left, size, box_shape(size)[1], lambda it: not is_firm(it)):
        flags = [*map(is_firm, columns)]
        empty = flags.index(1) + flags[::-1].index(1)
        is_written = block.row(rows[0]).ruled >> columns[-1] & 1 or block.is_header(rows[0] - 1)
        if (empty > _MOST_EMPTY and not is_written) or _leaves_a_stub(columns, is_firm, False):
            continue
        window = Window(block, rows, columns)
        if not _has_more_lines(window, is_firm) and window.could_be_a_grid():
            yield window


def _has_more_lines(window: Window, is_firm_column: Test) -> bool:
    block, size, after = window.block, window.size, window.rows[-1] + 1
    is_full = window.is_dense or "" not in window.cells

    def is_firm_row(row: int) -> bool:
        # Below a grid that is written out, a short row is a title or a remark.
        least = (size - 2 if block.row(row).line else size // 2) * is_full
        return block.firm(row, size).bit_count() > least

    if _leaves_a_stub(window.columns, is_firm_column, is_full):
        return True
    if is_full and all(map(is_firm_row, range(after, after + _TOO_MANY_TO_COUNT))):
        return window.repeats > 0
    following = (row for row in range(after, after + 2 * size) if not block.is_border(row))
    if window.has_gaps and all(map(is_firm_row, islice(following, size))):
        return False
    reach = range(after, after + _TOO_MANY_TO_COUNT)
    written = next((row - after for row in reach if not block.row(row).ruled), 0)
    if block.places.is_text and written and not written % size and not window.repeats:
        return False  # Whole grids follow, though some of their rows may be empty.
    return _leaves_a_stub(window.rows, is_firm_row, is_full)


def firm_columns(block: Block, rows: Lines) -> int:
    """Return a mask of the columns with a firm cell in these rows, except index columns."""
    firm = reduce(or_, [block.firm(row, max(len(rows), 9)) for row in rows])
    for column in range(firm.bit_length()):
        is_edge = firm >> column & 1 and (firm << 1 >> column & 0b101) != 0b101
        if is_edge and order_of([block.text(row, column) for row in rows]):
            firm ^= 1 << column
    return firm


def _leaves_a_stub(lines: Lines, is_firm: Test, is_full: bool) -> bool:
    """Tell whether firm lines follow without a gap, and are too few to be more grids."""
    size, after, run = len(lines), lines[-1] + 1, 0
    while is_firm(after + run) and (is_full or run < size):
        run += 1
    if is_full or not run:
        return run % size != 0
    following = sum(bool(is_firm(line)) for line in range(after, after + size))
    return run < 3 or following < size - _MOST_EMPTY


def _patterns(size: int, box: int) -> list[Lines]:
    """List the offsets of lines with no gaps, a gap after each box, and one after each line."""
    return [tuple(n + n // step for n in range(size)) for step in (size, box, 1)]


def _choices(first: int, floor: int, size: int, box: int, is_empty: Test) -> Iterator[Lines]:
    for pattern in _patterns(size, box) if first >= 0 else ():
        for lead in pattern:
            lines = tuple(first - lead + offset for offset in pattern)
            if lines[0] >= floor and all(map(is_empty, {*range(lines[0], lines[-1])} - {*lines})):
                yield lines


def _ends_clearly(block: Block, rows: Lines) -> bool:
    """Check whether a gap wider than any inside, or another whole grid, follows."""
    size, gaps = len(rows), [later - earlier - 1 for earlier, later in pairwise(rows)]
    least = min(filter(None, gaps), default=0)
    near = [row for row in range(rows[-1] + 1, rows[-1] + 2 + least) if block.firm(row, size)]
    is_followed = (
        least and near and (near[0] == rows[-1] + 1 or len(block.run_from(near[0])) != size)
    )
    return max(gaps) <= _WIDEST_GAP and not is_followed
