"""Which fix to suggest first. The order is a rule of thumb, not a measured probability."""

from solver.diagnose.probe import Change, changed

Fix = tuple[Change, ...]
"""A *repair* is one change. A *slip* is two: a given leaves its cell, and enters a neighbour."""

_LOOK_ALIKE = ({1, 7}, {2, 7}, {3, 5}, {3, 8}, {3, 9}, {4, 9}, {5, 6}, {6, 8}, {6, 9}, {8, 9})
_KEYPAD_WIDTH = 3


def likeliest_first(fixes: list[Fix], givens: bytes, size: int) -> list[Fix]:
    """Sort fixes: first those that leave symmetric givens, then by how common the mistake is."""

    def rank(fix: Fix) -> tuple[bool, int, Fix]:
        pattern = [bool(digit) for digit in changed(givens, fix)]
        return pattern != pattern[::-1], _rarity(fix, givens, size), fix

    return sorted(fixes, key=rank)


def _rarity(fix: Fix, givens: bytes, size: int) -> int:
    """Rank a fix by how unusual its mistake is, from 0 for a mistyped or misread digit."""
    cell, digit = fix[0]
    if len(fix) > 1:
        return 2 if fix[1][0] // size == cell // size else 4
    if not givens[cell]:
        return 1
    if not digit:
        return 5
    next_key = abs(digit - givens[cell]) in (1, _KEYPAD_WIDTH)
    return 0 if next_key or {digit, givens[cell]} in _LOOK_ALIKE else 3
