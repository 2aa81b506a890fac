"""What the page and the command line say about each finding."""

from collections.abc import Sequence

from solver.diagnose.conflict import Conflict
from solver.diagnose.givens import Redundant
from solver.diagnose.likelihood import Mend
from solver.diagnose.probe import Change
from solver.messages import Message
from solver.model.puzzle import Puzzle
from solver.rules.digits import SYMBOLS
from solver.rules.faults import faults
from solver.rules.words import why_apart


def describe_conflict(puzzle: Puzzle, conflict: Conflict) -> Message:
    """A clash is named by the rule that it breaks; any other conflict by its cells."""
    cells, rules = conflict.cells, puzzle.rules
    if conflict.in_rules:
        return next((message for message, _ in faults(rules)), Message("check.rules"))
    if not cells:
        return Message("check.no_conflict" if conflict.complete else "check.out_of_time")
    if clash := _describe_clash(puzzle, cells) or _describe_total(puzzle, cells):
        return clash
    key = "check.conflict" if conflict.complete else "check.conflict_unfinished"
    names = rules.cell_names(cells)
    words = Message(key if len(cells) > 1 else "check.lone", count=len(cells), cells=names)
    drawn = not rules.has_usual_boxes or any(clue.cells for clue in rules.clues)
    return Message("check.or_drawing", finding=words) if drawn else words


def _describe_clash(puzzle: Puzzle, cells: tuple[int, ...]) -> Message | None:
    rules, (first, *others) = puzzle.rules, cells
    if len(others) != 1 or puzzle.givens[first] != puzzle.givens[second := others[0]]:
        return None
    facts = {
        "first": rules.cell_name(first),
        "second": rules.cell_name(second),
        "digit": SYMBOLS[puzzle.givens[first]],
    }
    for house in rules.houses:
        if first in house.cells and second in house.cells:
            return Message("check.clash", house=house.name, **facts)
    for group in rules.groups:
        if first in group.cells and second in group.cells:
            return Message("check.clash_group", why=why_apart(group, rules), **facts)
    return None


def _describe_total(puzzle: Puzzle, cells: tuple[int, ...]) -> Message | None:
    """If these givens alone put the total of a cage that holds them all out of reach."""
    rules, name = puzzle.rules, puzzle.rules.cell_name
    digits = bytes(digit if cell in cells else 0 for cell, digit in enumerate(puzzle.givens))
    broken = [each.cells for each in rules.broken(digits) if each in rules.relations]
    for cage, total in rules.totals:
        if set(cells) <= set(cage) and cage in broken:
            givens = [f"{name(cell)} = {SYMBOLS[digits[cell]]}" for cell in cells]
            return Message("check.total", cell=name(cage[0]), total=total, givens=givens)
    return None


def describe_mend(puzzle: Puzzle, mend: Mend) -> Message:
    """Short enough for a button."""
    (cell, digit), name = mend[0], puzzle.rules.cell_name
    old = SYMBOLS[puzzle.givens[cell]]
    if len(mend) > 1:
        return Message("check.slip", cell=name(cell), old=old, to=name(mend[1][0]))
    if digit:
        return Message("check.change", cell=name(cell), old=old, digit=SYMBOLS[digit])
    return Message("check.removal", cell=name(cell), old=old)


def describe_additions(puzzle: Puzzle, additions: Sequence[Change] | None) -> Message:
    """None stands for a search that ran out of time."""
    if additions is None:
        return Message("check.out_of_time")
    if not additions:
        return Message("check.no_additions")
    givens = [f"{puzzle.rules.cell_name(cell)} = {SYMBOLS[digit]}" for cell, digit in additions]
    return Message("check.additions", count=len(givens), givens=givens)


def describe_redundant(puzzle: Puzzle, redundant: Redundant) -> Message:
    """Calls a puzzle minimal only when every given was tested."""
    if not any(puzzle.givens):
        return Message("check.no_givens")
    if not redundant.cells:
        return Message("check.minimal" if redundant.complete else "check.out_of_time")
    names = puzzle.rules.cell_names(redundant.cells)
    words = Message("check.redundant", count=len(names), cells=names)
    return words if redundant.complete else Message("check.perhaps_more", finding=words)
