from itertools import cycle, islice

import pytest

from solver.formats.table import read_table
from tests.formats.samples import LATE_LINE, LINE, SOLUTION
from tests.formats.table.layouts import FULL, beside, grid, in_text, on_sheet, outcomes

LINES = [LINE, LATE_LINE, FULL]


def test_other_columns_are_ignored():
    rows = [["Export"], ["id", "answer", "board", "verdict"], [1, SOLUTION, LINE, "unique"]]
    rows += [[], [2, None, f'="{FULL}"'], [3, None, LATE_LINE.replace(".", "0") + "\t"], ["End"]]
    assert on_sheet(rows) == in_text(rows) == [LINE, FULL, LATE_LINE]


@pytest.mark.parametrize(
    ("value", "fault"),
    [
        (3.08e80, "cell B3 was stored as a number"),
        ("3.08E+80", "cell B3 was stored as a number"),
        (LINE[:-1], "cell B3 needs 81 cells, but it has 80"),
        (LATE_LINE.replace(".", "0").lstrip("0"), "leading zeros"),
        (LINE[:-1] + "k", "cell B3, “k”"),
        ("oops", "81 cells at cell B3"),
        (None, "81 cells at cell B3"),
    ],
)
@pytest.mark.parametrize("other", ["easy", SOLUTION])
def test_a_bad_row_costs_only_itself(value, fault, other):
    rows = [["id", "puzzle", "more"], [1, LINE, other], [2, value, other], [3, FULL, other]]
    first, second, third = on_sheet(rows)
    assert (first, third) == (LINE, FULL)
    assert fault in second


def test_a_bad_first_row_is_reported():
    first, second = on_sheet([["id", "puzzle"], [1, "123"], [2, LINE]])
    assert ("cell B2" in first, second) == (True, LINE)


@pytest.mark.parametrize("blank", [None, 0])
@pytest.mark.parametrize("before", [[], [7], ["easy", 12]])
@pytest.mark.parametrize("header", [[], [f"c{n}" for n in range(81)], list(range(81))])
def test_cells_across(blank, before, header):
    rows = [[*before, *(cell for row in grid(line, blank) for cell in row)] for line in LINES]
    rows.insert(0, [None] * len(before) + header)
    assert on_sheet(rows) == in_text(rows) == LINES


def test_nine_grids_side_by_side_are_not_cells_across():
    assert on_sheet(beside(*map(grid, LINES * 3))) == LINES * 3


@pytest.mark.parametrize("rows", [[[LINE]], grid(), [[cell for row in grid() for cell in row]]])
def test_an_endless_table_streams(rows):
    assert outcomes(islice(read_table(cycle(rows)), 3)) == [LINE] * 3
