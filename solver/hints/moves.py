"""What a hint does to the player's position."""

from solver.logic.board import Board
from solver.logic.step import Step
from solver.model.position import Position


def candidates_of(position: Position) -> list[int]:
    """Return a mask for each cell: its notes, or else every digit, less the digits of its peers."""
    return Board(position, unique=False).candidates


def after_step(position: Position, step: Step) -> Position:
    """Return the position after a step. An elimination fills in all the notes, so that it shows."""
    entries = bytearray(position.entries)
    notes = candidates_of(position) if step.remove else list(position.notes)
    for cell, digit in step.remove:
        notes[cell] &= ~(1 << digit)
    for cell, digit in step.place:
        entries[cell] = digit
        for peer in position.puzzle.rules.peers[cell]:
            notes[peer] &= ~(1 << digit)
    return Position(position.puzzle, entries, notes)


def after_removals(position: Position, step: Step) -> Position:
    """Return the position after an elimination, with new notes only in the cells it touches."""
    notes, candidates = list(position.notes), after_step(position, step).notes
    for cell, _ in step.remove:
        notes[cell] = candidates[cell]
    return Position(position.puzzle, position.entries, notes)
