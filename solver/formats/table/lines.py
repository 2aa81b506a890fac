"""Tables with one puzzle a row, as a line in one cell."""

import re
from collections.abc import Iterator, Sequence

from solver.formats.cells import clean, quote
from solver.formats.plain import DIGIT_OF
from solver.formats.sizes.lines import may_be_line, read_lines
from solver.formats.sizes.symbols import Symbols
from solver.formats.table.block import SIZE, TOTAL, Row, Ruled, is_empty, value_of
from solver.formats.table.companions import extends
from solver.formats.table.labels import role_of
from solver.formats.table.links import is_short_link, read_link_cell
from solver.formats.table.places import Places
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

Line = tuple[int, bytes | Position | Message]  # A column, and its digits, its link or their fault.

_LENGTH = CLASSIC.cell_count
_SHORTEST = _LENGTH // 2
_UNKNOWN = 255
_DIGITS = bytes(DIGIT_OF.get(chr(byte), _UNKNOWN) for byte in range(256))
# Spaces, and what people put around a line so that a spreadsheet keeps it as text.
_PADDING = re.compile(r"""[\s,|/'"=\[\]]""")
_UNIT = re.compile(r"[(\[\uff08].{1,20}[)\]\uff09]|\D{1,12}")
_ROUNDED = re.compile(r"\d([.,]\d+)?[eE]\+?[4-8]\d")


def find_lines(row: int, cells: Sequence[object], places: Places, symbols: Symbols) -> list[Line]:
    """The cells of a row that are meant as lines, well formed or not."""
    lines: list[Line] = []
    links: list[Line] = []
    others: dict[int, str] = {}
    # The sum of a column of lines is as long as one.
    if cells and isinstance(title := value_of(cells[0]), str) and TOTAL.fullmatch(title):
        return lines
    for column, value in enumerate(cells):
        if isinstance(value, Ruled):
            value = value.value
        if isinstance(value, str):
            if len(value) == _LENGTH and value.isascii():
                digits = value.encode().translate(_DIGITS)
                if _UNKNOWN not in digits:
                    lines.append((column, digits))
                    continue
            if may_be_line(word := value.strip("\t '")):
                others[column] = word
            if len(value) >= _SHORTEST:
                if link := read_link_cell(value, row, column, places):
                    if isinstance(link, Position) or not is_short_link(value):
                        links.append((column, link))
                elif "://" not in value and (found := _read_line(value, places.cell(row, column))):
                    lines.append((column, found))
                continue
            is_rounded = len(value) > 3 and _ROUNDED.fullmatch(value.strip())
        else:
            is_rounded = isinstance(value, (int, float)) and value >= 10**_SHORTEST
        if is_rounded:
            lines.append((column, Message("table.rounded", place=places.cell(row, column))))
    if others and not any(isinstance(line, bytes) for _, line in lines):
        lines = _with_other_sizes(lines, others, places, row, symbols)
    return _with_links(lines, links) if links else lines


def _with_other_sizes(
    lines: list[Line], words: dict[int, str], places: Places, row: int, symbols: Symbols
) -> list[Line]:
    """The lines, where those that are no 9×9 have been read at their own size if they have one."""
    columns = list(words)
    found: dict[int, bytes | Position | Message | None] = dict(lines)
    for index, item in read_lines(list(words.values()), symbols).items():
        place = places.cell(row, columns[index])
        is_fault = isinstance(item, Message)
        found[columns[index]] = Message("apps.at", place=place, cause=item) if is_fault else item
    return [(column, line) for column in sorted(found) if (line := found[column])]


def _with_links(lines: list[Line], links: list[Line]) -> list[Line]:
    """A link knows more than its own puzzle's line beside it, such as its rules."""
    linked = [link.puzzle.givens for _, link in links if isinstance(link, Position)]
    if len(linked) < len(links):
        return links
    others = [
        (column, line)
        for column, line in lines
        if (line.puzzle.givens if isinstance(line, Position) else line) not in linked
    ]
    return sorted(links + others, key=lambda line: line[0])


