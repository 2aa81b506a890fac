"""Where grids can lie along one direction of a table. A *line* is a row or a column."""

from collections.abc import Mapping

from solver.formats.table.block import SIZE

# Fewer cells than this are stray numbers, or a row too many: not the makings of another grid.
FEWEST_CELLS = 13
_MOST_STRAYS = 2
_BOX = round(SIZE**0.5)


class Tiling:
    """The cheapest covers of lines by grids: a grid costs `FEWEST_CELLS`, a cell left out 1."""

    def __init__(self, counts: Mapping[int, int]) -> None:
        self._counts = counts
        self._last = max(counts)
        self._first = min(counts)
        self._costs: dict[int, int] = {}
        for line in range(self._last, self._first - SIZE, -1):
            left_out = counts.get(line, 0) + self._costs.get(line + 1, 0)
            self._costs[line] = min(left_out, FEWEST_CELLS + self._costs.get(line + SIZE, 0))

    def starts(self, first_free: int) -> dict[int, int]:
        """The lines on which the next grid may start, each with the cost above the cheapest."""
        costs: dict[int, int] = {}
        left_out = 0
        flush: list[int] = []
        for line in range(max(first_free, self._first - SIZE + 1), self._last + 1):
            if any(line + step in self._counts for step in range(SIZE)):
                costs[line] = left_out + self._costs.get(line + SIZE, 0)
            if not left_out:
                flush.append(line)
            left_out += self._counts.get(line, 0)
            if costs and left_out > min(costs.values()) + _MOST_STRAYS:
                break
            if left_out >= FEWEST_CELLS + _MOST_STRAYS:
                break
        cheapest = min(costs.values(), default=0)
        # Over many sparse grids the cheapest cover can be a false one, so these are always offered.
        offered = flush[-_BOX:]
        return {
            line: cost - cheapest
            for line, cost in costs.items()
            if cost <= cheapest + _MOST_STRAYS or line in offered
        }

    @property
    def cost(self) -> int:
        """The cost of the cheapest cover."""
        return self._costs[self._first]


def find_clean_end(counts: Mapping[int, int]) -> int:
    """The line on which a late grid ends, among lines that were cut off in the middle of one."""

    def waste(end: int) -> int:
        kept = {line: count for line, count in counts.items() if line <= end}
        return Tiling(kept).cost * SIZE - end * FEWEST_CELLS

    return min(range(max(min(counts), max(counts) - SIZE - _BOX), max(counts) + 1), key=waste)


def spacer_choices(used: set[int]) -> list[set[int]]:
    """Sets of empty lines that might be no part of a grid: none, a pattern, or one stray line."""
    choices: list[set[int]] = [set()]
    if pattern := _find_spacers(used):
        choices.append(pattern)
    if SIZE - _BOX <= len(used) <= SIZE and max(used) - min(used) <= SIZE:
        choices += [{line} for line in range(min(used), max(used)) if line not in used]
    return choices


def _find_spacers(used: set[int]) -> set[int]:
    """Empty lines that only set boxes apart, or that follow every line."""
    first, last = min(used), max(used)
    if len(used) > _BOX and all((line - first) % 2 == 0 for line in used):
        return set(range(first + 1, last, 2))
    spacers: set[int] = set()
    while first <= last:
        length = SIZE
        for start in range(first, first - _BOX, -1):
            gaps = set(range(start + _BOX, start + SIZE, _BOX + 1))
            if not gaps & used and max(gaps) < last:
                spacers |= gaps
                length = start - first + SIZE + len(gaps)
                break
        first = min((line for line in used if line >= first + length), default=last + 1)
    return spacers
