"""How well digits fit the rules. A wrong offset pushes them into the wrong boxes, and shows."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import isqrt
from operator import itemgetter

from solver.engine import solve_in_slices
from solver.model.outcome import Status
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import Rules, rules_for

_MOST_SLICES = 30


@cache
def plain_rules(size: int) -> Rules:
    """Rows, columns and the usual boxes."""
    return rules_for(size)


@cache
def _houses(cell_count: int) -> list[Callable[[bytes], tuple[int, ...]]]:
    return [itemgetter(*house.cells) for house in plain_rules(isqrt(cell_count)).houses]


def count_repeats(digits: bytes) -> int:
    """How often a house holds a digit again. A slip of the finger costs three at most."""
    houses = [bytes(house(digits)).replace(b"\0", b"") for house in _houses(len(digits))]
    return sum(len(house) - len(set(house)) for house in houses)


@lru_cache(maxsize=256)
def is_proper(digits: bytes) -> bool:
    """Whether a short search finds exactly one solution, which a shifted grid hardly ever has."""
    # Slices, not seconds, bound the search, so that a file reads the same on every machine.
    search = solve_in_slices(Puzzle(digits, plain_rules(isqrt(len(digits)))), None)
    try:
        for _ in range(_MOST_SLICES):
            next(search)
    except StopIteration as end:
        return end.value.status is Status.UNIQUE
    return False
