import subprocess
import sys
from itertools import count, islice
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import solver
from solver.engine import LARGEST_BATCH
from tests.checker import is_solution
from tests.engine.grids import BARREN, EASY
from tests.readings import ASSUMED, stand_in

LINE = EASY[0]
DIGITS = [int(symbol) for symbol in LINE.replace(".", "0")]
ROWS = [DIGITS[start : start + 9] for start in range(0, 81, 9)]
FORMS = {
    "line": LINE,
    "zeros": LINE.replace(".", "0"),
    "nine lines": "\n".join(LINE[start : start + 9] for start in range(0, 81, 9)),
    "rows": ROWS,
    "array": np.array(ROWS),
    "frame": pd.DataFrame(ROWS).replace(0, np.nan),
    "puzzle": solver.Puzzle(DIGITS),
}


def test_public_names():
    nouns = {
        "AmbiguousSymbolsError",
        "Diagnosis",
        "Outcome",
        "Status",
        "Puzzle",
        "Grid",
        "PuzzleError",
    }
    nouns |= {"Clue", "Explanation", "Hint", "NewPuzzle", "Rating", "Rule", "SearchStep"}
    verbs = {"solve", "solve_many", "check", "read", "explain", "generate", "rate", "trace"}
    assert set(solver.__all__) == verbs | nouns
    assert all(hasattr(solver, name) for name in solver.__all__)


@pytest.mark.parametrize("form", FORMS)
def test_solves_each_form_of_input(form):
    outcome = solver.solve(FORMS[form])
    assert outcome.status is solver.Status.UNIQUE
    assert str(outcome.puzzle) == LINE
    [solution] = outcome.solutions
    assert is_solution(LINE, solution)


def test_clashing_full_and_empty_grids_are_ordinary_input():
    full = str(solver.solve(LINE).solutions[0])
    lines = ["11" + "." * 79, full, full[1] + full[1:], "." * 81]
    assert [solver.solve(line).status for line in lines] == ["none", "unique", "none", "multiple"]


@pytest.mark.parametrize("source", ["", LINE[:80], ROWS[:8], None])
def test_unreadable_input_is_an_error(source):
    with pytest.raises(solver.PuzzleError):
        solver.solve(source)


def test_time_limit():
    assert solver.solve(BARREN[0], time_limit=0).status == "unfinished"
    assert solver.solve(BARREN[0], time_limit=None).status == "none"


@pytest.mark.parametrize("limit", [-1, float("nan")])
def test_a_meaningless_time_limit_is_refused(limit):
    with pytest.raises(ValueError, match="time_limit"):
        solver.solve(LINE, time_limit=limit)


def test_solving_imports_no_library():
    script = f"import solver, sys; solver.solve({ROWS}); print(*sys.modules)"
    modules = subprocess.check_output(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[1], text=True
    ).split()
    assert "solver.engine" in modules
    assert not {"numpy", "pandas", "openpyxl"} & set(modules)


def test_solve_many_takes_every_form_in_order():
    sources = [*FORMS.values(), *EASY * 20, "." * 81]
    outcomes = [(each.puzzle, each.solutions) for each in solver.solve_many(sources)]
    assert outcomes == [(each.puzzle, each.solutions) for each in map(solver.solve, sources)]
    assert list(solver.solve_many([])) == []


def test_solve_many_reads_only_a_batch_ahead():
    taken = count()
    outcomes = solver.solve_many(LINE for _ in taken)
    assert next(outcomes).status == "unique"
    assert next(taken) == 1
    assert len(list(islice(outcomes, 14_000))) == 14_000
    assert next(taken) < 14_000 + LARGEST_BATCH


@pytest.mark.parametrize("index", [0, 1, 500])
def test_solve_many_reports_a_bad_item_after_the_good_ones(index):
    outcomes = solver.solve_many([LINE] * index + ["123", LINE])
    assert len(list(islice(outcomes, index))) == index
    with pytest.raises(solver.PuzzleError, match=f"index {index}:"):
        next(outcomes)


def test_solve_many_loses_nothing_when_its_source_fails():
    outcomes = solver.solve_many(EASY[index] for index in count())
    assert len(list(islice(outcomes, len(EASY)))) == len(EASY)
    with pytest.raises(IndexError):
        next(outcomes)


def test_solve_many_refuses_misuse_at_once():
    with pytest.raises(TypeError, match="iterable of puzzles"):
        solver.solve_many(LINE)
    with pytest.raises(ValueError, match="time_limit"):
        solver.solve_many([], time_limit=-1)


def test_read(tmp_path):
    path = tmp_path / "set.txt"
    path.write_text("\n".join([*EASY[:3], LINE[:80]]))
    puzzles = solver.read(path)
    assert list(map(str, islice(puzzles, 3))) == EASY[:3]
    with pytest.raises(solver.PuzzleError, match=r"[Ll]ine 4"):
        next(puzzles)


def test_every_result_says_what_was_assumed(monkeypatch):
    monkeypatch.setattr("solver.formats.sources.read_text", stand_in(0))
    monkeypatch.setattr(solver.formats, "read_stream", stand_in(0))
    results = [use("text") for use in (solver.solve, solver.check, solver.rate, solver.explain)]
    results += [*solver.solve_many(["text"] * 99), *solver.solve_many(solver.read(__file__))]
    assert {result.assumed for result in results} == {(ASSUMED.text(),)}
    assert solver.solve([0] * 81).assumed == ()
