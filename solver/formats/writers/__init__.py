"""Puzzles and results as files. Each writer yields bytes as it goes, so a job can be cancelled."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from solver.formats.writers import csv_files, document, fpuzzles, svg, text
from solver.formats.writers.record import Record, Result, is_plain
from solver.formats.writers.text import draw_grid
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.model.unread import quote_texts
from solver.rules.clue import refuse_code

__all__ = ["FORMS", "Record", "Result", "draw_grid", "write_one", "write_records", "write_results"]

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Form(NamedTuple):
    """A file format. One that can't carry rules refuses variants, which would look classic."""

    write: Callable[[Iterable[Record], str], Iterator[bytes]]
    extension: str
    media_type: str
    carries_rules: bool


def _write_workbook(records: Iterable[Record], language: str) -> Iterator[bytes]:
    from solver.formats.writers import workbooks  # It imports openpyxl, which is slow to load.

    return workbooks.write_grids(records, language)


#: A file's extension stands for the first form that has it.
FORMS = {
    "line": Form(text.write_lines, ".txt", "text/plain", carries_rules=True),
    "grid": Form(text.write_grids, ".txt", "text/plain", carries_rules=False),
    "csv": Form(csv_files.write_grids, ".csv", "text/csv", carries_rules=False),
    "json": Form(document.write_json, ".json", "application/json", carries_rules=True),
    "xlsx": Form(_write_workbook, ".xlsx", _XLSX, carries_rules=False),
    "svg": Form(svg.write_svg, ".svg", "image/svg+xml", carries_rules=True),
    "fpuzzles": Form(fpuzzles.write_fpuzzles, ".json", "application/json", carries_rules=True),
}


def write_one(form: str, position: Position, language: str, solution: Grid | None = None) -> bytes:
    """Return the whole file for one puzzle."""
    return b"".join(write_records(form, [Record(position, solution)], language))


def write_results(
    form: str, rows: Iterable[Result], language: str, *, rated: bool = False
) -> Iterator[bytes]:
    """Yield a file of results in pieces. CSV and .xlsx get a row each, longer if `rated`."""
    if form == "xlsx":
        from solver.formats.writers import workbooks

        return workbooks.write_results(rows, language, rated)
    if form == "csv":
        return csv_files.write_results(rows, language, rated)
    return write_records(form, (row.record() for row in rows), language)


def write_records(form: str, records: Iterable[Record], language: str) -> Iterator[bytes]:
    """Yield a file of records in pieces, some of which may be empty."""
    if form not in FORMS:
        raise PuzzleError(Message("write.unknown_form", form=form, forms=tuple(FORMS)))
    kind, records = FORMS[form], _refuse_own_rules(records)
    return kind.write(records if kind.carries_rules else _refuse_variants(form, records), language)


def _refuse_own_rules(records: Iterable[Record]) -> Iterator[Record]:
    for record in records:
        if record.position and (clues := record.position.puzzle.clues):
            refuse_code(clues)
        yield record


def _refuse_variants(form: str, records: Iterable[Record]) -> Iterator[Record]:
    able_forms = tuple(name for name, kind in FORMS.items() if kind.carries_rules)
    for record in records:
        if record.position and not is_plain(record.position.puzzle.rules):
            raise PuzzleError(Message("write.loses_rules", form=form, forms=able_forms))
        if record.position and (unread := record.position.puzzle.details.unread):
            words = Message(
                "write.loses_unread", form=form, unread=quote_texts(unread), forms=able_forms
            )
            raise PuzzleError(words)
        yield record
