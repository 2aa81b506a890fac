"""One line of loose text as a row of cells, without its borders, brackets and comments."""

import re
from collections.abc import Sequence

from solver.formats.read.cells import (
    BARE_NOTES,
    LABEL,
    MARK,
    SEVERAL,
    WORD,
    code_of,
    respell,
)
from solver.formats.read.puzzle_lines import SLOTTED_ROW, slotted_cells
from solver.formats.read.rows import Row, written_row
from solver.rules.geometry import SIZES

_FEWEST_CELLS, _MOST_CELLS, _LONGEST_ROW = 4, 59, 400

_BORDER = re.compile(r"[-=+*.:'`|!_~#,o/\\\s\u2014\u2500-\u257f]+")
_STROKE = re.compile(r"-\s?-|==|__|~~|##|\*\*|-[+|:]|[—─━═┄┅┈┉╌╍]")
_MARKUP = re.compile(
    r"^(?:\s*>)+ ?|\[/?(?:code|quote|pre|tt|font|size|color|b|i|u)(?:=[^\]]{0,80})?\]|`+"
    r"|</?(?:pre|code|br|p|div|b)\s?/?>|(?<!\\)\\(?=[_*.-])|\*\*(?=[1-9]\*\*(?:\s|$))"
    r"|(?<=\*\*[1-9])\*\*(?=\s|$)|^\s*[-*](?=\s+[\[(]|\s+[^\s|]{9})|^\s*\w+\s*=",
    re.IGNORECASE,
)
_REMARK = re.compile(
    r"(?<=\S)\s+(?:#(?:\s+\w|[^\W\d])\w|//|<-|←|%).*|\\\\.*|(?<=\d)\s\s+#.*|(?<=\|)[^|]*[a-z]{3}[^|]*$",
    re.IGNORECASE,
)
_ROW_NAME = re.compile(
    r"[\s|]*(?:(?:row|line|r|行)\s*(\d\d?)[:.)]?|第?\s*([\d一二三四五六七八九])\s*行:?|\[(\d\d?),\]"
    r"|\(?(\d\d?)(?:[:)]|、(?!.*、))|(\d)\.(?=\s+(?:\S{4}|\S\s\S\s|\S,))(?!.*\d\.\s+\d\.))",
    re.IGNORECASE,
)
DATE = r"(?:(?:19|20)\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:19|20)\d\d)"
_GAP = re.compile(r"[\s|,;&+、\[\](){}\"']+|(?<=\S):(?=\s)")
_EMPTY_CELL = re.compile(r"\"\s?\"|'\s?'|\[\s?\]")
_SPACED = re.compile(r"[1-9 ](?: [1-9 ]){8}")


def is_border(line: str) -> bool:
    """Check whether the line could be a drawn border. It may also be a row of dashes."""
    return bool(_BORDER.fullmatch(line) and _STROKE.search(line))


def loose_row(number: int, line: str) -> Row | None:
    """Convert the line to a row. Return None if it doesn't look like one."""
    cells = split_row(line) if "\n" not in line else None
    return written_row(number, cells, line) if cells else None


def split_row(line: str) -> Sequence[str] | None:
    """Split a line that looks like a row, even a faulty one, into cells. Return None for prose.

    A row's name, such as "Row 3:", becomes its first cell.
    """
    line = respell(line)
    if len(line) > _LONGEST_ROW or re.fullmatch(DATE, line.strip()):
        return None
    if SLOTTED_ROW.fullmatch(line.strip()):
        return slotted_cells(line.strip())
    line = _REMARK.sub("", _MARKUP.sub("", line)).replace("!", "|")
    label: list[str] = []
    if name := _ROW_NAME.match(line):
        number = name[name.lastindex or 0]
        label = [f"r{number if number.isdigit() else '一二三四五六七八九'.index(number) + 1}"]
        line = line[name.end() :]
    cells = _between_bars(line) or _in_boxes(line) or _by_position(line) or _between_gaps(line)
    return [*label, *cells] if cells else None


