"""Pattern overlay: list every way to place the rest of one digit. This covers every fish."""

from collections.abc import Generator, Sequence
from functools import partial, reduce
from operator import and_, or_

from solver.logic.board import Board
from solver.logic.frames import names
from solver.logic.house_layout import bits
from solver.logic.patterns.finding import Finding, Findings
from solver.logic.patterns.strong_links import candidates_at
from solver.logic.step import Frame
from solver.messages import Message
from solver.rules.digits import SYMBOLS

#: The proof shows every way, so there must be few.
_MOST_WAYS = 24
#: A large grid may have a great many ways that come to nothing.
_MOST_TRIES = 500


def overlays(board: Board) -> Findings:
    """Remove a digit from the places that no way uses, and put it in those that every way uses."""
    for digit, places in enumerate(board.places):
        ways = (yield from _ways(board, digit)) if places else []
        if ways and (unused := places & ~reduce(or_, ways)):
            always = reduce(and_, ways)
            prove = partial(_prove, board, digit, ways, unused, always)
            yield Finding(
                len(ways), candidates_at(unused, digit), prove, candidates_at(always, digit)
            )


def _ways(board: Board, digit: int) -> Generator[None, None, list[int]]:
    """List the ways to place the rest of a digit, as masks of cells. Return [] if too many."""
    lacking = [
        mask
        for house, mask in board.layout.areas
        if all(board.digits[cell] != digit for cell in house.cells)
    ]
    ways: list[int] = []
    stack = [(0, board.places[digit], lacking)]
    for _ in range(_MOST_TRIES):
        yield None
        chosen, left, lacking = stack.pop()
        if not lacking:
            ways.append(chosen)
        for cell in bits(min((mask & left for mask in lacking), key=int.bit_count, default=0)):
            rest = [mask for mask in lacking if not mask >> cell & 1]
            stack.append((chosen | 1 << cell, left & ~board.layout.peers[cell], rest))
        if len(ways) > _MOST_WAYS:
            break
        if not stack:
            return sorted(ways, key=bits)
    return []


def _prove(board: Board, digit: int, ways: Sequence[int], unused: int, always: int) -> list[Frame]:
    symbol, places = SYMBOLS[digit], board.places[digit]
    frames = [
        Frame(Message("pattern.look_everywhere", digit=symbol), {"pattern": bits(places)}),
        Frame(
            Message("pattern.overlay", digit=symbol, count=len(ways)),
            candidates={"other": candidates_at(places, digit)},
        ),
    ]
    for number, way in enumerate(ways, 1):
        words = Message("pattern.overlay_way", number=number, digit=symbol, cells=names(board, way))
        frames.append(Frame(words, {"pattern": bits(way)}, {"on": candidates_at(way, digit)}))
    remove = candidates_at(unused, digit)
    words = Message("pattern.overlay_never", digit=symbol, targets=names(board, unused))
    frames.append(Frame(words, {"target": bits(unused)}, {"remove": remove}))
    if always:
        words = Message("pattern.overlay_always", digit=symbol, cells=names(board, always))
        place = candidates_at(always, digit)
        frames.append(Frame(words, {"target": bits(always)}, {"remove": remove, "place": place}))
    return frames
