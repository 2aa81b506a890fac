import json
import shutil

import pytest

from tools import ROOT

CELLS = json.loads((ROOT / "examples/sudoku.ipynb").read_bytes())["cells"]
CODE = [cell for cell in CELLS if cell["cell_type"] == "code"]


def test_it_stores_no_output():
    assert not any(cell["outputs"] or cell["execution_count"] for cell in CODE)


@pytest.mark.parametrize("own_file", [None, "tests/data/formats/sudoku.xlsx"])
def test_it_runs_and_finds_what_it_says(own_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if own_file:  # Its last row and column are empty.
        shutil.copy(ROOT / own_file, tmp_path)
    names = {}
    for cell in CODE[:3] if own_file else CODE:
        exec("".join(cell["source"]), names)
    assert names["outcome"].status == "unique"
    if own_file:
        assert names["solution"][0] == (3, 1, 8, 7, 6, 5, 2, 9, 4)
        return
    comparison = names["comparison"]
    assert list(comparison.kind) == ["solved", "solved"]
    assert comparison.tries["textbook"] > comparison.tries["smart"]
    assert names["results"].status.value_counts().to_dict() == {"unique": 3000}
    assert (names["draft"].status, names["variant"].status) == ("multiple", "unique")
