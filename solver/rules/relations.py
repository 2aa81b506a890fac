"""Relations between digits that several kinds of clue share."""

from solver.rules.constraints import Pair, Sum

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from solver.rules.constraints import Constraint

# Up to this many groups, each is compared with every other, which prunes more than a chain does.
_MOST_COMPARED = 6


def less(first: int, second: int) -> bool:
    return first < second


def equal(first: int, second: int) -> bool:
    return first == second


def points_at(pointer: int, line: "Sequence[int]", digit: int) -> "list[Constraint]":
    """Return constraints that make `pointer` give the place, from 1, of `digit` in `line`."""
    return [
        Pair(pointer, cell, _both_or_neither, place, digit) for place, cell in enumerate(line, 1)
    ]


def folded(cells: "Sequence[int]") -> "list[tuple[int, int]]":
    """Pair the cells that are equally far from the middle of a line."""
    return [(cells[index], cells[-1 - index]) for index in range(len(cells) // 2)]


def steps(items: "Sequence[int]") -> "list[tuple[int, int]]":
    """Pair each item with the next."""
    return list(zip(items, items[1:]))


def along(digits: bytes, cells: "Sequence[int]") -> "list[int]":
    """List the digits of some cells, in order."""
    return [digits[cell] for cell in cells]


def no_repeat(digits: bytes, cells: "Sequence[int]") -> bool:
    """Return whether the cells' digits all differ."""
    return len(set(along(digits, cells))) == len(cells)


def third_of(digit: int, size: int) -> int:
    """Return 0 for a low digit, 1 for a middle one and 2 for a high one."""
    return (digit - 1) * 3 // size


def equal_totals(groups: "Sequence[Sequence[int]]") -> "list[Constraint]":
    """Return constraints that give every group of cells the same total."""
    groups = sorted(groups, key=len)
    if len(groups) > _MOST_COMPARED or len(groups[0]) == 1:
        return [Sum(group, minus=groups[0]) for group in groups[1:]]
    return [Sum(group, minus=other) for n, group in enumerate(groups) for other in groups[:n]]


def cycle(cells: "Sequence[int]", period: int, classes: "Sequence[int]") -> "list[Constraint]":
    """Return constraints that make any `period` cells in a row differ in class.

    `classes` gives the class of each digit, starting with that of 1.
    """
    table = (0,) + tuple(classes)
    return [
        # With no more classes than the period, a class comes round again after exactly that many.
        Pair(cell, other, _same_class, table, distance == period)
        for index, cell in enumerate(cells)
        for distance, other in enumerate(cells[index + 1 : index + 1 + period], 1)
    ]


def in_cycle(classes: "Sequence[int]", period: int) -> bool:
    """Return whether any `period` items in a row differ, or all the items of a shorter line."""
    runs = [classes[start : start + period] for start in range(len(classes))]
    return all(len(set(run)) == len(run) for run in runs)


def _same_class(first: int, second: int, classes: "tuple[int, ...]", same: bool) -> bool:
    return (classes[first] == classes[second]) == same


def _both_or_neither(first: int, second: int, wanted_first: int, wanted_second: int) -> bool:
    return (first == wanted_first) == (second == wanted_second)
