"""Givens to add to a puzzle with several solutions, and givens that a unique one can spare."""

from collections import Counter
from typing import NamedTuple

from solver.diagnose.probe import Change, Probe, Work, changed, given_cells

_SAMPLE = 200
_MOST_AFTER_A_MISS = 5000


class Redundant(NamedTuple):
    """Givens of which any one can go. Unless `complete`, there may be more."""

    cells: tuple[int, ...]
    complete: bool


def find_additions(probe: Probe, givens: bytes, solution: bytes) -> Work[list[Change] | None]:
    """Few givens that leave only this solution, or None if time ran out first."""
    added: list[Change] = []
    while not (found := (yield from probe.find(changed(givens, added), _SAMPLE))).unique:
        if not found.finished:
            return None
        ruled_out = Counter(
            cell
            for other in found.solutions
            for cell, digit in enumerate(other)
            if digit != solution[cell]
        )
        [(cell, _)] = ruled_out.most_common(1)
        added.append((cell, solution[cell]))
    for change in added.copy():  # Later additions can make an earlier one needless.
        others = [other for other in added if other != change]
        if (yield from probe.find(changed(givens, others), 2)).unique:
            added = others
    return sorted(added)


def find_missed(probe: Probe, givens: bytes) -> Work[list[Change]]:
    """Each single given that would make the puzzle unique, those that restore symmetry first.

    A grid with more solutions than one missed given is likely to cause gets none.
    """
    found = yield from probe.find(givens, _MOST_AFTER_A_MISS)
    if not found.finished or len(found.solutions) in (1, _MOST_AFTER_A_MISS):
        return []
    uses = Counter(change for solution in found.solutions for change in enumerate(solution))
    missed = [change for change, count in uses.items() if count == 1]
    return sorted(missed, key=lambda change: (not givens[-1 - change[0]], change))


def find_redundant(probe: Probe, givens: bytes) -> Work[Redundant]:
    """The givens of a unique puzzle without which it is still unique."""
    cells = []
    complete = True
    for cell in given_cells(givens):
        found = yield from probe.find(changed(givens, [(cell, 0)]), 2)
        complete &= found.finished
        if found.unique:
            cells.append(cell)
    return Redundant(tuple(cells), complete)
