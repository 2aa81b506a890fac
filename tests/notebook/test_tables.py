import dataclasses
import io
import json
import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import jiugong
from jiugong import Clue, Puzzle, PuzzleError

LINE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"


def column(count, **options):
    return pd.read_csv(io.StringIO("puzzle\n" + f"{LINE}\n" * count), **options)["puzzle"]


def test_a_grid_is_rows():
    outcome = jiugong.solve(LINE)
    grid = outcome.solutions[0]
    assert (grid[0][2], grid[-1][-1], len(grid)) == (4, 9, 9)
    assert np.array(grid).tolist() == pd.DataFrame(grid.rows()).to_numpy().tolist() == grid.rows()
    assert outcome.puzzle.rows()[0] == [5, 3, 0, 0, 7, 0, 0, 0, 0]
    with pytest.raises(TypeError):
        grid[0][0] = 1


def test_a_batchs_grids_know_their_own_puzzles():
    needs_search = (
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    )
    for outcome in jiugong.solve_many([LINE] * 300 + [needs_search]):
        assert outcome.solutions[0].puzzle is outcome.puzzle


def test_results_make_tidy_rows_and_short_reprs():
    lines = [LINE, "55" + LINE[2:], "0" * 9 + LINE[9:]]
    works = (jiugong.solve, jiugong.check, jiugong.rate, jiugong.explain)
    groups = [[work(line) for line in lines] for work in works]
    groups += [groups[-1][0].steps, list(jiugong.trace(LINE)), [jiugong.generate(size=4, seed=1)]]
    for results in map(list, groups):
        records = [each.to_dict() for each in results]
        assert json.loads(json.dumps(records)) == records
        assert len({tuple(record) for record in records}) == 1
        assert {type(it) for record in records for it in record.values()} <= {
            str, int, float, bool, type(None)
        }  # fmt: skip
        names = [*records[0], *pd.DataFrame(results), *dataclasses.asdict(results[0])]
        assert not [name for name in names if name.startswith("_")]
        assert max(len(repr(each)) for each in results) < 160
        assert [it.to_dict() for it in pickle.loads(pickle.dumps(results))] == records
    assert [it.to_dict()["status"] for it in groups[0]] == ["unique", "none", "multiple"]
    assert groups[1][1].to_dict()["conflict"] == "r1c1 r1c2"


def test_a_variants_record_reads_back_with_its_rules():
    puzzle = Puzzle(".... 3... ...3 4...", clues=[Clue("thermo", "r1c1 r1c2 r1c3 r1c4")])
    record = jiugong.solve(puzzle).to_dict()
    assert record["clues"] == "thermo"
    assert jiugong.solve(record["puzzle"]).puzzle == puzzle


NUMBERS = [int(LINE), float(LINE), np.int64(1200), np.float32(1e9), float("nan"), np.float64("nan")]
COLUMNS = [column(1), column(9), column(81), column(20_000), column(16, dtype=float)]
ROWS = [int(LINE[start : start + 9]) for start in range(0, 81, 9)]


@pytest.mark.parametrize("read", [jiugong.solve, jiugong.check, jiugong.trace, Puzzle])
def test_numbers_get_the_remedy(read):
    for source in [*NUMBERS, *COLUMNS, ROWS, pd.Series(ROWS)]:
        with pytest.raises(PuzzleError, match="dtype=str"):
            read(source)


def test_a_column_of_numbers_gets_the_remedy():
    gaps = [pd.Series([np.nan, 3.0]), pd.Series([pd.NA, 1200], dtype="Int64")]
    for source in [*COLUMNS, *gaps, column(3).to_frame(), column(81).to_frame()]:
        with pytest.raises(PuzzleError, match="dtype=str"):
            jiugong.solve(source)
        with pytest.raises(PuzzleError, match="dtype=str"):
            list(jiugong.solve_many(source))
    assert [it.status for it in jiugong.solve_many(column(3, dtype=str))] == ["unique"] * 3


def test_digits_are_still_cells():
    flat = [int(it) for it in LINE]
    for source in (flat, pd.Series(flat).replace(0, np.nan), np.reshape(flat, (9, 9))):
        assert jiugong.solve(source).puzzle == Puzzle(LINE)
    with pytest.raises(PuzzleError, match=r"^Cell r1c1 holds “123”"):
        jiugong.solve([123, *flat[1:]])


def test_a_grid_is_judged_by_its_own_rules():
    boxless = Puzzle("1234 2341 3412 ....", regions="")
    grid = jiugong.solve(boxless).solutions[0]
    assert jiugong.solve(grid.rows()).status == "none"
    for found in (jiugong.solve(grid), jiugong.check(grid), *jiugong.solve_many([grid])):
        assert (found.status, found.solutions) == ("unique", (grid,))
    thermo = Puzzle(".... 3... ...3 4...", clues=[Clue("thermo", "r1c1 r1c2 r1c3 r1c4")])
    assert jiugong.solve(next(jiugong.trace(thermo)).grid).puzzle.clues == thermo.clues


def test_a_grid_pickled_without_its_puzzle_still_draws():
    grid = pickle.loads(
        b"\x80\x03csolver.model.puzzle\nGrid\n)\x81N}X\x06\x00\x00\x00digitsC\x10"
        + bytes(map(int, "1234341221434321"))
        + b"s\x86b."
    )
    assert (grid.puzzle, jiugong.solve(grid).status) == (None, "unique")
    assert "<svg" in grid._repr_svg_()


def test_a_trimmed_sheet_gets_the_remedy():
    path = Path(__file__).parents[1] / "data" / "formats" / "sudoku.xlsx"
    sheet = pd.read_excel(path, header=None)
    whole = sheet.reindex(index=range(9), columns=range(9))
    for table in (sheet, sheet.to_numpy(), pd.read_excel(path), whole[:8], whole.iloc[:, :8]):
        with pytest.raises(PuzzleError, match=r"header=None\)\.reindex"):
            jiugong.solve(table)
    assert jiugong.solve(whole).puzzle == next(jiugong.read(path))


def test_a_variant_takes_its_givens_from_a_table():
    table = pd.DataFrame(Puzzle(LINE).rows()).replace(0, np.nan)
    text = pd.read_csv(io.StringIO(table.astype("Int64").to_csv(index=False)), dtype=str)
    clues = [Clue("thermo", "r1c3 r1c4")]
    masked = np.ma.masked_invalid(table.to_numpy())
    for givens in (table, table.astype("Int64"), text, text.fillna(""), masked):
        assert Puzzle(givens, clues=clues) == Puzzle(LINE, clues=clues)
    with pytest.raises(TypeError, match=r"puzzle\.givens"):
        Puzzle(Puzzle(LINE), clues=clues)
