"""A double arrow: the two ends total what lies between them."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Sum
from solver.rules.drawing import RING, Part, stroke, token
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import line

SHAPE = line(shortest=3)


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    held = along(digits, clue.cells)
    return held[0] + held[-1] == sum(held[1:-1])


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Sum((clue.cells[0], clue.cells[-1]), minus=clue.cells[1:-1])]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    ends = clue.cells[0], clue.cells[-1]
    return [
        stroke(clue.cells, "pencil", 0.045, gaps=(RING + 0.03, RING + 0.03), ends="tips"),
        token(ends, "circle", edge="pencil"),
    ]
