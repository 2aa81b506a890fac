"""Layouts whose labels, keys or ruling say where the digits go."""

import json

import pandas as pd
import pytest

from solver.formats import read_text, to_position
from tests.formats.samples import LATE_LINE, LINE, SOLUTION, number_rows, refusal
from tests.formats.table.layouts import FULL, Ruled, grid, in_text, moved, on_sheet, read_table
from tests.formats.text.reading import read

GRID = number_rows()
ORDERS = pytest.mark.parametrize("order", [range(8, -1, -1), [3, 0, 8, 1, 2, 7, 4, 6, 5]])
CELLS = [{"row": n // 9, "col": n % 9, "value": GRID[n // 9][n % 9]} for n in range(81)]
NAMED = pd.DataFrame(GRID, columns=list("ABCDEFGHI"))


def test_ruling_outweighs_the_rules():
    line = "...........87.2.3...3.......37.1.92...73.16.....3...9......8.........48.........."
    assert on_sheet(moved([list(map(Ruled, row)) for row in grid(line)], 2, 1)) == [line]


@ORDERS
@pytest.mark.parametrize("line", [LINE, LATE_LINE, FULL])
@pytest.mark.parametrize("labels", ["ABCDEFGHI", [f"r{n}" for n in range(1, 10)]])
def test_labels_out_of_order_are_refused(order, line, labels):
    columns = [[row[n] for n in order] for row in [labels, *grid(line, ".")]]
    rows = [[labels[n], *grid(line, ".")[n]] for n in order]
    for table in (columns, rows):
        text = "\n".join(" ".join(map(str, row)) for row in table)
        for found in (on_sheet(table), in_text(table), read(text)):
            assert ["out of order" in fault for fault in found] == [True]


@pytest.mark.parametrize("line", [LINE, LATE_LINE, FULL])
def test_numbers_that_count_down_are_refused(line):
    header = [list(range(9, 0, -1)), *grid(line)]
    index = [[9 - n, *row] for n, row in enumerate(grid(line))]
    for table in (header, index):
        assert ["out of order" in fault for fault in on_sheet(table)] == [True]


def test_a_header_orders_81_columns():
    header = [f"r{n // 9 + 1}c{n % 9 + 1}" for n in range(81)]
    assert in_text([header[::-1], LINE[::-1], FULL[::-1]]) == [LINE, FULL]


def test_totals_and_units_are_rows_too():
    rows = [["id", "puzzle", "time"], ["", "(text)", "s"], [1, LINE, 3], [2, FULL, 4]]
    units, *puzzles, total = in_text([*rows, ["Total", "", 7]])
    assert ("line 2" in units, puzzles, "line 5" in total) == (True, [LINE, FULL], True)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"cells": CELLS[::-1]}),
        json.dumps([cell for cell in CELLS if cell["value"]]),
        json.dumps([[{"value": digit} for digit in row] for row in GRID]),
        json.dumps({f"row{n + 1}": GRID[n] for n in range(8, -1, -1)}),
        *(NAMED.to_json(orient=form) for form in ("columns", "index", "records", "split", "table")),
        pd.DataFrame({"quizzes": [LINE], "solutions": [SOLUTION]}).to_json(),
        "\n".join(LINE) + "\n",
        "value\n" + "\n".join(LINE.replace(".", "0")),
    ],
    ids=lambda text: text[:20],
)
def test_cells_one_by_one(text):
    assert read(text) == [LINE]


def test_a_cell_that_is_not_given_is_an_entry():
    cells = [{"value": int(d), "given": g != "."} for d, g in zip(SOLUTION, LINE, strict=True)]
    position = to_position(json.dumps(cells))
    assert (str(position.puzzle), position.has_progress) == (LINE, True)


def test_unclear_keys_are_refused():
    assert "rows or columns" in read(pd.DataFrame(GRID).to_json())[0]
    assert "placed" in read(json.dumps([*CELLS[:80], CELLS[0]]))[0]


def test_a_long_gap_is_refused(monkeypatch):
    monkeypatch.setattr("solver.formats.read.finder.LONGEST_GAP", 1000)
    assert "without a puzzle" in str(refusal(lambda text: list(read_text(text)), "hi\n" * 600))


def test_either_of_two_empty_rows_may_be_the_stray():
    rows = grid("................12..3.45...............1.6.7..45..38........5..61.7.....8........")
    assert "This could be" in in_text([*rows[:2], [None] * 9, *rows[2:]])[0]


def test_a_long_gap_in_a_sheet_is_refused(monkeypatch):
    monkeypatch.setattr("solver.formats.read.finder.LONGEST_GAP", 1000)
    assert "without a puzzle" in refusal(on_sheet, [["name", "town"]] * 1000)
    assert on_sheet([*[["name", "town"]] * 200, *grid()] * 4) == [LINE] * 4


def test_full_progress_is_kept():
    [reading] = read_table([["Puzzle"], *grid(), ["Progress"], *grid(SOLUTION)])
    assert reading.found.has_progress


def test_many_notes_are_no_grid():
    notes = {f"r{n // 9 + 1}c{n % 9 + 1}": [4] for n in range(81) if LINE[n] == "."}
    assert sum(map(bool, to_position(json.dumps({"puzzle": LINE, "notes": notes})).notes)) == len(
        notes
    )


@pytest.mark.parametrize("blank", ".0")
def test_the_start_of_our_link_is_cut_short(blank):
    assert "cut short" in read("https://example.org/#p=" + LINE[:9].replace(".", blank))[0]
