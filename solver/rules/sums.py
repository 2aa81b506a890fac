"""Which distinct digits can make a total.

A set of digits is a mask with bit `d` for digit `d`, and a set of totals is a mask likewise. No
combination is listed, so a cage of any size is cheap.
"""

from solver.rules.digits import digits_in

_REMEMBERED = 5000
_usable: "dict[tuple[int, int, int], int]" = {}


def usable_digits(mask: int, count: int, total: int) -> int:
    """Return the mask of the digits of `mask` that are in some set of `count` with this total."""
    key = (mask, count, total)
    if key not in _usable:
        if len(_usable) >= _REMEMBERED:
            _usable.clear()
        _usable[key] = _find_usable(digits_in(mask), count, total)
    return _usable[key]


def _reach(digits: "list[int]", count: int) -> "list[list[int]]":
    """Return a table whose `[i][n]` is the mask of the totals that n of `digits[i:]` can make."""
    rows = [[1] + [0] * count]
    for digit in reversed(digits):
        row = rows[0]
        rows.insert(0, [1] + [row[n + 1] | row[n] << digit for n in range(count)])
    return rows


def _find_usable(digits: "list[int]", count: int, total: int) -> int:
    if not 0 < total <= sum(digits):
        return 0
    reach, usable = _reach(digits, count), 0
    owed = [0] * count + [1 << total]  # By the number of digits missing: what may still be owed.
    for index, digit in enumerate(digits):
        for missing in range(count):
            after = owed[missing + 1] >> digit
            if after & reach[index + 1][missing]:
                usable |= 1 << digit
            owed[missing] |= after
    return usable
