"""A slow thermometer: digits never fall from the bulb, which is the first cell."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Pair
from solver.rules.drawing import Part, stroke, token
from solver.rules.geometry import Geometry
from solver.rules.relations import steps
from solver.rules.shapes import line

SHAPE = line()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return all(digits[a] <= digits[b] for a, b in steps(clue.cells))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return [Pair(a, b, _at_most) for a, b in steps(clue.cells)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [
        stroke(clue.cells, "grey", 0.28, "slotted", branches=True),
        token(clue.cells[:1], "circle", fill="grey"),
    ]


def _at_most(first: int, second: int) -> bool:
    return first <= second
