import io
import itertools
import math
import subprocess
import sys
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from solver.formats import to_puzzle
from tests.formats.samples import LINE, number_rows, refusal, table, text_rows

ROWS = number_rows()
GAPS = number_rows(blank=None)

SOURCES = {
    "puzzle": to_puzzle(LINE),
    "zeros": ROWS,
    "none": GAPS,
    "nan": number_rows(blank=math.nan),
    "decimal nan": number_rows(blank=Decimal("NaN")),
    "empty text": number_rows(blank=""),
    "flat": tuple(itertools.chain(*ROWS)),
    "text rows": text_rows(),
    "text cells": [list(row) for row in text_rows()],
    "uint8": np.array(ROWS, dtype=np.uint8),
    "float32": np.array(GAPS, dtype=np.float32),
    "flat array": np.array(ROWS).reshape(81),
    "one record": np.array(ROWS).reshape(1, 81),
    "column order": np.asfortranarray(ROWS),
    "numpy scalars": [list(row) for row in np.array(GAPS, dtype=np.float32)],
    "masked": np.ma.masked_equal(number_rows(blank=-1), -1),
    "masked scalars": [list(row) for row in np.ma.masked_equal(ROWS, 0)],
    "frame": pd.DataFrame(GAPS),
    "nullable": pd.DataFrame(GAPS, dtype="Int64"),
    "object": pd.DataFrame(number_rows(blank=pd.NA), dtype=object),
    "strings": pd.read_csv(io.StringIO(table(",")), header=None, dtype="string"),
    "series": pd.Series(itertools.chain(*GAPS), dtype="Float64"),
}


@pytest.mark.parametrize("name", SOURCES)
def test_sources(name):
    assert str(to_puzzle(SOURCES[name])) == LINE


@pytest.mark.parametrize("value", [10, -1, 2.5, math.inf, True, "ab", [1], 1j, pd.NaT])
def test_a_bad_value_is_named_with_its_cell(value):
    rows = number_rows()
    rows[1][2] = value
    assert f"r2c3 holds “{value}”" in refusal(to_puzzle, rows)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (None, "not NoneType"),
        (LINE.encode(), "not bytes"),
        (dict.fromkeys(range(81), 0), "not dict"),
        (np.array(5), "not ndarray"),
        ([], "81 cells, but this has 0"),
        (ROWS[:8], "9 rows, but this has 8"),
        ([row[:8] for row in ROWS[:8]], "9 rows, but this has 8"),
        (ROWS[0], "Row 1 should be a list"),
        ([*ROWS[:8], [0] * 10], "Row 9 of a 9×9 puzzle needs 9 cells, but it has 10"),
        ([10**5000] * 81, "r1c1"),
        (itertools.count(), "more than 10,000"),
        (np.zeros((200, 200)), "more than 10,000"),
        (pd.read_csv(io.StringIO(table(","))), "header=None"),
    ],
)
def test_refusals(source, reason):
    assert reason in refusal(to_puzzle, source)


def test_no_library_is_imported():
    code = (
        "import sys, solver; solver.solve([None] * 81);"
        "print({'numpy', 'pandas', 'openpyxl', 'segno'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
