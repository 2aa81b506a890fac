"""A position in Snyder notation: a digit is noted only where its box has at most two places."""

from itertools import count
from random import Random

import solver
from solver.hints.moves import candidates_of
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from tests.drawn import PUZZLE


def _noted(position):
    candidates, notes = candidates_of(position), [0] * 81
    for box in position.puzzle.rules.boxes():
        for digit in range(1, 10):
            places = [cell for cell in box if candidates[cell] >> digit & 1]
            for cell in places if len(places) <= 2 else ():
                notes[cell] |= 1 << digit
    return Position(position.puzzle, position.entries, notes)


def snyder_position():
    """Every empty cell has a note, and just one lacks its true digit, as if by a slip."""
    puzzle, solution = Puzzle(PUZZLE), solver.solve(PUZZLE).solutions[0].digits
    for random in map(Random, count()):
        position = _noted(Position(puzzle, [it * (random.random() < 0.4) for it in solution]))
        empty = [(position.notes[it], solution[it]) for it in range(81) if not position.digits[it]]
        if all(mask for mask, _ in empty) and sum(not mask >> it & 1 for mask, it in empty) == 1:
            break
    return position
