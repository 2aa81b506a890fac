"""The puzzles of the day are pinned. If a pin fails, undo the change: never edit the pin."""

import json
import subprocess
import sys
from hashlib import sha256
from random import Random

import pytest

import solver
from solver.generator.daily import daily_puzzle, from_entry, quick_puzzle, shuffle
from solver.hints.step_choice import SEARCH, easiest_step
from solver.logic.board import Board
from solver.model.levels import LEVELS
from solver.model.position import Position
from solver.work import finish
from tests.micropython.harness import run_both
from tools import ROOT
from tools.site.files import pack, read_files

BANK = json.loads((ROOT / "solver/generator/bank.json").read_bytes())
NEW_YEAR_2027 = 20819
PINNED_DAYS = {
    0: [
        ".27.6.3......5.86.83.1...57.7861.5.4...5.4...4.5.7369.26...5.81.59.3......4.2.73.",
        "7..53..6...48.....1.....57...54..9...726.945...1..53...36.....8.....86...1..67..9",
        "...4...9.......6...4.756.28..1.6...2.2.1.5.4.7...4.9..28.673.5...7.......5...8...",
        "5...68.......7.518..4..57....6.8..9.2.......5.4..3.1....86..2..619.2.......84...1",
        ".1.74.2...3...9...7...5....5.2..7..3.6.....8.8..5..6.2....7...5...1...6...6.32.9.",
    ],
    NEW_YEAR_2027: [
        ".583..6.....9..4.1314.67..9.8..16..3.61.7.89.5..82..6.6..79.3188.5..2.....3..495.",
        ".5.7.6..1.9...54..71..9..6..2..7.1..1.......9..5.1..3..8..2..74..94...1.5..3.7.8.",
        "8.......9..234...8...86..35.....7.9...9...3...4.2.....16..53...5...761..4.......3",
        ".9.85.3...3.64..1..5........28....575...2...691....24........2..4..35.6...5.67.9.",
        "4.....72...5.298.......3..9....61..5..68.42..1..29....2..1.......864.1...71.....4",
    ],
    30000: [
        ".458..79.....9..6572..6...457.68.3.9...9.3...9.3.74.163...2..4719..4.....62..985.",
        "8..729.1.......3.96.9.3.....53.47.....8...6.....18.75.....7.8.35.4.......8.416..7",
        ".75.8.3..9....7.....45......86.2.9....39.86....9.3.14......65.....2....6..8.5.43.",
        ".2.1......7..6...2.69..24........5.759.7.8.437.6........35..71.6...4..5......3.2.",
        "...7...6.....2...8..1.98.3.6..8..1.2.5.....4.1.4..2..5.7.16.4..2...8.....4...3...",
    ],
}
BANK_DIGEST = "5a7044cd95096e2ee5932d79e79ba91eb7b0a70afe13c188764482daaba17806"
THREE_YEARS_DIGEST = "b4dccb2183fcc450bccd99656b08a2c85ec1fa878c2f398a85d5a4aaea8dac8b"


def digest(lines):
    return sha256(" ".join(lines).encode()).hexdigest()


def is_symmetric(givens):
    pattern = [digit > 0 for digit in givens]
    return pattern == pattern[::-1]


def test_the_levels_are_the_generators():
    assert tuple(BANK) == LEVELS


@pytest.mark.parametrize("day", PINNED_DAYS)
def test_a_day_keeps_its_puzzles(day):
    assert [str(daily_puzzle(level, day)) for level in LEVELS] == PINNED_DAYS[day]


def test_the_bank_is_frozen():
    assert digest(entry for level in LEVELS for entry in BANK[level]) == BANK_DIGEST


def test_three_years_are_frozen_and_repeat_no_puzzle():
    days = range(NEW_YEAR_2027, NEW_YEAR_2027 + 1096)
    puzzles = [daily_puzzle(level, day) for day in days for level in LEVELS]
    assert digest(map(str, puzzles)) == THREE_YEARS_DIGEST
    assert len(set(puzzles)) == len(puzzles)
    assert all(is_symmetric(puzzle.givens) for puzzle in puzzles)


@pytest.mark.parametrize("level", LEVELS)
def test_consecutive_days_go_through_the_whole_bank(level, monkeypatch):
    monkeypatch.setattr("solver.generator.daily.shuffle", lambda givens, seed: givens)
    givens = [daily_puzzle(level, NEW_YEAR_2027 + day).givens for day in range(120)]
    assert sorted(givens) == sorted(set(map(from_entry, BANK[level])))


@pytest.mark.parametrize("level", LEVELS)
def test_every_bank_puzzle_has_one_solution_when_shuffled(level):
    for seed in range(len(BANK[level])):
        assert solver.solve(quick_puzzle(level, seed)).status == "unique"


@pytest.mark.parametrize(("level", "count"), list(zip(LEVELS, [30, 30, 30, 6, 2], strict=True)))
def test_a_sample_has_its_level(level, count):
    for number in Random(level).sample(range(40_000), count):
        make = daily_puzzle if number % 2 else quick_puzzle
        assert solver.rate(make(level, number), time_limit=None).level == level


def test_hints_finish_an_extreme_puzzle_without_a_search():
    puzzle = daily_puzzle("extreme", NEW_YEAR_2027)
    solution = solver.solve(puzzle).solutions[0].digits
    board = Board(Position(puzzle), unique=True)
    while board.empty:
        step = finish(easiest_step(board, solution))
        assert step.technique != SEARCH
        board.apply(step)


def test_easy_puzzles_have_plenty_of_givens():
    assert all(36 <= 81 - from_entry(entry).count(0) <= 40 for entry in BANK["easy"])


def test_shuffles_reach_every_symmetric_order_of_the_cells():
    givens = from_entry(BANK["hard"][0])
    patterns = {bytes(map(bool, shuffle(givens, seed))) for seed in range(6000)}
    # Rows and columns have 24 orders each. Transposing doubles that, and the half turn halves it.
    assert len(patterns) == 24 * 24


def test_a_quick_puzzle_does_not_give_away_a_days():
    assert all(quick_puzzle("easy", day) != daily_puzzle("easy", day) for day in range(200))


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="unknown level gentle; the levels are easy, medium"):
        daily_puzzle("gentle", 0)


def test_micropython_gives_the_same_puzzles():
    script = """
        from solver.generator.daily import daily_puzzle, quick_puzzle
        from solver.model.levels import LEVELS

        for number in numbers:
            for level in LEVELS:
                print(daily_puzzle(level, number), quick_puzzle(level, number))
    """
    numbers = [*range(NEW_YEAR_2027, NEW_YEAR_2027 + 20), 0, -1, 2**30, 2**32, 2**53, -(2**70)]
    printed = run_both(script, numbers=numbers)
    assert [line.split()[0] for line in printed[:5]] == PINNED_DAYS[NEW_YEAR_2027]


def test_the_bank_is_read_from_a_zip_as_in_the_worker(tmp_path):
    archive = tmp_path / "solver.zip"
    archive.write_bytes(pack(read_files(ROOT, ["solver/**/*.py", "solver/**/*.json"])))
    script = (
        "import sys; sys.path.insert(0, sys.argv[1]); from solver.generator import daily;"
        "print(daily.daily_puzzle('easy', 0), daily.__file__)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, archive], text=True)
    assert printed.startswith(f"{PINNED_DAYS[0][0]} {archive}")
