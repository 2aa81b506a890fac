"""Finds the grids in a block: chooses each one's window, and says what that assumes."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solver.formats.read.block import Block, order_of
from solver.formats.read.cells import WORD
from solver.formats.read.grid_errors import NEAR, shape_fault, window_fault
from solver.formats.read.puzzle_lines import clean_line
from solver.formats.read.symbols import Symbols
from solver.formats.read.titles import PUZZLE, role_of
from solver.formats.read.windows import Lines, Window, firm_columns, row_choices, windows_in
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.geometry import SIZES

# With so many repeats, a window is not a mistyped puzzle but parts of several.
_MANY_REPEATS = 4
_MOST_CHOICES = 4
#: How many rows a line of 81 cells may be broken into, by their width.
_PIECES = {9: 9, 27: 3, 1: 81}
_WRITTEN_ROW = re.compile(r"(?=.*[0.])[0-9.]{9}")
_SMALL_LINE = re.compile(r"[0-4.X]{16}")


class Band(NamedTuple):
    """The grids side by side in some rows, each with its columns, and the row after them."""

    grids: list[tuple[Reading, range]]
    end: int


class GridFinder:
    """Reads the grids in one table's block."""

    def __init__(self, block: Block, symbols: Symbols) -> None:
        self._block, self._symbols = block, symbols
        #: The table's number for the last row with digits that were no part of a grid.
        self._stray_row = -2 * NEAR
        #: Rows up to this number were seen to hold no faulty grid, which saves looking again.
        self._barren_to = -1
        self._last_columns: Lines = ()

    def band(self, first: int, floor: int) -> Band:
        """Find the grids, if any, that hold the row `first` and start at `floor` or later."""
        block = self._block
        if plain := self._plain_grid(first) or self._empty_grid(first):
            return plain
        if not block.firm(first, 25) or block.is_header(first) or self._is_no_grid_row(first):
            return Band([], first)
        choices = [rows for size in SIZES for rows in row_choices(block, first, floor, size)]
        number, band = block.row(first).number, Band([], first)
        if choices or number > self._barren_to:
            band = self._side_by_side(choices, run := block.run_from(first))
            self._barren_to = -1 if band.grids else block.row(run[-1]).number - len(run) // 2
        if not band.grids and block.firm(first, 9):
            self._stray_row = number
        return band

    def _plain_grid(self, first: int) -> Band | None:
        """Read 81 written cells in equal rows with nothing beside them. This is the fast path."""
        block, width = self._block, len(self._block.codes[first])
        count = _PIECES.get(width, 0)
        inner = (row for row in range(first, first + 2 * count + 1) if not block.is_border(row))
        *indexes, end = [*islice(inner, count + 1)] or [first]
        rows = list(map(block.code, indexes))
        if {*map(len, rows)} != {width} or block.code(end).strip(WORD + " "):
            return None
        line = "".join(rows)
        givens = clean_line(line)
        if not givens or (line[0] in "019" and (order_of(line[:9]) or order_of(line[::9]))):
            return None
        if block.code(first - 1 - block.is_border(first - 1))[:1] not in ("", WORD):
            return None
        return Band([(Reading(Position(Puzzle(givens)), block.start(first, 0)), range(9))], end)

    def _empty_grid(self, first: int) -> Band | None:
        """Read an empty ruled square as a puzzle, but only if its title calls it one."""
        block, ruled = self._block, self._block.row(first).ruled
        size = ruled.bit_count()
        if size not in SIZES or block.code(first).strip() or block.places.is_text:
            return None
        rows, left = range(first, first + size), ruled.bit_length() - size
        if any(block.row(row).ruled != ruled or block.code(row).strip() for row in rows):
            return None
        if role_of(block.text(first - 1, left)) != PUZZLE:
            return None
        reading = Reading(self._symbols.read([""] * size * size), block.start(first, left))
        return Band([(reading, range(left, left + size))], rows.stop)

    def _is_no_grid_row(self, first: int) -> bool:
        """Tell whether the row is one of several 4×4 lines, or a title such as a year."""
        block = self._block
        wide = [code for code in block.codes[max(first - 15, 0) : first + 16] if len(code) == 16]
        own_row = first + (len(block.codes[first]) == 1)  # The line may have its number above it.
        if len(block.code(own_row)) == 16 and all(map(_SMALL_LINE.fullmatch, wide)):
            return True
        own, below = (block.firm(row, 9).bit_count() for row in (first, first + 1))
        if not (0 < own < below and _WRITTEN_ROW.fullmatch(block.code(first + 1).strip())):
            return False
        return own <= below // 2 or len(block.run_from(first + 1)) == 9

    def _side_by_side(self, choices: list[Lines], run: Lines) -> Band:
        """Read the grids from left to right. The first one decides the rows for the others."""
        grids: list[tuple[Reading, range]] = []
        left, rows = 0, run
        while firm := firm_columns(self._block, rows) >> left << left:
            if windows := [it for each in choices for it in windows_in(self._block, each, left)]:
                window, reading = self._choose(windows)
                stop, rows, choices = window.columns[-1] + 1, window.rows, [window.rows]
                grids.append((reading, range(left, stop)))
            else:  # Pass over the cells up to the next gap, unless they were meant as a grid.
                start = (firm & -firm).bit_length()
                stop = next(it for it in range(start, firm.bit_length() + 1) if not firm >> it & 3)
                if fault := shape_fault(self._block, rows, range(left, stop)):
                    grids.append((fault, range(left, stop)))
            left = stop
        return Band(grids, rows[-1] + 1)

    def _choose(self, windows: list[Window]) -> tuple[Window, Reading]:
        """Choose and read the window that the layout proves, or else the one the boxes allow."""
        if not self._block.places.is_text:
            ruled = [window for window in windows if window.is_ruled]
            windows = [window for window in ruled if window.fills_ruling] or ruled or windows
        faults = {it: fault for it in windows if (fault := window_fault(it, self._stray_row))}
        mixed = [window for window in windows if "mixed" in window.labels]
        least = max((window.filled // 2 for window in faults), default=-1)
        sound = [window for window in windows if window not in faults and window.filled > least]
        if mixed or not sound:
            window = min(mixed or faults, key=lambda it: (len(it.strays), it.size != 9, -it.filled))
            return window, Reading(faults[window], window.start)
        # A size that takes in more of the cells beats one that fits in a corner of them.
        widest = max(sound, key=lambda it: (it.repeats < _MANY_REPEATS, it.filled))
        sound = [it for it in sound if it.size == widest.size or it.filled == widest.filled]
        rivals, is_sure = self._rivals(sound)
        self._last_columns = rivals[0].columns
        if len(rivals) > 1:
            return rivals[0], self._ask(rivals[:_MOST_CHOICES])
        return rivals[0], self._read(rivals[0], is_sure=is_sure)

    def _rivals(self, windows: list[Window]) -> tuple[list[Window], bool]:
        """Return the equally good windows, and whether their layout alone chose them."""
        ruled = [it for it in windows if it.is_ruled and not it.dropped]
        if len(ruled) == 1 and not ruled[0].has_spare_ruling:
            return ruled, True
        framed = [it for it in ruled or windows if it.is_framed]
        pool = sorted(framed or ruled or windows, key=lambda it: (it.repeats, bool(it.dropped)))
        best = pool[0]
        # Where even the best has a repeat, it has a typing slip, which may spoil it by one more.
        most = best.repeats + bool(best.repeats)
        rivals = [it for it in pool if it.repeats <= most and len(it.dropped) <= len(best.dropped)]
        # The same digits may fit better, or have gaps between their boxes, in another window.
        for it in windows:
            is_as_likely = it.has_gaps > best.has_gaps or (
                best.has_spare_ruling and bool(it.dropped)
            )
            if it.filled == best.filled and it.repeats < best.repeats + is_as_likely:
                rivals.append(it)
        rivals = list({tuple(it.cells): it for it in reversed(rivals)}.values())[::-1]
        is_sure = len(rivals) == 1 and (len(framed) == 1 or ruled == rivals)
        for flags in self._tie_breakers(rivals):
            if len(rivals) > 1 and sum(flags) == 1 and not rivals[flags.index(True)].repeats:
                rivals = [rivals[flags.index(True)]]
                break
        return rivals, is_sure

    def _tie_breakers(self, rivals: list[Window]) -> Iterator[list[bool]]:
        """Yield flags by each test: gaps, labels, the last grid's columns, symmetry, cell A1."""
        yield [it.has_gaps and it.columns[-1] - it.columns[0] >= it.size for it in rivals]
        yield ["up" in it.labels for it in rivals]
        yield [it.columns == self._last_columns for it in rivals]
        yield [[*map(bool, it.cells)] == [*map(bool, it.cells[::-1])] for it in rivals]
        corners = [(self._block.row(it.rows[0]).number, it.columns[0]) for it in rivals]
        yield [it == (0, 0) and not any(map(all, corners)) for it in corners]

    def _read(self, window: Window, *, is_sure: bool) -> Reading:
        found = self._symbols.read(window.cells)
        if isinstance(found, Message):
            return Reading(Message("read.at", place=window.start, cause=found), window.start)
        assumed = () if is_sure else (Message("table.assumed", meaning=window.meaning()),)
        return Reading(found, window.start, assumed=assumed)

    def _ask(self, windows: list[Window]) -> Reading:
        read = [(window.meaning(), self._symbols.read(window.cells)) for window in windows]
        choices = tuple((words, found) for words, found in read if isinstance(found, Position))
        doubt = Message("table.ambiguous", first=read[0][0], second=read[1][0])
        return Reading(doubt, windows[0].start, choices=choices)
