"""Text as rows of cells: divided by a separator, or loose as people type it."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from solver.formats.read.cells import MARK, SEVERAL, WORD, code_of, respell
from solver.formats.read.finder import SHEET_ERRORS, find
from solver.formats.read.loose_rows import DATE, is_border, split_row
from solver.formats.read.puzzle_lines import DIGITS, SHORTEST, SLOTTED_ROW, clean_line
from solver.formats.read.rows import Places, Row, written_row
from solver.formats.read.symbols import Symbols
from solver.formats.read.titles import Find, attach_solutions, is_title, role_of
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle, classic_puzzle
from solver.rules.geometry import SIZES

LONGEST_LINE = 50_000_000

_HEAD_LINES, _HEAD_LENGTH = 200, 20_000
_LONGEST_RECORD = 100  # lines
_SEPARATORS = "\t;,\uff1b\uff0c"
_NAMED_SEPARATOR = re.compile(r"sep=(.)\1*", re.IGNORECASE)
_LINE_END = re.compile(r"\r\r\n|\r\n|[\r\n\v\f\x85\u2028\u2029]")
_STRUCTURED_KEY = re.compile(r"""(?<!")["']\w+["']\s*:\s*[\[{]""")
_BARE_LINE = re.compile(rf"(?!{SLOTTED_ROW.pattern})[0-9.]{{81}}")
_OWN_TITLE = re.compile(r"Puzzle \d+|第 \d+ 题|Solution|答案")
_OWN_ROWS = re.compile(r"(?!0,1,2,3,4,5,6,7,8)(?:(?:[0-9],){8}[0-9]\n){9}")
_EMPTY_OR_FENCE = re.compile(r"(?:```[a-z]*)?")  # An empty line, or a Markdown fence.
_NOISE = re.compile(r"\x1b\[[0-9;]*m|[\0\x1a\ufeff]")  # A terminal's colours, and stray controls.
# "#12", "#p=", "#," and a spreadsheet's errors start a row, not a comment.
_COMMENT = re.compile(rf"\s*(?://|#(?!\d{{1,9}}(?![\d.]{{9}})|[a-z]=|[,;\t]|{SHEET_ERRORS}))")


def split_lines(chunks: Iterable[str]) -> Iterator[str]:
    """Yield each line without its end. Empty lines count: one may be a table's empty row."""
    unfinished: list[str] = []
    length, returns = 0, ""
    for chunk in chunks:
        text = returns + chunk
        if (plain := text.replace("\r\n", "\n")).replace("\n", "").isprintable():  # far quicker
            *lines, rest = plain.split("\n")
            returns = ""
        else:
            text = _NOISE.sub("", text)
            kept = text.rstrip("\r")  # The rest of its line end may be in the next chunk.
            returns = text[len(kept) :]
            *lines, rest = _LINE_END.split(kept)
        if lines:
            lines[0] = "".join([*unfinished, lines[0]])
            unfinished, length = [], 0
            yield from lines
        unfinished.append(rest)
        length += len(rest)
        if length > LONGEST_LINE:
            raise PuzzleError(Message("read.line_too_long", limit=LONGEST_LINE))
    if length:
        yield "".join(unfinished)


def read_lines(lines: Iterable[str], symbols: Symbols) -> Iterator[Reading]:
    """Yield a reading for each puzzle in the lines."""
    return attach_solutions(find_in_lines(lines, symbols))


def find_in_lines(lines: Iterable[str], symbols: Symbols, first_line: int = 0) -> Iterator[Find]:
    """Yield each grid with its role, for `attach_solutions`.

    `first_line` lines come before these.
    """
    places, lines = Places(is_text=True), iter(lines)
    taken: list[str] = []
    has_lines = False
    # Two kinds of file have thousands of puzzles that the finder reads alike, but ten times slower:
    # bare lines, and our own CSV of titled grids.
    for line in lines:
        if not (givens := clean_line(line)):
            lines = chain([line], lines)
            break
        yield "", Reading(Position(classic_puzzle(givens)), places.start(first_line, 0))
        first_line, has_lines = first_line + 1, True
    while not has_lines and (taken := list(islice(lines, 1))) and _OWN_TITLE.fullmatch(taken[0]):
        taken += islice(lines, 10)
        rows = "\n".join(taken[1:])
        if not _OWN_ROWS.fullmatch(rows):
            break
        position = Position(Puzzle(rows[::2].encode().translate(DIGITS)))
        yield role_of(taken[0]), Reading(position, places.start(first_line + 1, 0))
        first_line += len(taken)
    rows_left = _rows(chain(taken, lines), places, first_line - 1)
    yield from find(rows_left, places, symbols, has_lines=has_lines)


def _rows(lines: Iterator[str], places: Places, number: int) -> Iterator[Row]:
    head: list[str] = []
    for line in lines:  # Bare puzzles say nothing of the separator.
        if not _BARE_LINE.fullmatch(line):
            head = [line, *islice(lines, _HEAD_LINES)]
            break
        number += 1
        yield Row(number, [line])
    separator, start = _separator(head), "\n".join(head)[:_HEAD_LENGTH]
    # A line of dashes is a row of blanks only in a text that has dashes among its digits.
    dashes = [it for it in "-_*#—" if len(re.findall(rf"[1-9] ?[{it}]|[{it}] ?[1-9]", start)) > 8]
    between = re.escape(separator)
    usual = re.compile(
        rf"[0-9.](?:{between}[0-9.]){{8}}" if separator else rf"(?!{DATE}$)[0-9.]{{9}}"
    ).fullmatch
    step, source, width = len(separator) + 1, _Lines(chain(head, lines)), 0
    places.has_tabs, has_full_rows = separator == "\t", _has_full_rows(head, separator)
    for line in source:
        number += 1
        if usual(line):
            yield Row(number, line[::step], 511, "" if separator else line)
        elif _BARE_LINE.fullmatch(line):
            yield Row(number, [line])
        elif _EMPTY_OR_FENCE.fullmatch(line) or (not number and _NAMED_SEPARATOR.fullmatch(line)):
            continue
        elif line.lstrip()[:1] in "{[\"'" and _STRUCTURED_KEY.search(line):
            raise PuzzleError(Message("read.late_data", line=number + 1))
        elif has_full_rows and re.fullmatch(r"\d{1,8}\.?", line):
            yield Row(number, ["title"], 0, line)  # A puzzle's number, which is no cell.
        elif not separator or not (separator in line or (line[0] == '"' and line.count('"') % 2)):
            yield from _loose_row(number, line, dashes)
        elif not _is_comment(line, separator, width):
            fields = source.fields(line, separator)
            places.counts_rows |= source.has_joined
            width = len(fields)
            yield _delimited_row(number, line, fields)
        elif is_title(line):
            yield Row(number, [line])


def _has_full_rows(lines: list[str], separator: str) -> bool:
    """Check whether wide rows write out all their fields, so that a lone number isn't a row."""
    wide = [line for line in lines if separator and line.count(separator) > 2]
    is_dense = not any(separator * 2 in line for line in wide)
    return len(wide) > 3 and (is_dense or any(line.endswith(separator) for line in wide))


def _is_comment(line: str, separator: str, width: int) -> bool:
    """Check whether a line is a comment, not a row of `width` fields that starts with "#"."""
    first, _, rest = line.partition(separator)
    is_name = first[1:2].isalpha() and len(first) < SHORTEST and re.search(r"[\d.]{30}", rest)
    is_row = 1 + rest.startswith(" ") < width <= line.count(separator) + 1
    return bool(_COMMENT.match(line)) and not (is_name or is_row)


def _loose_row(number: int, line: str, dashes: list[str]) -> Iterator[Row]:
    cells = split_row(line)
    if is_border(line) and not (
        cells and len(cells) in SIZES and "+" not in line and len({*cells} - {*dashes}) == 0
    ):
        yield Row(number, (), 0, line)
    elif cells and (not _COMMENT.match(line) or "#" in dashes):
        yield written_row(number, cells, line)
    elif _COMMENT.match(line):
        yield from [Row(number, [line])] if is_title(line) else ()
    elif "|" in line:  # A Markdown table, or fields between bars.
        fields = [field.strip() for field in line.strip().strip("|").split("|")]
        yield written_row(number, fields)
    elif line.strip():
        yield Row(number, [line])


def _delimited_row(number: int, line: str, fields: list[str]) -> Row:
    """Build a row from fields, or split the line anew if a bracket or a label sticks to an end."""
    filled = [field for field in fields if field.strip()]
    has_gaps = len(filled) > 1 and len(fields) - len(filled) > (not fields[-1].strip())
    if filled and not has_gaps and max(map(len, filled)) < SHORTEST and "E+" not in line.upper():
        is_decorated = not {WORD, MARK, SEVERAL}.isdisjoint(code_of([filled[0], filled[-1]]))
        cells = split_row(line) if is_decorated else None
        if cells and len(cells) <= max(len(fields), 9) + 2:  # With a label at each end.
            return written_row(number, cells, line)
    return written_row(number, fields)


def _separator(lines: list[str]) -> str:
    """Find the separator that splits the most lines into equally many fields, or return ""."""
    if lines and _NAMED_SEPARATOR.fullmatch(respell(lines[0])):
        return lines[0][-1]
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines if not _COMMENT.match(line)]
    scores = {it: sum(line.count(it) > 0 for line in bare) for it in _SEPARATORS}
    scores[":"] = sum(line.count(":") == 8 for line in bare)
    widths = {it: Counter(line.count(it) for line in bare if it in line) for it in scores}
    best = max(
        scores, key=lambda it: scores[it] + max(widths[it].values(), default=0) * bool(scores[it])
    )
    return best if scores[best] else ""


class _Lines:
    """Lines, of which a quoted field may take several."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self._unused: list[str] = []
        self.has_joined = False

    def __iter__(self) -> Iterator[str]:
        for line in self._lines:
            yield line
            while self._unused:
                yield self._unused.pop()

    def fields(self, line: str, separator: str) -> list[str]:
        """Split the record that starts with this line into fields. A stray quote stays text."""
        if '"' not in line:
            return line.split(separator)
        taken: list[str] = []

        def record() -> Iterator[str]:
            yield line + "\n"
            while len(taken) < _LONGEST_RECORD:
                following = self._unused.pop() if self._unused else next(self._lines, None)
                if following is None:
                    return
                taken.append(following)
                yield following + "\n"

        with suppress(csv.Error):
            fields = next(
                csv.reader(record(), delimiter=separator, strict=True, skipinitialspace=True)
            )
            self.has_joined |= bool(taken)
            return fields
        self._unused += reversed(taken)
        return line.split(separator)
