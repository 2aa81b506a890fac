"""Text read line by line: puzzle lines, links and grids, among anything else."""

import re
from collections.abc import Iterable, Iterator

from solver.formats import apps
from solver.formats.sizes.symbols import Symbols
from solver.formats.table.order import is_disordered
from solver.formats.text.grids import EMPTY_HEADING, height, read_grids
from solver.formats.text.rows import Row, is_border, is_spaced, label_of, split_row, unmarked
from solver.formats.text.runs import listed_line, read_runs
from solver.formats.text.sequels import Find, Role, at_line, role_of
from solver.formats.text.sizes import read_other_sizes
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

_SIZE = CLASSIC.size
_MOST_ROWS = 1000 * _SIZE
_LINK = re.compile(r"https?://[^\s\"<>\]\u2e80-\u9fff]+")
_COMMENT = re.compile(r"\s*(?:#(?!\d|[a-z]=)|//)")
_MARKDOWN_RULE = re.compile(r"[\s|:-]+")


def read_prose(lines: Iterable[str], symbols: Symbols, first_line: int = 1) -> Iterator[Find]:
    """Everything in the lines that is, or was meant as, a puzzle."""
    scanner = Scanner(symbols)
    for number, line in enumerate(lines, first_line):
        yield from scanner.feed(number, line)
    yield from scanner.finish()


class Scanner:
    """Keeps the rows of the grid that it is in. Empty lines may divide grids, bands or rows."""

    def __init__(self, symbols: Symbols) -> None:
        self._symbols = symbols
        self._rows: list[Row] = []
        self._paragraph: list[Row] = []
        self._title = Role.GRID
        self._spaced_width = -1
        self._heading_fault: Message | None = None

    def feed(self, number: int, line: str) -> list[Find]:
        """Whatever this line completes."""
        if givens := listed_line(line):
            return self._whole(number, [Position(Puzzle(givens))])
        # Among rows with spaces as blanks, as many spaces are an empty row.
        is_row = self._paragraph and len(line) == self._spaced_width
        self._spaced_width = len(line) if is_spaced(line) else -1
        if not line.strip() and not is_row:
            return self._end_paragraph()
        if found := _read_code(line, number):
            return self._whole(number, found)
        line = _LINK.sub("", unmarked(line))
        if not _COMMENT.match(line) and (found := read_other_sizes(line, number, self._symbols)):
            return self._whole(number, found, line)
        cells = ["."] * _SIZE if is_row and line.isspace() else split_row(line)
        may_be_blanks = cells and len(cells) == _SIZE and len(set(cells)) == 1 and "+" not in line
        if is_border(line) and not may_be_blanks:
            self._mark_empty_heading(line)
            return []
        if cells and not (line.strip("| ")[:1].isalpha() and _heading_fault(line, number)):
            self._paragraph.append(Row(number, cells, label_of(line)))
            return self.finish() if len(self._paragraph) >= _MOST_ROWS else []
        if not line.strip():
            return self._end_paragraph()
        if not _COMMENT.match(line) and (found := read_runs(line, number)):
            return self._whole(number, found, line)
        finds = self.finish()
        self._title = role_of(line, Role.GRID)
        self._heading_fault = _heading_fault(line, number)
        return finds

    def finish(self) -> list[Find]:
        """The grids in the rows so far."""
        return self._end_paragraph() + self._take_rows()

    def _whole(self, number: int, found: list[Position | Message], title: str = "") -> list[Find]:
        finds = self.finish() if self._rows or self._paragraph else []
        role: Role = Role.LINE if self._title is Role.GRID else self._title
        if title:
            role = role_of(title, role)
        if self._title is not Role.SOLUTION:
            self._title = Role.GRID
        return finds + [(role, at_line(item, number)) for item in found]

    def _mark_empty_heading(self, rule: str) -> None:
        """A Markdown table must have a heading row, so people leave it empty."""
        rows = self._paragraph
        if len(rows) == 1 and set(rows[0].cells) == {"."} and _MARKDOWN_RULE.fullmatch(rule):
            rows[0] = Row(rows[0].line, EMPTY_HEADING)

    def _end_paragraph(self) -> list[Find]:
        paragraph, self._paragraph = self._paragraph, []
        if not paragraph:
            return []
        is_new = height(self._rows + paragraph) > _SIZE or height(paragraph) >= _SIZE - 1
        finds = self._take_rows() if is_new or len(self._rows) > _SIZE**2 else []
        self._rows += paragraph
        return finds

    def _take_rows(self) -> list[Find]:
        rows, self._rows = self._rows, []
        finds = []
        for reading in read_grids(rows) if rows else ():
            reading.found, self._heading_fault = self._heading_fault or reading.found, None
            finds.append((self._title, reading))
            if self._title is not Role.SOLUTION:
                self._title = Role.GRID
        return finds


def _heading_fault(line: str, number: int) -> Message | None:
    labels = line.replace("|", " ").split()
    if len(labels) in (_SIZE, _SIZE + 1) and is_disordered(labels[-_SIZE:]):
        return Message("table.label_order", place=Message("table.line", line=number))
    return None


def _read_code(line: str, number: int) -> list[Position | Message]:
    """What a link or another program's code holds."""
    try:
        position = None if _COMMENT.match(line) else apps.read_line(line)
    except PuzzleError as error:
        return [Message("read.on_line", line=number, reason=error.message)]
    return [position] if position else []
