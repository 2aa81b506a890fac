from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.samples import LATE_LINE, LINE, SOLUTION, text_rows
from tests.formats.table.layouts import (
    FULL,
    Ruled,
    as_text,
    beside,
    grid,
    in_text,
    moved,
    on_sheet,
    outcomes,
    read_table,
)

LINES = [LINE, LATE_LINE, FULL]


def labelled(rows, header, index):
    return [[None, *header], *([label, *row] for label, row in zip(index, rows, strict=True))]


def spaced(items, spacer):
    return [*items[:3], spacer, *items[3:6], spacer, *items[6:]]


LAYOUTS = {
    "plain": lambda rows: rows,
    "moved": lambda rows: moved(rows, 4, 2),
    "at B2": lambda rows: moved(rows, 1, 1),
    "title": lambda rows: [["Sudoku 12"], *rows],
    "title and gap": lambda rows: [["数独"], [], *moved(rows, 0, 1), [], ["From the paper"]],
    "captions": lambda rows: [["Puzzle", 3, "Level", 2], *rows, ["Givens", 28]],
    "letters": lambda rows: labelled(rows, "ABCDEFGHI", range(1, 10)),
    "numbers": lambda rows: labelled(rows, range(1, 10), range(1, 10)),
    "pandas": lambda rows: labelled(rows, range(9), range(9)),
    "words": lambda rows: labelled(rows, [f"c{n}" for n in range(9)], [f"r{n}" for n in range(9)]),
    "header": lambda rows: [list(range(1, 10)), *rows],
    "header from 0": lambda rows: [list(range(9)), *rows],
    "index": lambda rows: [[n, *row] for n, row in enumerate(rows, 1)],
    "boxes apart": lambda rows: spaced([spaced(row, None) for row in rows], []),
    "stray empty row": lambda rows: [*rows[:5], [], *rows[5:]],
    "bands apart": lambda rows: spaced(rows, []),
    "double spaced": lambda rows: [line for row in rows for line in (row, [])],
    "remark": lambda rows: [*rows[:3], [*rows[3], None, "check this", 4], *rows[4:]],
    "sums": lambda rows: [*([*row, 45] for row in rows), [45] * 9],
    "totals": lambda rows: [*moved(rows, 0, 1), ["Total", *[7, 21, 9] * 3]],
    "floats": lambda rows: [[cell and float(cell) for cell in row] for row in rows],
}


def offered(rows, is_text):
    """For each grid, the puzzle that was read, or those that the user is asked to pick from."""
    readings = read_table(as_text(rows) if is_text else rows, is_text=is_text)
    return [{str(it.puzzle) for _, it in each.choices} or {*outcomes([each])} for each in readings]


def assert_read_or_offered(rows, is_text, lines, *, may_ask):
    found = offered(rows, is_text)
    assert len(found) == len(lines)
    for line, options in zip(lines, found, strict=True):
        # This one also fits a column further left, without a repeat.
        assert options == {line} or (line in options and may_ask and line == LATE_LINE)


