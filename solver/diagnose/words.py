"""What the page and the command line say about each finding."""

from collections.abc import Sequence

from solver.diagnose.conflict import Conflict
from solver.diagnose.givens import Redundant
from solver.diagnose.likelihood import Mend
from solver.diagnose.probe import Change
from solver.messages import Message
from solver.puzzle import SYMBOLS, Puzzle


def describe_conflict(puzzle: Puzzle, conflict: Conflict) -> Message:
    """A clash is named by its house; any other conflict by its cells."""
    cells, rules = conflict.cells, puzzle.rules
    if not cells:
        return Message("check.no_conflict" if conflict.complete else "check.out_of_time")
    names = [rules.cell_name(cell) for cell in cells]
    if len(cells) == 2 and puzzle.givens[cells[0]] == puzzle.givens[cells[1]]:
        for house in rules.houses:
            if set(cells) <= set(house.cells):
                place = Message(f"check.{house.kind}", number=house.number)
                digit = SYMBOLS[puzzle.givens[cells[0]]]
                first, second = names
                return Message("check.clash", first=first, second=second, digit=digit, house=place)
    key = "check.conflict" if conflict.complete else "check.conflict_unfinished"
    return Message(key, count=len(cells), cells=names)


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
    if not redundant.cells:
        return Message("check.minimal" if redundant.complete else "check.out_of_time")
    names = [puzzle.rules.cell_name(cell) for cell in redundant.cells]
    words = Message("check.redundant", count=len(names), cells=names)
    return words if redundant.complete else Message("check.perhaps_more", finding=words)
