"""How well digits fit the rules. A wrong offset pushes them into the wrong boxes, and shows."""

from operator import itemgetter

from solver.rules import CLASSIC

_HOUSES = [itemgetter(*house.cells) for house in CLASSIC.houses]
_DIGITS = frozenset(range(1, CLASSIC.size + 1))


def count_repeats(digits: bytes) -> int:
    """How often a house holds a digit again. A slip of the finger costs three at most."""
    houses = [bytes(house(digits)).replace(b"\0", b"") for house in _HOUSES]
    return sum(len(house) - len(set(house)) for house in houses)


def is_dead_end(digits: bytes) -> bool:
    """Whether singles alone show that the digits have no solution."""
    candidates = [{digit} if digit else set(_DIGITS) for digit in digits]
    placed: set[int] = set()
    while singles := [n for n, left in enumerate(candidates) if len(left) == 1 and n not in placed]:
        for cell in singles:
            for peer in CLASSIC.peers[cell]:
                candidates[peer] -= candidates[cell]
        placed.update(singles)
        for house in _HOUSES:
            cells = house(candidates)
            for digit in _DIGITS:
                homes = [left for left in cells if digit in left]
                if not homes:
                    return True
                if len(homes) == 1:
                    homes[0].intersection_update({digit})
    return not all(candidates)
