"""Fish: in some lines, the *bases*, a digit lies within as many crossing lines, the *covers*."""

from collections.abc import Iterator, Sequence
from functools import partial

from solver.logic.board import Board
from solver.logic.frames import names, so_remove
from solver.logic.house_layout import LINES, Area, bits
from solver.logic.step import Candidate, Frame, Step
from solver.logic.subsets import tight_sets
from solver.logic.wording import by_count, house_list, number_name
from solver.messages import Message
from solver.rules.digits import SYMBOLS

_FISH = {2: ("x_wing", 32), 3: ("swordfish", 38), 4: ("jellyfish", 52)}


def fish(size: int, board: Board) -> Iterator[Step]:
    """Find fish: the bases use up the digit in the covers, whose other cells lose it."""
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
    look = Message("proof.look_digit", digit=symbol, houses=_name(bases))
    frames, shown = [Frame(look, {"house": base_cells})], 0
    for base in bases:
        spots = places & base.mask
        shown |= spots
        words = Message(
            "proof.fish_line",
            digit=symbol,
            house=base.house.name,
            cells=names(board, spots),
            covers=_name([cover for cover in covers if cover.mask & spots]),
        )
        on = board.among(shown, 1 << digit)
        frames.append(Frame(words, {"house": base.house.cells, "pattern": bits(shown)}, {"on": on}))
    if len(bases) == 2:
        frames += _diagonals(board, bases, corners, digit)
    else:
        words = Message(
            f"proof.fish_{bases[0].house.kind}s", digit=symbol, count=number_name(len(bases))
        )
        frames.append(Frame(words, {"house": base_cells, "pattern": corners}, {"on": marks}))
    used_up = Message(by_count("proof.fish_covers", len(bases)), digit=symbol, covers=_name(covers))
    scene = Frame(used_up, {"house": bits(_cells(covers)), "pattern": corners}, {"on": marks})
    return [*frames, scene, so_remove(board, scene, remove)]


def _diagonals(board: Board, bases: list[Area], corners: list[int], digit: int) -> Iterator[Frame]:
    """Show the two ways to fill an X-Wing."""
    name = board.rules.cell_name
    near, far = (bits(board.places[digit] & base.mask) for base in bases)
    for key, side in ("proof.x_wing_first", 0), ("proof.x_wing_second", 1):
        chosen, blocked, forced = near[side], far[side], far[1 - side]
        words = Message(
            key, digit=SYMBOLS[digit], cell=name(chosen), blocked=name(blocked), forced=name(forced)
        )
        yield Frame(
            words,
            {"house": bits(_cells(bases)), "pattern": corners},
            {"on": [(chosen, digit), (forced, digit)], "off": [(blocked, digit)]},
            {
                "weak": [((chosen, digit), (blocked, digit))],
                "strong": [((blocked, digit), (forced, digit))],
            },
        )
