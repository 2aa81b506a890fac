"""Givens that can't hold together, from which none can be dropped."""

from typing import NamedTuple

from solver.diagnose.probe import Probe, Work, changed, given_cells

# Cheap proofs go first: they leave a conflict that a person can follow.
_NODE_LIMITS = (30, 1000, None)


class Conflict(NamedTuple):
    """The cells, if any, are proved to conflict. Unless `complete`, fewer might do."""

    cells: tuple[int, ...]
    complete: bool


def find_conflict(probe: Probe, givens: bytes) -> Work[Conflict]:
    """A small conflict. It has no cells if the puzzle has a solution."""
    if clashing := probe.rules.clashes(givens):
        cell = min(clashing)
        peer = next(peer for peer in probe.rules.peers[cell] if givens[peer] == givens[cell])
        return Conflict((cell, peer), True)
    found = yield from probe.find(givens, 1)
    if not found.none:
        return Conflict((), found.finished)

    givens = yield from _shrink_without_guessing(probe, givens)
    doubtful = given_cells(givens)
    for nodes in _NODE_LIMITS:
        givens, doubtful = yield from _drop(probe, givens, doubtful, nodes)
    return Conflict(tuple(given_cells(givens)), not doubtful)


def _shrink_without_guessing(probe: Probe, givens: bytes) -> Work[bytes]:
    """A conflict often turns on one digit, so spare each digit till last and keep the best."""
    if not (yield from probe.find(givens, 1, nodes=1)).none:
        return givens
    cells, smallest = given_cells(givens), givens
    for digit in sorted(set(givens) - {0}):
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
