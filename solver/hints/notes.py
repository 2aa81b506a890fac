"""What notes mean in a position that comes with no word on how they were made."""

from solver.model.position import Position


def has_full_notes(position: Position) -> bool:
    """Whether the notes are full candidate lists: there are empty cells, and each has some."""
    notes = [mask for digit, mask in zip(position.digits, position.notes, strict=True) if not digit]
    return bool(notes) and all(notes)


def without_reminders(position: Position) -> Position:
    """Drop the notes unless they are full lists. A digit that a reminder omits is not ruled out."""
    return position if has_full_notes(position) else Position(position.puzzle, position.entries)
