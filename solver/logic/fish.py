"""Fish: in some lines, the *bases*, a digit lies within as many crossing lines, the *covers*."""

from collections.abc import Iterator, Sequence
from functools import partial

from solver.logic.board import Board
from solver.logic.frames import names, so_remove
from solver.logic.layout import LINES, Area, bits
from solver.logic.step import Candidate, Frame, Step
from solver.logic.subsets import tight_sets
from solver.logic.wording import house_list
from solver.messages import Message
from solver.rules.digits import SYMBOLS
from solver.rules.joining import joined

_FISH = {2: ("x_wing", 32), 3: ("swordfish", 38), 4: ("jellyfish", 52)}


def fish(size: int, board: Board) -> Iterator[Step]:
    """The bases use up the digit in the covers, whose other cells lose it."""
    columns, rows = (board.layout.by_kind[kind] for kind in LINES)
    for lines, crossing in (columns, rows), (rows, columns):
        for digit, places in enumerate(board.places):
            # With fewer lines open, the others make a smaller fish with the same effect.
            if not places or board.digits.count(digit) + 2 * size > board.rules.size:
                continue
            items = [
                (number, sum(1 << n for n, cross in enumerate(crossing) if cross.mask & spots))
                for number, line in enumerate(lines)
                if 1 < (spots := places & line.mask).bit_count() <= size
            ]
            for chosen, crossed in tight_sets(items, size):
                bases = [lines[number] for number in bits(chosen)]
                covers = [crossing[number] for number in bits(crossed)]
                if remove := board.among(_cells(covers) & ~_cells(bases), 1 << digit):
                    prove = partial(_prove, board.copy(), bases, covers, digit, remove)
                    yield Step(*_FISH[size], (), remove, prove)


def _cells(parallel: list[Area]) -> int:
    return sum(line.mask for line in parallel)


def _name(parallel: list[Area]) -> Message:
    return house_list([line.house for line in parallel])


def _prove(
    board: Board, bases: list[Area], covers: list[Area], digit: int, remove: Sequence[Candidate]
) -> list[Frame]:
    symbol, places = SYMBOLS[digit], board.places[digit]
    base_cells, corners = bits(_cells(bases)), bits(places & _cells(bases))
    marks = [(cell, digit) for cell in corners]
    spots = [
        Message("proof.fish_line", house=base.house.name, cells=names(board, places & base.mask))
        for base in bases
    ]
    used_up = Message("proof.fish_covers", digit=symbol, bases=_name(bases), covers=_name(covers))
    scene = Frame(used_up, {"house": bits(_cells(covers)), "pattern": corners}, {"on": marks})
    return [
        Frame(
            Message("proof.look_digit", digit=symbol, houses=_name(bases)), {"house": base_cells}
        ),
        Frame(
            Message("proof.fish_bases", digit=symbol, lines=joined("proof.in_turn", spots)),
            {"house": base_cells, "pattern": corners},
            {"on": marks},
        ),
        scene,
        so_remove(board, scene, remove),
    ]
