import json

import numpy as np
import pandas as pd
import pytest

from solver.formats import to_position, to_puzzle
from solver.formats.text.literals import DEEPEST
from tests.formats.samples import LATE_LINE, LINE, SOLUTION, number_rows, refusal, text_rows
from tests.formats.text.reading import PROGRESS, read, rows

GRID, LATE, SOLVED = number_rows(), number_rows(LATE_LINE), number_rows(SOLUTION)
FLAT = [digit for row in GRID for digit in row]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "value",
    [
        *(GRID, FLAT, [LINE], text_rows(), number_rows(blank=None), number_rows(blank="")),
        {"id": 7, "solution": SOLVED, "board": GRID, "size": [9, 9]},
        {"newboard": {"grids": [{"value": GRID, "solution": SOLVED, "difficulty": "Easy"}]}},
        {"solutions": [SOLUTION, SOLUTION], "puzzle": LINE},
        {"solution": SOLUTION, "title": "第 1 题 [a", "puzzle": "\n".join(text_rows())},
        {"source": "https://example.org/a/long/path/to/the/page", "puzzle": LINE},
        [dict(zip("abcdefghi", row, strict=True)) for row in GRID],
        {f"row{number}": row for number, row in enumerate(GRID, 1)},
        {"columns": list(range(9)), "index": list(range(9)), "data": GRID},
    ],
)
def test_json(value, indent):
    assert read(json.dumps(value, indent=indent)) == [LINE]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([GRID, LATE]),
        json.dumps({"easy": LINE, "hard": LATE_LINE}),
        json.dumps({"puzzles": [{"puzzle": LINE}, {"puzzle": LATE}]}),
        f'{{"puzzle": "{LINE}"}}\n{{"puzzle": "{LATE_LINE}"}}\n',
        f"a = {GRID}\nsolution = {SOLVED}\nIt's done.\n{rows('{cells}', LATE_LINE)}",
        str(np.array([GRID, LATE])),
    ],
)
def test_several(text):
    assert read(text) == [LINE, LATE_LINE]


@pytest.mark.parametrize(
    "text",
    [
        "int g[9][9] = {\n" + rows("{{{cells}}}, // {number}", gap=",", blank="0") + "};",
        "var g = new int[][] {\n" + rows("new int[] {{{cells}}},", gap=",", blank="0") + "};",
        "let g = vec![\n" + rows("vec![{cells}],", gap=", ", blank="0") + "];",
        "val g = arrayOf(\n" + rows("intArrayOf({cells}),", gap=", ", blank="0") + ")",
        "g = [" + rows("{cells};", blank="0") + "];",
        "g <- matrix(c(" + rows("{cells},", gap=",", blank="NA")[:-2] + "), 9, byrow=TRUE)",
        f"def main():\n    board = {number_rows(blank='.')}\n    print(board[0][1])",
        f"grid = {text_rows()}",
        str(tuple(map(tuple, GRID))),
        repr([list(row) for row in np.array(GRID)]),
        repr(np.array(GRID, dtype="uint8")),
        str(np.array(GRID, dtype=float)),
        str(pd.DataFrame(GRID)),
        str(pd.DataFrame(GRID, index=range(1, 10), columns=list("ABCDEFGHI"))),
    ],
)
def test_other_languages(text):
    assert read(text) == [LINE]


def test_many_notes_are_not_rows():
    notes = {f"r9c{column}": [1, 2, 3, 4, 5] for column in range(1, 10)}
    assert to_position(json.dumps({"puzzle": LINE, "notes": notes})).notes[72:] == (0b111110,) * 9


def test_entries_and_notes():
    record = {"entries": ".1" + "." * 79, "notes": {"r1c4": [2, 7]}, "puzzle": LINE}
    position = to_position(json.dumps(record))
    assert position.digits == to_puzzle(PROGRESS).givens
    assert (str(position.puzzle), position.notes[3]) == (LINE, 0b10000100)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (str(GRID[:8]), "this has 8"),
        (str([GRID[0][:8], *GRID[1:]]), "Row 1 needs 9 cells"),
        (str(GRID).replace("9", "19"), "r5c7 holds “19”"),
        (str(FLAT[:80]), "this has 80"),
        (str(GRID)[:100], "never closed"),
        ('{"puzzle": "123"}', "“123”"),
        (json.dumps({"puzzle": LINE, "notes": {"r0c1": [1]}}), "“r0c1”"),
        (json.dumps({"format": "jiugong", "version": 3, "puzzles": [LINE]}), "version 3"),
        ("[" * 1000, f"more than {DEEPEST} deep"),
    ],
)
def test_refusals(text, reason):
    assert reason in refusal(to_puzzle, text)
