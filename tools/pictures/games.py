"""Half-played games for the imaginary apps to show."""

from random import Random
from typing import NamedTuple

import solver
from solver.rules.ruleset import Rules


class Game(NamedTuple):
    """`wrong` holds the cell of a wrong entry, if there is one."""

    rules: Rules
    givens: bytes
    entries: bytes
    notes: list[list[int]]
    wrong: set[int]

    @property
    def digits(self) -> bytes:
        """The givens and the entries together."""
        return bytes(map(max, self.givens, self.entries))


def make_game(seed: int, size: int, traits: list[str], random: Random) -> Game:
    """Generate a puzzle, and add the entries, notes and mistake that the traits ask for."""
    symmetry = "rotational" if "symmetric" in traits else "none"
    made = solver.generate(size=size, symmetry=symmetry, seed=seed)
    puzzle, solution = made.puzzle, made.solution.digits
    rules, givens, count = puzzle.rules, bytearray(puzzle.givens), size * size
    # An app's easy levels have many more givens than they need.
    wanted = count * random.uniform(0.25, 0.5)
    while count - givens.count(0) < wanted:
        cell = random.randrange(count)
        for each in (cell, count - 1 - cell) if "symmetric" in traits else (cell,):
            givens[each] = solution[each]

    blanks = [cell for cell in range(count) if not givens[cell]]
    random.shuffle(blanks)
    played = 0 if "fresh" in traits else 1 + int((len(blanks) - 2) * random.random() ** 1.6)
    entries = bytearray(count)
    for cell in blanks[:played]:
        entries[cell] = solution[cell]
    wrong = set(blanks[:1]) if "wrong entry" in traits else set()
    for cell in wrong:
        entries[cell] = (solution[cell] + random.randrange(size - 1)) % size + 1

    notes: list[list[int]] = [[] for _ in range(count)]
    share = random.choice((0.2, 0.5, 1)) if "notes" in traits else 0
    kept = random.choice((0.4, 0.7, 1))
    for cell in blanks[played:]:
        if random.random() < share:
            seen = {givens[peer] or entries[peer] for peer in rules.peers[cell]}
            notes[cell] = [
                digit
                for digit in range(1, size + 1)
                if digit == solution[cell] or (digit not in seen and random.random() < kept)
            ]
    return Game(rules, bytes(givens), bytes(entries), notes, wrong)
