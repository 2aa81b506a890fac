"""Reading a grid as a killer: its cages, and which way is up."""

from collections.abc import Generator
from itertools import pairwise
from typing import NamedTuple

from solver.picture.boxes import box_regions
from solver.picture.cage_totals import Total, read_totals
from solver.picture.cage_walls import Walls, find_outlines, find_tints
from solver.picture.cages import Cages, assemble_cages, legible_totals
from solver.picture.centring import recentre
from solver.picture.squares import SIDE, Square, Survey, survey_cells
from solver.picture.view import GridView

_NEAR, _FAR = slice(8, 22), slice(SIDE - 22, SIDE - 8)
# The corner that each number of quarter-turns brings to the top left.
_CORNERS = ((_NEAR, _NEAR), (_FAR, _NEAR), (_FAR, _FAR), (_NEAR, _FAR))
_LEAST_INK = 3 * 14 * 14
_FEWEST_TOTALS = 3
_STRAY_SIDES = 4


class Killer(NamedTuple):
    """`survey` is upright. `cages` is None if totals were seen but the cages can't all be read."""

    survey: Survey
    walls: Walls | None
    totals: dict[int, Total]
    cages: Cages | None

    @property
    def merit(self) -> tuple[bool, int]:
        """A score that is higher for the better of two readings."""
        if self.cages:
            return True, -len(self.cages.doubtful)
        return False, len(legible_totals(self.totals))


def read_killer(survey: Survey) -> Generator[None, None, Killer | None]:
    """Read the cages. Return None quickly for a grid that shows no totals."""
    size = survey.view.lattice.size
    counts = list(map(len, _cells_by_inkiest_corner(survey.squares)))
    is_lopsided = max(counts) >= max(size * size / 7, 1.5 * sorted(counts)[1])
    is_outlined = bool(find_outlines(survey.squares, size))
    if not is_lopsided and not is_outlined:
        return None
    found: list[Killer] = []
    # Notes and large digits can fill another corner as often as the totals fill theirs.
    rivals = [turns for turns in range(4) if counts[turns] > max(counts) / 2]
    for turns in rivals if is_lopsided else sorted({0, counts.index(max(counts))}):
        view = survey.view._replace(lattice=survey.view.lattice.turned(turns))
        # In a scan, the lines that were followed have usually strayed onto the outlines.
        is_strayed = is_lopsided and is_outlined and not view.is_screenshot
        for centred in (is_strayed, not is_strayed):
            upright = survey
            if centred or turns:
                upright = yield from (recentre if centred else survey_cells)(view)
            if killer := (yield from _read_upright(upright, is_lopsided)):
                found.append(killer)
            is_promising = killer or (is_lopsided and is_outlined)
            if not is_promising or (killer and killer.cages and not killer.cages.doubtful):
                break
        if any(each.cages for each in found):
            break
    return max(found, key=lambda each: each.merit, default=None)


def _cells_by_inkiest_corner(squares: list[Square]) -> list[set[int]]:
    """List, for each corner, the cells that have more ink there than in any other corner."""
    found: list[set[int]] = [set(), set(), set(), set()]
    for cell, square in enumerate(squares):
        rows = [square.ink[at : at + SIDE] for at in range(0, SIDE * SIDE, SIDE)]
        inks = [sum(b"".join([row[across] for row in rows[down]])) for down, across in _CORNERS]
        second, most = sorted(inks)[2:]
        if most > 1.2 * second + _LEAST_INK:
            found[inks.index(most)].add(cell)
    return found


def _read_upright(survey: Survey, is_lopsided: bool) -> Generator[None, None, Killer | None]:
    view, size = survey.view, survey.view.lattice.size
    outlines = find_outlines(survey.squares, size)
    tints = find_tints(survey.papers, size) if is_lopsided else None
    regions = box_regions(view.lattice, bytes(size * size))
    totals: dict[int, Total] = {}
    for walls in filter(None, (outlines, tints)):
        totals = yield from read_totals(view, [area[0] for area in walls.areas])
        cages = yield from assemble_cages(walls, totals, regions, size)
        if cages and (yield from _has_every_cage(cages, walls, view)):
            heads = {clue.cells[0]: totals[clue.cells[0]] for clue in cages.clues}
            return Killer(survey, walls, heads, cages)
    if is_lopsided:
        totals = yield from read_totals(view, _cells_by_inkiest_corner(survey.squares)[0])
    numbers = [number for _, number in sorted(legible_totals(totals).items())]
    if len(numbers) > size and sum(a >= b for a, b in pairwise(numbers)) < 2:
        return None  # a crossword or a calendar
    # Notes in a corner can read as a number too, but few of those lie between 10 and 45.
    likely = sum(10 <= number <= 45 for number in numbers)
    fewest = _FEWEST_TOTALS if outlines or tints else size
    if likely < max(fewest, 0.3 * len(numbers), 5 * sum(number > 45 for number in numbers)):
        return None
    return Killer(survey, outlines, totals, None)


def _has_every_cage(cages: Cages, walls: Walls, view: GridView) -> Generator[None, None, bool]:
    """Tell whether no cage was missed. If they cover the grid, their sum has proved that."""
    caged = {cell for clue in cages.clues for cell in clue.cells}
    if len(caged) == len(view.lattice.cells):
        return True
    if not walls.inset or sum(cell not in caged for cell, _ in walls.outlined) > _STRAY_SIDES:
        return False
    if all(len(clue.cells) == 1 for clue in cages.clues):
        return False  # a selected cell's frame around a note
    heads = [clue.cells[0] for clue in cages.clues]
    others = [cell for cell in view.lattice.cells if cell not in heads]
    totals = yield from read_totals(view, heads, others)
    return not legible_totals(totals).keys() - heads