def _are_cells(words: Sequence[str]) -> bool:
    """Tell whether the words are digits and blanks, but for one typo or custom blank mark."""
    code = code_of(words)
    odd = {word for word, sort in zip(words, code, strict=True) if sort in (MARK, WORD, SEVERAL)}
    is_long = len(words) >= 2 * _FEWEST_CELLS
    return len(words) >= _FEWEST_CELLS and len(odd) <= is_long and code.count(WORD) <= 1


def _between_bars(line: str) -> list[str] | None:
    """Split a row with a bar after every cell, where a blank may be a space."""
    parts = line.strip(" ").split("|")
    if " " in line or len(parts) not in SIZES:
        parts = parts[not parts[0] : len(parts) - (not parts[-1])]
    cells = [part.strip() for part in parts]
    is_split = all(len(cell.split()) <= 1 for cell in cells) and set(code_of(cells)) != {LABEL}
    return cells if is_split and _are_cells(cells) and min(map(len, cells)) < 4 else None


def _in_boxes(line: str) -> list[str] | None:
    """Split a row of three equally wide boxes between bars, with spaces for blanks."""
    parts = line.split("|")
    if len(parts) > 3 and not parts[-1].strip():
        parts = parts[:-1] if parts[0].strip() else parts[1:-1]
    label = [parts.pop(0).strip()] if len(parts) == 4 else []
    if len(parts) != 3 or not re.fullmatch("[1-9 ]*", "".join(parts)):
        return None
    width = len(parts[1])
    boxes = [parts[0].rjust(width), parts[1], parts[2].rstrip().ljust(width)]
    if width < 3 or any(len(box) != width for box in boxes):
        return None
    cells = ["."] * 9
    for index, box in enumerate(boxes):
        for digit in re.finditer(r"\d", box):
            cell = index * 3 + digit.start() * 3 // width
            if cells[cell] != "." or (width > 3 and box[digit.end() :][:1].isdigit()):
                return None
            cells[cell] = digit[0]
    return [*filter(None, label), *cells]


def _by_position(line: str) -> list[str] | None:
    """Split a row with spaces for blanks and no bars. Its width must be exact."""
    if not re.fullmatch("[1-9 ]+", line):
        return None
    if len(line) == 9 or _SPACED.fullmatch(line):
        return [cell.strip() for cell in (line if len(line) == 9 else line[::2])]
    fields = line.split(" ")
    return fields if len(fields) == 9 and max(map(len, fields)) <= 1 else None


def _between_gaps(line: str) -> Sequence[str] | None:
    words = [word for word in _GAP.split(_EMPTY_CELL.sub(" . ", line)) if word]
    # On forums, marks before a cell's candidates point out a pattern.
    plain = [re.sub(r"[a-zA-Z*#^@-]", "", word) for word in words]
    noted = [word for word in plain if not re.fullmatch("[1-9]", word)]
    if 8 <= len(words) <= 10 and noted and all(map(BARE_NOTES.fullmatch, noted)):
        return plain
    if len(words) > _MOST_CELLS or _are_cells(words):
        return words if len(words) <= _MOST_CELLS else None
    joined = "".join(words)
    unlabelled = "".join(word for word in words if not re.fullmatch("[A-Za-z]", word))
    others = set(re.sub(r"[0-9.*_xX?-]", "", unlabelled))
    if _FEWEST_CELLS <= len(unlabelled) <= _MOST_CELLS and len(others) <= (len(joined) >= 8):
        return joined
    # A row of a large grid has letters of one case, and no symbol twice but for a slip.
    digits = re.sub(r"[.0*_?xX-]", "", joined)
    is_large = min(abs(len(joined) - size) for size in SIZES if size > 9) <= 1
    is_row = digits.isalnum() and digits.isascii() and len(digits) - len(set(digits)) <= 1
    is_row &= not joined.isalpha() or len({*map(len, words)}) == 1  # Not "id,puzzle,who".
    return joined if is_large and is_row and (digits.isupper() or digits.islower()) else None