def _read_line(text: str, place: Message) -> bytes | Message | None:
    symbols = _PADDING.sub("", clean(text))
    if len(symbols) != _LENGTH == len(text) and not {".", "0"} & set(text):
        symbols = text.replace(" ", ".")
    unknown = [symbol for symbol in symbols if symbol not in DIGIT_OF]
    if len(symbols) < _SHORTEST or len(unknown) * 4 > len(symbols):
        return None
    if len(symbols) != _LENGTH and not any(map(DIGIT_OF.get, symbols)):
        return None  # A rule of dashes or dots.
    if unknown:
        return Message("table.value", place=place, value=quote(unknown[0]), size=SIZE)
    if len(symbols) == _LENGTH:
        return bytes([DIGIT_OF[symbol] for symbol in symbols])
    lost_zeros = len(symbols) < _LENGTH and symbols.isdigit() and symbols[0] != "0"
    key = "table.lost_zeros" if lost_zeros else "table.line_length"
    return Message(key, place=place, count=len(symbols), needed=_LENGTH)


class Columns:
    """What a table's header and its rows so far have shown about its columns."""

    def __init__(self, places: Places) -> None:
        self.has_lines = False
        self._places = places
        self._puzzles: int | None = None
        self._solutions: set[int] = set()

    def read(self, row: int, lines: list[Line]) -> list[tuple[int, Position | Message]]:
        """A row's puzzles and their columns, without their solutions."""
        if self._solutions:
            lines = [line for line in lines if line[0] not in self._solutions]
            if not lines:
                return [(self._puzzles or 0, self._missing(row))]
        if len(lines) > 1:
            unsolved = [line for line in lines if not isinstance(line[1], bytes) or 0 in line[1]]
            lines = unsolved or lines[:1]
        column, first = lines[0]
        if self._puzzles not in (None, column) and isinstance(first, bytes) and 0 not in first:
            return [(self._puzzles or 0, self._missing(row))]
        self._puzzles, self.has_lines = column, True
        puzzles: list[tuple[int, Position | Message]] = []
        for column, digits in lines:
            last = puzzles[-1][1] if puzzles else None
            if isinstance(digits, Message):
                if last is None or digits.key != "table.rounded":
                    puzzles.append((column, digits))
            elif isinstance(digits, Position):
                puzzles.append((column, digits))
            elif isinstance(last, Position) and extends(digits, last.puzzle.givens):
                puzzles[-1] = (puzzles[-1][0], Position(last.puzzle, digits))
            else:
                puzzles.append((column, Position(Puzzle(digits))))
        return puzzles

    def read_others(self, rows: Sequence[Row]) -> Iterator[tuple[int, int, Message]]:
        """Learn from rows that hold no line, and give those that should have held one."""
        for row, cells in rows:
            values = [value_of(cell) for cell in cells]
            roles = [role_of(value) for value in values]
            filled = sum(not is_empty(value) for value in values)
            if "puzzle" in roles:
                if filled > 1:
                    self._puzzles = roles.index("puzzle")
                    self._solutions = {n for n, role in enumerate(roles) if role == "solution"}
            elif fault := self._short_link(row, values):
                yield row, *fault
            elif (column := self._puzzles) is not None:
                value = values[column] if column < len(values) else None
                if isinstance(value, Message):
                    yield row, column, value
                elif self._is_remark(values):
                    continue
                elif filled > 1 or sum(symbol in DIGIT_OF for symbol in str(value)) > SIZE:
                    yield row, column, self._missing(row)

    def _short_link(self, row: int, values: list[object]) -> tuple[int, Message] | None:
        for column, value in enumerate(values):
            link = read_link_cell(value, row, column, self._places)
            if isinstance(link, Message) and self._puzzles in (None, column):
                return column, link
        return None

    def _is_remark(self, values: list[object]) -> bool:
        """Whether the row gives totals or, under the header, units."""
        texts = [clean(str(value)) for value in values if not is_empty(value)]
        if any(map(TOTAL.fullmatch, texts[:2])):
            return True
        return not self.has_lines and all(map(_UNIT.fullmatch, texts))

    def _missing(self, row: int) -> Message:
        place = self._places.cell(row, self._puzzles or 0)
        return Message("table.no_line", place=place, needed=_LENGTH)
