import pytest

import solver
from solver.diagnose.given_checks import find_additions, find_missed, find_redundant
from solver.diagnose.probe import changed, given_cells
from solver.model.puzzle import from_line
from tests.diagnose.cases import MINIMAL, run, status
from tests.grids import BLANK, FOUR_SOLUTIONS


@pytest.mark.parametrize("line", [FOUR_SOLUTIONS, BLANK])
def test_additions_leave_the_chosen_solution_and_all_are_needed(line):
    givens, solution = from_line(line), solver.solve(line).solutions[1]
    added = run(find_additions, givens, solution.digits)
    fixed = changed(givens, added)
    assert solver.solve(solver.Puzzle(fixed)).solutions == (solution,)
    assert all(status(fixed, [(cell, 0)]) == "multiple" for cell, _ in added)


def test_redundant_givens():
    givens = MINIMAL[0]
    assert run(find_redundant, givens) == ((), True)
    solution, cell = solver.solve(solver.Puzzle(givens)).solutions[0].digits, givens.index(0)
    assert cell in run(find_redundant, changed(givens, [(cell, solution[cell])])).cells
    assert run(find_redundant, solution) == (tuple(range(81)), True)


@pytest.mark.parametrize("index", range(3))
def test_the_missed_givens_are_all_that_make_it_unique(index):
    givens = changed(MINIMAL[index], [(given_cells(MINIMAL[index])[index], 0)])
    trials = [(cell, digit) for cell in range(81) if not givens[cell] for digit in range(1, 10)]
    changes, complete = run(find_missed, givens)
    assert complete
    assert sorted(changes) == [trial for trial in trials if status(givens, [trial]) == "unique"]
