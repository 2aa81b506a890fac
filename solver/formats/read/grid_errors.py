"""Explain why cells that look like a grid can't be read as one."""

from collections import Counter

from solver.formats.read.block import Block
from solver.formats.read.cells import FORMULA, WORD, quote_cell
from solver.formats.read.windows import Lines, Window
from solver.formats.reading import Reading
from solver.messages import Message
from solver.rules.geometry import LARGEST, SIZES

#: Digits this many rows from a grid may have been cut off from it.
NEAR = 3

_FEWEST_CELLS = 12


def window_fault(window: Window, stray_row: int) -> Message | None:
    """Return the error for a window of the right shape, or None if it can be read.

    `stray_row` is the last row with digits that belonged to no grid.
    """
    block, size = window.block, window.size
    if "mixed" in window.labels:
        return Message("table.label_order", place=window.start)
    for spot in [window.spots[cell] for cell in window.strays[:1]]:
        key = "table.formula" if block.text(*spot) == FORMULA else "table.value"
        return Message(key, place=block.cell(*spot), value=quote_cell(block.text(*spot)), size=size)
    if window.has_labels_inside:
        return Message("table.labels_inside", place=window.start, size=size)
    if ragged := _ragged_row(block, window.rows, window.columns[-1] + 1):
        return ragged
    if window.is_dense and "" in window.cells:
        cell = window.cells.index("")
        place = block.cell(*window.spots[cell])
        return Message("table.empty_cell", place=place, row=cell // size + 1)
    if not window.is_ruled and any("row" in side for side in window.empty_edges):
        firm = [row for row in window.rows if block.firm(row, size)]
        below = [n for n in range(1, 2 * size) if block.firm(firm[-1] + n, size)]
        is_below = 0 < len(below) <= NEAR and below[0] <= NEAR
        if is_below or block.row(firm[0]).number - stray_row <= NEAR:
            return Message("table.fragment", place=window.start)
    return None


def shape_fault(block: Block, rows: Lines, columns: range) -> Reading | None:
    """Return the error for cells that fit no window, or None if they can't be meant as a grid."""
    span = (1 << columns.stop) - (1 << columns.start)
    used = {row: mask for row in rows if (mask := block.firm(row, LARGEST) & span)}
    if len(used) < NEAR or sum(map(int.bit_count, used.values())) < _FEWEST_CELLS:
        return None
    left = min((mask & -mask).bit_length() for mask in used.values()) - 1
    width = max(used.values()).bit_length() - left
    words = sum(block.codes[row][left : left + width].count(WORD) for row in used)
    if width <= NEAR or words >= len(used):
        return None
    place = block.start(min(used), left)
    size = min(SIZES, key=lambda it: abs(it - width) + abs(it - len(used)) - 2.5 * (it == 9))
    fault = _ragged_row(block, rows, 0)
    if not fault and len(used) == width == size:
        fault = Message("table.divided", place=place)
    fault = fault or Message("table.shape", place=place, rows=len(used), columns=width, size=size)
    if not block.places.is_text and all(block.row(row).line.isdigit() for row in used):
        fault = Message("read.lost_zeros", fault=fault)
    return Reading(fault, place)


def _ragged_row(block: Block, indexes: Lines, reach: int) -> Message | None:
    """Return the error for a row of text that is longer or shorter than the others, or None.

    `reach` is the column after the grid, or 0 if that is unknown.
    """
    rows = {index: block.row(index) for index in indexes if block.row(index).ruled}
    is_loose = any(row.line for row in rows.values())
    if not rows or not (block.places.is_text or is_loose):
        return None
    if reach and not is_loose and all(str(row.cells[-1]).strip() for row in rows.values()):
        return None  # Every row has lost its empty last fields.
    [(usual, _)] = Counter(len(row.cells) for row in rows.values()).most_common(1)
    for index, row in rows.items():
        count = len(row.cells)
        has_remark = reach and count > usual and WORD in block.codes[index][reach:]
        # The tabs that end a pasted range are often lost.
        is_cut = reach and block.places.has_tabs and index == len(block.rows) - 1 and count < usual
        if count != usual and not (has_remark or is_cut):
            return Message("table.ragged", place=block.start(index, 0), count=count, usual=usual)
    return None
