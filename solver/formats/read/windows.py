"""The places where a grid could lie. A *window* is a choice of rows and columns for it."""

from collections.abc import Callable, Iterator
from functools import cached_property, reduce
from operator import or_

from solver.formats.read.block import Block, order_of
from solver.formats.read.cells import BLANKS, count_repeats, symbol_of
from solver.formats.read.symbols import strays, with_usual_marks
from solver.rules.geometry import box_shape

Lines = tuple[int, ...]

_WIDEST_GAP = 3


class Window:
    """Its cells, and all that speaks for or against it. No search is ever asked."""

    def __init__(self, block: Block, rows: Lines, columns: Lines) -> None:
        self.block, self.rows, self.columns, self.size = block, rows, columns, len(rows)
        self.spots = [(row, column) for row in rows for column in columns]
        self.cells = with_usual_marks([symbol_of(block.text(*spot)) for spot in self.spots])
        self.strays = strays(self.cells)
        self.filled = len(self.cells) - self.cells.count("")
        marks = self.cells.count(".") + max(map(self.cells.count, ("0", "X")))
        #: Whether its blanks are written, so that none of its cells may be empty.
        self.is_dense = marks > self.size + (self.size > 9) * 2
        span = reduce(or_, [1 << column for column in columns])
        self.is_ruled = all(block.row(row).ruled & span == span for row in rows)

    @cached_property
    def repeats(self) -> int:
        """How often a digit comes again in a row, a column or a box."""
        return count_repeats(self.cells)

    @property
    def givens(self) -> int:
        """How many of its cells hold something other than a blank."""
        return sum(cell not in BLANKS for cell in self.cells)

    @cached_property
    def labels(self) -> tuple[str, str]:
        """The order of the labels left of its rows, and of those above its columns."""
        text, top, left = self.block.text, self.rows[0], self.columns[0]
        above = next((row for row in (top - 1, top - 2) if any(self.block.row(row).cells)), top - 1)
        # In loose text a header has no corner, so it doesn't line up with its columns.
        header = [str(it) for it in self.block.row(above).cells][-self.size :]
        if not self.block.row(top).line or len(header) < self.size:
            header = [text(above, column) for column in self.columns]
        return order_of([text(row, left - 1) for row in self.rows]), order_of(header)

    @cached_property
    def empty_edges(self) -> dict[str, int]:
        """How many lines at each side are empty, unless labels say that they belong to it."""
        rows = [
            not self.block.firm(row, self.size) and not self._any(row, None) for row in self.rows
        ]
        columns = [not self._any(None, column) for column in self.columns]
        sides = {}
        for axis, flags, order in zip(("row", "column"), (rows, columns), self.labels, strict=True):
            for side, ordered in (("first", flags), ("last", flags[::-1])):
                if order != "up" and (count := [*ordered, False].index(False)):
                    sides[f"{side}_{axis}"] = count
        return sides

    @cached_property
    def dropped(self) -> list[int]:
        """The rows that it passes over, unless they are borders or gaps between its boxes."""
        skipped = [row for row in range(self.rows[0], self.rows[-1]) if row not in self.rows]
        offsets = tuple(row - self.rows[0] for row in self.rows)
        if offsets in _patterns(self.size, box_shape(self.size)[0]):
            return []
        return [row for row in skipped if not self.is_ruled or self.block.row(row).ruled]

    @property
    def has_labels_inside(self) -> bool:
        """Whether its first row or column counts up, as labels do, and clashes with the rest."""
        edges = (self.cells[: self.size], self.cells[:: self.size])
        return any(map(order_of, edges)) and self.repeats > 0

    def _any(self, row: int | None, column: int | None) -> bool:
        pairs = zip(self.spots, self.cells, strict=True)
        return any(cell for (r, c), cell in pairs if r == row or c == column)


def row_choices(block: Block, first: int, floor: int, size: int) -> Iterator[Lines]:
    """The rows for a grid whose first firm row is `first`, and which starts at `floor` or later."""

    def is_firm(row: int) -> bool:
        return bool(block.firm(row, size))

    def is_empty(row: int) -> bool:
        return not any(str(cell).strip() for cell in block.row(row).cells)

    choices = dict.fromkeys(_choices(first, floor, size, box_shape(size)[0], is_empty))
    for start in sorted({rows[0] for rows in choices}):
        reach = range(start, start + _WIDEST_GAP * size)
        # Text may have empty lines anywhere. A sheet may have one stray empty row.
        written = tuple(row for row in reach if block.row(row).ruled)[:size]
        if len(written) == size and written[0] == start and _ends_clearly(written, is_firm):
            choices[written] = None
        for stray in filter(is_empty, range(first + 1, start + size)):
            choices[tuple(row for row in reach if row != stray)[:size]] = None
    for rows in choices:
        passed = set(range(first, rows[-1])).difference(rows)
        if all(map(is_empty, passed)) and first in rows:
            yield rows


def column_choices(firm: int, floor: int, size: int) -> Iterator[Lines]:
    """The same for columns, from a mask of those that hold a firm cell."""
    rest = firm >> floor << floor
    if rest:
        first = (rest & -rest).bit_length() - 1
        yield from _choices(first, floor, size, box_shape(size)[1], lambda it: not firm >> it & 1)


def firm_columns(block: Block, rows: Lines) -> int:
    """The columns with a firm cell in these rows, except those that count like an index."""
    firm = reduce(or_, [block.firm(row, len(rows)) for row in rows])
    for column in range(firm.bit_length()):
        is_edge = firm >> column & 1 and (firm << 1 >> column & 0b101) != 0b101
        if is_edge and order_of([block.text(row, column) for row in rows]):
            firm ^= 1 << column
    return firm


def leaves_a_stub(lines: Lines, is_firm: Callable[[int], bool], *, is_dense: bool) -> bool:
    """Whether firm lines follow without a gap, and are too few to be more grids."""
    size, after = len(lines), lines[-1] + 1
    run = 0
    while is_firm(after + run) and (is_dense or run < size):
        run += 1
    if is_dense or not run:
        return run % size != 0
    return size < 9 or run < 3 or sum(map(is_firm, range(after, after + size))) < size - 2


def _patterns(size: int, box: int) -> list[Lines]:
    """Lines side by side, with a gap after each box, and with a gap after each line."""
    return [tuple(n + n // step for n in range(size)) for step in (size, box, 1)]


def _choices(
    first: int, floor: int, size: int, box: int, is_empty: Callable[[int], bool]
) -> Iterator[Lines]:
    for pattern in _patterns(size, box):
        for lead in pattern:
            lines = tuple(first - lead + offset for offset in pattern)
            gaps = set(range(lines[0], lines[-1])).difference(lines)
            if lines[0] >= floor and all(map(is_empty, gaps)):
                yield lines


def _ends_clearly(rows: Lines, is_firm: Callable[[int], bool]) -> bool:
    """Whether more space follows than there is inside, so that no row is the next grid's."""
    gaps = [later - earlier - 1 for earlier, later in zip(rows, rows[1:], strict=False)]
    least = min(filter(None, gaps), default=0)
    near = range(rows[-1] + 1, rows[-1] + 2 + least)
    return max(gaps) <= _WIDEST_GAP and not (least and any(map(is_firm, near)))
