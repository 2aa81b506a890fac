"""Check whether any digits could satisfy one clue by itself. Also runs under MicroPython."""

from solver.rules.constraints import Automaton, Distinct, Pair
from solver.rules.digits import every_digit
from solver.rules.registry import constraints_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.clue import Clue
    from solver.rules.constraints import Constraint
    from solver.rules.geometry import Geometry

# Enough to refute any number beside a 9×9, and little enough for the page to wait for.
_MOST_STATES = 8000


def is_impossible(clue: "Clue", grid: "Geometry") -> bool:
    """Return True only if the clue is proved impossible, without searching the grid."""
    masks = dict.fromkeys(clue.cells, every_digit(grid.size))
    narrowing = []
    for constraint in constraints_of([clue], grid):
        if isinstance(constraint, Distinct) and len(constraint.cells) > grid.size:
            return True
        is_apart = _in_one_house(constraint.cells, grid)
        if is_apart and isinstance(constraint, Automaton):
            if _accepts_only_repeats(constraint, grid.size):
                return True
        elif is_apart and isinstance(constraint, Pair) and _needs_a_repeat(constraint, grid.size):
            return True
        elif all(cell in masks for cell in constraint.cells):
            narrowing.append(constraint)
    return _narrows_to_nothing(narrowing, masks)


def _in_one_house(cells: "tuple[int, ...]", grid: "Geometry") -> bool:
    places = [[cell // grid.size for cell in cells], [cell % grid.size for cell in cells]]
    places += [[grid.regions[cell] for cell in cells]] if grid.regions else []
    return len(set(cells)) == len(cells) and any(len(set(it)) == 1 for it in places)


def _needs_a_repeat(pair: Pair, size: int) -> bool:
    digits = range(1, size + 1)
    return not any(pair.test(a, b, *pair.args) for a in digits for b in digits if a != b)


def _accepts_only_repeats(automaton: Automaton, size: int) -> bool:
    """Return True only if the automaton is proved to accept no run of different digits.

    The search is depth first, since that soon finds a run if there is one.
    """
    stack = [(automaton.start, 0, 0)]
    seen = set(stack)
    while stack and len(seen) < _MOST_STATES:
        state, place, used = stack.pop()
        if place == len(automaton.cells):
            if automaton.accept(state):
                return False
            continue
        for digit in range(size, 0, -1):
            after = None if used >> digit & 1 else automaton.step(state, place, digit)
            entry = (after, place + 1, used | 1 << digit)
            if after is not None and entry not in seen:
                seen.add(entry)
                stack.append(entry)
    return not stack


def _narrows_to_nothing(constraints: "list[Constraint]", masks: "dict[int, int]") -> bool:
    is_changed = True
    while is_changed:
        is_changed = False
        for constraint in constraints:
            narrowed = constraint.narrow([masks[cell] for cell in constraint.cells])
            for cell, mask in zip(constraint.cells, narrowed):
                is_changed = is_changed or bool(masks[cell] & ~mask)
                masks[cell] &= mask
                if not masks[cell]:
                    return True
    return False
