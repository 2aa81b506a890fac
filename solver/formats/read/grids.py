"""Chooses a grid's window, says what that assumes, or says why there is none."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from solver.formats.read.block import Block, order_of
from solver.formats.read.cells import EMPTY, FORMULA, NUMBERS, WORD, quote
from solver.formats.read.lines import DIGITS, clean_line
from solver.formats.read.rows import Places
from solver.formats.read.symbols import Symbols
from solver.formats.read.windows import (
    Lines,
    Window,
    column_choices,
    firm_columns,
    leaves_a_stub,
    row_choices,
)
from solver.formats.reading import Reading
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.geometry import SIZES

# With so many repeats, a window is not a mistyped puzzle but parts of several.
_MANY_REPEATS = 4
_FEWEST_CELLS = 12
_NEAR = 3
_USUAL = re.compile(r"[0-9.]{9}(?:\n[0-9.]{9}){8}")
_WRAPPED = ((81, 1), (3, 27))
_SMALL_LINE = re.compile(r"[0-4.X]+")
_WRITTEN_ROW = re.compile(r"(?=.*[0.])[0-9.]{9}")


class Band(NamedTuple):
    """The grids side by side in some rows, each with its columns, and the row after them."""

    grids: list[tuple[Reading, range]]
    end: int


class GridFinder:
    """Reads the grids in one table's block."""

    def __init__(self, block: Block, places: Places, symbols: Symbols) -> None:
        self._block, self._places, self._symbols = block, places, symbols
        #: The table's number for the last row with digits that were no part of a grid.
        self._loose_digits = -_NEAR - 2

    def band(self, first: int, floor: int) -> Band:
        """The grids that hold the row `first`, and start at `floor` or later. There may be none."""
        block = self._block
        if usual := self._usual(first):
            return usual
        if not block.firm(first, 25) or self._is_small_line(first):
            return Band([], first)
        sizes = [size for size in SIZES if block.firm(first, size) and self._may_fit(first, size)]
        choices = [rows for size in sizes for rows in row_choices(block, first, floor, size)]
        grids: list[tuple[Reading, range]] = []
        left, end = 0, first
        while choices:
            windows = [it for rows in choices for it in self._windows(rows, left)]
            if windows:
                window, reading = self._choose(windows)
                grids.append((reading, range(left, window.columns[-1] + 1)))
                choices, left, end = [window.rows], window.columns[-1] + 1, window.rows[-1] + 1
                continue
            rows = choices[0] if grids else self._run(first)
            firm = firm_columns(block, rows) >> left << left
            start = (firm & -firm).bit_length() - 1
            stop = next(it for it in range(start + 1, firm.bit_length() + 3) if not firm >> it & 3)
            if firm and (fault := self._shape_fault(rows, range(start, stop))):
                return Band([*grids, (fault, range(left, stop))], max(end, rows[-1] + 1))
            choices, left = (choices, stop) if firm >> stop else ([], 0)
        if not grids and (fault := self._shape_fault(rows := self._run(first), range(1000))):
            return Band([(fault, range(1000))], rows[-1] + 1)
        if not grids and block.firm(first, 9):
            self._loose_digits = block.row(first).number
        return Band(grids, end)

    def _usual(self, first: int) -> Band | None:
        """Nine written rows with nothing beside them, found without weighing any window."""
        codes = self._block.codes
        text = "\n".join(codes[first : first + 9])
        if _USUAL.fullmatch(text) and not "".join(codes[first + 9 : first + 10]).strip("? "):
            if text[0] not in "019" or not (order_of(text[:9]) or order_of(text[::10])):
                givens = text.replace("\n", "").encode().translate(DIGITS)
                place = self._places.start(self._block.rows[first].number, 0)
                if (
                    not self._block.rows[first - 1].ruled
                    or not first
                    or WORD in codes[first - 1][:1]
                ):
                    return Band([(Reading(Position(Puzzle(givens)), place), range(9))], first + 9)
        for count, width in _WRAPPED:  # One line of 81 cells, broken into equal pieces.
            pieces = codes[first : first + count + 1] if len(codes[first]) == width else []
            if [len(it.strip("?")) for it in [*pieces, ""][: count + 1]] == [width] * count + [0]:
                if givens := clean_line("".join(pieces[:count])):
                    place = self._places.start(self._block.rows[first].number, 0)
                    return Band(
                        [(Reading(Position(Puzzle(givens)), place), range(9))], first + count
                    )
        return None

    def _is_small_line(self, first: int) -> bool:
        """Whether the row is one of several 4×4 lines, or a title such as a year above a grid."""
        block = self._block
        wide = [code for code in block.codes[max(first - 15, 0) : first + 16] if len(code) == 16]
        if len(block.codes[first]) == 16 and all(map(_SMALL_LINE.fullmatch, wide)):
            return True
        own, below = (block.firm(row, 9).bit_count() for row in (first, first + 1))
        return 0 < own <= below // 2 and bool(
            _WRITTEN_ROW.fullmatch(block.codes[first + 1].strip())
        )

    def _may_fit(self, first: int, size: int) -> bool:
        """A quick count, which spares most sizes any further work."""
        rows = [self._block.firm(row, size) for row in range(first, first + 2 * size)]
        is_ruled = self._block.row(first).ruled.bit_count() >= size
        is_wide = max(rows).bit_length() >= size - _NEAR
        return (is_wide and sum(map(bool, rows)) >= size // 2) or (is_ruled and size == 9)

    def _windows(self, rows: Lines, left: int) -> Iterator[Window]:
        """The windows in these rows that leave nothing out, and have about the right shape."""
        block, size = self._block, len(rows)
        firm = firm_columns(block, rows)
        outside = not block.row(rows[0]).ruled or not block.row(rows[-1]).ruled
        if outside and sum(not block.firm(row, size) for row in rows[: _NEAR + 1]) > _NEAR:
            return
        for columns in column_choices(firm, left, size):
            inside = [firm >> column & 1 for column in columns]
            is_written = block.row(rows[0]).ruled >> columns[-1] & 1
            if not is_written and [*inside[::-1], 1].index(1) + inside.index(1) > _NEAR:
                continue
            if not leaves_a_stub(columns, lambda it: bool(firm >> it & 1), is_dense=False):
                window = Window(block, rows, columns)
                if self._has_shape(window, firm):
                    yield window

    def _has_shape(self, window: Window, firm: int) -> bool:
        block, size, edges = self._block, window.size, window.empty_edges
        is_loose = any(block.row(row).line for row in window.rows)
        is_dense = window.is_dense or (is_loose and "" not in window.cells)

        def is_firm(row: int) -> bool:
            return block.firm(row, size).bit_count() > (size // 2 if is_dense else 0)

        if leaves_a_stub(window.rows, is_firm, is_dense=is_dense):
            return False
        if is_dense and leaves_a_stub(
            window.columns, lambda it: bool(firm >> it & 1), is_dense=True
        ):
            return False
        if (is_loose and not window.is_ruled) or (window.is_dense and edges):
            return False
        empty = [sum(n for side, n in edges.items() if axis in side) for axis in ("row", "column")]
        if not window.is_ruled and max(empty) > (_NEAR if size >= 9 else 1):
            return False
        if size > 9 and not window.strays and window.givens:  # It may be a list of 4×4 lines.
            return any(NUMBERS.get(cell, 99) > 4 for cell in window.cells if cell not in ("", "."))
        if size < 9:  # Small tables of other numbers are common.
            most = 0 if edges and not window.is_ruled else _MANY_REPEATS - 1
            return window.repeats <= most and len(window.strays) <= 1 and window.givens >= size // 2
        return len(window.strays) <= size and (window.is_ruled or window.filled >= size - 1)

    def _choose(self, windows: list[Window]) -> tuple[Window, Reading]:
        """The window that the layout proves, or else the only one whose boxes have no repeats."""
        faults = {window: self._fault(window) for window in windows}
        sound = [window for window in windows if not faults[window]]
        # A size that takes in more of the cells beats one that fits in a corner of them.
        widest = max(
            windows, key=lambda it: (it.repeats < _MANY_REPEATS, it.filled, not faults[it])
        )
        sound = [it for it in sound if it.size == widest.size or it.filled >= widest.filled]
        if not sound:
            window = min(
                windows, key=lambda it: (it.size != widest.size, len(it.strays), -it.filled)
            )
            return window, Reading(faults[window] or Message("read.no_puzzle"), self._start(window))
        ruled = [window for window in sound if window.is_ruled and not window.dropped]
        framed = [it for it in ruled or sound if not it.empty_edges and not it.dropped]
        if len(ruled) == 1 and not self._has_spare_ruling(ruled[0]):
            return ruled[0], self._read(ruled[0], is_sure=True)
        pool = framed or ruled or sound
        fewest = min(window.repeats for window in pool)
        best = [window for window in pool if window.repeats <= fewest + bool(fewest)]
        # Another placing of the same digits is a rival if it fits better, or as well by its gaps.
        best += [
            it
            for it in sound
            if it.filled == best[0].filled
            and it.repeats
            < fewest + (it.rows[-1] - it.rows[0] > it.size and it.size == best[0].size)
        ]
        rivals = list({tuple(window.cells): window for window in reversed(best)}.values())[::-1]
        if len(rivals) > 1:
            return best[0], self._ask(sorted(rivals, key=lambda it: it.repeats)[:4])
        return best[0], self._read(best[0], is_sure=len(framed) == 1 or ruled == best[:1])

    def _has_spare_ruling(self, window: Window) -> bool:
        """Whether a further empty row is ruled too, so that one inside it may be the stray."""
        block = self._block
        beside = (window.rows[0] - 1, window.rows[-1] + 1)
        return any(block.row(it).ruled and not any(block.row(it).cells) for it in beside)

    def _fault(self, window: Window) -> Message | None:
        """Why a window of the right shape can't be read."""
        block, size = self._block, window.size
        for cell in window.strays[:1]:
            row, column = window.spots[cell]
            value, place = quote(block.text(row, column)), self._cell(row, column)
            if value == FORMULA:
                return Message("table.formula", place=place)
            return Message("table.value", place=place, value=value, size=size)
        if "mixed" in window.labels:
            return Message("table.label_order", place=self._start(window))
        if window.has_labels_inside:
            return Message("table.labels_inside", place=self._start(window), size=size)
        if ragged := self._ragged_row(window.rows, window.columns[-1]):
            return ragged
        if window.is_dense and 0 < window.cells.count("") <= size:
            cell = window.cells.index("")
            place = self._cell(*window.spots[cell])
            return Message("table.empty_cell", place=place, row=cell // size + 1)
        if not window.is_ruled and any("row" in side for side in window.empty_edges):
            firm = [row for row in window.rows if block.firm(row, size)]
            below = [
                row for row in range(firm[-1] + 1, firm[-1] + 2 * size) if block.firm(row, size)
            ]
            is_above = block.row(firm[0]).number - self._loose_digits <= _NEAR
            if is_above or (0 < len(below) <= _NEAR and below[0] - firm[-1] <= _NEAR):
                return Message("table.fragment", place=self._start(window))
        return None

    def _ragged_row(self, indexes: Lines, last_column: int) -> Message | None:
        """In text, rows may differ in length only if all have lost their empty last fields."""
        block = self._block
        rows = {index: row for index in indexes if (row := block.row(index)).ruled}
        if not self._places.is_text or not rows:
            return None
        is_trimmed = all(str(row.cells[-1]).strip() and not row.line for row in rows.values())
        [(usual, _)] = Counter(len(row.cells) for row in rows.values()).most_common(1)
        for index, row in () if is_trimmed and last_column >= 0 else rows.items():
            has_remark = len(row.cells) > usual and WORD in block.codes[index][last_column + 1 :]
            # The tabs that end a pasted range are often lost.
            is_cut = index == len(block.rows) - 1 and len(row.cells) < usual and not row.line
            is_whole = (
                usual > last_column + 1 and len(row.cells) > last_column >= 0 and not row.line
            )
            if len(row.cells) != usual and not (
                has_remark or is_whole or (is_cut and last_column >= 0)
            ):
                place = self._places.start(row.number, 0)
                return Message("table.ragged", place=place, count=len(row.cells), usual=usual)
        return None

    def _read(self, window: Window, *, is_sure: bool) -> Reading:
        found = self._symbols.read(window.cells)
        if isinstance(found, Message):
            return Reading(
                Message("read.at", place=self._start(window), cause=found), self._start(window)
            )
        assumed = () if is_sure else (Message("table.assumed", meaning=self._meaning(window)),)
        return Reading(found, self._start(window), assumed=assumed)

    def _ask(self, windows: list[Window]) -> Reading:
        read = [(self._meaning(window), self._symbols.read(window.cells)) for window in windows]
        choices = tuple((words, found) for words, found in read if isinstance(found, Position))
        doubt = Message("table.ambiguous", first=read[0][0], second=read[1][0])
        return Reading(doubt, self._start(windows[0]), choices=choices)

    def _meaning(self, window: Window) -> Message:
        """Such as "a 9×9 grid from A1 to I9, with its last row empty"."""
        parts = [Message(f"table.{side}", count=n) for side, n in window.empty_edges.items()]
        skipped = [row for row in range(window.rows[0], window.rows[-1]) if row not in window.rows]
        if numbers := [self._block.row(row).number + 1 for row in skipped]:
            parts.append(Message("table.skipped", count=len(numbers), rows=numbers))
        first, last = self._cell(*window.spots[0]), self._cell(*window.spots[-1])
        span = Message("table.span", size=window.size, first=first, last=last)
        return Message("table.span_with", span=span, parts=parts) if parts else span

    def _run(self, first: int) -> Lines:
        """The rows from `first` to the next title or wide gap, or to a gap after a grid's worth."""
        block, rows = self._block, [first]
        for row in range(first + 1, len(block.rows)):
            gap = row - rows[-1] - 1
            if not block.firm(row, 25) and WORD in block.codes[row]:
                break
            if block.firm(row, 25) or (not gap and block.row(row).line):
                if gap > 2 or (gap and len(rows) >= 7) or (gap and len(rows) % 3 and len(rows) > 3):
                    break
                rows.append(row)
        return tuple(rows)

    def _shape_fault(self, rows: Lines, columns: range) -> Reading | None:
        """Why cells that were plainly meant as a grid are none; None if they are too few."""
        block = self._block
        codes = [
            block.codes[row][columns.start : columns.stop]
            for row in rows
            if 0 <= row < len(block.codes)
        ]
        firm = [block.firm(row, 25) >> columns.start & (1 << len(columns)) - 1 for row in rows]
        used = [mask for mask in firm if mask]
        if len(used) < _NEAR or sum(map(int.bit_count, used)) < _FEWEST_CELLS:
            return None
        left = min((mask & -mask).bit_length() for mask in used) - 1
        width = max(used).bit_length() - left
        if width < _NEAR + 1 or "".join(codes).count(WORD) >= len(used):
            return None
        place = self._places.start(block.row(rows[0]).number, columns.start + left)
        size = min(
            SIZES, key=lambda it: (abs(it - width) + abs(it - len(rows)) - 2 * (it == 9), -it)
        )
        fault = (
            self._ragged_row(rows, -1)
            if EMPTY not in "".join(codes).strip() or block.row(rows[0]).ruled
            else None
        )
        fault = fault or Message(
            "table.shape", place=place, rows=len(rows), columns=width, size=size
        )
        if not self._places.is_text and all(block.row(row).line.isdigit() for row in rows):
            fault = Message("read.lost_zeros", fault=fault)
        return Reading(fault, place)

    def _start(self, window: Window) -> Message:
        return self._places.start(self._block.row(window.rows[0]).number, window.columns[0])

    def _cell(self, row: int, column: int) -> Message:
        return self._places.cell(self._block.row(row).number, column)
