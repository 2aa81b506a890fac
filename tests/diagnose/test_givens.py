import pytest

import solver
from solver.diagnose.givens import find_additions, find_redundant
from solver.diagnose.probe import changed
from solver.model.puzzle import from_line
from tests.diagnose.cases import MINIMAL, run, status
from tests.grids import BLANK, FOUR_SOLUTIONS


@pytest.mark.parametrize("line", [FOUR_SOLUTIONS, BLANK])
def test_additions_leave_the_chosen_solution_and_all_are_needed(line):
    givens, solution = from_line(line), solver.solve(line).solutions[1]
    added = run(find_additions, givens, solution.digits)
    mended = changed(givens, added)
    assert solver.solve(solver.Puzzle(mended)).solutions == (solution,)
    assert all(status(mended, [(cell, 0)]) == "multiple" for cell, _ in added)


def test_redundant_givens():
    givens = MINIMAL[0]
    assert run(find_redundant, givens) == ((), True)
    solution, cell = solver.solve(solver.Puzzle(givens)).solutions[0].digits, givens.index(0)
    assert cell in run(find_redundant, changed(givens, [(cell, solution[cell])])).cells
    assert run(find_redundant, solution) == (tuple(range(81)), True)
