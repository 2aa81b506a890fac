"""Singles and locked candidates on thousands of classic puzzles at once.

Every integer here is a plane, with one bit for each puzzle. A *triad* is the three cells that a
box shares with a line. In a band of three boxes, a digit takes one triad of each box and of each
line, so a triad is *viable* only while one of two diagonals through the others is left:

        t . .        t . .
        . a .   or   . . c
        . . b        . d .

That one rule covers locked candidates, and strikes a placed digit from its row and column.
"""

from collections.abc import Generator, Sequence
from functools import cache, reduce
from itertools import accumulate, count, cycle
from operator import and_, or_, xor
from typing import NamedTuple

from solver.engine.many_pairs import strike_hidden_pairs, strike_naked_pairs, strike_x_wings
from solver.engine.many_planes import DEPTH, from_planes, full_plane, to_planes
from solver.rules.ruleset import CLASSIC

_DIGITS = range(1, CLASSIC.size + 1)
_CELLS = range(CLASSIC.cell_count)
# A round costs about as much as this many searches, so it must bring more puzzles on than that.
_FEWEST_ADVANCED = 32
# The first pass hands over once no more than one puzzle in this many is advancing.
_HANDOVER = 16
_FEWEST_REFILLED = 100
_ROUNDS_BETWEEN_PAIRS = 3
# These take turns, which is quicker than running all three each time.
_PATTERNS = ((strike_hidden_pairs, strike_x_wings), (strike_naked_pairs,))


class _Triads(NamedTuple):
    """The triads along rows, or those along columns."""

    cells: list[tuple[int, ...]]
    box_mates: list[tuple[int, int]]
    diagonals: list[tuple[int, int, int, int]]
    of_cell: list[int]


