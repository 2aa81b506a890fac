"""One line of text as a row of a grid, without its borders and labels."""

import re
from typing import NamedTuple

from solver.formats.cells import unknown_mark
from solver.formats.text.runs import ROUNDED, SLOTTED_ROW, has_run, slotted_cells
from solver.formats.text.symbols import SYMBOL, mostly_cells, word_digit
from solver.rules.ruleset import CLASSIC

_SIZE = CLASSIC.size
_BOX = round(_SIZE**0.5)
_FEWEST_CELLS = 4
_MOST_CELLS = 3 * _SIZE + 2
_LONGEST_ROW = 400
_BORDER = re.compile(r"[-=+*.:'`|!_~#,o/\\\s\u2014\u2500-\u257f]+")
_STROKE = re.compile(r"-\s?-|==|__|~~|##|\*\*|-[+|:]|[\u2014\u2500-\u257f]")
_COMMENT = re.compile(r"(?<=\S)\s+(?:#|//|<-|←|%).*|\\\\.*")
_MARKUP = re.compile(
    r"^(?:\s*>)+ ?|\[/?(?:code|quote|pre|tt|font|size|color|b|i|u)(?:=[^\]]{0,80})?\]|`+"
    r"|</?(?:pre|code|br|p|div|b)\s?/?>|(?<!\\)\\(?=[_*.-])",
    re.IGNORECASE,
)
_GAP = re.compile(r"[\s|,;&+、\[\](){}\"']+")
_EMPTY_CELL = re.compile(r"\"\s?\"|'\s?'|\[\s?\]")
_BOLD = re.compile(r"\*\*([1-9])\*\*")
_LABEL = re.compile(
    r"[\s|]*(?:(?:row|line|r)\s*\d|第?\s*[\d一二三四五六七八九]\s*行|行\s*\d|\[\d,\]|[a-j](?=[\s|:])"
    r"|\(?\d[:)、]|\d\.(?=\s)|[-*](?=\s+[\[(]|\s+\S{9})|\w+\s*=)[:.)]?",
    re.IGNORECASE,
)
_END_LABEL = re.compile(r"(?<=[\s|])(?:[a-j]|r\d)\s*$|(?<=\|)\s*[^|]*[a-z]{3}[^|]*$", re.IGNORECASE)
_CANDIDATES = re.compile("(?=.)" + "".join(f"{digit}?" for digit in range(1, _SIZE + 1)))
_SPACED = re.compile(f"[1-9 ]{{{_SIZE}}}|[1-9 ](?: [1-9 ]){{{_SIZE - 1}}}")
_SYMBOLS = re.compile(f"{SYMBOL}+")
_MARKED = re.compile(r"[a-zA-Z*#^@]{0,2}([1-9]+)[a-zA-Z*#^@]{0,2}")


class Row(NamedTuple):
    """The cells of a line: each a symbol, several candidates, or whatever stood there."""

    line: int
    cells: list[str]
    label: str = ""


def unmarked(line: str) -> str:
    """The line without the marks that forums and mail put round quotes and code."""
    return _MARKUP.sub("", line)


def label_of(line: str) -> str:
    """What names the row at the start of its line, such as "B" or "Row 2"."""
    label = _LABEL.match(line)
    return label[0].strip("| \t") if label else ""


def is_border(line: str) -> bool:
    """Whether the line could be a rule. It may also be a row of blanks written as dashes."""
    return bool(_BORDER.fullmatch(line) and _STROKE.search(line))


def is_candidates(cell: str) -> bool:
    """Whether the cell is one or more digits, in ascending order."""
    return _CANDIDATES.fullmatch(cell) is not None


def split_row(line: str) -> list[str] | None:
    """The cells of a line that looks like a row, even a faulty one; None for prose."""
    if len(line) > _LONGEST_ROW:
        return None
    words = [word for word in _GAP.split(line) if word]
    symbols = words if len(words) == _SIZE else list("".join(words))
    mark = unknown_mark(symbols) if len(symbols) == _SIZE else ""
    if mark and mark not in "/:!" and symbols.count(mark) > 1:
        return symbols
    if line.lstrip().startswith(("#", "//")):
        return None
    if SLOTTED_ROW.fullmatch(line.strip()):
        return slotted_cells(line.strip())
    if has_run(line) or ROUNDED.fullmatch(line):
        return None
    line = _BOLD.sub(r"\1", _COMMENT.sub("", line)).replace("!", "|")
    bodies = [line]
    if label := _LABEL.match(line):
        bodies.append(line[label.end() :])
    bodies += [_END_LABEL.sub("", body) for body in bodies if _END_LABEL.search(body)]
    rows = [cells for cells in map(_split_body, bodies) if cells]
    # A label is only cut off if the line is no row with it, or a short one without it.
    for cells in reversed(rows):
        if len(cells) == _SIZE and all(map(_SYMBOLS.fullmatch, cells)):
            return cells
    return rows[-1] if rows else None


def _split_body(body: str) -> list[str] | None:
    if cells := _split_ruled(body) or _split_spaced(body):
        return cells
    words = [word for word in _GAP.split(_EMPTY_CELL.sub(" . ", body)) if word]
    cells = [_symbol(word) for word in words]
    if len(words) >= _SIZE - 1 and sum(len(cell) == 1 for cell in cells) >= len(words) - 1:
        return cells if len(cells) <= _MOST_CELLS and _is_row(cells) else None
    marked = [match[1] for match in map(_MARKED.fullmatch, words) if match]
    if len(marked) == len(words) >= _SIZE - 1 and all(map(is_candidates, marked)):
        return marked
    cells = list("".join(words))
    return cells if _FEWEST_CELLS <= len(cells) <= _MOST_CELLS and _is_row(cells) else None


def _is_row(cells: list[str]) -> bool:
    return mostly_cells("".join(cell[0] for cell in cells), 0.75)


def _symbol(word: str) -> str:
    digit = None if len(word) == 1 else word_digit(word)
    return word if digit is None else str(digit)


def _split_ruled(body: str) -> list[str] | None:
    """Cells that bars hold in place, so that a blank may be a space."""
    parts = body.split("|")
    if len(parts) not in (_BOX, _SIZE) and not parts[-1].strip():
        parts = parts[:-1] if parts[0].strip() else parts[1:-1]
    if len(parts) in (_SIZE, _SIZE + 1):
        cells = [_symbol(part.strip() or ".") for part in parts]
        return cells if sum(len(cell) > 1 for cell in cells) <= 1 and _is_row(cells) else None
    label = [parts.pop(0).strip()] if len(parts) == _BOX + 1 else []
    if len(parts) != _BOX or not re.fullmatch("[1-9 ]*", "".join(parts)):
        return None
    width = len(parts[1])
    boxes = [parts[0].rjust(width), parts[1], parts[2].rstrip().ljust(width)]
    if width < _BOX or any(len(box) != width for box in boxes):
        return None
    cells = ["."] * _SIZE
    for index, box in enumerate(boxes):
        for digit in re.finditer(r"\d", box):
            cell = index * _BOX + digit.start() * _BOX // width
            if cells[cell] != "." or (width > _BOX and box[digit.end() :][:1].isdigit()):
                return None
            cells[cell] = digit[0]
    return [*filter(None, label), *cells]


def is_spaced(line: str) -> bool:
    """Whether spaces may be blanks with no bars: only a row of exactly the right width is sure."""
    return _SPACED.fullmatch(line) is not None


def _split_spaced(body: str) -> list[str] | None:
    if body.isspace() or not is_spaced(body):
        return None
    return list((body if len(body) == _SIZE else body[::2]).replace(" ", "."))
