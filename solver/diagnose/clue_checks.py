"""Find the redundant clues of a unique puzzle, and mistyped numbers in an unsolvable one."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.diagnose.probe import Found, Probe, Work
from solver.rules.clue import Clue
from solver.rules.faults import faults
from solver.rules.registry import kind_of
from solver.rules.ruleset import Rules

# Refuting one number on a nearly empty grid could otherwise take all the time.
_NODES_FOR_A_VALUE = 20_000


class RedundantClues(NamedTuple):
    """Indices of clues of which any one can be removed. Unless `complete`, there may be more."""

    clues: tuple[int, ...]
    complete: bool


class WrongValue(NamedTuple):
    """A clue, a number for it that gives a solution, and whether that is the only one."""

    clue: int
    value: int
    is_unique: bool


def find_redundant_clues(probe: Probe, givens: bytes, solution: bytes) -> Work[RedundantClues]:
    """Find the clues without which this is still the only solution.

    Each clue is erased, not just ignored, so a negative rule then applies where a dot was.
    """
    rules, spare, complete = probe.rules, [], True
    for index in range(len(rules.clues)):
        found = yield from probe.find_under(_replaced(rules, index, ()), givens, 2)
        complete &= found.finished
        if found.unique and found.solutions[0] == solution:
            spare.append(index)
    return RedundantClues(tuple(spare), complete)


def find_wrong_values(probe: Probe, givens: bytes) -> Work[list[WrongValue]]:
    """Find clues for which another number gives a solution. Unique solutions come first."""
    rules, found = probe.rules, []
    for index, clue in enumerate(rules.clues):
        shape = kind_of(clue.kind).SHAPE
        if shape.value is None or clue.value is None:
            continue
        if shape.value.optional:
            loose = _replaced(rules, index, [_with_value(clue, None)])
        else:
            loose = rules.only(rules.clues[:index] + rules.clues[index + 1 :])
        if not faults(loose):
            without = yield from probe.find_under(loose, givens, 2)
            best = yield from _best_value(probe, givens, index, without)
            found += [best] if best else []
    return sorted(found, key=lambda it: not it.is_unique)


def _best_value(probe: Probe, givens: bytes, index: int, without: Found) -> Work[WrongValue | None]:
    """Return the nearest number that gives one solution, or else the nearest that gives any.

    `without` is the result of a search that ignores the clue's number.
    """
    rules, best = probe.rules, None
    clue, kind = rules.clues[index], kind_of(rules.clues[index].kind)
    values = range(rules.size * len(clue.cells) + 1) if without.solutions else ()
    for value in sorted(values, key=lambda it: abs(it - (clue.value or 0))):
        other = _with_value(clue, value)
        if other == clue or kind.SHAPE.fault(other, rules):
            continue
        if without.unique and not kind.holds(without.solutions[0], other, rules):
            continue
        fixed = _replaced(rules, index, [other])
        if faults(fixed):
            continue
        if without.unique:  # A clue adds no solution, and this value keeps the only one.
            return WrongValue(index, value, True)
        found = yield from probe.find_under(fixed, givens, 2, _NODES_FOR_A_VALUE)
        if found.unique:
            return WrongValue(index, value, True)
        fits = found.solutions or any(kind.holds(it, other, rules) for it in without.solutions)
        if fits and not best:
            best = WrongValue(index, value, False)
    return best


def _with_value(clue: Clue, value: int | None) -> Clue:
    return Clue(clue.kind, clue.cells, value, clue.digits, clue.head)


def _replaced(rules: Rules, index: int, others: Iterable[Clue]) -> Rules:
    return rules.with_clues([*rules.clues[:index], *others, *rules.clues[index + 1 :]])
