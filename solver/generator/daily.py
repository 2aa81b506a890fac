"""Classic puzzles without a search: a bank's puzzles, shuffled. Also runs under MicroPython.

`bank.json` and all the arithmetic here are frozen. A day's puzzle is worked out on each device,
perhaps offline and by an old release, so any change would give two people different puzzles for
one day. Even adding a puzzle moves the others to new days. More puzzles need a second bank.
"""

import json

from solver.messages import read_file
from solver.model.levels import LEVELS
from solver.model.puzzle import Puzzle, from_line

_BANK_PATH = __file__.rpartition("daily")[0] + "bank.json"
_WORD = 1 << 32

_bank: "dict[str, list[str]]" = {}


def daily_puzzle(level: str, day: int) -> Puzzle:
    """Return everyone's puzzle for a day, counted from 1970-01-01."""
    return _from_bank(level, day, 2 * day)


def quick_puzzle(level: str, seed: int) -> Puzzle:
    """Return a puzzle for any integer. The next integer takes the bank's next puzzle."""
    return _from_bank(level, seed, 2 * seed + 1)  # odd, so that it is never a day's shuffle


def shuffle(givens: bytes, seed: int) -> bytes:
    """Return an equivalent 9×9, shuffled by the seed. Half-turn symmetry is kept."""
    cells, digits = symmetry(seed)
    return bytes([digits[givens[cell]] for cell in cells])


def symmetry(seed: int) -> "tuple[list[int], list[int]]":
    """Return the cell that moves to each place, and the digit that stands for each digit."""
    random = PortableRandom(seed)
    digits = [0] + random.shuffled(list(range(1, 10)))
    rows = _line_order(random)
    columns = _line_order(random)
    down, across = (1, 9) if random.below(2) else (9, 1)  # (1, 9) transposes
    return [row * down + column * across for row in rows for column in columns], digits


def from_entry(entry: str) -> bytes:
    """Return the givens of a bank's entry.

    An entry is a line without the blanks after the centre cell, which mirror those before it.
    """
    given = iter(entry[41:])
    rest = ["." if entry[cell] == "." else next(given) for cell in range(39, -1, -1)]
    return from_line(entry[:41] + "".join(rest))


def _from_bank(level: str, index: int, seed: int) -> Puzzle:
    if level not in LEVELS:
        raise ValueError(f"unknown level {level}; the levels are " + ", ".join(LEVELS))
    if not _bank:
        _bank.update(json.loads(read_file(_BANK_PATH)))
    entries = _bank[level]
    givens = from_entry(entries[index % len(entries)])
    return Puzzle(shuffle(givens, seed * len(LEVELS) + LEVELS.index(level)))


def _line_order(random: "PortableRandom") -> "list[int]":
    """Order the rows, or the columns, so that bands stay whole and opposite lines stay opposite."""
    first = random.shuffled([0, 1, 2] if random.below(2) else [6, 7, 8])
    middle = [3, 4, 5] if random.below(2) else [5, 4, 3]
    return first + middle + [8 - line for line in reversed(first)]


class PortableRandom:
    """Draw the same numbers in every Python, which `random` does not: a counter, hashed."""

    def __init__(self, seed: int) -> None:
        self._counter = _mix(seed % _WORD)

    def below(self, limit: int) -> int:
        self._counter = (self._counter + 0x9E3779B9) % _WORD
        return _mix(self._counter) % limit

    def shuffled(self, items: "list[int]") -> "list[int]":
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]


def _mix(word: int) -> int:
    """Spread each bit over all 32, with the constants of MurmurHash3's last step."""
    word = (word ^ (word >> 16)) * 0x85EBCA6B % _WORD
    word = (word ^ (word >> 13)) * 0xC2B2AE35 % _WORD
    return word ^ (word >> 16)
