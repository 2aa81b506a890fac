"""The kind behind `Rule`, whose predicate is a user's Python. The page doesn't use it."""

from itertools import count
from math import prod
from typing import cast

from solver.rules.clue import Clue, Rule, own_rules
from solver.rules.constraints import Automaton, Constraint
from solver.rules.drawing import Part, outline
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.ruleset import Rules
from solver.rules.shapes import group

SHAPE = group(ordered=True)

_MOST_FILLINGS = 1000
_copies = count(1)


class _Fillings(Automaton):
    """No two fillings share a state, so narrowing waits until there are few."""

    def narrow(self, masks: list[int]) -> list[int]:
        is_few = prod(mask.bit_count() for mask in masks) <= _MOST_FILLINGS
        return super().narrow(masks) if is_few else masks


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    """Return whether a full grid obeys the rule."""
    return _call_predicate(cast(Rule, clue), tuple(along(digits, clue.cells)), grid)


def constraints(clue: Clue, grid: Geometry) -> list[Constraint]:
    """Return an automaton whose state is the digits so far. It repeats none within a house."""
    rule, cells = cast(Rule, clue), clue.cells
    rivals = [
        [earlier for earlier in range(place) if _share_a_house(cells[earlier], cell, grid)]
        for place, cell in enumerate(cells)
    ]

    def step(digits: tuple[int, ...], place: int, digit: int) -> tuple[int, ...] | None:
        for earlier in rivals[place]:
            if digits[earlier] == digit:
                return None
        return (*digits, digit)

    return [_Fillings(cells, (), step, lambda digits: _call_predicate(rule, digits, grid))]


def draw(clue: Clue, grid: Geometry) -> list[Part]:
    """Draw an outline, with a letter if the puzzle has several such rules."""
    return [outline(clue.cells, "dotted", lettered=len(own_rules(grid.drawn)) > 1)]


def uncached_rules(rules: Rules) -> Rules:
    """Return a copy of the rules that equals no earlier one, so that no cache has answers for it.

    A predicate may read a variable that has changed since, as is usual in a notebook.
    """
    copy = next(_copies)
    clues = [it._on(it.cells, copy) if isinstance(it, Rule) else it for it in rules.clues]
    return Rules(rules.size, rules.regions, tuple(clues))


def _share_a_house(first: int, second: int, grid: Geometry) -> bool:
    size, regions = grid.size, grid.regions
    in_line = first // size == second // size or first % size == second % size
    return in_line or (bool(regions) and regions[first] == regions[second])


def _call_predicate(rule: Rule, digits: tuple[int, ...], grid: Geometry) -> bool:
    """Call the predicate. An error that it raises gains a note of the rule and the digits."""
    try:
        answer = rule.predicate(*digits)
        # A function that forgets to return would otherwise give the verdict "none".
        if answer not in (True, False):
            raise TypeError(f"a rule's predicate must return True or False, not {answer!r}")
    except Exception as error:
        given = ", ".join(map("{} = {}".format, grid.cell_names(rule.cells), digits))
        error.add_note(f"In the rule “{rule.name}”, with {given}.")
        raise
    return bool(answer)
