"""XY- and XYZ-Wings: each candidate of a *pivot* cell puts the same digit in it or in a *wing*."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from solver.logic.board import Board
from solver.logic.frames import either_cell, look_at, names, so_remove
from solver.logic.house_layout import bits
from solver.logic.step import Candidate, Frame, Step
from solver.logic.wording import either_digit
from solver.messages import Message
from solver.rules.digits import SYMBOLS, mask_of

_WINGS = {2: ("xy_wing", 42), 3: ("xyz_wing", 44)}


def wing(size: int, board: Board) -> Iterator[Step]:
    """Find XY-Wings or XYZ-Wings. `size` is the number of candidates in the pivot."""
    candidates = board.candidates
    pairs = mask_of([cell for cell, mask in enumerate(candidates) if mask.bit_count() == 2])
    for pivot, mask in enumerate(candidates):
        if mask.bit_count() != size:
            continue
        near = [
            cell
            for cell in bits(pairs & board.layout.peers[pivot])
            if (candidates[cell] & mask).bit_count() == size - 1
        ]
        for wings in combinations(near, 2):
            first, second = candidates[wings[0]], candidates[wings[1]]
            shared = first & second
            if shared.bit_count() == 1 and first | second == mask | shared:
                holders = (*wings, pivot) if mask & shared else wings
                if remove := board.among(board.layout.seeing(holders), shared):
                    prove = partial(_prove, board.copy(), pivot, wings, remove)
                    yield Step(*_WINGS[size], (), remove, prove)


def _prove(
    board: Board, pivot: int, wings: Sequence[int], remove: Sequence[Candidate]
) -> list[Frame]:
    digit, name = remove[0][1], board.rules.cell_name
    cells = [pivot, *wings]
    frames = [
        look_at(board, mask_of(cells)),
        Frame(
            Message(
                "proof.wing_pivot",
                cell=name(pivot),
                digits=either_digit(board.candidates[pivot]),
                wings=names(board, mask_of(wings)),
            ),
            {"pattern": cells},
            {"on": board.among(1 << pivot, board.candidates[pivot])},
        ),
    ]
    strong, weak = [], []
    for cell in wings:
        (other,) = bits(board.candidates[cell] & ~(1 << digit))
        weak.append(((pivot, other), (cell, other)))
        strong.append(((cell, other), (cell, digit)))
        words = Message(
            "proof.wing_case",
            pivot=name(pivot),
            other=SYMBOLS[other],
            wing=name(cell),
            digits=either_digit(board.candidates[cell]),
            digit=SYMBOLS[digit],
        )
        frames.append(
            Frame(
                words,
                {"pattern": cells},
                {"on": [(pivot, other), (cell, digit)], "off": [(cell, other)]},
                {"weak": weak[-1:], "strong": strong[-1:]},
            )
        )
    holders = board.places[digit] & mask_of(cells)
    if holders >> pivot & 1:
        words = Message("proof.wing_itself", pivot=name(pivot), digit=SYMBOLS[digit])
        frames.append(Frame(words, {"pattern": cells}, {"on": [(pivot, digit)]}))
    targets = [cell for cell, _ in remove]
    scene = Frame(
        Message(
            "proof.xyz_wing" if holders >> pivot & 1 else "proof.xy_wing",
            cells=either_cell(board, holders),
            digit=SYMBOLS[digit],
            targets=board.rules.cell_names(targets),
            count=len(targets),
        ),
        {"pattern": cells, "target": targets},
        {"on": board.among(holders, 1 << digit)},
        {"weak": weak, "strong": strong},
    )
    return [*frames, scene, so_remove(board, scene, remove)]
