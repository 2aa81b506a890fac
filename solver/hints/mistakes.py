"""The player's mistakes, and how to undo them. Every note here is a full candidate list."""

from typing import NamedTuple

from solver.hints.moves import candidates_of
from solver.logic.step import Candidate
from solver.model.position import Position
from solver.rules.digits import digits_in


class Mistake(NamedTuple):
    """Cells with a wrong digit (`kind` "digit"), or whose notes lack the true one ("notes").

    `fixed` is the position with the mistake undone. `restore` is the candidates that the notes need
    back: the lost true digits, or what the wrong digits struck. `entered` is the wrong digits.
    """

    kind: str
    cells: list[int]
    fixed: Position
    restore: list[Candidate]
    entered: tuple[Candidate, ...] = ()


def find_mistake(position: Position, solution: bytes) -> Mistake | None:
    """Return the wrong digits, or else the wrong notes, or None.

    Wrong digits come first, since they are often why the notes went wrong.
    """
    puzzle, entries, notes = position.puzzle, position.entries, position.notes
    if wrong := [cell for cell, digit in enumerate(entries) if digit not in (0, solution[cell])]:
        kept = [0 if cell in wrong else digit for cell, digit in enumerate(entries)]
        # Entering a digit struck it from its peers' notes.
        legal, restored = candidates_of(Position(puzzle, kept)), list(notes)
        for cell in wrong:
            for peer in puzzle.rules.peers[cell]:
                if notes[peer]:
                    restored[peer] |= legal[peer] & 1 << entries[cell]
        struck = [
            (cell, digit)
            for cell, mask in enumerate(restored)
            for digit in digits_in(mask & ~notes[cell])
        ]
        entered = tuple((cell, entries[cell]) for cell in wrong)
        return Mistake("digit", wrong, Position(puzzle, kept, restored), struck, entered)
    if lost := [cell for cell, mask in enumerate(notes) if mask and not mask >> solution[cell] & 1]:
        basic = candidates_of(Position(puzzle, entries))
        refilled = [basic[cell] if cell in lost else mask for cell, mask in enumerate(notes)]
        true_digits = [(cell, solution[cell]) for cell in lost]
        return Mistake("notes", lost, Position(puzzle, entries, refilled), true_digits)
    return None


def undo_mistakes(position: Position, solution: bytes) -> tuple[Position, list[Mistake]]:
    """Return the position without its mistakes, and the mistakes."""
    mistakes = []
    while mistake := find_mistake(position, solution):
        mistakes.append(mistake)
        position = mistake.fixed
    return position, mistakes
