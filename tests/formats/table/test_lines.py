from itertools import cycle, islice

import pytest

from tests.formats.samples import LATE_LINE, LINE, SOLUTION
from tests.formats.table.layouts import FULL, beside, grid, in_text, on_sheet, outcomes, read_table

LINES = [LINE, LATE_LINE, FULL]


def test_other_columns_are_carried():
    rows = [["Export"], ["id", "answer", "board", "verdict"], [1, SOLUTION, LINE, "unique"]]
    rows += [[], [2, None, f'="{FULL}"'], [3, None, LATE_LINE.replace(".", "0") + "\t"]]
    assert on_sheet(rows) == in_text(rows) == [LINE, FULL, LATE_LINE]
    assert next(read_table(rows)).source == {"id": "1", "answer": SOLUTION, "verdict": "unique"}


@pytest.mark.parametrize(
    ("value", "fault"),
    [
        (3.08e80, "rounded to a number"),
        ("3.08E+80", "rounded to a number"),
        (LINE[:-1], "needs 81 cells, but this has 80"),
        (LATE_LINE.replace(".", "0").lstrip("0"), "leading zeros"),
        (LINE[:-1] + "k", "r9c9 holds “K”"),
        ("oops", "it is “oops”"),
        (None, "the cell is empty"),
    ],
)
@pytest.mark.parametrize("other", ["easy", SOLUTION])
def test_a_bad_row_costs_only_itself(value, fault, other):
    rows = [["id", "puzzle", "more"], [1, LINE, other], [2, value, other], [3, FULL, other]]
    first, second, third = on_sheet(rows)
    assert (first, third) == (LINE, FULL)
    assert fault in second
    assert "cell B3" in second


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
