"""Tells partial notes, such as Snyder's, from lists of candidates. Also runs under MicroPython."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from solver.model.position import Position
    from solver.rules.ruleset import Rules

_MOST_SLIPS = 2


def is_noted_in_box(rules: "Rules", notes: "Sequence[int]", cell: int, digit: int) -> bool:
    """Check whether the player notes a digit in this box, so that omitting it means no."""
    regions = rules.regions  # where there are none, any peer will do
    others = [it for it in rules.peers[cell] if not regions or regions[it] == regions[cell]]
    return any(notes[it] >> digit & 1 for it in others)


def omissions(position: "Position", solution: bytes) -> "list[int]":
    """Find the cells whose notes lack their true digit, unless those look like slips.

    Slips are few, and leave the digit noted elsewhere in the box. A digit that a wrong entry
    rules out is not lacking.
    """
    rules, notes, entries = position.puzzle.rules, position.notes, position.entries
    noted = [cell for cell, mask in enumerate(notes) if mask]
    lacking = [
        cell
        for cell in noted
        if not notes[cell] >> solution[cell] & 1
        and solution[cell] not in [entries[it] for it in rules.peers[cell]]
    ]
    are_slips = len(lacking) <= max(_MOST_SLIPS, len(noted) // 5) and all(
        is_noted_in_box(rules, notes, cell, solution[cell]) for cell in lacking
    )
    return [] if are_slips else lacking
