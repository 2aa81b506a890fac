"""The totals that a puzzle's cages state, and those that follow from them."""

from collections.abc import Iterator

from solver.rules.ruleset import Rules

Total = tuple[tuple[int, ...], int]
"""Cells that are all peers, and what they add up to. Unlike in a cage, 0 is not "any"."""

_MOST_IMPLIED_CELLS = 5


def stated_totals(rules: Rules) -> list[Total]:
    """The cages that have a total."""
    return rules.totals


def implied_totals(rules: Rules) -> list[Total]:
    """The rule of 45: what whole cages leave over in some houses, and what pokes out of them."""
    cages: list[Total] = []
    caged: set[int] = set()
    for cage in stated_totals(rules):
        if caged.isdisjoint(cage[0]):  # Overlapping cages would count a cell twice.
            cages.append(cage)
            caged.update(cage[0])
    found: set[Total] = set()
    for area in _areas(rules) if cages else ():
        whole = len(area) * (rules.size + 1) // 2
        touching = [cage for cage in cages if not area.isdisjoint(cage[0])]
        inside = [cage for cage in touching if area.issuperset(cage[0])]
        cells, total = _joined(inside)
        found.add((tuple(sorted(area - cells)), whole - total))
        if area <= caged:
            cells, total = _joined(touching)
            found.add((tuple(sorted(cells - area)), total - whole))
    return [
        (cells, total)
        for cells, total in sorted(found.difference(cages))
        if 0 < len(cells) <= min(_MOST_IMPLIED_CELLS, rules.size - 1)
        and all(set(cells) - {cell} <= set(rules.peers[cell]) for cell in cells)
    ]


def _joined(cages: list[Total]) -> tuple[set[int], int]:
    return {cell for cells, _ in cages for cell in cells}, sum(total for _, total in cages)


def _areas(rules: Rules) -> Iterator[set[int]]:
    """Each house, and each run of rows or of columns."""
    yield from (set(house.cells) for house in rules.houses)
    for kind in ("row", "column"):
        lines = [house.cells for house in rules.houses if house.kind == kind]
        for first, line in enumerate(lines):
            area = set(line)
            for further in lines[first + 1 :]:
                area = area.union(further)
                yield area
