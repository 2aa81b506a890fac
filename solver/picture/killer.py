"""Reading a grid as a killer: its cages, which way is up, and the picture without the cages."""

from collections.abc import Generator, Iterable
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from solver.picture.boxes import box_regions
from solver.picture.cages import Cages, assemble_cages, legible_totals
from solver.picture.centring import recentre
from solver.picture.geometry import Perspective, Quad
from solver.picture.squares import SIDE, Square, Survey, survey_cells
from solver.picture.totals import Total, read_totals
from solver.picture.view import GridView
from solver.picture.walls import Walls, find_outlines, find_tints

_NEAR, _FAR = slice(8, 22), slice(SIDE - 22, SIDE - 8)
# The corner that each number of quarter-turns brings to the top left.
_CORNERS = ((_NEAR, _NEAR), (_FAR, _NEAR), (_FAR, _FAR), (_NEAR, _FAR))
_LEAST_INK = 3 * 14 * 14
_FEWEST_TOTALS = 3
_MARGIN = 0.025  # of a cell, wiped around a total or an outline


class Killer(NamedTuple):
    """`cages` is None if they were seen but can't be read.

    `view` is upright, with the totals and outlines wiped so that they pass for nothing else.
    """

    cages: Cages | None
    view: GridView


def read_killer(survey: Survey) -> Generator[None, None, Killer | None]:
    """Nothing for a grid that shows no totals, which is soon told."""
    size = survey.view.lattice.size
    cornered = _cornered(survey.squares)
    ranked = sorted(range(4), key=lambda turns: -len(cornered[turns]))
    counts = [len(cornered[turns]) for turns in ranked]
    is_lopsided = counts[0] >= max(size * size / 7, 1.5 * counts[2])
    is_outlined = bool(find_outlines(survey.squares, size))
    if not is_lopsided and not is_outlined:
        return None
    best: tuple[int, Killer | None] = (0, None)
    for turns in ranked[:1] if is_lopsided else dict.fromkeys([0, ranked[0]]):
        view = survey.view._replace(lattice=survey.view.lattice.turned(turns))
        upright = (yield from survey_cells(view)) if turns else survey
        found = yield from _read_upright(upright, is_lopsided)
        best = max(best, found, key=_merit)
        if (found[1] or (is_lopsided and is_outlined)) and not _is_certain(best[1]):
            found = yield from _read_upright((yield from recentre(view)), is_lopsided)
            best = max(best, found, key=_merit)
        if best[1] and best[1].cages:
            break
    return best[1]


def _is_certain(killer: Killer | None) -> bool:
    return bool(killer and killer.cages and not killer.cages.doubtful)


def _merit(found: tuple[int, Killer | None]) -> tuple[int, int]:
    count, killer = found
    return (1, -len(killer.cages.doubtful)) if killer and killer.cages else (0, count)


def _cornered(squares: list[Square]) -> list[set[int]]:
    """For each corner, the cells that have far more ink there than in the usual corner."""
    found: list[set[int]] = [set(), set(), set(), set()]
    for cell, square in enumerate(squares):
        rows = [square.ink[at : at + SIDE] for at in range(0, SIDE * SIDE, SIDE)]
        inks = [sum(b"".join([row[across] for row in rows[down]])) for down, across in _CORNERS]
        second, most = sorted(inks)[2:]
        if most > 1.2 * second + _LEAST_INK:
            found[inks.index(most)].add(cell)
    return found


