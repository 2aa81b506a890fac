"""Telling that no digits could satisfy a clue."""

from itertools import permutations

import pytest

from solver.rules.clue import Clue
from solver.rules.impossible import is_impossible
from solver.rules.registry import kind_of
from solver.rules.ruleset import rules_for


@pytest.mark.parametrize("kind", ["sandwich", "skyscraper", "x_sum", "numbered_room"])
@pytest.mark.parametrize("size", [4, 6])
def test_a_number_beside_a_row_is_impossible_just_when_no_order_gives_it(kind, size):
    grid, rows = rules_for(size), [bytes(it) for it in permutations(range(1, size + 1))]
    for value in range(1, 23):
        clue = Clue(kind, range(size), value)
        is_met = any(kind_of(kind).holds(row, clue, grid) for row in rows)
        assert is_impossible(clue, grid) != is_met, value
