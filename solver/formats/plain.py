"""Read text that is unambiguously one grid, without the worker. Also runs under MicroPython."""

from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

_LONGEST_TEXT = 4000
_SEPARATORS = ("\t", ",", ";")
_SPELLINGS = (
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("\ufeff", ""),
    ("\u00a0", " "),
    ("\u3000", " "),
    ("\uff0c", ","),
    ("\uff1b", ";"),
)
_FULL_WIDTH_OFFSET = 0xFEE0

# What one cell may hold. 。 is what the dot key types under a Chinese IME.
DIGIT_OF = {"": 0, "。": 0, "·": 0, "•": 0, "□": 0}
for _symbol in "0123456789.*_-xX?":
    _digit = int(_symbol) if _symbol.isdigit() else 0
    DIGIT_OF[_symbol] = DIGIT_OF[chr(ord(_symbol) + _FULL_WIDTH_OFFSET)] = _digit


def read_plain(text: str) -> "Puzzle | None":
    """Read one line of 81 cells or nine rows of nine. Return None for any other text."""
    if len(text) > _LONGEST_TEXT:
        return None
    # A line of tabs is a row of blanks, so only spaces may be stripped.
    lines = [line for line in _split_lines(text) if line.strip(" ")]
    if len(lines) not in (1, CLASSIC.size):
        return None
    separator = _find_separator(lines)
    if separator and len(lines) == 1:  # One row of a table, which may have an id.
        return None
    cells: list[str] = []
    for line in lines:
        row = _split_row(line, separator)
        if len(row) * len(lines) != CLASSIC.cell_count:
            return None
        cells += row
    marks = set(cells)
    if any(mark not in DIGIT_OF for mark in marks):
        return None
    # Beside dots or zeros, dashes are more likely a border than blanks.
    if "-" in marks and ("." in marks or "0" in marks):
        return None
    # After zeros, a lone dot or question mark more likely ends a sentence.
    if cells[-1] in (".", "?", "。", "\uff1f") and len(lines) == 1:
        others = [cell for cell in cells[:-1] if not DIGIT_OF[cell]]
        if others and cells[-1] not in others:
            return None
    return Puzzle([DIGIT_OF[cell] for cell in cells])


def _split_lines(text: str) -> "list[str]":
    """Normalize the spaces and separators, and split the text into lines, keeping empty ones."""
    for unusual, usual in _SPELLINGS:
        text = text.replace(unusual, usual)
    return text.split("\n")


def _find_separator(lines: "list[str]") -> str:
    """Return the separator between the lines' fields, or "" if they have only spaces."""
    for separator in _SEPARATORS:
        if any(separator in line for line in lines):
            return separator
    return ""


def _split_row(line: str, separator: str) -> "list[str]":
    if separator:
        return [field.strip(" ") for field in line.split(separator)]
    groups = [group for group in line.split(" ") if group]
    # Uneven groups may be candidates or row labels.
    return list("".join(groups)) if len({len(group) for group in groups}) == 1 else []
