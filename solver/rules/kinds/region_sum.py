"""A region sum line: each visit to a region has the same total."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint
from solver.rules.drawing import Part, stroke
from solver.rules.geometry import Geometry
from solver.rules.relations import along, equal_totals, steps
from solver.rules.shapes import line, needs_regions

SHAPE = line(needs=needs_regions)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return len({sum(along(digits, cells)) for cells in _visits(clue, grid)}) == 1


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return equal_totals(_visits(clue, grid))


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [stroke(clue.cells, "blue", 0.24, "hollow")]


def _visits(clue: Clue, grid: Geometry) -> "list[list[int]]":
    visits = [[clue.cells[0]]]
    for earlier, cell in steps(clue.cells):
        if grid.regions[earlier] != grid.regions[cell]:
            visits.append([])
        visits[-1].append(cell)
    return visits
