"""Where things stand on a page. Lengths are in millimetres, from the top left corner."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from solver.render.sheets.qr_code import QUIET_ZONE

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
#: Columns and rows, by the number of puzzles to a page.
ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
MARGIN = 13.0  # more than a printer leaves blank
CAPTION = 6.0
#: Between two columns, and between two rows.
GUTTER, ROW_GAP = 7.0, 4.0

_LARGEST_CELL = 24.0
# A code shrinks towards the smallest module only when it would be wider than this.
_USUAL_CODE = 22.0
_SMALLEST_MODULE, _LARGEST_MODULE = 0.4, 0.6
_LEAST_GAP = 3.0
_ROUNDING = 0.01


class Place(NamedTuple):
    """A grid and the corner of its code's dark modules, from the corner of their slot.

    The grid's top is at `CAPTION`. `height` is as much of the slot as they use.
    """

    x: float
    side: float
    code_x: float
    code_y: float
    module: float
    height: float


class Strip(NamedTuple):
    """Something as wide as the page, which `draw` puts at a given y. No page break cuts it."""

    height: float
    draw: Callable[[float], str]
    gap: float = 0.0  # above it, unless it starts a page
    with_next: bool = False  # no page break follows it
    group: int = -1  # A page takes at most `most` strips of one group.
    most: int = 0
    reminder: "Strip | None" = None  # stands above it if it starts a page


def place_in(width: float, height: float, cells: float, code_size: int) -> Place:
    """Fit a grid and its QR code, if any, into a slot, so that the grid is as large as possible."""
    code = module = gap = 0.0
    if code_size:
        modules = code_size - 2 * QUIET_ZONE
        module = min(max(_USUAL_CODE / modules, _SMALLEST_MODULE), _LARGEST_MODULE)
        code, gap = modules * module, max(_LEAST_GAP, (QUIET_ZONE + 1) * module)
    height, largest = height - CAPTION, cells * _LARGEST_CELL
    beside = min(width - gap - code, height, largest) if code <= height else 0
    below = min(width, height - gap - code, largest) if code <= width else 0
    if beside > below:
        x, bottom = (width - beside - gap - code) / 2, CAPTION + max(beside, code)
        return Place(x, beside, x + beside + gap, bottom - code, module, bottom)
    x, code_y = (width - below) / 2, CAPTION + below + gap
    return Place(x, below, max(0, x + below - code), code_y, module, code_y + code)


def paginate(
    strips: Sequence[Strip], first_top: float, top: float, bottom: float
) -> list[list[tuple[float, Strip]]]:
    """Break the strips into pages, each strip with its y. The first page may start lower."""
    pages: list[list[tuple[float, Strip]]] = [[]]
    y = first_top
    for index, strip in enumerate(strips):
        page, needed = pages[-1], strip.gap + strip.height
        if strip.with_next:
            needed += strips[index + 1].gap + strips[index + 1].height
        is_full = 0 < strip.most <= sum(other.group == strip.group for _, other in page)
        if page and not page[-1][1].with_next and (is_full or y + needed > bottom + _ROUNDING):
            page, y = [], top
            pages.append(page)
            if strip.reminder:
                page.append((y, strip.reminder))
                y += strip.reminder.height
        y += strip.gap if page else 0
        page.append((y, strip))
        y += strip.height
    return pages
