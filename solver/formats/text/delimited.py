"""Text whose lines are fields between separators, split into rows for the table reader."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from solver.formats.reading import Reading
from solver.formats.sizes.symbols import Symbols
from solver.formats.table import read_rows
from solver.formats.table.places import Places
from solver.formats.text.rows import is_border, split_row, unmarked
from solver.formats.text.runs import has_run, read_runs
from solver.formats.text.sequels import at_line
from solver.formats.text.symbols import word_digit
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

_SEPARATORS = "\t,;|:"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_SPACED = re.compile(f"[1-9]?(?: [1-9]?){{{CLASSIC.size - 1}}}")
_FEWEST_ROWS = 3
_LINES_JUDGED = 200
_LONGEST_RECORD = 20  # Lines that one quoted field may span.


def find_separator(lines: list[str]) -> str:
    """What divides the lines into a table's fields; "" if they aren't a table."""
    if lines and (declared := _DECLARED.fullmatch(lines[0])):
        return declared[1]
    lines = lines[:_LINES_JUDGED]
    # Single spaces only divide fields if some of those are empty; else the lines are plain rows.
    spaced = [line for line in lines if _SPACED.fullmatch(line)]
    if len(spaced) >= CLASSIC.size - 1 and any("  " in line.strip() for line in spaced):
        return " "
    scores = {separator: _score(lines, separator) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _FEWEST_ROWS else ""


def read_delimited(
    lines: Iterable[str], separator: str, symbols: Symbols, first_line: int = 1
) -> Iterator[Reading]:
    """The puzzles in the table."""
    rows = _rows(iter(lines), separator)
    start = list(islice(rows, _LINES_JUDGED))
    if len(start) < _LINES_JUDGED and separator.isspace():
        _restore_end(start)
    if len(start) < _LINES_JUDGED and (grid := _lone_grid(start, first_line)):
        yield grid
    else:
        yield from read_rows(enumerate(chain(start, rows)), Places(None, first_line), symbols)


def _restore_end(rows: list[list[str]]) -> None:
    """Pasting often strips the white space that ends a text, and so only the last row's."""
    filled = [row for row in rows if any(row)]
    widths = [len(row) for row in filled[-CLASSIC.size : -1] if not row[-1]]
    if widths and filled[-1][-1]:
        filled[-1] += [""] * (max(widths) - len(filled[-1]))


def _lone_grid(rows: list[list[str]], first_line: int) -> Reading | None:
    """Nine rows with all their separators are the grid, so a line between them is no empty row."""
    wide = {line: row for line, row in enumerate(rows, first_line) if len(row) > 1}
    others = "".join(row[0] for row in rows if len(row) == 1 and not row[0].startswith("#"))
    if others.strip() or [len(row) for row in wide.values()] != [CLASSIC.size] * CLASSIC.size:
        return None
    digits = [word_digit(field.strip()) for row in wide.values() for field in row]
    givens = [digit for digit in digits if digit is not None]
    return at_line(Position(Puzzle(givens)), min(wide)) if givens == digits else None


def _score(lines: list[str], separator: str) -> int:
    """How much of the text reads as cells, or as puzzles under a heading, with this separator."""
    rows = [_split(line, separator) for line in lines if separator in line]
    if separator in "|:" and (any(map(is_border, lines)) or _is_framed(lines)):
        return 0
    score = sum(_cell_score(row, separator) for row in rows)
    runs = [row for row in rows if any(map(has_run, row))]
    # Only a heading can say more about a list of puzzles than its lines do.
    if runs and rows[0] is not runs[0] and separator != ":":
        is_regular = len(runs) >= sum(map(has_run, lines)) - 1 and any(
            0 <= len(runs[0]) - len(row) <= 1 for row in rows[: rows.index(runs[0])]
        )
        is_bare = all(" " not in field.strip() for field in runs[0] if has_run(field))
        score += _FEWEST_ROWS * len(runs) * (is_regular and is_bare)
    return score


def _is_framed(lines: list[str]) -> bool:
    return any(" |" in line or "| " in line for line in lines) or all(
        line.startswith("|") for line in lines if "|" in line
    )


def _cell_score(row: list[str], separator: str) -> int:
    filled = [field for field in row if field.strip()]
    digits = sum(word_digit(field.strip()) is not None for field in filled)
    if _is_adorned(row, separator):
        return 0
    if digits * 2 <= len(filled) or (separator != "\t" and len(row) < _FEWEST_ROWS + 2):
        return 0
    return _FEWEST_ROWS if len(row) >= CLASSIC.cell_count - CLASSIC.size else 1


def _is_adorned(row: list[str], separator: str) -> bool:
    """Whether a label, a bracket or a comment shares a field with the first or last cell."""
    if any(bracket in row[0] for bracket in "[{"):
        return True
    edges = row[0].strip(), row[-1].strip()
    if len(row) != CLASSIC.size or all(word_digit(edge) is not None for edge in edges):
        return False
    cells = split_row(unmarked(separator.join(row))) or []
    return len(cells) >= CLASSIC.size and all(word_digit(cell) is not None for cell in cells)


def _rows(lines: Iterator[str], separator: str) -> Iterator[list[str]]:
    """One row for each line, so that places stay right."""
    for line in lines:
        if '"' not in line and separator in line:
            yield [] if line[:4].lower() == "sep=" else line.split(separator)
            continue
        record = [line]
        while _is_open("\n".join(record), separator) and len(record) < _LONGEST_RECORD:
            if (more := next(lines, None)) is None:
                break
            record.append(more)
        if _is_open("\n".join(record), separator):  # A stray quote costs only its own line.
            yield from (_fields(part, separator) for part in record)
        else:
            yield _fields("\n".join(record), separator)
            yield from ([] for _ in record[1:])


def _is_open(record: str, separator: str) -> bool:
    has_opening = record.startswith('"') or separator + '"' in record
    return has_opening and record.count('"') % 2 == 1


def _fields(line: str, separator: str) -> list[str]:
    if _DECLARED.fullmatch(line):
        return []
    if separator in line:
        return _split(line, separator)
    # A grid or a line in another form may stand in the same text.
    cells = split_row(line)
    if cells and len(cells) == CLASSIC.size and not is_border(line):
        return cells
    found = [item for item in read_runs(line, 0) if isinstance(item, Position)]
    return [str(item.puzzle) for item in found] or _split(line, separator)


def _split(line: str, separator: str) -> list[str]:
    try:
        reader = csv.reader([line], delimiter=separator, skipinitialspace=separator != " ")
        return next(reader) if line.count('"') % 2 == 0 else line.split(separator)
    except (csv.Error, ValueError):  # Keep the text, so that the error names its cell.
        return line.split(separator)
