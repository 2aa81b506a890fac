"""What the page and the command line say about each finding."""

from collections.abc import Sequence

from solver.diagnose.conflict import Conflict, rules_with
from solver.diagnose.fix_order import Fix
from solver.diagnose.given_checks import Redundant
from solver.diagnose.probe import Change
from solver.messages import Message
from solver.model.puzzle import Puzzle
from solver.rules.digits import SYMBOLS
from solver.rules.faults import faults
from solver.rules.ruleset import Rules
from solver.rules.words import clue_name, why_apart


def describe_conflict(puzzle: Puzzle, conflict: Conflict) -> Message:
    """Describe a clash by the rule that it breaks, and any other conflict by its members."""
    cells, rules = conflict.cells, puzzle.rules
    enforced = rules_with(rules, conflict.clues)
    if not cells and not conflict.clues:
        if conflict.in_rules:
            return next((message for message, _ in faults(enforced)), Message("check.regions"))
        return Message("check.no_conflict" if conflict.complete else "check.out_of_time")
    if clash := _describe_clash(puzzle, enforced, cells):
        return clash
    words = _describe_members(puzzle, enforced, cells)
    if not conflict.complete:
        words = Message("check.not_narrowed", finding=words)
    elif len(cells) + len(conflict.clues) > 2:
        words = Message("check.irreducible", finding=words)
    drawn = rules.regions and not rules.has_usual_boxes
    return Message("check.or_regions", finding=words) if drawn else words


def _describe_clash(puzzle: Puzzle, enforced: Rules, cells: tuple[int, ...]) -> Message | None:
    if len(cells) != 2 or puzzle.givens[cells[0]] != puzzle.givens[cells[1]]:
        return None
    first, second = enforced.cell_names(cells)
    facts = {"first": first, "second": second, "digit": SYMBOLS[puzzle.givens[cells[0]]]}
    shared = [house.cells for house in enforced.houses if set(cells) <= set(house.cells)]
    for house in puzzle.rules.houses:  # These are numbered as the player sees them.
        if house.cells in shared:
            return Message("check.clash", house=house.name, **facts)
    for group in enforced.groups:
        if set(cells) <= set(group.cells):
            return Message("check.clash_group", why=why_apart(group, enforced), **facts)
    return None


def _describe_members(puzzle: Puzzle, enforced: Rules, cells: tuple[int, ...]) -> Message:
    clues = [clue_name(clue, enforced) for clue in enforced.clues]
    if not clues:
        return Message("check.conflict", count=len(cells), cells=enforced.cell_names(cells))
    if not cells:
        words = Message("check.clues", count=len(clues), clues=clues)
        for fault, _ in faults(enforced):
            return fault if len(clues) == 1 else Message("check.then", first=fault, second=words)
        return words
    givens = [f"{enforced.cell_name(cell)} = {SYMBOLS[puzzle.givens[cell]]}" for cell in cells]
    if len(clues) == 1 and enforced.totals:
        cage, total = enforced.totals[0]
        return Message("check.total", cell=enforced.cell_name(cage[0]), total=total, givens=givens)
    return Message("check.givens_and_clues", count=len(clues), givens=givens, clues=clues)


def describe_fix(puzzle: Puzzle, fix: Fix) -> Message:
    """Describe a fix briefly enough for a button. Changing a blank adds a missed given."""
    (cell, digit), name = fix[0], puzzle.rules.cell_name
    if not puzzle.givens[cell]:
        return Message("check.missed", cell=name(cell), digit=SYMBOLS[digit])
    old = SYMBOLS[puzzle.givens[cell]]
    if len(fix) > 1:
        return Message("check.slip", cell=name(cell), old=old, to=name(fix[1][0]))
    if digit:
        return Message("check.change", cell=name(cell), old=old, digit=SYMBOLS[digit])
    return Message("check.removal", cell=name(cell), old=old)


def describe_additions(puzzle: Puzzle, additions: Sequence[Change] | None) -> Message:
    """Describe the givens to add. None means that the search ran out of time."""
    if additions is None:
        return Message("check.out_of_time")
    if not additions:
        return Message("check.no_additions")
    givens = [f"{puzzle.rules.cell_name(cell)} = {SYMBOLS[digit]}" for cell, digit in additions]
    return Message("check.additions", count=len(givens), givens=givens)


def describe_redundant(puzzle: Puzzle, redundant: Redundant) -> Message:
    """Describe the redundant givens. "Minimal" is said only if all were tested."""
    if not any(puzzle.givens):
        return Message("check.no_givens")
    if not redundant.cells:
        return Message("check.minimal" if redundant.complete else "check.out_of_time")
    names = puzzle.rules.cell_names(redundant.cells)
    words = Message("check.redundant", count=len(names), cells=names)
    return words if redundant.complete else Message("check.perhaps_more", finding=words)
