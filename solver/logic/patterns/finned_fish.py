"""Finned and sashimi fish.

The search starts from the cell to be cleared. Were the digit there, its peers would lose it; if n
parallel lines are then left with n - 1 crossing lines, they are the base of a fish whose fins all
see the cell, and whose last cover is the cell's own line.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.links import look_at_digit, names
from solver.logic.patterns.masks import candidates_at, members, sight_of
from solver.logic.step import Frame
from solver.logic.wording import house_name
from solver.messages import Message
from solver.puzzle import SYMBOLS
from solver.rules import House, Rules

LARGEST = 4


class Fish(NamedTuple):
    """`body` is the base's places inside the covers, and `fins` those outside."""

    bases: tuple[House, ...]
    covers: tuple[House, ...]
    body: int
    fins: int
    targets: int
    sashimi: bool


def finned_fish(size: int, board: Board, *, sashimi: bool) -> Findings:
    """A fish is sashimi when, without its fins, some base would have a single place."""
    for digit in range(1, board.rules.size + 1):
        for kinds in (("row", "column"), ("column", "row")):
            yield None
            for fish in _school(board.rules, board.places[digit], *kinds):
                if len(fish.bases) == size and fish.sashimi == sashimi:
                    yield Finding(
                        (fish.body | fish.fins).bit_count(),
                        candidates_at(fish.targets, digit),
                        partial(_prove, board.rules, digit, fish),
                    )


# Six techniques ask about the same places in a row, and most digits are unchanged by a step.
@lru_cache(maxsize=64)
def _school(rules: Rules, places: int, base_kind: str, cover_kind: str) -> tuple[Fish, ...]:
    """Every fish of one digit in one direction."""
    sight = sight_of(rules)
    lines = [
        (house, cells & places, min(house.cells))
        for house, cells in sight.of_kind(base_kind).items()
        if (cells & places).bit_count() > 1
    ]
    crossing = sight.of_kind(cover_kind)
    school: dict[Fish, None] = {}
    for target in members(places):
        unseen = ~sight.peers[target]
        # Shifted to the first row or column, the lines' places can be compared.
        narrow = [
            (house, left >> first)
            for house, cells, first in lines
            if 0 < (left := cells & unseen).bit_count() < LARGEST and not cells >> target & 1
        ]
        for bases in _crowded(narrow, (), 0):
            spots = places & sum(sight.houses[house] for house in bases)
            needed = spots & unseen | 1 << target
            covers = tuple(house for house, cells in crossing.items() if cells & needed)
            covered = sum(crossing[house] for house in covers)
            body, fins = spots & covered, spots & ~covered
            if fins and all(crossing[house] & body for house in covers):
                targets = places & covered & ~spots & sight.seeing(fins)
                sashimi = any((sight.houses[house] & body).bit_count() < 2 for house in bases)
                school[Fish(bases, covers, body, fins, targets, sashimi)] = None
    return tuple(school)


def _crowded(
    lines: list[tuple[House, int]], chosen: tuple[House, ...], spread: int
) -> Iterator[tuple[House, ...]]:
    """Ways to extend `chosen` until its lines outnumber the places they spread over."""
    for index, (house, places) in enumerate(lines):
        width = (spread | places).bit_count()
        if width <= len(chosen):
            yield (*chosen, house)
        elif width < LARGEST:
            yield from _crowded(lines[index + 1 :], (*chosen, house), spread | places)


def _prove(rules: Rules, digit: int, fish: Fish) -> list[Frame]:
    look = look_at_digit(digit, fish.bases)
    facts = {
        "digit": SYMBOLS[digit],
        "bases": [house_name(house) for house in fish.bases],
        "covers": [house_name(house) for house in fish.covers],
        "fins": names(rules, fish.fins),
        "targets": names(rules, fish.targets),
        "count": fish.fins.bit_count(),
    }
    body, fins = candidates_at(fish.body, digit), candidates_at(fish.fins, digit)
    covered = [cell for house in fish.covers for cell in house.cells]
    targets = members(fish.targets)
    return [
        look,
        Frame(Message("pattern.fish", **facts), look.cells, {"on": body, "other": fins}),
        Frame(
            Message("pattern.fish_no_fin", **facts),
            {"house": covered, "target": targets},
            {"on": body, "off": fins},
        ),
        Frame(
            Message("pattern.fish_fin", **facts),
            {"pattern": members(fish.fins), "target": targets},
            {"other": fins},
        ),
        Frame(
            Message("pattern.fish_end", **facts),
            {"pattern": members(fish.body | fish.fins), "target": targets},
            {"on": body, "other": fins, "remove": candidates_at(fish.targets, digit)},
        ),
    ]
