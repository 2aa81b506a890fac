"""Text read line by line: puzzle lines, links and grids, among anything else."""

import re
from collections.abc import Iterable, Iterator

from solver.formats import apps
from solver.formats.reading import Reading
from solver.formats.text.grids import EMPTY_HEADING, height, read_grids
from solver.formats.text.rows import Row, is_border, split_row
from solver.formats.text.runs import clean_line, has_run, read_runs
from solver.formats.text.sequels import Find, Role, at_line, role_of
from solver.messages import Message, PuzzleError
from solver.position import Position
from solver.puzzle import Puzzle
from solver.rules import CLASSIC

_SIZE = CLASSIC.size
_MOST_ROWS = 1000 * _SIZE
_NOT_PUZZLES = ("link.no_puzzle", "apps.no_puzzle")
_MARKUP = re.compile(
    r"^(?:\s*>)+ ?|\[/?(?:code|quote|pre|tt|font|size|color|b|i|u)(?:=[^\]]{0,80})?\]|`+"
    r"|</?(?:pre|code|br|p|div|b)\s?/?>",
    re.IGNORECASE,
)
_LINK = re.compile(r"https?://[^\s\"<>\]\u2e80-\u9fff]+")
_COMMENT = re.compile(r"\s*(?:#(?!\d|[a-z]=)|//)")
_MARKDOWN_RULE = re.compile(r"[\s|:-]+")


def read_prose(lines: Iterable[str]) -> Iterator[Find]:
    """Everything in the lines that is, or was meant as, a puzzle."""
    scanner = Scanner()
    for number, line in enumerate(lines, 1):
        yield from scanner.feed(number, line)
    yield from scanner.finish()


class Scanner:
    """Keeps the rows of the grid that it is in. Empty lines may divide grids, bands or rows."""

    def __init__(self) -> None:
        self._rows: list[Row] = []
        self._paragraph: list[Row] = []
        self._title = Role.GRID
        self._has_found = self._has_links = False
        self._refused_link: Reading | None = None

    def feed(self, number: int, line: str) -> list[Find]:
        """Whatever this line completes."""
        if givens := clean_line(line):
            return self._whole(number, line, [Position(Puzzle(givens))])
        if not line.strip():
            return self._end_paragraph()
        if found := self._read_codes(number, line):
            return self._whole(number, "", found)
        line = _LINK.sub("", _MARKUP.sub("", line))
        cells = split_row(line)
        if is_border(line) and (cells is None or len(cells) != _SIZE or len(set(cells)) > 1):
            self._mark_empty_heading(line)
            return []
        if cells and not (len(cells) < _SIZE and has_run(line)):
            self._paragraph.append(Row(number, cells))
            return self.finish_grids() if len(self._paragraph) >= _MOST_ROWS else []
        if not line.strip():
            return self._end_paragraph()
        if not _COMMENT.match(line) and (found := read_runs(line, number)):
            return self._whole(number, line, found)
        finds = self.finish_grids()
        self._title = role_of(line, Role.GRID)
        return finds

    def finish(self) -> list[Find]:
        """Whatever the end of the text completes."""
        finds = self.finish_grids()
        if self._refused_link and not self._has_found:
            finds.append((Role.PUZZLE, self._refused_link))
        return finds

    def finish_grids(self) -> list[Find]:
        """The grids in the rows so far."""
        return self._end_paragraph() + self._take_rows()

    def _read_codes(self, number: int, line: str) -> list[Position | Message]:
        """Links and other programs' codes."""
        if _COMMENT.match(line):
            return []
        found: list[Position | Message] = []
        links = [link.rstrip(")',;") for link in _LINK.findall(line)] if "://" in line else []
        for code in links or [line.strip()]:
            try:
                if position := apps.read_line(code):
                    found.append(position)
                    self._has_links = True
            except PuzzleError as error:
                fault = Message("read.on_line", line=number, reason=error.message)
                # A link to the page that a grid came from is no fault, unless this is a list of links.
                if error.message.key in _NOT_PUZZLES and not self._has_links:
                    self._refused_link = self._refused_link or at_line(fault, number)
                else:
                    found.append(fault)
        return found

    def _whole(self, number: int, line: str, found: list[Position | Message]) -> list[Find]:
        finds = self.finish_grids() if self._rows or self._paragraph else []
        role = Role.LINE if self._title is Role.GRID else self._title
        if line[:1].isalpha():
            role = role_of(line, role)
        if self._title is not Role.SOLUTION:
            self._title = Role.GRID
        self._has_found = True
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
            finds.append((self._title, reading))
            self._has_found = True
            if self._title is not Role.SOLUTION:
                self._title = Role.GRID
        return finds
