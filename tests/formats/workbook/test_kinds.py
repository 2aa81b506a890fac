"""The sample books are one workbook, as LibreOffice saves it in each kind."""

import io
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import PuzzleError
from solver.formats import libraries_for
from solver.formats.workbook import read_workbook
from tests.formats.samples import DATA, LATE_LINE, LINE, refusal
from tests.formats.table.layouts import FULL, outcomes

LIBRARIES = {"xls": "xlrd", "ods": "defusedxml"}
BOOKS = {kind: (DATA.parent / "workbooks" / f"sheets.{kind}").read_bytes() for kind in LIBRARIES}


def read(data):
    return outcomes(read_workbook(data))


def edit_ods(name, old, new):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(BOOKS["ods"])) as source, zipfile.ZipFile(stream, "w") as copy:
        for part in source.namelist():
            data = source.read(part)
            copy.writestr(part, data.replace(old, new, 1) if part == name else data)
    return stream.getvalue()


@pytest.mark.parametrize("kind", BOOKS)
def test_formulas_borders_lists_and_hidden_sheets(kind):
    *puzzles, rounded = read(BOOKS[kind])
    assert puzzles == [LINE, "." * 20 + "7" + "." * 60, LATE_LINE, FULL]
    assert "sheet “List”, cell B4: “3.08e+80” is a puzzle that a spreadsheet has rounded" in rounded
    assert libraries_for(BOOKS[kind]) == [LIBRARIES[kind]]


@pytest.mark.parametrize(("rows", "columns"), [(10**9, 1), (1, 10**9), (1000, 1000)])
def test_repeated_values_are_limited(rows, columns):
    row = (
        f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
        f'table:number-columns-repeated="{columns}" office:value-type="float" office:value="1"/>'
        "</table:table-row></table:table>"
    )
    assert "too large" in refusal(read, edit_ods("content.xml", b"</table:table>", row.encode()))


def test_passwords():
    locked = edit_ods("META-INF/manifest.xml", b"/>", b"/><manifest:encryption-data/>")
    assert "password" in refusal(read, locked)
    assert "password" in refusal(read, BOOKS["xls"] + "EncryptedPackage".encode("utf-16-le"))


@given(st.sampled_from(list(BOOKS)), st.integers(0, 20_000), st.integers(1, 255))
def test_damage_gives_only_our_errors(kind, place, flip):
    data = bytearray(BOOKS[kind])
    data[place % len(data)] ^= flip
    with suppress(PuzzleError):
        assert all(read(bytes(data)))
