"""Tables for the finder's tests."""

from itertools import starmap

from solver.formats.read.finder import find
from solver.formats.read.rows import Places, Row
from solver.formats.read.symbols import Symbols
from solver.formats.read.titles import attach_solutions
from solver.messages import Message
from tests.formats.samples import LINE, number_rows

# It has a given on every edge.
FULL = "43..8....29....35.1..6.3....1.8.4.723.21.9..8......91....967.2.......8......48..9"


class Ruled:
    """A cell with a border."""

    def __init__(self, value):
        self.value = value


def read_table(rows, *, sheet=None, is_text=False):
    def as_row(number, cells):
        cells = list(cells)
        ruled = sum(1 << at for at, cell in enumerate(cells) if is_text or isinstance(cell, Ruled))
        return Row(number, [getattr(cell, "value", cell) for cell in cells], ruled)

    return attach_solutions(
        find(starmap(as_row, enumerate(rows)), Places(sheet, is_text), Symbols())
    )


def grid(line=LINE, blank=None):
    return number_rows(line, blank)


def moved(rows, down=0, across=0):
    return [[]] * down + [[None] * across + list(row) for row in rows]


def beside(*grids, gap=0):
    return [
        [cell for row in rows for cell in [*row, *[None] * gap]]
        for rows in zip(*grids, strict=True)
    ]


def as_text(rows):
    return [["" if cell is None else str(cell) for cell in row] for row in rows]


def outcomes(readings):
    """Each puzzle's line, or its fault in English. Every fault must exist in Chinese too."""
    found = [reading.found for reading in readings]
    assert all(f.text("zh") != f.text() for f in found if isinstance(f, Message))
    return [f.text() if isinstance(f, Message) else str(f.puzzle) for f in found]


def on_sheet(rows):
    return outcomes(read_table(rows))


def in_text(rows):
    return outcomes(read_table(as_text(rows), is_text=True))
