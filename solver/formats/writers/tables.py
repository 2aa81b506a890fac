"""CSV that Excel opens correctly and that other programs can still use."""

import codecs
import re
from collections.abc import Iterable, Iterator

from solver.formats.writers.record import Record, Result, headings, label, titled
from solver.model.puzzle import Grid

# Excel would round such a line to 15 digits. One blank passes for a decimal point.
_NUMBER = re.compile(r"[0-9]*\.?[0-9]*")
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
# Where the list separator is a semicolon, Excel splits there whatever the quotes say.
_AFTER_SEMICOLON = re.compile(f';(?=[\\s"]*[{re.escape("".join(_FORMULA_STARTS))}])')
# The csv module can't be told to quote a tab, which some programs take for a separator too.
_NEEDS_QUOTES = re.compile('[,;"\t]')


def write_grids(records: Iterable[Record], language: str) -> Iterator[bytes]:
    """Each grid as rows of numbers. A blank is 0, so that no program trims an empty edge."""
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
    """One row a result. Without the byte order mark, Excel would assume a legacy encoding."""
    yield codecs.BOM_UTF8 + _row(headings(language, rated=rated))
    for row in rows:
        puzzle, verdict, solution, place, error = row.fields(language)
        fields = [
            _as_text(puzzle),
            _inert(verdict),
            _as_text(solution),
            _inert(place),
            _inert(error),
        ]
        yield _row([*fields, *row.rated_fields(language)] if rated else fields)


def _grid_lines(grid: Grid) -> list[str]:
    return [",".join(map(str, row)) for row in grid.rows()]


def _as_text(line: str) -> str:
    """A final tab keeps a line as text in a spreadsheet, unseen, and `strip()` removes it."""
    return f"{line}\t" if line and _NUMBER.fullmatch(line) else line


def _inert(words: str) -> str:
    if ";" in words:
        words = _AFTER_SEMICOLON.sub(";'", words)
    return f"'{words}" if words.lstrip().startswith(_FORMULA_STARTS) else words


def _row(fields: Iterable[str]) -> bytes:
    quoted = [
        '"' + field.replace('"', '""') + '"' if _NEEDS_QUOTES.search(field) else field
        for field in fields
    ]
    return (",".join(quoted) + "\r\n").encode()
