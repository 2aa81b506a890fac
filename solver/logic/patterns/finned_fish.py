"""Finned and sashimi fish.

The search starts from the cell to be cleared. Were the digit there, its peers would lose it; if n
parallel lines are then left with n - 1 crossing lines, they are the base of a fish whose fins all
see the cell, and whose last cover is the cell's own line.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.frames import names
from solver.logic.house_layout import Area, HouseLayout, bits
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.strong_links import candidates_at, look_at_digit
from solver.logic.step import Frame
from solver.logic.wording import house_list
from solver.messages import Message
from solver.rules.digits import SYMBOLS

LARGEST = 4


class Fish(NamedTuple):
    """`body` is the base's places inside the covers, and `fins` those outside."""

    bases: tuple[Area, ...]
    covers: tuple[Area, ...]
    body: int
    fins: int
    targets: int
    sashimi: bool


def finned_fish(size: int, board: Board, *, sashimi: bool) -> Findings:
    """Find finned fish. One is sashimi if, without its fins, a base has a single place."""
    for digit in range(1, board.rules.size + 1):
        for kinds in (("row", "column"), ("column", "row")):
            yield None
            for fish in _fish_of_digit(board.layout, board.places[digit], *kinds):
                if len(fish.bases) == size and fish.sashimi == sashimi:
                    yield Finding(
                        (fish.body | fish.fins).bit_count(),
                        candidates_at(fish.targets, digit),
                        partial(_prove, board, digit, fish),
                    )


# Six techniques ask about the same places in a row, and most digits are unchanged by a step.
@lru_cache(maxsize=64)
def _fish_of_digit(
    layout: HouseLayout, places: int, base_kind: str, cover_kind: str
) -> tuple[Fish, ...]:
    """Return every finned fish of one digit whose bases are of one kind of line."""
    lines = [
        (line, line.mask & places, min(line.house.cells))
        for line in layout.by_kind[base_kind]
        if (line.mask & places).bit_count() > 1
    ]
    found: dict[Fish, None] = {}
    for target in bits(places):
        unseen = ~layout.peers[target]
        # Shifted to the first row or column, the lines' places can be compared.
        narrow = [
            (line, left >> first)
            for line, cells, first in lines
            if 0 < (left := cells & unseen).bit_count() < LARGEST and not cells >> target & 1
        ]
        for bases in _base_sets(narrow, (), 0):
            spots = places & sum(line.mask for line in bases)
            needed = spots & unseen | 1 << target
            covers = tuple(line for line in layout.by_kind[cover_kind] if line.mask & needed)
            covered = sum(line.mask for line in covers)
            body, fins = spots & covered, spots & ~covered
            if fins and all(line.mask & body for line in covers):
                targets = places & covered & ~spots & layout.seeing(bits(fins))
                sashimi = any((line.mask & body).bit_count() < 2 for line in bases)
                found[Fish(bases, covers, body, fins, targets, sashimi)] = None
    return tuple(found)


def _base_sets(
    lines: list[tuple[Area, int]], chosen: tuple[Area, ...], spread: int
) -> Iterator[tuple[Area, ...]]:
    """Yield each way to extend `chosen` until its lines outnumber the crossing lines they use."""
    for index, (line, places) in enumerate(lines):
        width = (spread | places).bit_count()
        if width <= len(chosen):
            yield (*chosen, line)
        elif width < LARGEST:
            yield from _base_sets(lines[index + 1 :], (*chosen, line), spread | places)


def _prove(board: Board, digit: int, fish: Fish) -> list[Frame]:
    bases, covers = ([line.house for line in lines] for lines in (fish.bases, fish.covers))
    look = look_at_digit(digit, bases)
    facts = {
        "digit": SYMBOLS[digit],
        "bases": house_list(bases),
        "covers": house_list(covers),
        "fins": names(board, fish.fins),
        "targets": names(board, fish.targets),
        "count": fish.fins.bit_count(),
    }
    body, fins = candidates_at(fish.body, digit), candidates_at(fish.fins, digit)
    covered = [cell for house in covers for cell in house.cells]
    targets = bits(fish.targets)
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
            {"pattern": bits(fish.fins), "target": targets},
            {"other": fins},
        ),
        Frame(
            Message("pattern.fish_end", **facts),
            {"pattern": bits(fish.body | fish.fins), "target": targets},
            {"on": body, "other": fins, "remove": candidates_at(fish.targets, digit)},
        ),
    ]
