import pytest

from solver import Grid, Puzzle, PuzzleError
from solver.model.puzzle import from_line, to_line
from solver.rules.ruleset import rules_for
from tests.formats.samples import LINE, SOLUTION, number_rows


def test_lines_use_dots_digits_and_then_letters():
    assert to_line(bytes([0, 1, 9, 10, 25])) == ".19AP"
    assert from_line(".19AP") == bytes([0, 1, 9, 10, 25])


def test_a_grid_as_a_line_and_as_rows():
    grid = Grid(from_line(SOLUTION))
    assert (str(grid), repr(grid)) == (SOLUTION, f"Grid('{SOLUTION}')")
    assert grid.rows() == number_rows(SOLUTION)
    assert len({grid, Grid(from_line(SOLUTION)), Grid(bytes(81))}) == 2


def test_puzzles_are_equal_by_their_givens():
    givens = from_line(LINE)
    assert len({Puzzle(givens), Puzzle(iter(givens)), Puzzle(bytes(81))}) == 2
    assert Puzzle(givens) != Grid(givens)
    assert repr(Puzzle(givens)) == f"Puzzle('{LINE}')"


@pytest.mark.parametrize(
    ("givens", "reason"),
    [
        (b"", "needs 81 cells, but this one has 0"),
        ([0] * 82, "has 82"),
        (bytes(80) + b"\x0a", "r9c9 holds 10"),
        ([0] * 80 + [-1], "r9c9 holds -1"),
        (["55"] + [0] * 80, "r1c1 holds '55'"),
    ],
)
def test_bad_givens(givens, reason):
    with pytest.raises(PuzzleError, match=reason):
        Puzzle(givens)


def test_the_rules_set_the_largest_digit():
    with pytest.raises(PuzzleError, match="from 1 to 4"):
        Puzzle([5] + [0] * 15, rules_for(4))
