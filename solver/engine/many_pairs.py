"""Naked pairs on thousands of classic puzzles at once. Every integer is a plane."""

from collections.abc import Generator
from functools import reduce
from itertools import combinations
from operator import or_, xor

from solver.rules.ruleset import CLASSIC


def strike_pairs(candidates: list[list[int]], blank: list[int]) -> Generator[None, None, None]:
    """Strike the two candidates of each naked pair from the other cells of its house."""
    by_cell = list(zip(*candidates, strict=True))
    has_two = [_exactly_two(planes) & blank[cell] for cell, planes in enumerate(by_cell)]
    for house in CLASSIC.houses:
        yield
        paired = dict.fromkeys(house.cells, 0)
        for a, b in combinations(house.cells, 2):
            if both := has_two[a] & has_two[b]:
                both ^= both & reduce(or_, map(xor, by_cell[a], by_cell[b]))
                paired[a] |= both
                paired[b] |= both
        for planes in candidates:
            kept = [planes[cell] & plane for cell, plane in paired.items()]
            taken = reduce(or_, kept)
            for cell, plane in zip(house.cells, kept, strict=True):
                planes[cell] ^= planes[cell] & taken ^ plane


def _exactly_two(planes: tuple[int, ...]) -> int:
    once = twice = thrice = 0
    for plane in planes:
        thrice |= twice & plane
        twice |= once & plane
        once |= plane
    return twice ^ thrice
