"""Cells with a known total: what is left of it, and the ways to make that."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.frames import names
from solver.logic.house_layout import bits
from solver.logic.step import Candidate, Frame
from solver.messages import Message
from solver.rules import constraints
from solver.rules.digits import mask_of
from solver.rules.word_lists import any_of

#: A cage with more combinations than this, or more empty cells, is skipped until it has fewer.
MOST_COMBINATIONS, MOST_CELLS = 60, 9
MOST_LISTED = 12


class KnownTotal(NamedTuple):
    """A mask of cells and their total. The `empty` ones must add up to `left`."""

    cells: int
    total: int
    empty: int
    left: int


def sum_on(board: Board, cells: int, total: int) -> KnownTotal:
    """Return the `KnownTotal` of these cells, with the placed digits taken off its total."""
    placed = sum(board.digits[cell] for cell in bits(cells & ~board.empty))
    return KnownTotal(cells, total, cells & board.empty, total - placed)


@lru_cache(maxsize=4096)
def combinations_of(digits: int, count: int, total: int) -> tuple[int, ...]:
    """Return each mask of `count` of these digits that makes the total, or () if too many do."""
    found = tuple(islice(_combinations(bits(digits), count, total), MOST_COMBINATIONS + 1))
    return found if len(found) <= MOST_COMBINATIONS else ()


def _combinations(digits: list[int], count: int, total: int) -> Iterator[int]:
    if not count:
        yield from () if total else (0,)
    elif len(digits) >= count and sum(digits[:count]) <= total <= sum(digits[-count:]):
        for index, digit in enumerate(digits):
            for rest in _combinations(digits[index + 1 :], count - 1, total - digit):
                yield 1 << digit | rest


@lru_cache(maxsize=4096)
def fitting(candidates: tuple[int, ...], combination: int) -> tuple[int, ...]:
    """Return the digits that each cell takes in some arrangement of a combination, or ()."""
    layers = [{0}]
    for mask in candidates:
        layers.append(
            {used | 1 << digit for used in layers[-1] for digit in bits(mask & combination & ~used)}
        )
    alive = layers.pop()
    if not alive:
        return ()
    taken = []
    for mask, layer in zip(candidates[::-1], layers[::-1], strict=True):
        moves = [
            (used ^ 1 << digit, digit)
            for used in alive
            for digit in bits(mask & used)
            if used ^ 1 << digit in layer
        ]
        alive = {used for used, _ in moves}
        taken.append(sum({1 << digit for _, digit in moves}))
    return tuple(taken[::-1])


def unused(board: Board, cells: int, taken: Sequence[int]) -> tuple[Candidate, ...]:
    """Return the cells' candidates that are not in their masks of `taken` digits."""
    return tuple(
        (cell, digit)
        for cell, mask in zip(bits(cells), taken, strict=True)
        for digit in bits(board.candidates[cell] & ~mask)
    )


def addition(numbers: Sequence[int]) -> str:
    """Write a sum such as "1+2+4". Digits above 9 are numbers here, since they are being added."""
    return "+".join(map(str, numbers))


def list_sums(ways: Sequence[Sequence[int]]) -> Message | str:
    """List sums such as "1+4 or 2+3". If there are many, give the first two and the count."""
    if len(ways) > MOST_LISTED:
        first, second = map(addition, ways[:2])
        return Message("killer.many_ways", count=len(ways), first=first, second=second)
    return any_of([addition(way) for way in ways])


def what_is_left(board: Board, known: KnownTotal) -> list[Frame]:
    """Return a frame that subtracts the placed digits from the total, or [] if none is placed."""
    filled = known.cells & ~known.empty
    if not filled:
        return []
    words = Message(
        "killer.left",
        count=filled.bit_count(),
        filled=names(board, filled),
        working="\N{MINUS SIGN}".join(
            map(str, [known.total, *(board.digits[c] for c in bits(filled))])
        ),
        left=known.left,
        cells=names(board, known.empty),
    )
    return [Frame(words, {"pattern": bits(filled), "target": bits(known.empty)})]


def highlight_cages(board: Board, frames: Sequence[Frame], cages: Sequence[int]) -> list[Frame]:
    """Return the frames with these cages highlighted. Each cage is a mask of cells."""
    totals = [it for it in board.rules.relations if isinstance(it, constraints.Sum) and it.distinct]
    clues = [it.clue for it in totals if mask_of(it.cells) in cages]
    return [replace(frame, clues=clues) for frame in frames]
