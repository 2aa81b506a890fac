"""Choose true clues that don't overlap: no two share a cell, a side or a place outside."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from math import ceil

from solver.generator.seeded_random import SeededRandom
from solver.generator.variants import ClueVariant
from solver.rules.clue import Clue
from solver.rules.registry import kind_of
from solver.rules.ruleset import CLASSIC, Rules

#: Of two variants together, each starts with this share of its clues.
_SHARE_IN_PAIR = 0.65


def place_clues(
    variants: Sequence[ClueVariant], solution: bytes, grid: Rules, rng: SeededRandom
) -> list[Clue]:
    """Return clues of each variant that are true of the solution and don't overlap."""
    taken: set[object] = set()
    share = _SHARE_IN_PAIR if len(variants) > 1 else 1
    clues: list[Clue] = []
    turns = []
    for variant in variants:
        placed = _place(_proposals(variant, solution, grid, rng), grid, taken)
        if variant.negative:  # A negative rule needs every true clue, so these go first.
            clues += [*placed, *map(Clue, variant.negative)]
        else:
            turns.append(zip(range(_count(variant, grid, share)), placed, strict=False))
    return clues + [turn[1] for both in zip_longest(*turns) for turn in both if turn]


def _count(variant: ClueVariant, grid: Rules, share: float) -> int:
    is_outside = kind_of(variant.kinds[0]).SHAPE.name == "outside"
    scale = grid.size / CLASSIC.size if is_outside else grid.cell_count / CLASSIC.cell_count
    return ceil(variant.most * scale * share)


def _proposals(variant: ClueVariant, solution: bytes, grid: Rules, rng: SeededRandom) -> list[Clue]:
    """List a variant's true clues. Its kinds take turns, so that a rare one has its share."""
    lists = [kind_of(kind).propose(solution, grid, rng) for kind in variant.kinds]
    return [clue for turn in zip_longest(*lists) for clue in turn if clue]


def _place(clues: list[Clue], grid: Rules, taken: set[object]) -> Iterator[Clue]:
    for clue in clues:
        room = footprint(clue, grid.size)
        if taken.isdisjoint(room):
            taken.update(room)
            yield clue


def footprint(clue: Clue, size: int) -> set[object]:
    """Return the points that a clue covers, each as a row and a column in half cells.

    Two slanted lines that cross share the corner where they do.
    """
    shape = kind_of(clue.kind).SHAPE.name
    middles = [(2 * (cell // size), 2 * (cell % size)) for cell in clue.cells]
    if shape == "outside":
        (row, column), (next_row, next_column) = middles[:2]
        # The same cells, read from the other end, would only repeat a total.
        total = {frozenset(clue.cells)} if next_row != row and next_column != column else set()
        return {(2 * row - next_row, 2 * column - next_column), *total}
    between = [((a + c) // 2, (b + d) // 2) for (a, b), (c, d) in pairwise(middles)]
    return {*between} if shape == "edge" else {*middles, *between}
