"""Which clues the digits break, with a bound on the work. Imported only for a variant.

`Rules.broken` narrows whole automata, which for a 16×16 with sandwiches holds MicroPython up for
many seconds. One way through an automaton is enough to show that it isn't broken.
"""

from solver.rules.constraints import Automaton, Distinct
from solver.rules.digits import every_digit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.constraints import Constraint
    from solver.rules.ruleset import Rules

# What one look at the board may spend on automata. A clue that isn't judged within its share is
# left unmarked until more of its digits are known, and a full one is always judged.
_MOST_STEPS = 8000
# An automaton with more cells times digits than this is too slow to narrow on the page.
_LARGEST_LIGHT = 54

# By a constraint's index: the digits in its cells, and whether they break it.
_verdicts: "list[tuple[Rules, dict[int, tuple[list[int], bool]]]]" = []


def is_heavy(rules: "Rules") -> bool:
    """Tell whether one step of the plain search could freeze the page."""
    automata = [it for it in rules.relations if isinstance(it, Automaton)]
    return any(len(it.cells) * rules.size > _LARGEST_LIGHT for it in automata)


def broken(rules: "Rules", digits: bytes) -> "list[Constraint]":
    """List the constraints that the digits in their own cells are found to make impossible."""
    if not _verdicts or _verdicts[0][0] is not rules:
        _verdicts[:] = [(rules, {})]
    verdicts, changed = _verdicts[0][1], []
    for index, constraint in enumerate(rules.constraints):
        held = [digits[cell] for cell in constraint.cells]
        if index not in verdicts or verdicts[index][0] != held:
            changed.append((index, constraint, held))
    sharing = len([1 for _, it, held in changed if isinstance(it, Automaton) and any(held)])
    for index, constraint, held in changed:
        steps = _MOST_STEPS // max(sharing, 1) + len(held)
        verdicts[index] = held, any(held) and _is_broken(constraint, held, rules.size, steps)
    return [it for index, it in enumerate(rules.constraints) if verdicts[index][1]]


def clashes(rules: "Rules", digits: bytes) -> "set[int]":
    """Return the cells whose digit a peer holds too, or helps to break a clue."""
    relations = [it for it in broken(rules, digits) if not isinstance(it, Distinct)]
    cells = {cell for it in relations for cell in it.cells if digits[cell]}
    for cell, digit in enumerate(digits):
        if digit and digit in [digits[peer] for peer in rules.peers[cell]]:
            cells.add(cell)
    return cells


def _is_broken(constraint: "Constraint", held: "list[int]", size: int, steps: int) -> bool:
    if not isinstance(constraint, Automaton):
        return 0 in constraint.narrow([1 << it if it else every_digit(size) for it in held])
    stack = [(0, constraint.start)]
    seen: list[set[object]] = [set() for _ in held]
    while stack:
        place, state = stack.pop()
        if place == len(held):
            if constraint.accept(state):
                return False
            continue
        if state not in seen[place]:
            seen[place].add(state)
            choices = (held[place],) if held[place] else range(1, size + 1)
            steps -= len(choices)
            if steps < 0:
                return False
            following = [constraint.step(state, place, digit) for digit in choices]
            stack += [(place + 1, it) for it in following if it is not None]
    return True
