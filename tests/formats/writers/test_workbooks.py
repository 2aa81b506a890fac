import pytest
from openpyxl.utils.escape import unescape

from solver.formats.writers import Result, workbooks, write_results
from tests.formats.writers.samples import (
    BARE,
    LINE,
    PLAYED,
    PUZZLE,
    SOLUTION,
    SOLVED,
    open_book,
    unreadable,
    write,
)


def line_at(sheet, top):
    rows = sheet.iter_rows(top, top + 8, 1, 9, values_only=True)
    return "".join(str(value or ".") for row in rows for value in row)


def test_givens_progress_and_solution_are_three_grids():
    sheet = open_book(write("xlsx", [PLAYED], "en", [SOLUTION])).active
    assert [sheet.cell(row, 1).value for row in (1, 12, 23)] == ["Puzzle", "Progress", "Solution"]
    assert (line_at(sheet, 2), line_at(sheet, 24)) == (LINE, SOLVED)
    assert [cell.value for cell in sheet[13]] == [5, 3, 4, 2, 7, "[2 8]", "[9]", None, None]
    for row in (13, 24):
        assert [cell.font.b for cell in sheet[row][:5]] == [True, True, False, False, True]


def test_boxes_are_ruled_and_cells_are_square():
    sheet = open_book(write("xlsx", [BARE], "en")).active
    for row in range(9):
        for column in range(9):
            border = sheet.cell(row + 2, column + 1).border
            sides = (border.left, border.right, border.top, border.bottom)
            heavy = [column % 3 == 0, column % 3 == 2, row % 3 == 0, row % 3 == 2]
            assert [side.style for side in sides] == ["medium" if it else "thin" for it in heavy]
    pixels = sheet.row_dimensions[2].height * 96 / 72
    assert sheet.column_dimensions["A"].width * 7 == pytest.approx(pixels, abs=0.5)


def test_a_page_holds_two_grids_and_keeps_a_solution_with_its_puzzle():
    sheet = open_book(write("xlsx", [BARE] * 5, "en", [None, SOLUTION, None, None, None])).active
    assert [page_break.id for page_break in sheet.row_breaks.brk] == [11, 33, 55]


def test_grids_continue_on_a_new_sheet(monkeypatch):
    monkeypatch.setattr(workbooks, "PUZZLES_PER_SHEET", 2)
    book = open_book(write("xlsx", [BARE] * 3, "en"))
    assert [sheet["A1"].value for sheet in book] == ["Puzzle 1", "Puzzle 3"]


def test_lines_are_text():
    sheet = open_book(write_results("xlsx", [Result(PUZZLE, "unique", SOLUTION)], "zh")).active
    assert [cell.value for cell in sheet[2][:3]] == [LINE, "唯一解", SOLVED]
    assert (sheet["C2"].data_type, sheet["C2"].number_format) == ("s", "@")


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("=1+1", "=1+1"),
        (" <a>&]]>", " <a>&]]>"),
        ("_x0041_", "_x0041_"),
        ("\x00\x1b\uffff\udc80\n", "\ufffd\ufffd\ufffd\ufffd "),
    ],
)
def test_users_text_stays_text(text, kept):
    cell = open_book(write_results("xlsx", [unreadable(text)], "en")).active["E2"]
    assert (cell.data_type, unescape(cell.value)) == ("s", f"{kept}: x")


def test_long_text_fits_a_cell():
    cell = open_book(write_results("xlsx", [unreadable("😀" * 20_000)], "en")).active["E2"]
    assert len(cell.value.encode("utf-16-le")) // 2 <= 32_767


@pytest.mark.parametrize(("count", "heights"), [(0, [1]), (2, [3]), (4, [3, 3]), (5, [3, 3, 2])])
def test_results_continue_on_a_new_sheet(monkeypatch, count, heights):
    monkeypatch.setattr(workbooks, "MOST_ROWS", 3)
    book = open_book(write_results("xlsx", [Result(PUZZLE, "none")] * count, "en"))
    assert [(sheet["A1"].value, sheet.max_row) for sheet in book] == [
        ("Puzzle", height) for height in heights
    ]
