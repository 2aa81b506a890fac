"""A digit d in these circles occurs d times in them."""

from solver.rules.clue import Clue
from solver.rules.constraints import Automaton, Constraint
from solver.rules.drawing import Part, corner_text, token
from solver.rules.geometry import Geometry
from solver.rules.relations import along
from solver.rules.shapes import group

SHAPE = group()


def holds(digits: bytes, clue: Clue, grid: Geometry) -> bool:
    held = along(digits, clue.cells)
    return all(held.count(digit) == digit for digit in held)


def constraints(clue: Clue, grid: Geometry) -> "list[Constraint]":
    cells, digits = sorted(clue.cells), range(1, grid.size + 1)
    counts: list[Constraint] = [Automaton(cells, (d, 0), _count, _none_or_all) for d in digits]
    # Implied, but it prunes: the digits in use add up to the number of circles.
    return counts + [Automaton(cells, (len(cells), 0), _use, _used_up)]


def draw(clue: Clue, grid: Geometry) -> "list[Part]":
    circles = token(clue.cells, "circle", 0.37, edge="pencil", dashed=True)
    is_alone = all(other == clue for other in grid.drawn if other.kind == clue.kind)
    return [circles] if is_alone else [circles, corner_text(clue.cells, lettered=True)]


def _count(state: "tuple[int, int]", _: int, digit: int) -> "tuple[int, int] | None":
    counted, count = state
    if digit != counted:
        return state
    return (counted, count + 1) if count < counted else None


def _none_or_all(state: "tuple[int, int]") -> bool:
    return state[1] in (0, state[0])


def _use(state: "tuple[int, int]", _: int, digit: int) -> "tuple[int, int] | None":
    left, used = state
    if used >> digit & 1:
        return state
    return (left - digit, used | 1 << digit) if digit <= left else None


def _used_up(state: "tuple[int, int]") -> bool:
    return state[0] == 0
