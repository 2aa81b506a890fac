"""A killer cage: its digits don't repeat, and add up to its value if it has one."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint, Distinct, Sum
from solver.rules.drawing import Part, outline
from solver.rules.geometry import Geometry
from solver.rules.relations import along, no_repeat
from solver.rules.shapes import Value, group

SHAPE = group(Value(optional=True))


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return no_repeat(digits, clue.cells) and clue.value in (None, sum(along(digits, clue.cells)))


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    if clue.value is None:
        return [Distinct(clue.cells)]
    return [Distinct(clue.cells), Sum(clue.cells, clue.value, distinct=True)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [outline(clue.cells, "dashed", clue.value)]
