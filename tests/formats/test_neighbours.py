"""Grids beside numbers, borders and each other."""

import pytest

from solver.formats import read_text
from tests.formats.samples import LINE, SOLUTION, table, text_rows
from tests.formats.table.layouts import Ruled, grid, on_sheet
from tests.formats.text.reading import bordered, read

OTHER = "..6.....2...13..4...2..618...8.1..39..3...2..72..8.4...856..9...9..23...3.....6.."
ROWS = "\n".join(text_rows(OTHER))


@pytest.mark.parametrize("line", [LINE, OTHER])
@pytest.mark.parametrize("number", ["1", "3.", "10001"])
def test_a_number_above_a_csv_grid_is_its_title(line, number):
    assert read(f"{number}\n{table(',', line, '')}") == [line]


@pytest.mark.parametrize("number", ["7", "10001", "20240101"])
def test_a_number_above_written_rows_is_their_title(number):
    assert read(f"{number}\n{ROWS}") == read(f"{number}\n{bordered(OTHER)}") == [OTHER]


@pytest.mark.parametrize("line", [LINE, OTHER])
def test_a_number_beside_a_ruled_grid_is_no_cell(line):
    rows = [list(map(Ruled, row)) for row in grid(line)]
    assert on_sheet([[2], *rows]) == [line]
    assert on_sheet([[None if n else 2, *row] for n, row in enumerate(rows)]) == [line]


def test_bordered_grids_need_no_line_between_them():
    assert read(bordered(LINE) + bordered(OTHER) * 2) == [LINE, OTHER, OTHER]


@pytest.mark.parametrize("at", range(1, 11))
def test_a_damaged_grid_takes_no_rows_from_the_next(at):
    lines = bordered(OTHER).splitlines()
    for extra in ("", lines[at]):
        first, *rest = read("\n".join([*lines[:at], extra, *lines[at:], "", bordered(LINE)]))
        assert first == OTHER or (extra and " " in first)
        assert rest == [LINE]


def test_many_grids_without_a_gap():
    assert read("\n".join([ROWS] * 130)) == [OTHER] * 130


def test_a_grid_after_many_lines_has_its_own_separator():
    assert read(f"{LINE}\n" * 300 + table(",", OTHER, "")) == [LINE] * 300 + [OTHER]


def test_the_last_row_of_a_grid_is_no_header_of_the_next():
    text = "0140\n0301\n0432\n3210\n\n0004\n3021\n4213\n1340"
    assert read(text) == [".14..3.1.432321.", "...43.214213134."]


def test_a_chinese_list_comma_divides_cells():
    assert read(table("、", OTHER, "0")) == [OTHER]


def test_a_csvs_last_row_that_lost_a_field_is_an_error():
    [fault] = read(table(",", OTHER, "").replace("3,,,,,,6,,", "3,,,,,6,,"))
    assert "has 8 cells" in fault


def test_a_name_may_start_with_a_hash():
    assert read(f"name,puzzle\n# one,{LINE}\ntwo,{OTHER}") == [LINE, OTHER]


def test_our_own_csv_reads_as_the_finder_would_read_it():
    grids = [("Puzzle 1", LINE), ("Solution", SOLUTION), ("Puzzle 2", OTHER), ("Next", LINE)]
    text = "\n".join(f"{title}\n{table(',', line, '0').strip()}\n" for title, line in grids)
    assert list(read_text(text)) == list(read_text(text.replace("Puzzle", "puzzle")))
    assert read(text) == [LINE, OTHER, LINE]


@pytest.mark.parametrize("line", [SOLUTION, LINE, OTHER])
def test_a_word_in_the_first_cell_does_not_make_a_title_of_its_row(line):
    rows = grid(line)
    rows[0][0] = "#REF!"
    [fault] = on_sheet(rows)
    assert "cell A1" in fault


def test_small_lines_may_have_their_numbers_above_them():
    lines = [".23.4321314...13", "3..4.12..43.1.4.", ".134.31214.3324."]
    assert read("".join(f"{n}\n{line}\n\n" for n, line in enumerate(lines, 1))) == lines


def test_a_markdown_fence_is_no_row_of_a_list():
    assert read(f"```csv\nid,puzzle\n1,{LINE}\n2,{OTHER}\n```\n") == [LINE, OTHER]
