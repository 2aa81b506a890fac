"""Pairs and X-wings on thousands of classic puzzles at once. Every integer is a plane.

They are one rule. In a *square* of candidates, each row has one true candidate, and so has each
column. If two rows have only the same two columns left, no other row can take those columns.

    The square of   Rows      Columns   The rule is
    a house         cells     digits    a naked pair
    a house         digits    cells     a hidden pair
    a digit         rows      columns   an X-wing, and also the other way round
"""

from collections.abc import Generator
from functools import reduce
from itertools import combinations, product
from operator import and_, or_, xor

from solver.rules.ruleset import CLASSIC

_NINE = range(CLASSIC.size)


def strike_naked_pairs(candidates: list[list[int]]) -> Generator[None, None, None]:
    """Strike what naked pairs rule out, from planes by digit and cell."""
    for house in CLASSIC.houses:
        yield
        _narrow(candidates, [[(digit, cell) for digit in _NINE] for cell in house.cells])


def strike_hidden_pairs(candidates: list[list[int]]) -> Generator[None, None, None]:
    """Strike what hidden pairs rule out."""
    for house in CLASSIC.houses:
        yield
        _narrow(candidates, [[(digit, cell) for cell in house.cells] for digit in _NINE])


def strike_x_wings(candidates: list[list[int]]) -> Generator[None, None, None]:
    """Strike what X-wings rule out."""
    for digit, line in product(_NINE, (CLASSIC.row, CLASSIC.column)):
        yield
        _narrow(candidates, [[(digit, cell) for cell in line(index)] for index in _NINE])


def _narrow(candidates: list[list[int]], places: list[list[tuple[int, int]]]) -> None:
    """Apply the rule to the square that has these digits and cells."""
    square = [[candidates[digit][cell] for digit, cell in row] for row in places]
    has_two, paired = list(map(_exactly_two, square)), [0 for _ in _NINE]
    for a, b in combinations(_NINE, 2):
        if both := has_two[a] & has_two[b]:
            both ^= both & reduce(or_, map(xor, square[a], square[b]))
            paired[a] |= both
            paired[b] |= both
    for column in zip(*places, strict=True):
        planes = [candidates[digit][cell] for digit, cell in column]
        kept = list(map(and_, planes, paired))
        taken = reduce(or_, kept)
        for (digit, cell), plane, own in zip(column, planes, kept, strict=True):
            candidates[digit][cell] = plane ^ (plane & taken) ^ own


def _exactly_two(planes: list[int]) -> int:
    once = twice = thrice = 0
    for plane in planes:
        thrice |= twice & plane
        twice |= once & plane
        once |= plane
    return twice ^ thrice
