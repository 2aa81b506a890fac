"""Clues that a unique puzzle can spare, and mistyped numbers in one that has no solution."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.diagnose.probe import Probe, Work
from solver.rules.clue import Clue
from solver.rules.faults import faults
from solver.rules.registry import kind_of
from solver.rules.ruleset import Rules


class Spare(NamedTuple):
    """Indices of clues of which any one can go. Unless `complete`, there may be more."""

    clues: tuple[int, ...]
    complete: bool


class WrongValue(NamedTuple):
    """A clue, a number for it that gives a solution, and whether that is the only one."""

    clue: int
    value: int
    is_unique: bool


def find_spare(probe: Probe, givens: bytes, solution: bytes) -> Work[Spare]:
    """Find the clues without which this is still the only solution.

    A dot is rubbed out as the setter would do it, which a negative rule then notices.
    """
    rules, spare, complete = probe.rules, [], True
    for index in range(len(rules.clues)):
        found = yield from probe.find_under(_replaced(rules, index, ()), givens, 2)
        complete &= found.finished
        if found.unique and found.solutions[0] == solution:
            spare.append(index)
    return Spare(tuple(spare), complete)


def find_wrong_values(probe: Probe, givens: bytes) -> Work[list[WrongValue]]:
    """Find clues for which another number gives a solution, those that give only one first."""
    rules, found = probe.rules, []
    for index, clue in enumerate(rules.clues):
        shape = kind_of(clue.kind).SHAPE
        if shape.value is None or clue.value is None:
            continue
        unnumbered = [_with_value(clue, None)] if shape.value.optional else []
        loose = _replaced(rules, index, unnumbered)
        solutions = (
            [] if faults(loose) else (yield from probe.find_under(loose, givens, 2)).solutions
        )
        values = range(shape.value.least, rules.size * len(clue.cells) + 1) if solutions else ()
        for value in values:
            other = _with_value(clue, value)
            if not shape.fault(other, rules) and kind_of(clue.kind).holds(
                solutions[0], other, rules
            ):
                fixed = yield from probe.find_under(_replaced(rules, index, [other]), givens, 2)
                found += [WrongValue(index, value, fixed.unique)] if fixed.solutions else []
                break
    return sorted(found, key=lambda it: not it.is_unique)


def _with_value(clue: Clue, value: int | None) -> Clue:
    return Clue(clue.kind, clue.cells, value, clue.digits, clue.head)


def _replaced(rules: Rules, index: int, others: Iterable[Clue]) -> Rules:
    return rules.with_clues([*rules.clues[:index], *others, *rules.clues[index + 1 :]])
