"""An extra region: its digits don't repeat."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Distinct
from solver.rules.drawing import Part, outline, shade
from solver.rules.geometry import Geometry
from solver.rules.relations import no_repeat
from solver.rules.shapes import group

SHAPE = group()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return no_repeat(digits, clue.cells)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Distinct(clue.cells, house="extra")]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    is_one_of_several = len([it for it in grid.drawn if it.kind == clue.kind]) > 1
    return [shade(clue.cells, "grey"), outline(clue.cells, "fine", lettered=is_one_of_several)]
