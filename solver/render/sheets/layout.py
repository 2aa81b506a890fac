"""Where things stand on a page. Lengths are in millimetres, from the top left corner."""

from typing import NamedTuple

from solver.render.sheets.code import QUIET_ZONE

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
#: Columns and rows, by the number of puzzles to a page.
ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
MARGIN = 13.0  # more than a printer leaves blank
CAPTION = 6.0

_GUTTER = 7.0
_LARGEST_CELL = 24.0
# A code shrinks towards the smallest module only when it would be wider than this.
_USUAL_CODE = 22.0
_SMALLEST_MODULE, _LARGEST_MODULE = 0.4, 0.6
_LEAST_GAP = 3.0


class Box(NamedTuple):
    """A rectangle."""

    x: float
    y: float
    width: float
    height: float


class Place(NamedTuple):
    """One puzzle's grid, with its caption above, and the corner of its code's dark modules."""

    grid: Box
    code_x: float
    code_y: float
    module: float


def places(paper: str, top: float, per_page: int, size: float, code_size: int) -> list[Place]:
    """A page's places below `top`, in reading order. `code_size` is 0 when there are no codes."""
    columns, rows = ARRANGEMENTS[per_page]
    paper_width, paper_height = PAPERS[paper]
    across = (paper_width - 2 * MARGIN + _GUTTER) / columns
    down = (paper_height - MARGIN - top + _GUTTER) / rows
    slots = [
        Box(MARGIN + column * across, top + row * down, across - _GUTTER, down - _GUTTER)
        for row in range(rows)
        for column in range(columns)
    ]
    return [_fill(slot, size, code_size) for slot in slots]


def _fill(slot: Box, size: float, code_size: int) -> Place:
    """The code goes beside the grid or below it, whichever leaves the grid larger."""
    code = module = gap = 0.0
    if code_size:
        modules = code_size - 2 * QUIET_ZONE
        module = min(max(_USUAL_CODE / modules, _SMALLEST_MODULE), _LARGEST_MODULE)
        code, gap = modules * module, max(_LEAST_GAP, (QUIET_ZONE + 1) * module)
    top, height, largest = slot.y + CAPTION, slot.height - CAPTION, size * _LARGEST_CELL
    beside = min(slot.width - gap - code, height, largest) if code <= height else 0
    below = min(slot.width, height - gap - code, largest)
    if beside > below:
        x = slot.x + (slot.width - beside - gap - code) / 2
        return Place(Box(x, top, beside, beside), x + beside + gap, top + beside - code, module)
    x = slot.x + (slot.width - below) / 2
    return Place(Box(x, top, below, below), x + below - code, top + below + gap, module)
