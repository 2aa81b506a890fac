"""Puzzles and results as files. Each writer yields bytes as it goes, so a job can be cancelled."""

from collections.abc import Callable, Iterable, Iterator

from solver.formats.writers import document, exchange, sheets, svg, tables, text
from solver.formats.writers.record import Record, Result, is_plain
from solver.formats.writers.text import draw_grid
from solver.messages import Message, PuzzleError
from solver.position import Position
from solver.puzzle import Grid

__all__ = ["FORMS", "Result", "draw_grid", "write", "write_one", "write_results"]

_WRITERS: dict[str, Callable[[Iterable[Record], str], Iterator[bytes]]] = {
    "line": text.write_lines,
    "grid": text.write_grids,
    "csv": tables.write_grids,
    "json": document.write_json,
    "xlsx": sheets.write_grids,
    "svg": svg.write_svg,
    "fpuzzles": exchange.write_fpuzzles,
}
_TABLE_WRITERS = {"csv": tables.write_results, "xlsx": sheets.write_results}

FORMS = tuple(_WRITERS)
# The others are bare grids, which would be read back without the rules.
_VARIANT_FORMS = ("line", "json", "svg", "fpuzzles")


def write(
    form: str,
    positions: Iterable[Position],
    language: str,
    solutions: Iterable[Grid | None] | None = None,
) -> Iterator[bytes]:
    """The file in pieces, some perhaps empty. `solutions` has a grid or None for each position."""
    if solutions is None:
        return _write(form, map(Record, positions), language)
    return _write(
        form, (Record(*pair) for pair in zip(positions, solutions, strict=True)), language
    )


def write_one(form: str, position: Position, language: str, solution: Grid | None = None) -> bytes:
    """The whole file for one puzzle."""
    return b"".join(write(form, [position], language, [solution]))


def write_results(
    form: str, rows: Iterable[Result], language: str, *, rated: bool = False
) -> Iterator[bytes]:
    """A batch's verdicts, in pieces. CSV and .xlsx give each result one row, longer if `rated`."""
    if form in _TABLE_WRITERS:
        return _TABLE_WRITERS[form](rows, language, rated)
    return _write(form, (row.record() for row in rows), language)


def _write(form: str, records: Iterable[Record], language: str) -> Iterator[bytes]:
    if form not in _WRITERS:
        raise PuzzleError(Message("write.unknown_form", form=form, forms=FORMS))
    return _WRITERS[form](records if form in _VARIANT_FORMS else _plain(form, records), language)


def _plain(form: str, records: Iterable[Record]) -> Iterator[Record]:
    for record in records:
        if record.position and not is_plain(record.position.puzzle.rules):
            raise PuzzleError(Message("write.loses_rules", form=form, forms=_VARIANT_FORMS))
        yield record