def _read_upright(
    survey: Survey, is_lopsided: bool
) -> Generator[None, None, tuple[int, Killer | None]]:
    """How many totals read well, and the killer if they show that this is one."""
    view, size = survey.view, survey.view.lattice.size
    outlines = find_outlines(survey.squares, size)
    tints = find_tints(survey.papers, size) if is_lopsided else None
    regions = box_regions(view.lattice, bytes(size * size))
    for walls in filter(None, (outlines, tints)):
        totals = yield from read_totals(view, [area[0] for area in walls.areas])
        cages = yield from assemble_cages(walls, totals, regions, size)
        if cages and (yield from _is_whole(cages, walls, view)):
            heads = {clue.cells[0]: totals[clue.cells[0]] for clue in cages.clues}
            return len(heads), Killer(cages, (yield from _wiped(survey, walls, heads)))
    heads = {}
    if is_lopsided:
        heads = yield from read_totals(view, _cornered(survey.squares)[0])
    elif outlines:
        heads = yield from read_totals(view, [area[0] for area in outlines.areas])
    numbers = [number for _, number in sorted(legible_totals(heads).items())]
    if len(numbers) > size and sum(a >= b for a, b in pairwise(numbers)) < 2:
        return 0, None  # a crossword or a calendar
    # Notes in a corner can read as a number too, but few of those lie between 10 and 45.
    likely = sum(10 <= number <= 45 for number in numbers)
    fewest = _FEWEST_TOTALS if outlines or tints else size
    if likely < max(fewest, 0.3 * len(numbers), 5 * sum(number > 45 for number in numbers)):
        return 0, None
    return len(numbers), Killer(None, (yield from _wiped(survey, outlines, heads)))


def _is_whole(cages: Cages, walls: Walls, view: GridView) -> Generator[None, None, bool]:
    """Whether no cage was missed. Where they cover the grid, their sum has shown that."""
    caged = {cell for clue in cages.clues for cell in clue.cells}
    if len(caged) == len(view.lattice.cells):
        return True
    if not walls.inset or sum(cell not in caged for cell, _ in walls.outlined) > 4:
        return False
    heads = [clue.cells[0] for clue in cages.clues]
    others = [cell for cell in view.lattice.cells if cell not in heads]
    totals = yield from read_totals(view, heads, others)
    return not legible_totals(totals).keys() - heads


def _wiped(
    survey: Survey, walls: Walls | None, totals: dict[int, Total]
) -> Generator[None, None, GridView]:
    view, pixels = survey.view, bytearray(survey.view.grey.pixels)
    boxes = [(cell, total.box) for cell, total in totals.items()]
    if walls:
        near, far = (walls.inset + 0.5) / SIDE, 1 - (walls.inset + 0.5) / SIDE
        start, end = 2 * _MARGIN, 1 - 2 * _MARGIN
        lines = (
            (start, near, end, near), (far, start, far, end),
            (start, far, end, far), (near, start, near, end),
        )  # fmt: skip
        boxes += [(cell, lines[side]) for cell, side in walls.outlined]
    for count, (cell, (left, top, right, bottom)) in enumerate(boxes):
        if count % 100 == 0:
            yield None
        square, across = Perspective(view.lattice.cell(cell)), [left - _MARGIN, right + _MARGIN]
        quad = square.row(across, top - _MARGIN) + square.row(across[::-1], bottom + _MARGIN)
        paper = bytes([survey.squares[cell].paper])
        for start, end in _spans(quad, view.grey.width, view.grey.height):
            pixels[start:end] = paper * (end - start)
    return view._replace(grey=view.grey._replace(pixels=bytes(pixels)))


def _spans(quad: Quad, width: int, height: int) -> Iterable[tuple[int, int]]:
    """Where a convex quad's part of each row starts and ends, among all the pixels."""
    crossings: dict[int, list[float]] = {}
    for ends in pairwise([*quad, quad[0]]):
        (x, y), (end_x, end_y) = sorted(ends, key=lambda point: point[1])
        for row in range(max(ceil(y - 0.5), 0), min(ceil(end_y - 0.5), height)):
            crossings.setdefault(row, []).append(x + (end_x - x) * (row + 0.5 - y) / (end_y - y))
    for row, xs in crossings.items():
        start, end = max(round(min(xs)), 0), min(round(max(xs)), width)
        if start < end:
            yield row * width + start, row * width + end
