"""Sums that follow from the stated ones, since every house has the same total: the rule of 45."""

from collections.abc import Generator, Iterator

from solver.rules.constraints import Sum
from solver.rules.ruleset import Rules

# Longer ones prune a little more, but cost more than they save.
_MOST_IMPLIED_CELLS = 5
_CELLS_PER_PAUSE = 20_000


def shortened(stated: Sum, rules: Rules) -> Sum:
    """The same sum, with the rest of a house in place of the greater part of it."""
    size, total = rules.size, stated.total
    weights = dict(zip(stated.cells, stated.weights, strict=True))
    while 2 * len(weights) > size:
        saving = weight = 0
        cells: tuple[int, ...] = ()
        for house in rules.houses:
            own = [weights[cell] for cell in house.cells if cell in weights]
            for each in sorted(set(own)) if 2 * len(own) > size else ():
                if (saved := own.count(each) - (size - len(own))) > saving:
                    saving, cells, weight = saved, house.cells, each
        if not saving:
            break
        _subtract(weights, dict.fromkeys(cells, 1), weight)
        total -= weight * size * (size + 1) // 2
    if len(weights) == len(stated.cells):
        return stated
    return Sum(weights, total, weights=weights.values())


def implied_sums(stated: list[Sum], rules: Rules) -> Generator[None, None, list[Sum]]:
    """From each house or run of lines, take every stated sum that shortens it. Keep short ones."""
    sums = [(dict(zip(each.cells, each.weights, strict=True)), each.total) for each in stated]
    known = {(each.cells, each.weights) for each in stated}
    found, work = [], 0
    for area in _areas(rules) if sums else ():
        weights, total = dict.fromkeys(area, 1), len(area) * (rules.size + 1) // 2
        length = 0
        while length != len(weights):
            length = len(weights)
            for terms, own_total in sums:
                if factor := _shortening_factor(weights, terms):
                    _subtract(weights, terms, factor)
                    total -= factor * own_total
            work += sum(len(terms) for terms, _ in sums)
            if work > _CELLS_PER_PAUSE:
                work = 0
                yield None
        if len(weights) <= min(_MOST_IMPLIED_CELLS, len(area) - 1):
            sign = -1 if weights and weights[min(weights)] < 0 else 1
            implied = Sum(weights, sign * total, weights=[sign * it for it in weights.values()])
            implied = shortened(implied, rules)
            if (implied.cells, implied.weights) not in known:
                known.add((implied.cells, implied.weights))
                found.append(implied)
    return found


def _shortening_factor(weights: dict[int, int], terms: dict[int, int]) -> int:
    """1 or -1 if subtracting that multiple of the terms leaves fewer cells, or else 0."""
    same = opposite = absent = 0
    for cell, weight in terms.items():
        if cell not in weights:
            absent += 1
        elif weights[cell] == weight:
            same += 1
        elif weights[cell] == -weight:
            opposite += 1
    return 1 if same > absent else -1 if opposite > absent else 0


def _subtract(weights: dict[int, int], terms: dict[int, int], factor: int) -> None:
    for cell, weight in terms.items():
        if left := weights.pop(cell, 0) - factor * weight:
            weights[cell] = left


def _areas(rules: Rules) -> Iterator[list[int]]:
    """Each house, and each run of rows or of columns."""
    yield from (list(house.cells) for house in rules.houses)
    for kind in ("row", "column"):
        lines = [house.cells for house in rules.houses if house.kind == kind]
        for first, line in enumerate(lines):
            area = list(line)
            for further in lines[first + 1 :]:
                area = [*area, *further]
                yield area
