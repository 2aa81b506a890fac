"""A page's texts and grids, as SVG in which a unit is a millimetre."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from solver.render.sheets.content import Item
from solver.render.svg import CELL, draw_grid_group, extent

TITLE_FONT, HEADING_FONT, CAPTION_FONT, SMALL_FONT = 6.0, 4.2, 3.6, 3.3
BOLD, AT_RIGHT = 'font-weight="bold"', 'text-anchor="end"'


class Frame(NamedTuple):
    """The square around a grid, in the drawing's units, and the grid's corner within it."""

    left: int
    top: int
    side: int

    @property
    def cells(self) -> float:
        """The side, in cells."""
        return self.side / CELL


def frame_of(items: Sequence[Item]) -> Frame:
    """Return a frame with the widest margins that any item needs, so all are drawn alike."""
    extents = [extent(item.position.puzzle) for item in items]
    left, top = max(it[0] for it in extents), max(it[1] for it in extents)
    side = max(max(left + width - x, top + height - y) for x, y, width, height in extents)
    return Frame(left, top, side)


def grid(item: Item, x: float, y: float, side: float, frame: Frame, *, is_key: bool = False) -> str:
    """Draw the item in a square, with its solution if it has one."""
    scale = side / frame.side
    place = transform(x + frame.left * scale, y + frame.top * scale, scale)
    return f"<g {place}>{draw_grid_group(item.position, item.solution, is_key=is_key)}</g>"


def transform(x: float, y: float, scale: float) -> str:
    """Return the attribute that moves and scales an element."""
    return f'transform="translate({x:.2f} {y:.2f}) scale({scale:.5f})"'


def text(words: str, x: float, y: float, size: float, attributes: str = "") -> str:
    """Draw one line, whose baseline is at `y`."""
    return f'<text x="{x:.2f}" y="{y:.2f}" font-size="{size}" {attributes}>{escape(words)}</text>'


def rule(x: float, y: float, length: float) -> str:
    """Draw a line to write on."""
    ends = f'x1="{x:.2f}" y1="{y:.2f}" x2="{x + length:.2f}" y2="{y:.2f}"'
    return f'<line {ends} stroke="#000" stroke-width=".2"/>'
