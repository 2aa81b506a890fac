import datetime
import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.styles import Border, Font, Side

from solver import PuzzleError
from solver.formats import workbook
from tests.formats.samples import (
    LATE_LINE,
    LINE,
    SOLUTION,
    WORKBOOK,
    book_bytes,
    make_book,
    number_rows,
    refusal,
    text_rows,
)
from tests.formats.table.layouts import FULL, moved, outcomes

GAPS = number_rows(blank=None)


def read(data):
    return outcomes(workbook.read_workbook(data))


def edit_sheet(data, old, new):
    """The workbook with its sheet's XML changed, as other programs would write it."""
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            part = source.read(name)
            if name.endswith("sheet1.xml"):
                part = part.replace(b" />", b"/>").replace(b"<v></v>", b"<v/>")
                assert old in part
                part = part.replace(old, new)
            target.writestr(name, part)
    return stream.getvalue()


@pytest.mark.parametrize("line", [LINE, LATE_LINE])
@pytest.mark.parametrize("blank", [None, 0, " ", "."])
def test_empty_edges_keep_their_place(line, blank):
    assert read(book_bytes(make_book(number_rows(line, blank)))) == [line]


def test_numbers_stored_as_text():
    assert read(book_bytes(make_book(map(list, text_rows())))) == [LINE]


def test_formatting_and_empty_or_hidden_sheets_do_not_count():
    book = make_book(GAPS)
    book.active["Z40"].font = Font(bold=True)
    book.create_sheet("Empty", 0)
    book.create_sheet("Hidden").append(["notes"])
    book["Hidden"].sheet_state = "hidden"
    assert read(book_bytes(book)) == [LINE]


def test_a_wrong_declared_size_is_ignored():
    data = edit_sheet(
        book_bytes(make_book(GAPS)), b'<dimension ref="A1:I9"', b'<dimension ref="A1"'
    )
    assert read(data) == [LINE]


def test_formulas_give_their_saved_values():
    data = book_bytes(make_book(GAPS, A1="=1+2", B1='=""'))
    data = edit_sheet(data, b"<f>1+2</f><v/>", b"<f>1+2</f><v>3</v>")
    data = edit_sheet(data, b'<c r="B1">', b'<c r="B1" t="str">')
    assert read(data) == [LINE]


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ({"C2": 12}, "cell C2, “12”"),
        ({"C2": 1.5}, "“1.5”"),
        ({"C2": True}, "“True”"),
        ({"C2": datetime.date(1900, 1, 5)}, "“1900-01-05"),
        ({"C2": "=1+1"}, "formula at cell C2 has no saved value"),
    ],
)
def test_a_bad_cell_is_named(cells, reason):
    assert reason in read(book_bytes(make_book(GAPS, **cells)))[0]


def test_borders_place_a_sparse_grid():
    book = make_book([], E5=7)
    for row in book.active["C3:K11"]:
        for cell in row:
            cell.border = Border(left=Side("thin"))
    assert read(book_bytes(book)) == ["." * 20 + "7" + "." * 60]


def test_a_grid_of_unsaved_formulas():
    assert "no saved value" in refusal(read, book_bytes(make_book([["=1+1"] * 9] * 9)))


def test_mistyped_givens_are_read_as_they_stand():
    data = book_bytes(make_book(number_rows(LATE_LINE), A2=6))
    assert read(data) == [LATE_LINE[:9] + "6" + LATE_LINE[10:]]


def test_every_visible_sheet_is_read():
    assert "No visible sheet" in refusal(read, book_bytes(make_book([])))
    book = make_book([["Notes", 1]])
    for name, line in {"One": LINE, "Two": FULL, "Answers": SOLUTION}.items():
        sheet = book.create_sheet(name)
        for row in moved(number_rows(line, None), 2, 1):
            sheet.append(row)
    readings = list(workbook.read_workbook(book_bytes(book)))
    assert outcomes(readings) == [LINE, FULL]
    assert [reading.sheet for reading in readings] == ["One", "Two"]


def test_the_limits():
    padded = edit_sheet(WORKBOOK.read_bytes(), b"<sheetData>", b"<sheetData>" + b" " * 20_000_001)
    assert "limit of 200 MB" in refusal(read, padded)
    far = edit_sheet(WORKBOOK.read_bytes(), b"</sheetData>", b'<row r="999999999"/></sheetData>')
    assert "too large" in refusal(read, far)
    wide = make_book(GAPS)
    for row in range(1, 200):
        wide.active[f"XFD{row}"].font = Font(bold=True)
    assert "too large" in refusal(read, book_bytes(wide))


@pytest.mark.parametrize(
    ("rows", "lines"),
    [([[LINE], [LATE_LINE]] * 15, [LINE, LATE_LINE] * 15), ([*GAPS, [], *GAPS[:8]], [LINE])],
)
def test_a_limit_keeps_the_whole_puzzles_before_it(rows, lines):
    book = make_book(rows)
    book.active.cell(len(rows) + 1, 1001, "far")
    readings = []
    with pytest.raises(PuzzleError, match="too large"):
        readings.extend(workbook.read_workbook(book_bytes(book)))
    assert [it for it in outcomes(readings) if " " not in it] == lines


def test_xml_entities_are_never_expanded():
    doctype = b'<!DOCTYPE worksheet [<!ENTITY three "3">]><worksheet'
    data = edit_sheet(WORKBOOK.read_bytes(), b"<worksheet", doctype)
    assert "damaged" in refusal(read, data)


def test_other_archives():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("word/document.xml", "")
    assert "not an .xlsx" in refusal(read, stream.getvalue())
    assert "damaged" in refusal(read, WORKBOOK.read_bytes()[:-100])


@given(st.integers(0, WORKBOOK.stat().st_size - 1), st.integers(1, 255))
def test_a_damaged_byte_never_changes_the_puzzle(place, flip):
    data = bytearray(WORKBOOK.read_bytes())
    data[place] ^= flip
    with suppress(PuzzleError):
        assert read(bytes(data)) == [LINE]
