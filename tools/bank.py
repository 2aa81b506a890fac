"""Make a bank of puzzles for `solver.generator.daily`: `python -m tools.bank FILE`.

The bank that ships is frozen, and a later generator may give other puzzles for the same seed.
So this never writes over a file.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

import solver
from solver.generator.daily import shuffle
from solver.generator.seeded_random import SeededRandom
from solver.generator.symmetry import orbits_of
from solver.model.levels import LEVELS
from solver.model.puzzle import Puzzle, to_line
from solver.rules.ruleset import CLASSIC


class Target(NamedTuple):
    """What a level's puzzles must be, as made and under each of `shuffles` shuffles."""

    fewest_givens: int
    lowest_rating: float
    highest_rating: float
    shuffles: int


#: A shuffle changes the order of the steps, which can change a chain's length and so the rating.
#: The ratings of the levels with chains therefore keep clear of their boundaries.
TARGETS = {
    "easy": Target(38, 1.2, 1.2, 8),
    "medium": Target(30, 1.5, 2.3, 8),
    "hard": Target(0, 2.6, 4.4, 16),
    "expert": Target(0, 6.2, 7.1, 4),
    "extreme": Target(0, 7.7, 8.9, 2),
}
_EASY_CHOICES = 3
_BOXES = CLASSIC.boxes()


def bank_puzzles(level: str, seed: str) -> Iterator[Puzzle]:
    """Yield the generator's puzzles that meet the level's target, without end."""
    for index in count():
        made = solver.generate(level=level, seed=seed, index=index)
        puzzle = _add_givens(
            made, TARGETS[level].fewest_givens, SeededRandom(f"{seed} {level} {index}")
        )
        if level == "easy" and not suits_a_newcomer(puzzle.givens, made.solution.digits):
            continue
        # Rating a hard puzzle is slow, and the generator has done it unless givens were added.
        rating = made.rating if puzzle == made.puzzle else solver.rate(puzzle).rating
        if _is_on_target(rating, level) and _holds_under_shuffles(puzzle, level):
            yield puzzle


def suits_a_newcomer(givens: bytes, solution: bytes) -> bool:
    """Check whether the boxes are evenly filled, and each scan of them finds several digits."""
    if not all(3 <= sum(givens[cell] > 0 for cell in box) <= 6 for box in _BOXES):
        return False
    digits = bytearray(givens)
    while 0 in digits:
        found = [cell for box in _BOXES for cell in box if _is_single(cell, box, digits, solution)]
        if len(found) < min(_EASY_CHOICES, digits.count(0)):
            return False
        for cell in found:
            digits[cell] = solution[cell]
    return True


def _is_single(cell: int, box: tuple[int, ...], digits: bytearray, solution: bytes) -> bool:
    places = [
        place
        for place in box
        if not digits[place] and all(digits[p] != solution[cell] for p in CLASSIC.peers[place])
    ]
    return places == [cell]


def _add_givens(made: solver.NewPuzzle, fewest: int, rng: SeededRandom) -> Puzzle:
    givens = bytearray(made.puzzle.givens)
    for orbit in rng.shuffled(orbits_of("rotational", 9)):
        if len(givens) - givens.count(0) >= fewest:
            break
        for cell in orbit:
            givens[cell] = made.solution.digits[cell]
    return Puzzle(bytes(givens))


def _is_on_target(rating: float | None, level: str) -> bool:
    """Check whether a rating is in the level's range. None, which may need a search, never is."""
    target = TARGETS[level]
    return rating is not None and target.lowest_rating <= rating <= target.highest_rating


def _holds_under_shuffles(puzzle: Puzzle, level: str) -> bool:
    shuffled = (Puzzle(shuffle(puzzle.givens, seed)) for seed in range(TARGETS[level].shuffles))
    return all(_is_on_target(solver.rate(it, time_limit=None).rating, level) for it in shuffled)


def to_entry(puzzle: Puzzle) -> str:
    """Write what `from_entry` reads. Digits are renumbered in order, which compresses better."""
    order = list(dict.fromkeys([0, *puzzle.givens]))
    line = to_line(bytes(order.index(digit) for digit in puzzle.givens))
    return line[:41] + line[41:].replace(".", "")


def main() -> None:
    """Write the bank to a new file."""
    parser = argparse.ArgumentParser(prog="python -m tools.bank", description="Make a bank.")
    parser.add_argument("file", type=Path, help="a JSON file that does not exist yet")
    parser.add_argument("--count", type=int, default=120, help="puzzles for each level")
    parser.add_argument("--seed", default="bank")
    options = parser.parse_args()
    if options.file.exists():
        parser.error(f"{options.file} exists, and a bank is frozen once it is made")
    bank = {}
    for level in LEVELS:
        puzzles = islice(bank_puzzles(level, options.seed), options.count)
        bank[level] = [to_entry(it) for it in tqdm(puzzles, level, options.count)]
    options.file.write_text(json.dumps(bank, indent=1) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
