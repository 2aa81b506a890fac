"""Copy a puzzle that has a `Rule`, whose predicate may change, so that no cache is reused."""

from dataclasses import replace
from typing import TypeVar

from solver.diagnose.diagnosis import Diagnosis
from solver.hints.results import Explanation, Rating
from solver.model.outcome import Outcome
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import own_rules

_Found = TypeVar("_Found", Outcome, Diagnosis, Rating, Explanation)


def uncached(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle to search: a copy if it has a `Rule`, to avoid cached answers."""
    if not puzzle.rules.clues or not own_rules(puzzle.clues):
        return puzzle
    from solver.rules.own import uncached_rules

    return puzzle.but(rules=uncached_rules(puzzle.rules))


def uncached_position(position: Position) -> Position:
    """Return the position to search, with its puzzle passed through `uncached`."""
    return Position(uncached(position.puzzle), position.entries, position.notes)


def with_puzzle(puzzle: Puzzle, found: _Found) -> _Found:
    """Return the result with the caller's puzzle in place of the copy that `uncached` made."""
    if found.puzzle is puzzle:
        return found
    for grid in [found.solution] if isinstance(found, Rating) else found.solutions:
        if grid:
            grid.puzzle = puzzle
    return replace(found, puzzle=puzzle)
