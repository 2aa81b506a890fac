"""HTML: each table is rows of cells, and the text around the tables is loose text."""

from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from itertools import chain

from solver.formats.read.finder import find
from solver.formats.read.rows import Places, written_row
from solver.formats.read.symbols import Symbols
from solver.formats.read.text import find_in_lines, split_lines
from solver.formats.read.titles import Find, attach_solutions
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError

_BREAKS = {"br", "p", "div", "li", "pre", "h1", "h2", "h3", "h4", "table"}
_HIDDEN = {"script", "style"}
_BOX = 3

_Table = list[list[str]]
_Boxes = dict[int, list[_Table]]  # For a row of a table, the boxes nested in its cells.


def read_html(chunks: Iterable[str], symbols: Symbols) -> Iterator[Reading]:
    """Yield the puzzles in the tables, then those in the text."""
    return attach_solutions(_finds(chunks, symbols))


def _finds(chunks: Iterable[str], symbols: Symbols) -> Iterator[Find]:
    page = _Page()
    # The parser holds back text after a late "&", which a final line break shows to be complete.
    for chunk in chain(chunks, ["\n"]):
        try:
            page.feed(chunk)
        except (AssertionError, ValueError):  # How the parser rejects a broken declaration.
            raise PuzzleError(Message("read.damaged_html", line=page.getpos()[0])) from None
        yield from _find_in_tables(page, symbols)
    page.end_tables()
    yield from _find_in_tables(page, symbols)
    yield from find_in_lines(split_lines(page.prose), symbols)


def _find_in_tables(page: "_Page", symbols: Symbols) -> Iterator[Find]:
    tables, page.tables = page.tables, []
    for title, table in tables:
        cells = ([cell.strip() for cell in row] for row in table)
        rows = (written_row(number, row) for number, row in enumerate(cells))
        yield from find(rows, Places(), symbols, title)


def _flatten_boxes(rows: _Table, boxes: _Boxes) -> _Table:
    """Flatten each row of nested 3×3 tables into three rows of cells."""
    spread: _Table = []
    for index, row in enumerate(rows):
        if index in boxes:
            spread += [[cell for box in boxes[index] for cell in box[at]] for at in range(_BOX)]
        else:
            spread.append(row)
    return spread


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[tuple[str, _Table]] = []  # Each with the last words before it.
        self.prose: list[str] = []
        self._rows: _Table = []
        self._boxes: _Boxes = {}
        self._outer: list[tuple[_Table, _Boxes]] = []
        self._in_cell = self._is_hidden = False

    def end_tables(self) -> None:
        for _ in range(len(self._outer) + 1):
            self._end_table()

    def _end_table(self) -> None:
        rows = _flatten_boxes(self._rows, self._boxes)
        self._rows, self._boxes = self._outer.pop() if self._outer else ([], {})
        self._in_cell = False
        if self._rows and [len(row) for row in rows] == [_BOX] * _BOX:
            self._boxes.setdefault(len(self._rows) - 1, []).append(rows)
        else:
            title = "".join(self.prose[-10:]).strip().rpartition("\n")[2]
            self.tables.append((title, rows))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_hidden = tag in _HIDDEN
        if tag == "table":
            self._outer.append((self._rows, self._boxes))
            self._rows, self._boxes, self._in_cell = [], {}, False
        elif tag == "tr":
            self._rows.append([])
            self._in_cell = False
        elif tag in ("td", "th") and self._rows:
            self._rows[-1].append("")
            self._in_cell = True
        elif tag == "input" and self._in_cell:
            self.handle_data(dict(attrs).get("value") or "")
        if tag in _BREAKS:
            self.handle_data("\n")

    def handle_endtag(self, tag: str) -> None:
        self._is_hidden = False
        if tag == "table":
            self._end_table()
        elif tag in ("td", "th"):
            self._in_cell = False

    def handle_data(self, data: str) -> None:
        if self._is_hidden:
            return
        if self._in_cell:
            self._rows[-1][-1] += data
        else:
            self.prose.append(data)
