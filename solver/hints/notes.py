"""Decide whether a position's notes are full candidate lists or only reminders."""

from collections.abc import Sequence

from solver.logic.step import Step
from solver.model.partial_notes import is_noted_in_box
from solver.model.position import Position
from solver.rules.ruleset import Rules


def has_full_notes(position: Position) -> bool:
    """Return whether the notes are full candidate lists: every empty cell has some.

    A full grid has none.
    """
    notes = [mask for digit, mask in zip(position.digits, position.notes, strict=True) if not digit]
    return bool(notes) and all(notes)


def without_reminders(position: Position) -> Position:
    """Drop the notes unless they are full lists. A digit that a reminder omits is not ruled out."""
    return position if has_full_notes(position) else Position(position.puzzle, position.entries)


def is_already_eliminated(step: Step, rules: Rules, notes: Sequence[int], solution: bytes) -> bool:
    """Return whether the player's reminders show that they have already made this elimination.

    Each cell's notes must pass for a list of candidates. A lone digit, or a list without the right
    one, only marks where some digit may go, and says nothing of a digit that its box never notes.
    """
    return not step.place and all(
        notes[cell].bit_count() > 1
        and notes[cell] >> solution[cell] & 1
        and not notes[cell] >> digit & 1
        and is_noted_in_box(rules, notes, cell, digit)
        for cell, digit in step.remove
    )
