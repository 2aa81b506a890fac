"""Givens that can't hold together, from which none can be dropped."""

from typing import NamedTuple

from solver.diagnose.probe import Probe, Work, changed, given_cells

# Cheap proofs go first: they leave a conflict that a person can follow.
_NODE_LIMITS = (30, 1000, None)
# Enough for every digit of a full 9×9. A large grid would spend all its time on more.
_MOST_TRIALS = 729


class Conflict(NamedTuple):
    """The cells, if any, are proved to conflict. Unless `complete`, fewer might do.

    With `in_rules`, even the empty grid has no solution.
    """

    cells: tuple[int, ...]
    complete: bool
    in_rules: bool = False


def find_conflict(probe: Probe, givens: bytes) -> Work[Conflict]:
    """A small conflict. It has no cells if the puzzle has a solution, or no givens could."""
    rules = probe.rules
    for cell in sorted(rules.clashes(givens)):
        for peer in rules.peers[cell]:
            if givens[peer] == givens[cell]:
                return Conflict((cell, peer), True)
    found = yield from probe.find(givens, 1)
    if not found.none:
        return Conflict((), found.finished)
    if (yield from probe.find(bytes(len(givens)), 1, nodes=1)).none:
        return Conflict((), True, in_rules=True)

    givens = yield from _shrink_without_guessing(probe, givens)
    doubtful = given_cells(givens)
    for nodes in _NODE_LIMITS:
        givens, doubtful = yield from _drop(probe, givens, doubtful, nodes)
    return Conflict(tuple(given_cells(givens)), not doubtful, in_rules=not any(givens))


def _shrink_without_guessing(probe: Probe, givens: bytes) -> Work[bytes]:
    """A conflict often turns on one digit, so spare each digit till last and keep the best."""
    if not (yield from probe.find(givens, 1, nodes=1)).none:
        return givens
    cells, smallest = given_cells(givens), givens
    for digit in sorted(set(givens) - {0})[: _MOST_TRIALS // len(cells) or 1]:
        order = [cell for _, cell in sorted((givens[cell] == digit, cell) for cell in cells)]
        left, _ = yield from _drop(probe, givens, order, 1)
        if left.count(0) > smallest.count(0):
            smallest = left
    return smallest


def _drop(
    probe: Probe, givens: bytes, cells: list[int], nodes: int | None
) -> Work[tuple[bytes, list[int]]]:
    """Drop each cell that the conflict can do without. Also gives the cells left undecided."""
    doubtful = []
    for cell in cells:
        fewer = changed(givens, [(cell, 0)])
        found = yield from probe.find(fewer, 1, nodes)
        if found.none:
            givens = fewer
        elif not found.finished:
            doubtful.append(cell)
    return givens, doubtful
