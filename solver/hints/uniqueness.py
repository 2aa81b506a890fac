"""Check that a puzzle has one solution, and find it. Every hint needs this first."""

from typing import NamedTuple

from solver.diagnose.probe import Probe, Work
from solver.hints.notes import has_full_notes
from solver.model.outcome import Status
from solver.model.position import Position


class Uniqueness(NamedTuple):
    """The status, and the solution if it is unique. `start` is the puzzle as it was set."""

    status: Status
    solution: bytes
    start: Position


def check_uniqueness(
    position: Position, time_limit: float | None, *, pencilmarks: bool = False
) -> Work[Uniqueness]:
    """Solve from the givens. With `pencilmarks`, a pencilmark grid's notes count too."""
    puzzle = position.puzzle
    probe = Probe(puzzle.rules, time_limit)
    found, start = (yield from probe.find(puzzle.givens, 2)), Position(puzzle)
    if len(found.solutions) > 1 and pencilmarks and _is_pencilmark_grid(position):
        narrowed = yield from probe.find(position.digits, 2, notes=position.notes)
        if not narrowed.none:
            found, start = narrowed, position
    if found.unique:
        return Uniqueness(Status.UNIQUE, found.solutions[0], start)
    if not found.finished:
        return Uniqueness(Status.UNFINISHED, b"", start)
    return Uniqueness(Status.NONE if found.none else Status.MULTIPLE, b"", start)


def _is_pencilmark_grid(position: Position) -> bool:
    """Return whether the notes are part of the puzzle. A player's notes mustn't make it unique."""
    return has_full_notes(position) and not any(position.entries)
