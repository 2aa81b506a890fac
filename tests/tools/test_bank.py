"""The command that makes a bank of puzzles."""

import pytest

import solver
from solver.generator.daily import daily_puzzle, from_entry
from tests.grids import HARD
from tools import bank


def test_an_easy_puzzle_is_filled_up_and_repeats_for_its_seed():
    puzzle = next(bank.bank_puzzles("easy", "test"))
    assert 81 - puzzle.givens.count(0) in (38, 39)
    assert solver.rate(puzzle).level == "easy"
    assert next(bank.bank_puzzles("easy", "test")) == puzzle


def test_a_hard_puzzle_does_not_suit_a_newcomer():
    puzzle = solver.Puzzle(HARD)
    assert not bank.suits_a_newcomer(puzzle.givens, solver.solve(puzzle).solutions[0].digits)


def test_an_entry_keeps_the_givens_apart_from_their_names():
    puzzle = daily_puzzle("hard", 0)
    renamed = set(zip(puzzle.givens, from_entry(bank.to_entry(puzzle)), strict=True))
    assert (0, 0) in renamed
    assert len(renamed) == len(dict(renamed)) == len(set(dict(renamed).values()))


def test_an_existing_bank_is_never_written_over(tmp_path, monkeypatch, capsys):
    path = tmp_path / "bank.json"
    path.write_text("{}")
    monkeypatch.setattr("sys.argv", ["bank", str(path)])
    with pytest.raises(SystemExit):
        bank.main()
    assert "frozen" in capsys.readouterr().err
    assert path.read_text() == "{}"
