"""Lines of text that hold a puzzle of another size than 9×9, or a row of one."""

import re

from solver.formats.sizes.evidence import CELL_COUNTS, LARGE
from solver.formats.sizes.lines import is_line, read_lines
from solver.formats.sizes.lists import split_cells
from solver.formats.sizes.symbols import Symbols, is_symbol, symbol_of
from solver.formats.text.rows import is_border, unmarked
from solver.formats.text.runs import has_run
from solver.messages import Message
from solver.model.position import Position
from solver.rules.ruleset import CLASSIC

_WORD = re.compile(r"[^\s,;:|/\\\"'`()\[\]{}<>=#&、\u2e80-\u9fff]{16,}")
_NUMBERED = re.compile(r"(?i)\b(?:id|no|tel|phone|order|card|ref|serial|isbn)\b|[号话]")
_LONGEST_GROUPED = 4000
_RUN = re.compile(r"[0-9A-Za-z.]{30}")
_DASHES = re.compile(r"[\s|]*(?:[-_*][ |,\t]+){3,}[-_*][\s|]*")
_FEWEST_FIELDS = 4
_FEWEST_CELLS = min(CELL_COUNTS)
_ENOUGH_CELLS = re.compile(rf"(?:[\s|+]*[^\s|+]){{{_FEWEST_CELLS}}}")


def split_line(line: str) -> list[str] | None:
    """A line's cells or, if it is a title, the line itself; None if it is neither."""
    if _RUN.search(line) or len(line) > _LONGEST_GROUPED:
        return None
    line = unmarked(line)
    if not line.strip(" ") or (is_border(line) and not _DASHES.fullmatch(line)):
        return []
    if line.lstrip().startswith(("#", "//")):
        return None
    for separator in filter(line.__contains__, "\t,;|"):
        fields = line.strip().removeprefix("|").removesuffix("|") if separator == "|" else line
        cells = [field.strip(' "') for field in fields.split(separator)]
        is_divided = len(cells) >= _FEWEST_FIELDS or (len(cells) > 1 and separator == "\t")
        if is_divided and (separator != "|" or all(len(cell) <= 2 for cell in cells)):
            return cells
    cells = split_cells(line)
    if sum(map(str.isalpha, cells)) <= 1:
        return cells
    is_joined = len(cells) > len(line.split())
    has_blanks = sum(map(cells.count, ".0-_*")) > 1
    is_row = len(cells) >= LARGE - 1 and (has_blanks or len(set(cells)) == len(cells))
    return [line.strip()] if is_joined and not is_row else cells


def read_other_sizes(line: str, number: int, symbols: Symbols) -> list[Position | Message]:
    """The puzzles in the line, as words or with their cells set apart."""
    # Most lines are a 9×9's rows and borders.
    if not _ENOUGH_CELLS.match(line) or not line.strip("+-| "):
        return []
    words = _WORD.findall(line)
    if _NUMBERED.search(line) or has_run(line):
        words = [word for word in words if len(word) > min(CELL_COUNTS) or "." in word]
    if any(len(word) == CLASSIC.cell_count for word in words):
        return []
    found = [item for item in read_lines(words, symbols).values() if item]
    if not found and len(line) < _LONGEST_GROUPED:
        found = _read_grouped(line, symbols)
    return [
        Message("read.on_line", line=number, reason=item) if isinstance(item, Message) else item
        for item in found
    ]


def _read_grouped(line: str, symbols: Symbols) -> list[Position | Message]:
    groups = re.findall(r"[^\s,;|/\[\]]+", line)
    cells = split_cells(" ".join(groups))
    # Unless cells stand alone, the groups are rows. Four fours of digits are a card's number.
    are_rows = {len(group) for group in groups} == {len(groups)}
    is_card = len(cells) == min(CELL_COUNTS) and "." not in line
    if len(cells) not in CELL_COUNTS or (len(cells) != len(groups) and (is_card or not are_rows)):
        return []
    cells = [symbol_of(cell) for cell in cells]
    return [symbols.read(cells)] if all(map(is_symbol, cells)) and is_line(cells, symbols) else []
