"""One puzzle from text: a line, nine rows with or without borders, or our link."""

import csv
import re
from typing import NamedTuple

from solver.formats.cells import digit_of, quote
from solver.formats.link import read_fragment
from solver.formats.plain import find_separator, read_plain, split_lines
from solver.messages import Message, PuzzleError
from solver.puzzle import Puzzle
from solver.rules import CLASSIC

LONGEST_TEXT = 100_000

_LINK = re.compile(r"\w+://|#?[a-z]=|[^\s#]*#[^\s#]*(=|%3[dD])")
_BAR = re.compile("[|!\uff5c│┃║┆┊╎]")
_BORDER = re.compile("[-=+*.:'|!_ \u2014\u2500-\u257f]+")
_STROKE = re.compile("--|==|\u2014|[─━═┄┈╌]")


class _Row(NamedTuple):
    line_number: int
    fields: list[str]


def read_text(text: str) -> Puzzle:
    """The puzzle in the text, or an error that names the line at fault."""
    if len(text) > LONGEST_TEXT:
        raise PuzzleError(Message("read.text_too_long", limit=LONGEST_TEXT))
    if puzzle := read_plain(text):
        return puzzle
    lines = split_lines(text)
    words = " ".join(lines).split()
    if not words:
        raise PuzzleError(Message("read.empty"))
    if len(words) == 1 and is_link(words[0]):
        return _read_link(words[0])
    return _read_rows(_split_rows(lines))


def is_link(text: str) -> bool:
    """Whether the text starts like an address or a fragment, ours or not."""
    return _LINK.match(text) is not None


def _read_link(link: str) -> Puzzle:
    puzzle = read_fragment(link.split("#", 1)[-1])
    if puzzle is None:
        raise PuzzleError(Message("link.no_puzzle"))
    return puzzle


def _split_rows(lines: list[str]) -> list[_Row]:
    filled = {number: line for number, line in enumerate(lines, 1) if line.strip(" ")}
    separator = find_separator(lines)
    # Tabs around a row only indent it, unless they are what divides its cells.
    if separator == "\t" and not any(_is_tabbed(line) for line in filled.values()):
        separator = find_separator([line.strip() for line in lines])
    if separator:
        return [_Row(number, _split_fields(line, separator)) for number, line in filled.items()]
    # Where dashes mark the blanks, a line of nine is an empty row and not a border.
    dash_blanks = any("-" in line and re.search(r"\d", line) for line in filled.values())
    rows = []
    for number, line in filled.items():
        fields = _split_symbols(line.strip())
        is_empty_row = dash_blanks and fields == ["-"] * CLASSIC.size
        if fields and (is_empty_row or not _is_border(line.strip())):
            rows.append(_Row(number, fields))
    return rows


def _is_tabbed(line: str) -> bool:
    return "\t" in line.strip() or len(line.strip()) == 1


def _is_border(line: str) -> bool:
    return bool(_BORDER.fullmatch(line) and _STROKE.search(line.replace(" ", "")))


def _split_fields(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # Keep the stray quote, so that the error names its cell.
        return line.split(separator)


def _split_symbols(line: str) -> list[str]:
    return list("".join(_BAR.sub("", line).split()))


def _read_rows(rows: list[_Row]) -> Puzzle:
    givens = [_digit(row, index) for row in rows for index in range(len(row.fields))]
    lengths = {len(row.fields) for row in rows}
    if len(rows) > 1 and lengths == {CLASSIC.cell_count}:
        raise PuzzleError(Message("read.several", count=len(rows)))
    if len(rows) <= 1:
        if len(givens) != CLASSIC.cell_count:
            raise PuzzleError(Message("read.cell_count", count=len(givens)))
        return Puzzle(givens)
    for row in rows:
        if len(row.fields) != CLASSIC.size:
            count = len(row.fields)
            raise PuzzleError(Message("read.line_length", line=row.line_number, count=count))
    if len(rows) != CLASSIC.size:
        raise PuzzleError(Message("read.row_count", count=len(rows)))
    return Puzzle(givens)


def _digit(row: _Row, index: int) -> int:
    digit = digit_of(row.fields[index])
    if digit is None:
        value = quote(row.fields[index])
        raise PuzzleError(Message("read.symbol", line=row.line_number, cell=index + 1, value=value))
    return digit
