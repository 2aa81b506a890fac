import pytest

from solver.diagnose import probe, solutions
from solver.diagnose.solutions import count_solutions, find_possible_digits, list_solutions
from solver.model.puzzle import from_line, to_line
from solver.rules.ruleset import rules_for
from tests.checker import is_solution
from tests.diagnose.cases import run
from tests.engine.grids import BARREN, FOLDER
from tests.grids import FOUR_SOLUTIONS


def counted(folder):
    rows = [line.split(":") for line in (folder / "counts.txt").read_text().split()]
    return [(from_line(row[0]), int(row[1])) for row in rows]


@pytest.mark.parametrize("nodes_before_restarts", [1, 2000])
def test_counts_with_and_without_restarts(nodes_before_restarts, monkeypatch):
    monkeypatch.setattr(probe, "_NODES_BEFORE_RESTARTS", nodes_before_restarts)
    for givens, count in counted(FOLDER):
        assert run(count_solutions, givens) == (count, True)


def test_the_outside_counts(outside_data):
    for givens, count in counted(outside_data / "puzzles"):
        assert run(count_solutions, givens) == (count, True)


def test_a_barren_grid_and_another_size():
    assert run(count_solutions, from_line(BARREN[0])) == (0, True)
    assert run(count_solutions, bytes(16), rules=rules_for(4)) == (288, True)


@pytest.mark.parametrize(("cap", "expected"), [(3, (3, False)), (4, (4, True))])
def test_the_cap(cap, expected, monkeypatch):
    monkeypatch.setattr(solutions, "COUNT_CAP", cap)
    assert run(count_solutions, from_line(FOUR_SOLUTIONS)) == expected


def test_the_spread_is_the_union_of_the_solutions():
    for givens, count in counted(FOLDER):
        listed, _ = run(list_solutions, givens, [], 0, count + 1)
        assert len(listed) == count
        assert all(is_solution(to_line(givens), to_line(each)) for each in listed)
        masks = [sum({1 << each[cell] for each in listed}) for cell in range(81)]
        assert run(find_possible_digits, givens) == (masks, True)


def test_the_spread_beyond_the_cap():
    assert run(find_possible_digits, bytes(81)) == ([0b1111111110] * 81, True)
