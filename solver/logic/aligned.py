"""Aligned exclusion: try every *filling* of a group of two or three cells.

A filling fails if it uses every candidate of a *witness*: a cell that sees the whole group, and has
no more candidates than the group has cells.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from solver.logic.board import Board
from solver.logic.frames import look_at, names, so_remove
from solver.logic.house_layout import bits
from solver.logic.step import Candidate, Frame, Step
from solver.logic.wording import digit_names
from solver.messages import Message
from solver.rules.digits import SYMBOLS, mask_of
from solver.rules.word_lists import joined

_ALIGNED = {2: ("aligned_pair", 62), 3: ("aligned_triple", 75)}
_GROUPS_A_SLICE = 100


def aligned_exclusion(size: int, board: Board) -> Iterator[Step | None]:
    """Remove a candidate when every filling that uses it fails."""
    candidates = board.candidates
    for count, (group, near) in enumerate(_groups(board, size), 1):
        if count % _GROUPS_A_SLICE == 0:
            yield None
        digits = board.digits_of(mask_of(group))
        witnesses = [cell for cell in bits(near) if not candidates[cell] & ~digits]
        if witnesses and (remove := _excluded(board, group, witnesses)):
            prove = partial(_prove, board.copy(), group, witnesses, remove)
            yield Step(*_ALIGNED[size], (), remove, prove)


def _groups(board: Board, size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Yield each group of `size` cells, with the mask of its two or more possible witnesses."""
    counts = [mask.bit_count() for mask in board.candidates]
    small = mask_of([cell for cell, count in enumerate(counts) if 1 < count <= size])
    near = [peers & small for peers in board.layout.peers]
    cells = [cell for cell, count in enumerate(counts) if count > 1 and near[cell]]
    seen = set()
    for index, second in enumerate(cells):
        for first in cells[:index]:
            if (both := near[first] & near[second]).bit_count() < 2:
                continue
            if size == 2:
                yield (first, second), both
                continue
            # To match the rating scale, the third must be a small cell that sees another.
            for third in bits((near[first] | near[second]) & ~(1 << first | 1 << second)):
                if (common := both & near[third]).bit_count() > 1:
                    group = tuple(sorted((first, second, third)))
                    if group not in seen:
                        seen.add(group)
                        yield group, common


def _fillings(board: Board, group: Sequence[int]) -> list[tuple[tuple[int, ...], int]]:
    """List the fillings in which peers differ, each as its digits in order and their mask."""
    fillings: list[tuple[tuple[int, ...], int]] = [((), 0)]
    for index, cell in enumerate(group):
        rivals = [n for n in range(index) if board.layout.peers[cell] >> group[n] & 1]
        digits = bits(board.candidates[cell])
        longer = []
        for filling, used in fillings:
            taken = [filling[n] for n in rivals]
            longer += [
                ((*filling, digit), used | 1 << digit) for digit in digits if digit not in taken
            ]
        fillings = longer
    return fillings


def _excluded(board: Board, group: Sequence[int], witnesses: list[int]) -> tuple[Candidate, ...]:
    """Return the group's candidates that appear only in fillings that empty a witness."""
    needs = [board.candidates[cell] for cell in witnesses]
    unused = [board.candidates[cell] for cell in group]
    for filling, used in _fillings(board, group):
        for need in needs:
            if need & used == need:
                break
        else:
            for index, digit in enumerate(filling):
                unused[index] &= ~(1 << digit)
    return tuple(
        (cell, digit) for cell, mask in zip(group, unused, strict=True) for digit in bits(mask)
    )


def _prove(
    board: Board, group: Sequence[int], witnesses: list[int], remove: Sequence[Candidate]
) -> list[Frame]:
    frames = [look_at(board, mask_of(group))]
    for cell, digit in remove:
        frames += _refute(board, group, witnesses, cell, digit)
    return [*frames, so_remove(board, frames[0], remove)]


def _refute(
    board: Board, group: Sequence[int], witnesses: list[int], cell: int, digit: int
) -> Iterator[Frame]:
    name = board.rules.cell_name
    facts = {"cell": name(cell), "digit": SYMBOLS[digit]}
    others = [other for other in group if other != cell]
    words = Message("proof.aligned_try", **facts, others=names(board, mask_of(others)))
    yield Frame(words, {"pattern": group}, {"on": [(cell, digit)]})
    untried = 1
    for other in others:
        untried *= board.candidates[other].bit_count()
    for filling, used in _fillings(board, group):
        choices = list(zip(group, filling, strict=True))
        if (cell, digit) in choices:
            untried -= 1
            witness = next(near for near in witnesses if not board.candidates[near] & ~used)
            lost = board.among(1 << witness, used)
            filled = [
                Message("proof.cell_is", cell=name(other), digits=SYMBOLS[choice])
                for other, choice in choices
                if other != cell
            ]
            yield Frame(
                Message(
                    "proof.aligned_empties",
                    choices=joined("proof.both", filled),
                    cell=name(witness),
                    digits=digit_names(board.candidates[witness]),
                ),
                {"pattern": group, "target": [witness]},
                {"on": choices, "off": lost},
                {"weak": [(on, off) for on in choices for off in lost if on[1] == off[1]]},
            )
    key = "proof.aligned_fails" if untried else "proof.aligned_exhausted"
    yield Frame(Message(key, **facts), {"pattern": group}, {"off": [(cell, digit)]})
