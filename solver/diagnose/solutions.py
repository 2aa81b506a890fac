"""The solutions of a puzzle that has several: how many, which, and where they differ."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.diagnose.probe import Probe, Work, changed

COUNT_CAP = 100_000


class Count(NamedTuple):
    """The number of solutions; unless `exact`, there are at least so many."""

    solutions: int
    exact: bool


class PossibleDigits(NamedTuple):
    """For each cell, a mask with bit `d` set if some solution has digit `d` there.

    Unless `complete`, bits may be missing.
    """

    candidates: list[int]
    complete: bool


def count_solutions(probe: Probe, givens: bytes, known: Iterable[bytes] = ()) -> Work[Count]:
    """Count as far as `COUNT_CAP`. The count is never below that of the `known` solutions."""
    solutions = dict.fromkeys(known)
    exact = yield from probe.visit(givens, solutions, COUNT_CAP)
    return Count(len(solutions), exact)


def list_solutions(
    probe: Probe, givens: bytes, first: Iterable[bytes], start: int, stop: int
) -> Work[tuple[list[bytes], bool]]:
    """Return solutions `start` to `stop`, and whether time allowed them all.

    They come in a fixed order that begins with `first`.
    """
    solutions = dict.fromkeys(first)
    stop = min(stop, COUNT_CAP)
    ended = yield from probe.visit(givens, solutions, stop)
    return list(solutions)[start:stop], ended or len(solutions) >= stop


def find_possible_digits(probe: Probe, givens: bytes) -> Work[PossibleDigits]:
    """Find the digits that each cell takes in some solution, without listing them all."""
    candidates = [0] * len(givens)
    complete = True
    for cell, given in enumerate(givens):
        for digit in [given] if given else probe.free_digits(givens, cell):
            if candidates[cell] >> digit & 1:
                continue
            found = yield from probe.find(changed(givens, [(cell, digit)]), 1)
            complete &= found.finished
            for solution in found.solutions:
                candidates = [mask | 1 << d for mask, d in zip(candidates, solution, strict=True)]
    return PossibleDigits(candidates, complete)
