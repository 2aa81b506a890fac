"""What our workbooks hold: ruled grids to print, or a table of results."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from string import ascii_uppercase
from typing import TypeVar

from solver.formats.workbook.sheets import MOST_ROWS
from solver.formats.writers.book import text_cell, write_book
from solver.formats.writers.record import Record, Result, headings, label, titled
from solver.formats.writers.styles import HEADING, LINE, WORDS, cell_style
from solver.formats.writers.walls import find_walls
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.render.inks import Ink, inked_digits
from solver.rules.digits import digits_in

# Excel limits the page breaks on a sheet, and a classic puzzle may need two.
PUZZLES_PER_SHEET = 500

_MOST_BREAKS = 1026
_LONGEST_CELL = 32_767
_ROWS_PER_PAGE, _COLUMNS_PER_PAGE = 22, 15  # At these sizes, on A4 and on Letter.
_CELL_POINTS, _TITLE_POINTS = 33, 24
_CELL_WIDTH = 6.29  # In digits of the default font: 44 pixels, which is 33 points.
_RESULT_COLUMNS = ((LINE, 97), (WORDS, 20), (LINE, 97), (WORDS, 24), (WORDS, 70))  # Style, width.
_RATED_COLUMNS = ((WORDS, 10), (WORDS, 12))
_MARGINS = '<pageMargins left="0.5" right="0.5" top="0.5" bottom="0.5" header="0.3" footer="0.3"/>'

_Item = TypeVar("_Item")


def write_grids(records: Iterable[Record], language: str) -> Iterator[bytes]:
    """Each puzzle's givens, then its progress and its solution as further grids below."""
    runs = _runs(titled(records, language), PUZZLES_PER_SHEET)
    return write_book(label("sudoku", language), (_grid_sheet(run, language) for run in runs))


def write_results(rows: Iterable[Result], language: str, rated: bool) -> Iterator[bytes]:
    """One row a result, on as many sheets as Excel needs."""
    runs = _runs(rows, MOST_ROWS - 1)
    sheets = (_result_sheet(run, language, rated) for run in runs)
    return write_book(label("results", language), sheets)


def _runs(items: Iterable[_Item], length: int) -> Iterator[Iterator[_Item]]:
    """Lazy runs, each to be used up before the next. There is always one: a book needs a sheet."""
    items = iter(items)
    yield islice(items, length)
    for first in items:
        yield chain([first], islice(items, length - 1))


def _grid_sheet(records: Iterable[tuple[str, Record]], language: str) -> Iterator[str]:
    yield (
        '<sheetViews><sheetView showGridLines="0" workbookViewId="0"/></sheetViews><cols>'
        f'<col min="1" max="{len(ascii_uppercase)}" width="{_CELL_WIDTH}" customWidth="1"/>'
        "</cols><sheetData>"
    )
    row, on_page, widest = 1, 0, 0
    breaks: list[str] = []
    for title, record in records:
        grids = list(_grids(title, record, language))
        for index, (heading, position, solution) in enumerate(grids):
            size = position.puzzle.rules.size
            widest, height = max(widest, size), size + 2
            # A puzzle's grids share a page if they can.
            if on_page and on_page + height * (1 if index else len(grids)) > _ROWS_PER_PAGE:
                breaks.append(f'<brk id="{row - 1}" max="16383" man="1"/>')
                on_page = 0
            yield _row(row, _TITLE_POINTS, text_cell(f"A{row}", HEADING, heading))
            yield from _grid_rows(row + 1, position, solution)
            row += height
            on_page += height
    yield f'</sheetData><printOptions horizontalCentered="1"/>{_MARGINS}'
    if widest > _COLUMNS_PER_PAGE:
        yield f'<pageSetup scale="{100 * _COLUMNS_PER_PAGE // widest}"/>'
    if breaks := breaks[:_MOST_BREAKS]:
        counts = f'count="{len(breaks)}" manualBreakCount="{len(breaks)}"'
        yield f"<rowBreaks {counts}>{''.join(breaks)}</rowBreaks>"


def _grids(
    title: str, record: Record, language: str
) -> Iterator[tuple[str, Position, Grid | None]]:
    """The givens stand alone, so that no program needs fonts to tell them from other digits."""
    if record.position:
        bare = Position(record.position.puzzle)
        yield title or label("puzzle", language), bare, None
        if record.position.has_progress:
            yield label("progress", language), record.position, None
        if record.solution:
            yield label("solution", language), bare, record.solution


def _grid_rows(top: int, position: Position, solution: Grid | None) -> Iterator[str]:
    rules = position.puzzle.rules
    cells = zip(inked_digits(position, solution), position.notes, find_walls(rules), strict=True)
    for row in range(top, top + rules.size):
        content = []
        for column, ((digit, ink), notes, wall) in enumerate(islice(cells, rules.size)):
            reference = f"{ascii_uppercase[column]}{row}"
            if notes:
                listed = " ".join(map(str, digits_in(notes)))
                content.append(text_cell(reference, cell_style(Ink.NOTE, wall), f"[{listed}]"))
            else:
                value = f"<v>{digit}</v>" if digit else ""
                content.append(f'<c r="{reference}" s="{cell_style(ink, wall)}">{value}</c>')
        yield _row(row, _CELL_POINTS, "".join(content))


def _row(number: int, points: int, cells: str) -> str:
    return f'<row r="{number}" ht="{points}" customHeight="1">{cells}</row>'


def _result_sheet(rows: Iterable[Result], language: str, rated: bool) -> Iterator[str]:
    yield (
        '<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
        "</sheetView></sheetViews><cols>"
    )
    columns = _RESULT_COLUMNS + (_RATED_COLUMNS if rated else ())
    for index, (style, width) in enumerate(columns, 1):
        yield f'<col min="{index}" max="{index}" width="{width}" style="{style}" customWidth="1"/>'
    yield "</cols><sheetData>"
    yield _text_row(1, [HEADING] * len(columns), headings(language, rated=rated))
    styles = [style for style, _ in columns]
    number = 1
    for number, row in enumerate(rows, 2):
        rating = _rated_cells(number, row, language) if rated else ""
        fields = row.fields(language)
        if len(fields[0]) > _LONGEST_CELL:
            raise PuzzleError(Message("write.long_cell", limit=_LONGEST_CELL))
        yield _text_row(number, styles, fields, rating)
    area = f"A1:{ascii_uppercase[len(styles) - 1]}{number}"
    yield (
        f'</sheetData><autoFilter ref="{area}"/>{_MARGINS}'
        '<pageSetup orientation="landscape" fitToHeight="0"/>'
        # Otherwise Excel flags every solution, and offers to turn it into a number.
        f'<ignoredErrors><ignoredError sqref="{area}" numberStoredAsText="1"/></ignoredErrors>'
    )


def _rated_cells(number: int, row: Result, language: str) -> str:
    """The rating is a number, so that it can be sorted and filtered as one."""
    rating, level = row.rated_fields(language)
    first, second = list(ascii_uppercase[len(_RESULT_COLUMNS) :][:2])
    value = f'<c r="{first}{number}"><v>{rating}</v></c>' if rating else ""
    return value + text_cell(f"{second}{number}", WORDS, level)


def _text_row(number: int, styles: list[int], texts: Iterable[str], rest: str = "") -> str:
    cells = [
        text_cell(f"{column}{number}", style, text)
        for column, style, text in zip(ascii_uppercase, styles, texts, strict=False)
    ]
    return f'<row r="{number}">{"".join(cells)}{rest}</row>'
