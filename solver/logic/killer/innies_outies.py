"""Innies and outies, by the rule of 45: a block of houses, less its cages, has a known total.

*Innies* are the cells of a *block* of houses that the cages wholly inside it don't cover. *Outies*
are the cells by which the cages that cover it stick out.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from solver.logic.board import Board
from solver.logic.frames import names, so_place, so_remove
from solver.logic.house_layout import LINES, Area, HouseLayout, bits
from solver.logic.killer import totals
from solver.logic.killer.totals import KnownTotal
from solver.logic.step import Candidate, Frame, Step
from solver.logic.wording import house_list, located
from solver.messages import Message
from solver.rules.digits import mask_of

MOST_LINES = 4
#: By the number of empty cells.
_RATINGS = {2: 29, 3: 37, 4: 48}

Cages = list[tuple[int, int]]


class InniesOuties(NamedTuple):
    """The "innies" or "outies" of a block, their total, and the cages that give it."""

    kind: str
    block: Sequence[Area]
    cages: Cages
    cells: int
    total: int


def single_innie_outie(board: Board) -> Iterator[Step]:
    """Place the digit of the only empty innie or outie."""
    for group in _innies_outies(board.layout, board.rules.size):
        if (group.cells & board.empty).bit_count() == 1:
            known = totals.sum_on(board, group.cells, group.total)
            cell = known.empty.bit_length() - 1
            if known.left in bits(board.candidates[cell]):
                prove = partial(_prove_single, board.copy(), group, known, cell)
                yield Step(group.kind, 21, ((cell, known.left),), (), prove)


def several_innies_outies(count: int, board: Board) -> Iterator[Step | None]:
    """Remove candidates that can't make the total of `count` innies or outies."""
    for group in _innies_outies(board.layout, board.rules.size):
        if (group.cells & board.empty).bit_count() == count:
            yield None
            known = totals.sum_on(board, group.cells, group.total)
            ways = _ways(board, known)
            taken = [mask_of(digits) for digits in zip(*ways, strict=True)]
            if ways and (remove := totals.unused(board, known.empty, taken)):
                prove = partial(_prove_several, board.copy(), group, known, remove)
                yield Step(group.kind, _RATINGS[count], (), remove, prove)


@lru_cache(maxsize=8)
def _innies_outies(layout: HouseLayout, size: int) -> list[InniesOuties]:
    found: dict[int, InniesOuties] = {}
    for block in _blocks(layout, size) if layout.totals else ():
        area, whole = sum(each.mask for each in block), len(block) * size * (size + 1) // 2
        inside = _disjoint([cage for cage in layout.totals if not cage[0] & ~area])
        touching = _disjoint([cage for cage in layout.totals if cage[0] & area])
        cells, total = _union(inside)
        if inside:
            innies = area & ~cells
            found.setdefault(innies, InniesOuties("innies", block, inside, innies, whole - total))
        cells, total = _union(touching)
        if not area & ~cells:
            outies = cells & ~area
            found.setdefault(outies, InniesOuties("outies", block, touching, outies, total - whole))
    return list(found.values())


def _blocks(layout: HouseLayout, size: int) -> Iterator[Sequence[Area]]:
    """Yield each house, each two boxes that share a line, and each short run of parallel lines."""
    yield from ([area] for area in layout.areas)
    straight = [line.mask for kind in LINES for line in layout.by_kind[kind]]
    for one, two in combinations(layout.boxes, 2):
        if any(line & one.mask and line & two.mask for line in straight):
            yield one, two
    for count in range(2, MOST_LINES + 1):
        for kind in LINES:
            yield from (layout.by_kind[kind][at : at + count] for at in range(size - count + 1))


def _disjoint(cages: Cages) -> Cages:
    """Keep only cages that don't overlap, so that no cell is counted twice."""
    kept, covered = [], 0
    for cells, total in cages:
        if not cells & covered:
            kept.append((cells, total))
            covered |= cells
    return kept


def _union(cages: Cages) -> tuple[int, int]:
    return sum(cells for cells, _ in cages), sum(total for _, total in cages)


def _ways(board: Board, known: KnownTotal) -> list[tuple[int, ...]]:
    """List the ways to make the total, as the empty cells' digits. Only peers have to differ."""
    cells = bits(known.empty)
    ways: list[tuple[int, ...]] = [()]
    for index, cell in enumerate(cells):
        rivals = [n for n in range(index) if board.layout.peers[cell] >> cells[n] & 1]
        digits = bits(board.candidates[cell])
        ways = [
            (*way, digit)
            for way in ways
            for digit in (digits if cell != cells[-1] else [known.left - sum(way)])
            if digit in digits and all(way[n] != digit for n in rivals)
        ]
    return ways


def _opening(board: Board, group: InniesOuties, known: KnownTotal) -> list[Frame]:
    size, count = board.rules.size, len(group.block)
    each = size * (size + 1) // 2
    area = bits(sum(house.mask for house in group.block))
    houses = house_list([area.house for area in group.block])
    caged, total = _union(group.cages)
    addends = [total for _, total in group.cages]
    whole = Message(
        "killer.whole", count=count, houses=houses, size=size, each=each, whole=each * count
    )
    cages = Message(
        f"killer.{group.kind}_cages",
        count=len(addends),
        houses=houses,
        working=f"{totals.addition(addends)} = {total}" if len(addends) > 1 else total,
    )
    rest = Message(
        f"killer.{group.kind}",
        count=known.cells.bit_count(),
        cells=names(board, known.cells),
        whole=each * count,
        caged=total,
        total=known.total,
    )
    counted = [
        Frame(cages, {"house": area, "pattern": bits(caged)}),
        Frame(rest, {"house": area, "target": bits(known.cells)}),
    ]
    where = located(group.block[0].house, board.rules) if count == 1 else houses
    return [
        Frame(Message("killer.look_block", houses=where), {"house": area}),
        Frame(whole, {"house": area}),
        *totals.highlight_cages(board, counted, [cells for cells, _ in group.cages]),
        *totals.what_is_left(board, known),
    ]


def _prove_single(board: Board, group: InniesOuties, known: KnownTotal, cell: int) -> list[Frame]:
    frames = _opening(board, group, known)
    return [*frames, so_place(board, frames[-1], cell, known.left)]


def _prove_several(
    board: Board, group: InniesOuties, known: KnownTotal, remove: Sequence[Candidate]
) -> list[Frame]:
    ways = totals.list_sums(_ways(board, known))
    words = Message("killer.in_order", cells=names(board, known.empty), left=known.left, ways=ways)
    marks = board.among(known.empty, board.digits_of(known.empty))
    kept = [mark for mark in marks if mark not in remove]
    scene = Frame(words, {"pattern": bits(known.empty)}, {"on": kept})
    return [*_opening(board, group, known), scene, so_remove(board, scene, remove)]
