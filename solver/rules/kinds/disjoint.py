"""The nth cells of the regions, each in reading order, have no repeat."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Distinct
from solver.rules.drawing import Part
from solver.rules.geometry import Geometry
from solver.rules.relations import no_repeat
from solver.rules.shapes import needs_regions, switch

SHAPE = switch(needs_regions)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(no_repeat(digits, cells) for cells in _groups(grid))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Distinct(cells, house="group") for cells in _groups(grid)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return []


def _groups(grid: Geometry) -> "list[list[int]]":
    boxes = grid.boxes()
    return [[box[n] for box in boxes if n < len(box)] for n in range(grid.size)]
