from itertools import combinations

import pytest

from solver.rules.digits import digits_in
from solver.rules.sums import usable_digits


@pytest.mark.parametrize("digits", [range(1, 10), (2, 4, 6, 7, 25), ()])
def test_agrees_with_trying_every_subset(digits):
    mask = sum(1 << digit for digit in digits)
    for count in range(11):
        for total in range(-1, 47):
            fits = [each for each in combinations(digits, count) if sum(each) == total]
            used = sorted({digit for each in fits for digit in each})
            assert digits_in(usable_digits(mask, count, total)) == used
