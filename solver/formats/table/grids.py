"""The grids in a block.

Titles cut the block into parts. Each part is tiled with grids, rows first and then columns; where
empty edges leave a grid room to slide, its boxes and its surroundings settle the offset. A part
that reads badly is tried again without numeric labels and without spacer lines.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from solver.formats.table.block import SIZE, Block, Spot
from solver.formats.table.labels import find_number_labels, find_title_rows, role_of
from solver.formats.table.places import Places
from solver.formats.table.tiling import Tiling, find_spacers
from solver.formats.table.window import Window
from solver.messages import Message
from solver.position import Position

# Ways to read a part are compared in repeated digits; these are the other costs.
_FAULT_COST = 6
_SECOND_TRY_COST = 2
# Text may have lost this many empty lines at its start.
_MOST_LOST_LINES = 2


@dataclass(slots=True)
class Find:
    """A grid, and what it reads as."""

    window: Window
    found: Position | Message


def find_grids(block: Block, places: Places, first_row: int) -> Iterator[Find]:
    """The grids in reading order. None starts above `first_row`, unless text begins there."""
    for (row, column), text in block.texts.items():
        below = (row + 1, column)
        if below in block.drawn and below not in block.texts and role_of(text) == "puzzle":
            ruled = Window(block, range(row + 1, row + 1 + SIZE), range(column, column + SIZE))
            if ruled.drawn == len(ruled.spots) and not ruled.filled:
                block.digits[below] = 0  # An empty grid is known only by its title and rules.
    titles = find_title_rows(block)
    part: dict[Spot, int] = {}
    for spot in sorted([*block.digits, *((row, 0) for row in titles)]):
        if spot[0] not in titles:
            part[spot] = block.digits[spot]
        elif part:
            yield from _read_part(replace(block, digits=part), places, first_row)
            part = {}
    if part:
        yield from _read_part(replace(block, digits=part), places, first_row)


def _read_part(part: Block, places: Places, first_row: int) -> list[Find]:
    best = _tile(part, places, first_row, set(), set())
    lowest = _cost(best)
    if best and not lowest:
        return best
    header, index = find_number_labels(part)
    for labels in dict.fromkeys([frozenset[Spot](), header, index, header | index]):
        digits = {spot: digit for spot, digit in part.digits.items() if spot not in labels}
        if not digits:
            continue
        block = replace(part, digits=digits, texts=dict.fromkeys(labels, "") | part.texts)
        rows, columns = (find_spacers(set(lines)) for lines in zip(*digits, strict=True))
        for skipped in product(_with_none(rows), _with_none(columns)):
            if labels or any(skipped):
                finds = _tile(block, places, first_row, *skipped)
                cost = _cost(finds) + _SECOND_TRY_COST
                if finds and (cost < lowest or not best):
                    best, lowest = finds, cost
    return best


def _with_none(spacers: set[int]) -> list[set[int]]:
    return [set(), spacers] if spacers else [set()]


def _cost(finds: list[Find]) -> int:
    return sum(f.window.repeats + _FAULT_COST * isinstance(f.found, Message) for f in finds)


def _tile(
    block: Block, places: Places, first_row: int, spacer_rows: set[int], spacer_columns: set[int]
) -> list[Find]:
    """Cover the filled cells with grids. Tiling counts lines by their index in these lists."""
    margin = 0 if places.first_line is None else _MOST_LOST_LINES
    used_rows, used_columns = zip(*block.digits, strict=True)
    rows = _lines(used_rows, first_row or -margin, spacer_rows)
    columns = _lines(used_columns, -margin, spacer_columns)
    row_at = {row: line for line, row in enumerate(rows)}
    column_at = {column: line for line, column in enumerate(columns)}
    cells: dict[int, list[int]] = {}
    for row, column in block.digits:
        cells.setdefault(row_at[row], []).append(column_at[column])

    finds: list[Find] = []
    down = Tiling({line: len(found) for line, found in cells.items()})
    free_row = 0
    while tops := down.starts(free_row):
        across = {
            top: Tiling(Counter(c for line in range(top, top + SIZE) for c in cells.get(line, ())))
            for top in tops
        }
        free_column, next_row = 0, tops[0] + SIZE
        while windows := [
            Window(block, rows[top : top + SIZE], columns[left : left + SIZE])
            for top in tops
            for left in across[top].starts(free_column)
        ]:
            window, rival = _choose(windows, finds[-1].window if finds else None)
            free_column = column_at[window.columns[-1]] + 1
            if window.looks_like_grid():
                next_row = max(next_row, row_at[window.rows[-1]] + 1)
                finds.append(Find(window, _read(window, rival, places)))
        free_row = next_row
    _refuse_overflows(finds, block, places)
    return finds


def _lines(used: tuple[int, ...], first: int, spacers: set[int]) -> list[int]:
    lines = range(max(first, min(used) - SIZE + 1), max(used) + SIZE + len(spacers))
    return [line for line in lines if line not in spacers]


def _choose(windows: list[Window], previous: Window | None) -> tuple[Window, Window | None]:
    """The likeliest window, and another if it is just as likely."""
    fullest = max(len(window.filled) for window in windows)
    # Leaving digits out must never be a way round a bad cell.
    fewest = min(len(window.texts) for window in windows if len(window.filled) == fullest)
    ranks = {window: _rank(window, previous) for window in windows if len(window.texts) <= fewest}
    ranked = sorted(ranks, key=ranks.__getitem__, reverse=True)
    anchored = [window for window in ranked if ranks[window] == ranks[ranked[0]]]
    best, *others = sorted(anchored, key=lambda window: window.repeats)
    if best.repeats and not best.texts:
        # Boxes overrule the surroundings, but not when one mistyped digit explains the repeat.
        fitting = [w for w in ranked if w.repeats < best.repeats]
        whole = [w for w in fitting if len(w.filled) == fullest]
        fitting = whole or [w for w in fitting if not w.repeats and best.repeats > 3]
        if fitting:
            fitting.sort(key=lambda window: window.repeats)
            if best.repeats - fitting[0].repeats == 1 and best.drawn == len(best.spots):
                return best, None if fitting[0].repeats else fitting[0]
            best, *others = [w for w in fitting if ranks[w] == ranks[fitting[0]]]
    rivals = (w for w in others if w.repeats == best.repeats and w.digits != best.digits)
    return best, next(rivals, None)


def _rank(window: Window, previous: Window | None) -> tuple[int, int, int]:
    """Digits covered, then cells ruled, then labels, titles and edges that the window touches."""
    texts = window.block.texts
    top, left = window.rows[0], window.columns[0]
    anchors = sum(spot in texts for spot in window.above() + window.beside())
    anchors += (top == 0) + (left == 0) - (top < 0) - (left < 0)
    if previous:
        anchors += (top == previous.rows[0]) + (left == previous.columns[0])
    return len(window.filled), window.drawn, anchors


def _read(window: Window, rival: Window | None, places: Places) -> Position | Message:
    found = window.read(places)
    if rival and isinstance(found, Position):
        first, second = (places.cell(*spot) for spot in sorted([window.spots[0], rival.spots[0]]))
        return Message("table.ambiguous", first=first, second=second)
    return found


def _refuse_overflows(finds: list[Find], block: Block, places: Places) -> None:
    """A digit that touches a grid and belongs to none means a row or a column too many."""
    claimed = {spot for find in finds for spot in find.window.filled}
    for find in finds:
        window = find.window
        extra = [spot for spot in window.around() if spot in block.digits and spot not in claimed]
        is_numbered = extra == window.above()[:1] and not window.repeats
        if extra and not is_numbered and isinstance(find.found, Position):
            start = places.cell(*window.spots[0])
            place = places.cell(*extra[0])
            find.found = Message("table.overflow", place=place, start=start, size=SIZE)
