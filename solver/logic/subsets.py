"""Naked and hidden pairs, triples and quads: n cells of a house that must hold n digits."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from solver.logic.board import Board
from solver.logic.cross_hatching import confined
from solver.logic.frames import either_cell, look_in, names, one_left, so_remove
from solver.logic.house_layout import Area, bits
from solver.logic.step import Candidate, Frame, Step
from solver.logic.wording import digit_names, either_digit, number_name
from solver.messages import Message
from solver.rules.word_lists import joined

Subset = tuple[Area, int, int]
"""A house, a mask of its cells and a mask of as many digits."""

_NAKED = {2: ("naked_pair", 30), 3: ("naked_triple", 36), 4: ("naked_quad", 50)}
_HIDDEN = {2: ("hidden_pair", 34), 3: ("hidden_triple", 40), 4: ("hidden_quad", 54)}
_DIRECT = {2: ("direct_hidden_pair", 20), 3: ("direct_hidden_triple", 25)}


def tight_sets(items: Sequence[tuple[int, int]], size: int) -> Iterator[tuple[int, int]]:
    """Yield each choice of `size` items whose masks have `size` bits in all.

    An item is a number and a mask. A choice is the mask of its numbers, and its masks' union.
    """
    for chosen in combinations(items, size):
        union = 0
        for _, mask in chosen:
            union |= mask
        if union.bit_count() == size:
            yield sum(1 << number for number, _ in chosen), union


def naked_subset(size: int, board: Board) -> Iterator[Step]:
    """Find `size` cells with only `size` digits, and remove those from the rest of the house."""
    small = {
        cell: mask for cell, mask in enumerate(board.candidates) if 1 < mask.bit_count() <= size
    }
    for area in board.layout.areas:
        # In a fuller house, the other cells make a smaller hidden subset with the same effect.
        if (area.mask & board.empty).bit_count() >= 2 * size:
            items = [(cell, small[cell]) for cell in area.house.cells if cell in small]
            for cells, digits in tight_sets(items, size):
                if remove := board.among(area.mask & ~cells, digits):
                    prove = partial(_prove_naked, board.copy(), (area, cells, digits), remove)
                    yield Step(*_NAKED[size], (), remove, prove)


def hidden_subset(size: int, board: Board) -> Iterator[Step]:
    """Find `size` digits with only `size` places in a house, and clear the others from there."""
    for subset in _hidden(board, size, 2 * size):
        _, cells, digits = subset
        if remove := board.among(cells, board.digits_of(cells) & ~digits):
            prove = partial(_prove_removal, board.copy(), subset, remove)
            yield Step(*_HIDDEN[size], (), remove, prove)


def direct_hidden_subset(size: int, board: Board) -> Iterator[Step]:
    """Place a digit that a hidden subset leaves with one place in the house."""
    for subset in _hidden(board, size, size):
        area, cells, digits = subset
        for digit in bits(board.digits_of(cells) & ~digits):
            if (left := board.places[digit] & area.mask & ~cells).bit_count() == 1:
                cell = left.bit_length() - 1
                prove = partial(_prove_single, board.copy(), subset, cell, digit)
                yield Step(*_DIRECT[size], ((cell, digit),), (), prove)


def _hidden(board: Board, size: int, too_few_empty: int) -> Iterator[Subset]:
    live = [(digit, places) for digit, places in enumerate(board.places) if places]
    for area in board.layout.areas:
        mask = area.mask
        if (mask & board.empty).bit_count() > too_few_empty:
            items = [
                (digit, spots)
                for digit, places in live
                if 1 < (spots := places & mask).bit_count() <= size
            ]
            for digits, cells in tight_sets(items, size):
                yield area, cells, digits


def _scene(board: Board, words: Message, subset: Subset) -> Frame:
    area, cells, digits = subset
    return Frame(
        words,
        {"house": area.house.cells, "pattern": bits(cells)},
        {"on": board.among(cells, digits)},
    )


def _prove_naked(board: Board, subset: Subset, remove: Sequence[Candidate]) -> list[Frame]:
    area, cells, digits = subset
    house, symbols = area.house.name, digit_names(digits)
    if len(symbols) == 2:
        read = Message("proof.pair_cells", cells=names(board, cells), digits=symbols)
        used_up = Message("proof.naked_pair", house=house, first=symbols[0], second=symbols[1])
    else:
        options = [
            Message(
                "proof.cell_is",
                cell=board.rules.cell_name(cell),
                digits=either_digit(board.candidates[cell]),
            )
            for cell in bits(cells)
        ]
        read = Message("proof.subset_cells", cells=joined("proof.in_turn", options))
        used_up = Message(
            "proof.naked_subset", house=house, digits=symbols, count=number_name(len(symbols))
        )
    scene = _scene(board, used_up, subset)
    return [
        look_in(board, area),
        _scene(board, read, subset),
        scene,
        so_remove(board, scene, remove),
    ]


def _prove_hidden(board: Board, subset: Subset) -> list[Frame]:
    area, cells, digits = subset
    reasons = [frame for digit in bits(digits) for frame in confined(board, area, digit)]
    words = Message(
        "proof.hidden_subset",
        digits=digit_names(digits),
        count=number_name(cells.bit_count()),
        cells=either_cell(board, cells),
    )
    return [look_in(board, area), *reasons, _scene(board, words, subset)]


def _prove_removal(board: Board, subset: Subset, remove: Sequence[Candidate]) -> list[Frame]:
    frames = _prove_hidden(board, subset)
    return [*frames, so_remove(board, frames[-1], remove)]


def _prove_single(board: Board, subset: Subset, cell: int, digit: int) -> list[Frame]:
    area, cells, digits = subset
    lost = board.places[digit] & cells
    words = Message(
        "proof.subset_leaves",
        count=lost.bit_count(),
        lost=names(board, lost),
        digits=either_digit(digits),
        cell=board.rules.cell_name(cell),
    )
    last = one_left(board, words, area, lost, (cell, digit))
    return [*_prove_hidden(board, subset), *confined(board, area, digit), last]
