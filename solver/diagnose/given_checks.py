"""Find givens that would make a puzzle unique, and the redundant givens of a unique one."""

from collections import Counter
from typing import NamedTuple

from solver.diagnose.probe import Change, Probe, Work, changed, given_cells

_SAMPLE = 200


class Missed(NamedTuple):
    """Givens of which any one makes the puzzle unique. Unless `complete`, there may be more."""

    changes: list[Change]
    complete: bool


class Redundant(NamedTuple):
    """Givens of which any one can be removed. Unless `complete`, there may be more."""

    cells: tuple[int, ...]
    complete: bool


def find_additions(probe: Probe, givens: bytes, solution: bytes) -> Work[list[Change] | None]:
    """Find a few givens to add that leave only this solution, or None if time runs out."""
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


def find_missed(probe: Probe, givens: bytes) -> Work[Missed]:
    """Find each given that alone makes the puzzle unique. Those that restore symmetry come first.

    One missed given can leave a million solutions, so each candidate is tried, not each solution.
    """
    verdict = yield from probe.find(givens, 2)
    if verdict.none or verdict.unique:
        return Missed([], True)
    solutions: set[bytes] = set()
    uses: Counter[Change] = Counter()
    missed = []
    complete = True
    for change in _candidates(probe, givens):
        if uses[change] > 1:  # Two solutions that were found on the way already share it.
            continue
        found = yield from probe.find(changed(givens, [change]), 2)
        complete &= found.finished
        if found.unique:
            missed.append(change)
        for solution in set(found.solutions) - solutions:
            solutions.add(solution)
            uses.update(enumerate(solution))
    missed.sort(key=lambda change: (not givens[-1 - change[0]], change))
    return Missed(missed, complete)


def _candidates(probe: Probe, givens: bytes) -> list[Change]:
    blanks = [cell for cell, given in enumerate(givens) if not given]
    return [(cell, digit) for cell in blanks for digit in probe.free_digits(givens, cell)]


def find_redundant(probe: Probe, givens: bytes) -> Work[Redundant]:
    """Find each given of a unique puzzle without which it is still unique."""
    cells = []
    complete = True
    for cell in given_cells(givens):
        found = yield from probe.find(changed(givens, [(cell, 0)]), 2)
        complete &= found.finished
        if found.unique:
            cells.append(cell)
    return Redundant(tuple(cells), complete)
