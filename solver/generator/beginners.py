"""Classic puzzles with a set number of blanks, made without a solver. Also runs under MicroPython.

A cell is blanked only if a single would put its digit back at once. The blanks, filled in the
opposite order, are therefore a proof of the one solution.
"""

from solver.model.puzzle import Puzzle
from solver.rules.ruleset import rules_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from solver.rules.ruleset import Rules

    Shuffled = Callable[[list[int]], list[int]]
    House = tuple[int, ...]

#: By size. More blanks than these are too seldom reached by singles.
MOST_BLANKS = {4: 12, 6: 24, 9: 48}
#: The numbers of blanks that the page suggests.
TIERS = {4: (2, 3, 4, 6, 8, 10), 6: (4, 6, 9, 12, 16, 20), 9: (9, 15, 20, 27, 36, 45)}


def beginner_puzzle(size: int, blanks: int, shuffled: "Shuffled") -> "tuple[Puzzle, bytes]":
    """Return a puzzle and its solution. `blanks` must be within `MOST_BLANKS`."""
    rules = rules_for(size)
    houses: list[list[House]] = [[] for _ in range(rules.cell_count)]
    for house in rules.houses:
        for cell in house.cells:
            houses[cell].append(house.cells)
    while True:
        solution = _full_grid(rules, shuffled)
        givens, left = list(solution), blanks
        order = shuffled(list(range(rules.cell_count)))
        # Last cells come first, so that a puzzle with few blanks needs nothing else.
        for is_single in (_is_last_cell, _is_hidden_single):
            for cell in order:
                if left and givens[cell] and is_single(rules, givens, cell, houses[cell]):
                    givens[cell], left = 0, left - 1
        if not left:
            return Puzzle(bytes(givens), rules), solution


def _is_last_cell(_rules: "Rules", givens: "list[int]", _cell: int, houses: "list[House]") -> bool:
    return any(all(givens[other] for other in house) for house in houses)


def _is_hidden_single(
    rules: "Rules", givens: "list[int]", cell: int, houses: "list[House]"
) -> bool:
    """Return whether one of the cell's houses would have no other place for its digit."""
    barred: set[int] = set()
    for other, digit in enumerate(givens):
        if digit == givens[cell] and other != cell:
            barred.update(rules.peers[other])
    return any(all(givens[other] or other in barred for other in house) for house in houses)


def _full_grid(rules: "Rules", shuffled: "Shuffled") -> bytes:
    """Return a random full grid. It backtracks in a loop, since MicroPython's stack is shallow."""
    digits = [0] * rules.cell_count
    untried: list[list[int]] = []
    cell = 0
    while cell < rules.cell_count:
        if cell == len(untried):
            taken = {digits[peer] for peer in rules.peers[cell]}
            untried.append(shuffled([it for it in range(1, rules.size + 1) if it not in taken]))
        if untried[cell]:
            digits[cell] = untried[cell].pop()
            cell += 1
        else:
            untried.pop()
            digits[cell] = 0
            cell -= 1
    return bytes(digits)
