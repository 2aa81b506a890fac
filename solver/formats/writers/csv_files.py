"""CSV that Excel opens correctly and that other programs can still use."""

import codecs
import re
from collections.abc import Iterable, Iterator

from solver.formats.writers.columns import tabulate
from solver.formats.writers.record import Record, Result, label, titled
from solver.model.puzzle import Grid

# Excel would round 81 digits to 15, drop the zeros of 007, and make a date of 1-2.
_NUMBER_LIKE = re.compile(r" *(?:[0-9]*+\.?[0-9]*+(?:[eE][-+]?[0-9]+)?|[0-9]+(?:[-/:,][0-9]+)+) *")
_HARMLESS_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,10})(?:\.[0-9])?")
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
# Where the list separator is a semicolon, Excel splits there whatever the quotes say.
_AFTER_SEPARATOR = re.compile(f'[;\\n](?=(?:[^\\S\\n]|")*[{re.escape("".join(_FORMULA_STARTS))}])')
# The csv module can't be told to quote a tab, which some programs take for a separator too.
_NEEDS_QUOTES = re.compile('[,;"\t\n]')


def write_grids(records: Iterable[Record], language: str) -> Iterator[bytes]:
    """Write each grid as rows of numbers. A blank is 0, so no program trims an empty edge."""
    for index, (title, record) in enumerate(titled(records, language)):
        lines = [title] if title else []
        if record.position:
            lines += _grid_lines(Grid(record.position.puzzle.givens))
        if record.solution:
            lines += ["", label("solution", language), *_grid_lines(record.solution)]
        block = "\r\n".join(lines) + "\r\n"
        if index:
            yield b"\r\n" + block.encode()
        else:
            yield block.encode("ascii" if block.isascii() else "utf-8-sig")


def write_results(rows: Iterable[Result], language: str, rated: bool) -> Iterator[bytes]:
    """Write a row for each result, after a byte order mark so that Excel reads it as UTF-8."""
    table = tabulate(rows, language, rated)
    while not (headings := next(table)):
        yield b""
    yield codecs.BOM_UTF8 + _row(headings)
    yield from map(_row, table)


def _grid_lines(grid: Grid) -> list[str]:
    return [",".join(map(str, row)) for row in grid.rows()]


def _as_text(field: str) -> str:
    """Escape a field so that a spreadsheet won't convert or run it. Readers strip the tab."""
    if not field or _HARMLESS_NUMBER.fullmatch(field):
        return field
    if _NUMBER_LIKE.fullmatch(field):
        return f"{field}\t"
    if ";" in field or "\n" in field:
        field = _AFTER_SEPARATOR.sub(r"\g<0>'", field)
    return f"'{field}" if field.lstrip().startswith(_FORMULA_STARTS) else field


def _row(fields: Iterable[str]) -> bytes:
    quoted = [
        '"' + field.replace('"', '""') + '"' if _NEEDS_QUOTES.search(field) else field
        for field in map(_as_text, fields)
    ]
    return (",".join(quoted) + "\r\n").encode()