@pytest.mark.parametrize("is_text", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_grid_is_found_in_any_layout(layout, is_text):
    for blank, line in product((None, 0), LINES):
        rows = LAYOUTS[layout](grid(line, blank))
        if layout == "stray empty row" and blank is None and line != FULL and not is_text:
            continue  # Nine rows are then in use, and plainly show another grid.
        assert_read_or_offered(rows, is_text, [line], may_ask=blank is None and not is_text)


@pytest.mark.parametrize("is_text", [False, True])
@pytest.mark.parametrize("blank", [None, 0])
@pytest.mark.parametrize("gap", [0, 1, 2])
def test_several_grids(gap, blank, is_text):
    grids = [grid(line, blank) for line in LINES]
    stacked = [row for rows in grids for row in rows + [[]] * gap]
    both = beside(*grids[:2], gap=gap) + [[]] * gap + grids[2]
    for rows in (stacked, beside(*grids, gap=gap), both):
        assert_read_or_offered(rows, is_text, LINES, may_ask=blank is None)


@pytest.mark.parametrize("between", [[], [[]], [["Next"]], [[], ["Puzzle 2"]]])
def test_grids_across_many_blocks(between):
    assert on_sheet([row for line in LINES * 30 for row in grid(line) + between]) == LINES * 30


def test_a_row_to_a_cell():
    assert on_sheet([["Sudoku"], *([row] for row in text_rows())]) == [LINE]


def test_places():
    [reading] = read_table(moved(grid(FULL), 2, 27), sheet="Two")
    assert (reading.place.text(), reading.sheet) == ("sheet “Two”, cell AB3", "Two")


def test_an_offset_that_nothing_settles_is_named_unless_cells_are_ruled():
    line = "".join(str(n // 9 + 1) if n % 10 == 0 and n < 80 else "." for n in range(81))
    line = line[:8] + "9" + line[9:]
    [reading] = read_table(moved(grid(line), 4, 3))
    assert all(f"from cell {corner}" in reading.found.text() for corner in ("D4", "D5"))
    assert [str(position.puzzle) for _, position in reading.choices].count(line) == 1
    assert on_sheet(moved([map(Ruled, row) for row in grid(line)], 4, 3)) == [line]


@pytest.mark.parametrize("line", LINES)
def test_a_mistyped_given_is_read_as_it_stands(line):
    line = line[:40] + line[36:45].strip(".")[0] + line[41:]
    assert in_text(grid(line)) == [line]
    # Without ruling, the slip may hide which of the edges are empty.
    [reading] = read_table(grid(line))
    offered = [position for _, position in reading.choices] or [reading.found]
    assert line in [str(position.puzzle) for position in offered]


@pytest.mark.parametrize("value", [12, 1.5, True, "abc", -3])
@pytest.mark.parametrize(("row", "column", "name"), [(0, 0, "A1"), (1, 2, "C2"), (8, 8, "I9")])
def test_a_bad_cell_is_named(value, row, column, name):
    rows = grid(FULL)
    rows[row][column] = value
    [fault] = on_sheet(rows)
    assert f"cell {name}, “{value}”" in fault


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (grid(FULL, 0)[:8], "8 high and 9 wide"),
        ([grid()[0], ["Report"], [], *grid()[1:]], "line 2, column 1, “Report”"),
        (grid(FULL)[:5], "5 high"),
        ([row[:8] for row in grid(FULL, 0)], "9 high and 8 wide"),
        ([*grid(FULL, 0), grid(LINE, 0)[0]], "10 high"),
        ([[*row, 5] if n == 4 else row for n, row in enumerate(grid(FULL))], "line 5 has 10 cells"),
        (
            [row[1:] if n == 4 else row for n, row in enumerate(grid(FULL, 0))],
            "empty cell at line 5, column 9",
        ),
    ],
)
def test_a_misshapen_grid_is_reported(rows, fault):
    [found] = in_text(rows)
    assert fault in found


def test_a_solution_is_no_puzzle():
    assert on_sheet(grid() + grid(SOLUTION)) == [LINE]
    assert on_sheet(beside(grid(SOLUTION), grid(), gap=1)) == [LINE]
    assert on_sheet(grid() + grid(FULL) + grid(SOLUTION)) == [LINE, FULL, SOLUTION]
    assert on_sheet([["Puzzle 1"], *grid(), ["Puzzle 2"], *grid(SOLUTION)]) == [LINE, SOLUTION]


def test_progress_and_notes():
    progress = grid()
    progress[0][1], progress[0][3] = 1, "[2 7]"
    [reading] = read_table([["Puzzle 1"], *grid(), [], ["Progress"], *progress])
    assert outcomes([reading]) == [LINE]
    assert (reading.found.entries[1], reading.found.notes[3]) == (1, 1 << 2 | 1 << 7)
    marked = grid()
    marked[0][1], marked[0][3], marked[0][5] = 149, "2 7", "2,4,5"
    [reading] = read_table(marked)
    assert (outcomes([reading]), reading.found.notes[1]) == ([LINE], 0b1000010010)


def test_other_tables_hold_no_puzzle():
    assert on_sheet([["Name", "Score"], *([f"Pupil {n}", n % 7] for n in range(40))]) == []


CELLS = st.sampled_from(
    [None, None, "", 0, 1, 5, 9, 12, "[3]", "Puzzle", "答案", Ruled(None), LINE]
)


@given(st.lists(st.lists(CELLS | st.text() | st.floats(), max_size=14), max_size=14), st.booleans())
def test_any_table_gives_readings(rows, is_text):
    for table in (rows, rows + grid(), beside(grid()[: len(rows)], rows[:9])):
        assert all(outcomes(read_table(as_text(table) if is_text else table, is_text=is_text)))


@pytest.mark.parametrize("layout", ["at B2", "letters", "index", "title and gap"])
def test_what_the_boxes_leave_open_is_asked(layout):
    # Moved one column to the right, this puzzle still repeats no digit in a box.
    line = "".join(row[::-1] for row in text_rows(LATE_LINE))
    [options] = offered(LAYOUTS[layout](grid(line)), False)
    assert line in options
    assert (len(options) > 1) == (layout in ("at B2", "title and gap"))