def fill_forced(givens: Sequence[bytes]) -> Generator[None, None, list[bytes]]:
    """Return each grid with its forced digits filled in, and yield between short steps.

    A grid that comes back full is the only solution. The few that a first pass leaves get a second
    to themselves, on shorter planes, where pairs and a long tail of rounds cost little.
    """
    grids = yield from _fill(givens, len(givens) // _HANDOVER, with_pairs=False)
    rest = [index for index, grid in enumerate(grids) if 0 in grid]
    if len(rest) >= _FEWEST_REFILLED:
        partial = [overlay(grids[index], givens[index]) for index in rest]
        refilled = yield from _fill(partial, _FEWEST_ADVANCED, with_pairs=True)
        for index, grid in zip(rest, refilled, strict=True):
            grids[index] = grid
    return grids


def overlay(grid: bytes, givens: bytes) -> bytes:
    """Put the givens back into a grid, since a contradiction may have wiped some out."""
    return (int.from_bytes(grid) | int.from_bytes(givens)).to_bytes(len(grid))


def _fill(
    givens: Sequence[bytes], fewest_advanced: int, *, with_pairs: bool
) -> Generator[None, None, list[bytes]]:
    all_puzzles = full_plane(len(givens))
    bits = to_planes(givens)
    yield
    candidates = _load(bits, all_puzzles)
    placed = [[0 for _ in _CELLS] for _ in _DIGITS]
    blank = [all_puzzles for _ in _CELLS]
    patterns = cycle(_PATTERNS)
    for turn in count(1):
        yield
        if with_pairs and turn % _ROUNDS_BETWEEN_PAIRS == 0:
            for strike in next(patterns):
                yield from strike(candidates)
        before = blank.copy()
        yield from _round(candidates, placed, blank)
        advanced = reduce(or_, [was ^ now for was, now in zip(before, blank, strict=True)])
        awaits_pairs = with_pairs and turn < _ROUNDS_BETWEEN_PAIRS * len(_PATTERNS)
        if (advanced & reduce(or_, blank)).bit_count() < fewest_advanced and not awaits_pairs:
            break
    bits = [
        [reduce(or_, [placed[d - 1][cell] for d in _DIGITS if d >> bit & 1]) for cell in _CELLS]
        for bit in range(DEPTH)
    ]
    yield
    return from_planes(bits, len(givens))


def _load(bits: list[list[int]], all_puzzles: int) -> list[list[int]]:
    """Build the planes of candidates, by digit and cell. A blank cell starts with every digit."""
    candidates: list[list[int]] = [[] for _ in _DIGITS]
    for cell_bits in zip(*bits, strict=True):
        holds = [all_puzzles]
        for plane in cell_bits:
            ones = [part & plane for part in holds]
            holds = [part ^ one for part, one in zip(holds, ones, strict=True)] + ones
        for digit in _DIGITS:
            candidates[digit - 1].append(holds[digit] | holds[0])
    return candidates


def _round(
    candidates: list[list[int]], placed: list[list[int]], blank: list[int]
) -> Generator[None, None, None]:
    """Advance each digit in turn. It sees what the digits before it have just struck."""
    earlier = [0 for _ in _CELLS]
    later = list(accumulate(candidates[:0:-1], _union, initial=earlier))
    for digit_candidates, digit_placed in zip(candidates, placed, strict=True):
        yield
        _advance_digit(digit_candidates, digit_placed, blank, _union(earlier, later.pop()))
        earlier = _union(earlier, digit_candidates)


def _union(first: list[int], second: list[int]) -> list[int]:
    return list(map(or_, first, second))


def _advance_digit(
    candidates: list[int], placed: list[int], blank: list[int], others: list[int]
) -> None:
    """Narrow one digit's candidates, and place it wherever a box has one cell left for it.

    `others` marks, for each cell, the puzzles in which another digit may go there.
    """
    allowed = list(map(or_, blank, placed))
    left = list(map(and_, candidates, allowed))
    singles = list(map(xor, left, map(and_, left, others)))
    rows, columns = _triads("row"), _triads("column")
    row_viable, row_sole = _viable_triads(rows, left, singles)
    column_viable, column_sole = _viable_triads(columns, left, singles)
    for cell, row, column in zip(_CELLS, rows.of_cell, columns.of_cell, strict=True):
        candidates[cell] = plane = left[cell] & row_viable[row] & column_viable[column]
        placed[cell] = plane = plane & row_sole[row] & column_sole[column]
        blank[cell] = allowed[cell] ^ plane


def _viable_triads(
    triads: _Triads, candidates: list[int], singles: list[int]
) -> tuple[list[int], list[int]]:
    """Return two planes for each triad: where it is viable, and where no other of its box is."""
    pinned = [singles[a] | singles[b] | singles[c] for a, b, c in triads.cells]
    present = [candidates[a] | candidates[b] | candidates[c] for a, b, c in triads.cells]
    for triad, (a, b) in enumerate(triads.box_mates):
        present[triad] ^= present[triad] & (pinned[a] | pinned[b])
    viable = [
        present[triad] & (present[a] & present[b] | present[c] & present[d])
        for triad, (a, b, c, d) in enumerate(triads.diagonals)
    ]
    mates = zip(viable, triads.box_mates, strict=True)
    return viable, [plane ^ plane & (viable[a] | viable[b]) for plane, (a, b) in mates]


@cache
def _triads(kind: str) -> _Triads:
    lines = [house.cells for house in CLASSIC.houses if house.kind == kind]
    cells = [line[start : start + 3] for line in lines for start in range(0, len(line), 3)]

    def moved(triad: int, lines_on: int, boxes_on: int) -> int:
        line, box = divmod(triad, 3)
        return (line - line % 3 + (line + lines_on) % 3) * 3 + (box + boxes_on) % 3

    triads = range(len(cells))
    triad_of = {cell: triad for triad in triads for cell in cells[triad]}
    return _Triads(
        cells,
        [(moved(t, 1, 0), moved(t, 2, 0)) for t in triads],
        [(moved(t, 1, 1), moved(t, 2, 2), moved(t, 1, 2), moved(t, 2, 1)) for t in triads],
        [triad_of[cell] for cell in _CELLS],
    )
