import random

from tests.checker import is_solution, shuffle

EMPTY = "." * 81
SOLVED = "".join(str((row * 3 + row // 3 + i) % 9 + 1) for row in range(9) for i in range(9))


def test_each_rule_is_checked():
    assert is_solution(EMPTY, SOLVED)
    latin_square = "".join(str((row + i) % 9 + 1) for row in range(9) for i in range(9))
    bad_columns = SOLVED[1] + SOLVED[0] + SOLVED[2:]
    bad_rows = SOLVED[9] + SOLVED[1:9] + SOLVED[0] + SOLVED[10:]
    for grid in latin_square, bad_columns, bad_rows, SOLVED[:80], "." + SOLVED[1:]:
        assert not is_solution(EMPTY, grid)
    assert not is_solution("2" + EMPTY[1:], SOLVED)


def test_a_shuffled_solution_is_another_solution():
    grids = {shuffle(SOLVED, random.Random(seed)) for seed in range(20)}
    assert len(grids) == 20
    assert all(is_solution(EMPTY, grid) for grid in grids)
