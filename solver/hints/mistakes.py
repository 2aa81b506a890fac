"""The player's mistakes. They are pointed out and undone without giving the true digit away."""

from typing import NamedTuple

from solver.hints.moves import candidates_of
from solver.model.position import Position


class Mistake(NamedTuple):
    """Cells with a wrong "digit", or whose "notes" have lost the true one; and the way back."""

    kind: str
    cells: list[int]
    mended: Position


def find_mistake(position: Position, solution: bytes) -> Mistake | None:
    """Wrong digits come first, since they are often why the notes went wrong."""
    puzzle, entries, notes = position.puzzle, position.entries, position.notes
    if wrong := [cell for cell, digit in enumerate(entries) if digit not in (0, solution[cell])]:
        kept = [0 if cell in wrong else digit for cell, digit in enumerate(entries)]
        # Entering a digit struck it from its peers' notes.
        legal, restored = candidates_of(Position(puzzle, kept)), list(notes)
        for cell in wrong:
            for peer in puzzle.rules.peers[cell]:
                if notes[peer]:
                    restored[peer] |= legal[peer] & 1 << entries[cell]
        return Mistake("digit", wrong, Position(puzzle, kept, restored))
    if lost := [cell for cell, mask in enumerate(notes) if mask and not mask >> solution[cell] & 1]:
        basic = candidates_of(Position(puzzle, entries))
        refilled = [basic[cell] if cell in lost else mask for cell, mask in enumerate(notes)]
        return Mistake("notes", lost, Position(puzzle, entries, refilled))
    return None


def mend(position: Position, solution: bytes) -> tuple[Position, list[Mistake]]:
    """The position without its mistakes, and what they were."""
    mistakes = []
    while mistake := find_mistake(position, solution):
        mistakes.append(mistake)
        position = mistake.mended
    return position, mistakes
