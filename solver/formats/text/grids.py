"""Rows that stand together, as grids."""

import re
from collections.abc import Iterator

from solver.formats.cells import quote
from solver.formats.plain import DIGIT_OF
from solver.formats.reading import Reading
from solver.formats.table.order import is_disordered
from solver.formats.text.rows import Row, is_candidates
from solver.formats.text.sequels import at_line
from solver.formats.text.symbols import pencilled, with_known_blanks, word_digit
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

_SIZE = CLASSIC.size
# One or two lines of digits are more likely a date or a remark than a broken grid.
_FEWEST_ROWS = 3
_COUNTS = [[str(first + step) for step in range(_SIZE)] for first in (0, 1)]
_RULE_SYMBOLS = ("-", "_", "*")
_DATE = re.compile(r"(19|20)\d\d([-.]\d\d?){2}|(\d\d?[-.]){2}(19|20)\d\d")
# A row of blanks, unless the grid is whole without it.
EMPTY_HEADING = [""] * _SIZE


def height(rows: list[Row]) -> int:
    """How many of the rows are surely a grid's own."""
    rows = _without_rules(rows)
    return len(rows) - (bool(rows) and rows[0].cells in _COUNTS)


def read_grids(rows: list[Row]) -> Iterator[Reading]:
    """The grids in the rows, or their faults."""
    rows = _without_labels(_without_rules(rows))
    widths = {len(row.cells) for row in rows[:-1]}
    cells = [cell for row in rows for cell in row.cells]
    if len(cells) == CLASSIC.cell_count and len(widths) == 1 and min(widths) > _SIZE:
        yield _reading(rows, _read_cells(rows))  # One line, wrapped.
        return
    rows = _without_titles(_one_under_another(rows))
    if len(rows) < _FEWEST_ROWS:
        return
    if len(rows) % _SIZE:
        fault = Message("read.grid_height", first=rows[0].line, last=rows[-1].line, count=len(rows))
        yield _reading(rows, _width_fault(rows) or fault)
        return
    for start in range(0, len(rows), _SIZE):
        grid = rows[start : start + _SIZE]
        yield _reading(grid, _width_fault(grid) or _order_fault(grid) or _read_cells(grid))


def read_column(lines: list[str]) -> Reading | None:
    """The grid in text that is 81 lines of one cell each, perhaps under a heading."""
    digits = [word_digit(line.strip().rstrip(",").strip('"')) for line in lines]
    first = int(bool(digits) and digits[0] is None)
    end = first + CLASSIC.cell_count
    if sum(bool(line.strip()) for line in lines[first:]) == CLASSIC.cell_count:
        digits = [d for d, line in zip(digits, lines, strict=True) if line.strip()]
    elif len(lines) > end:
        return None
    givens = [digit for digit in digits[first:end] if digit is not None]
    if len(givens) != CLASSIC.cell_count or not any(givens):
        return None
    return at_line(Position(Puzzle(givens)), first + 1)


def _reading(rows: list[Row], found: Position | Message) -> Reading:
    return at_line(found, rows[0].line)


def _without_rules(rows: list[Row]) -> list[Row]:
    """Nine dashes are a row only where dashes mark the blanks, and the grid needs it."""
    rules = [len(set(row.cells)) == 1 and _may_rule(row.cells[0]) for row in rows]
    others = [row for row, is_rule in zip(rows, rules, strict=True) if not is_rule]
    if len(others) % _SIZE == 0:
        return others
    used = {cell for row in others for cell in row.cells}
    return [row for row, rule in zip(rows, rules, strict=True) if not rule or row.cells[0] in used]


def _may_rule(symbol: str) -> bool:
    return symbol in _RULE_SYMBOLS or (symbol not in DIGIT_OF and not symbol.isdigit())


def _one_under_another(rows: list[Row]) -> list[Row]:
    """Grids that stand side by side, in reading order."""
    widths = {len(row.cells) for row in rows}
    if len(rows) % _SIZE or len(widths) != 1 or min(widths) % _SIZE:
        return rows
    return [
        row._replace(cells=row.cells[left : left + _SIZE])
        for top in range(0, len(rows), _SIZE)
        for left in range(0, min(widths), _SIZE)
        for row in rows[top : top + _SIZE]
    ]


def _without_labels(rows: list[Row]) -> list[Row]:
    if len(rows) > _SIZE and len(rows) % _SIZE and _is_heading(rows[0]):
        rows = rows[1:]
        if len(rows) % _SIZE and _is_heading(rows[-1]):
            rows = rows[:-1]
    elif len(rows) == _SIZE + 1 and _is_heading(rows[-1]):
        rows = rows[:-1]
    for edge, kept in ((0, slice(1, None)), (-1, slice(-1))):
        labels = [row.cells[edge] for row in rows if len(row.cells) > _SIZE]
        if len(rows) == _SIZE and (labels in _COUNTS or labels[::-1] in _COUNTS):
            rows = [Row(row.line, row.cells[kept], row.cells[edge]) for row in rows]
    return rows


def _is_heading(row: Row) -> bool:
    return row.cells[-_SIZE:] in _COUNTS or row.cells == EMPTY_HEADING


def _without_titles(rows: list[Row]) -> list[Row]:
    """A date or a number may look like a faulty row, but stands between whole grids."""
    kept: list[Row] = []
    for row in rows:
        is_date = _DATE.fullmatch("".join(row.cells))
        is_title = len(rows) % _SIZE and (is_date or _symbol_fault([row]))
        if len(row.cells) == _SIZE and (len(kept) % _SIZE or not is_title):
            kept.append(row)
        elif len(kept) % _SIZE:
            return rows
    return kept if kept and len(kept) % _SIZE == 0 else rows


def _width_fault(rows: list[Row]) -> Message | None:
    for row in rows:
        if len(row.cells) != _SIZE:
            return Message("read.line_length", line=row.line, count=len(row.cells))
    return None


def _order_fault(rows: list[Row]) -> Message | None:
    if is_disordered([row.label for row in rows]):
        return Message("table.label_order", place=Message("table.line", line=rows[0].line))
    return None


def _symbol_fault(rows: list[Row]) -> Message | None:
    # Among blanks, "12" is a slip of the finger. A grid of candidates has no blanks.
    if all(is_candidates(cell) for row in rows for cell in row.cells):
        return None
    for row in rows:
        for index, cell in enumerate(row.cells, 1):
            if cell not in DIGIT_OF:
                return Message("read.symbol", line=row.line, cell=index, value=quote(cell))
    return None


def _read_cells(rows: list[Row]) -> Position | Message:
    written = [cell for row in rows for cell in row.cells]
    cells = with_known_blanks(written)
    if cells == written and (fault := _symbol_fault(rows)):
        return fault
    if any(len(cell) > 1 for cell in cells):
        return pencilled(cells)
    return Position(Puzzle(bytes(DIGIT_OF[cell] for cell in cells)))
