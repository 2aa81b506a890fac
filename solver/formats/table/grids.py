"""The grids in a block.

Titles cut the block into parts. Each part is tiled with grids, rows first and then columns; where
empty edges leave a grid room to slide, the rules and its surroundings settle the offset. A part
that reads badly is tried again without numeric labels and without spacer lines.
"""

from collections import Counter
from dataclasses import replace
from itertools import product

from solver.formats.table.block import SIZE, Block, Spot
from solver.formats.table.labels import find_number_labels, find_title_rows, role_of
from solver.formats.table.leftovers import Find, refuse_disorder, refuse_fragments, refuse_overflows
from solver.formats.table.offset import choose_window
from solver.formats.table.places import Places
from solver.formats.table.tiling import Tiling, find_clean_end, spacer_choices
from solver.formats.table.window import Window
from solver.messages import Message
from solver.model.position import Position

# Ways to read a part are compared in repeated digits; these are the other costs.
_FAULT_COST = 6
_IMPROPER_COST = 3
_SECOND_TRY_COST = 2
# Text may have lost this many empty lines at its start.
_MOST_LOST_LINES = 2


def find_grids(block: Block, places: Places, first_row: int, stop: int) -> list[Find]:
    """The grids in reading order, from `first_row`. The block may be cut off after row `stop`."""
    for (row, column), text in block.texts.items():
        below = (row + 1, column)
        if below in block.drawn and below not in block.texts and role_of(text) == "puzzle":
            ruled = Window(block, range(row + 1, row + 1 + SIZE), range(column, column + SIZE))
            if ruled.drawn == len(ruled.spots) and not ruled.filled:
                block.digits[below] = 0  # An empty grid is known only by its title and rules.
    titles = find_title_rows(block)
    finds: list[Find] = []
    part: dict[Spot, int] = {}
    for spot in sorted([*block.digits, *((row, 0) for row in titles)]):
        if spot[0] not in titles:
            part[spot] = block.digits[spot]
        elif part:
            finds += _read_part(replace(block, digits=part), places, first_row)
            part = {}
    counts = Counter(row for row, _ in part)
    if part and max(counts) > stop + 2 * SIZE:
        end = find_clean_end(counts)
        part = {spot: digit for spot, digit in part.items() if spot[0] <= end}
    if part:
        finds += _read_part(replace(block, digits=part), places, first_row)
    refuse_fragments(finds, block, places)
    refuse_disorder(finds, block, places)
    return finds


def _read_part(part: Block, places: Places, first_row: int) -> list[Find]:
    best = _tile(part, places, first_row, set(), set())
    header, index = find_number_labels(part)
    is_framed = bool(best) and all(find.window.is_framed for find in best)
    if not (header or index) and (is_framed or len(_skips(part)) == 1):
        return best
    lowest = _cost(best, part)
    for labels in dict.fromkeys([frozenset[Spot](), header, index, header | index]):
        digits = {spot: digit for spot, digit in part.digits.items() if spot not in labels}
        if not digits:
            continue
        block = replace(part, digits=digits, texts=dict.fromkeys(labels, "") | part.texts)
        for skipped in _skips(block):
            if (labels or any(skipped)) and (lowest > _SECOND_TRY_COST or not best):
                finds = _tile(block, places, first_row, *skipped)
                cost = _cost(finds, block) + _SECOND_TRY_COST
                # One empty line is taken for a stray only if nothing else gives a proper puzzle.
                is_guess = 1 in map(len, skipped) and (_is_proper(best) or not _is_proper(finds))
                if finds and not is_guess and (cost < lowest or not best):
                    best, lowest = finds, cost
    if len(best) == 1 and isinstance(best[0].found, Position) and not is_framed:
        _refuse_stray_row(best[0], places, first_row)
    return best


def _refuse_stray_row(find: Find, places: Places, first_row: int) -> None:
    """Where a row is one too many and several are empty, dropping either may give a puzzle."""
    window = find.window
    has_dropped = window.rows[-1] - window.rows[0] == SIZE
    for skipped in spacer_choices({row for row, _ in window.block.digits}):
        if len(skipped) != 1:
            continue
        for other in _tile(window.block, places, first_row, skipped, set()):
            rival = other.window
            is_drawn = rival.drawn == len(rival.spots)
            if (has_dropped or is_drawn) and rival.digits != window.digits and rival.is_proper:
                place = places.start(min(skipped), window.columns[0])
                find.found = Message("table.stray_row", place=place)


def _is_proper(finds: list[Find]) -> bool:
    return bool(finds) and all(find.window.is_proper for find in finds)


def _skips(block: Block) -> list[tuple[set[int], set[int]]]:
    """The rows and columns that might be no part of any grid, starting with none."""
    rows, columns = (spacer_choices(set(lines)) for lines in zip(*block.digits, strict=True))
    return list(product(rows, columns))


def _cost(finds: list[Find], block: Block) -> int:
    """Repeats, faults, no single solution, digits left out, and too many empty lines."""
    cost = (len(block.digits) - sum(len(find.window.filled) for find in finds)) // 3
    for find in finds:
        cost += find.window.repeats + _FAULT_COST * isinstance(find.found, Message)
        cost += _IMPROPER_COST * (not find.window.is_proper)
        if find.window.drawn < len(find.window.spots) or len(finds) > 1:
            for lines in zip(*find.window.filled, strict=True):
                cost += 2 * (len(set(lines)) <= SIZE // 2 + 1)
    return cost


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
        free_column = 0
        ends: list[int] = []
        while strays := {
            Window(block, rows[top : top + SIZE], columns[left : left + SIZE]): above + beside
            for top, above in tops.items()
            for left, beside in across[top].starts(free_column).items()
        }:
            window, rival = choose_window(strays, finds[-1].window if finds else None, first_row)
            free_column = column_at[window.columns[-1]] + 1
            if window.looks_like_grid():
                ends.append(row_at[window.rows[-1]] + 1)
                finds.append(Find(window, _read(window, rival, places)))
        free_row = max(ends, default=min(tops, key=tops.__getitem__) + SIZE)
    refuse_overflows(finds, block, places)
    return finds


def _lines(used: tuple[int, ...], first: int, spacers: set[int]) -> list[int]:
    lines = range(max(first, min(used) - SIZE + 1), max(used) + SIZE + len(spacers))
    return [line for line in lines if line not in spacers]


def _read(window: Window, rival: Window | None, places: Places) -> Position | Message:
    found = window.read(places)
    if rival and isinstance(found, Position):
        first, second = (places.cell(*spot) for spot in sorted([window.spots[0], rival.spots[0]]))
        return Message("table.ambiguous", first=first, second=second)
    return found
