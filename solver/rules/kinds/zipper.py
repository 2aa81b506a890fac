"""A zipper line: pairs equally far from the middle have one total, which a middle cell holds."""

from solver.rules.clue import Clue
from solver.rules.constraints import Constraint
from solver.rules.drawing import Part, stroke
from solver.rules.geometry import Geometry
from solver.rules.relations import along, equal_totals, folded
from solver.rules.shapes import line

SHAPE = line()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    return len({sum(along(digits, cells)) for cells in _groups(clue.cells)}) == 1


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    return equal_totals(_groups(clue.cells))


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    return [stroke(clue.cells, "violet", 0.26, "toothed")]


def _groups(cells: "tuple[int, ...]") -> "list[tuple[int, ...]]":
    middle: list[tuple[int, ...]] = [(cells[len(cells) // 2],)] if len(cells) % 2 else []
    return middle + list(folded(cells))
