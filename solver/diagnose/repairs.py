"""Every way to make a broken puzzle unique by undoing one copying mistake."""

from collections.abc import Iterator
from typing import NamedTuple

from solver.diagnose.fix_order import Fix, likeliest_first
from solver.diagnose.probe import Probe, Work, changed, given_cells
from solver.rules.faults import faults


class Fixes(NamedTuple):
    """Repairs and slips, likeliest first. Unless `complete`, there may be more."""

    fixes: list[Fix]
    complete: bool


def find_fixes(probe: Probe, givens: bytes) -> Work[Fixes]:
    """Find the fixes. There are none if the puzzle is unique or its rules are at fault."""
    cells = given_cells(givens)
    probe.progress = {"done": 0, "total": len(cells)}
    if faults(probe.rules):
        return Fixes([], True)
    verdict = yield from probe.find(givens, 2)
    if verdict.unique or not verdict.finished:
        return Fixes([], verdict.finished)

    fixes: list[Fix] = []
    complete = True
    for done, cell in enumerate(cells):
        probe.progress = {"done": done, "total": len(cells)}
        if verdict.none:  # Most givens are not at fault, and one search shows it.
            without = yield from probe.find(changed(givens, [(cell, 0)]), 2)
            complete &= without.finished
            if without.none:
                continue
            if without.unique:
                fixes.append(((cell, 0),))
        for fix in _trials(probe, givens, cell):
            found = yield from probe.find(changed(givens, fix), 2)
            complete &= found.finished
            if found.unique:
                fixes.append(fix)
    return Fixes(likeliest_first(fixes, givens, probe.rules.size), complete)


def _trials(probe: Probe, givens: bytes, cell: int) -> Iterator[Fix]:
    """Yield changes to try: another digit in the cell, or its digit in an adjacent blank."""
    for digit in probe.free_digits(givens, cell):
        if digit != givens[cell]:
            yield ((cell, digit),)
    size = probe.rules.size
    row, column = divmod(cell, size)
    for r, c in ((row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column)):
        if 0 <= r < size and 0 <= c < size and not givens[r * size + c]:
            yield ((cell, 0), (r * size + c, givens[cell]))
