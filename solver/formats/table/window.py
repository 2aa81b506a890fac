"""One place where a grid may lie, and the evidence for it."""

from collections.abc import Sequence
from functools import cached_property

from solver.formats.cells import quote
from solver.formats.fit import count_repeats, is_proper
from solver.formats.table.block import FEWEST_BARE_NOTES, SIZE, Block, Spot
from solver.formats.table.places import Places
from solver.formats.table.tiling import FEWEST_CELLS
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle

# A puzzle with one solution has at most two empty lines at an edge.
_SHORTEST_SPAN = SIZE - 2


class Window:
    """Nine rows and nine columns of a block, not always next to each other."""

    def __init__(self, block: Block, rows: Sequence[int], columns: Sequence[int]) -> None:
        self.block = block
        self.rows = rows
        self.columns = columns
        self.spots = [(row, column) for row in rows for column in columns]
        self.filled = [spot for spot in self.spots if spot in block.digits]
        self.texts = [spot for spot in self.spots if spot in block.texts]

    @cached_property
    def digits(self) -> bytes:
        """The grid, with 0 for a blank."""
        return bytes([self.block.digits.get(spot, 0) for spot in self.spots])

    @cached_property
    def repeats(self) -> int:
        """How often a house holds a digit again."""
        return count_repeats(self.digits)

    @property
    def is_proper(self) -> bool:
        """Whether the grid has exactly one solution."""
        return not self.repeats and is_proper(self.digits)

    @cached_property
    def drawn(self) -> int:
        """How many cells are ruled, or written out."""
        return len(self.block.drawn.intersection(self.spots))

    @cached_property
    def is_framed(self) -> bool:
        """Whether exactly these cells are ruled, or written out, titles and labels aside."""
        block = self.block
        if self.texts or self.drawn < len(self.spots):
            return False
        return not any(
            spot in block.digits or (spot in block.drawn and spot not in block.texts)
            for spot in self.around()
        )

    @cached_property
    def span(self) -> tuple[int, int]:
        """How many rows and columns the filled cells reach across."""
        rows = [self.rows.index(row) for row, _ in self.filled]
        columns = [self.columns.index(column) for _, column in self.filled]
        return max(rows) - min(rows) + 1, max(columns) - min(columns) + 1

    def above(self) -> list[Spot]:
        """The cells along the top edge, outside."""
        return [(self.rows[0] - 1, column) for column in self.columns]

    def beside(self) -> list[Spot]:
        """The cells along the left edge, outside."""
        return [(row, self.columns[0] - 1) for row in self.rows]

    def around(self) -> list[Spot]:
        """The cells that touch any edge."""
        below = [(self.rows[-1] + 1, column) for column in self.columns]
        after = [(row, self.columns[-1] + 1) for row in self.rows]
        return after + below + self.above() + self.beside()

    def looks_like_grid(self) -> bool:
        """Whether this is meant as a puzzle, well formed or not."""
        if not self.texts and self.drawn == len(self.spots):
            return True
        height, width = self.span
        if len(self.texts) * 2 > len(self.filled):
            return False
        if len(self.filled) < FEWEST_CELLS:
            return not self.texts and min(height, width) >= _SHORTEST_SPAN
        return width >= _SHORTEST_SPAN or min(height, width) > SIZE // 2

    def read(self, places: Places) -> Position | Message:
        """The puzzle, or what is wrong with it."""
        block = self.block
        bare = [spot for spot in self.filled if spot in block.bare_notes]
        used_rows = {row for row, _ in self.filled}
        faults = self.texts + (bare if len(bare) < FEWEST_BARE_NOTES else [])
        for spot in faults:
            if spot[0] in used_rows or min(used_rows) < spot[0] < max(used_rows):
                return bad_value(block.texts.get(spot, block.bare_notes.get(spot)), spot, places)
        if faults or self._is_short(places):
            height, width = self.span
            place = places.cell(*self.filled[0])
            return Message("table.shape", place=place, rows=height, columns=width, size=SIZE)
        if self._writes_blanks():
            for row in self.rows:
                if places.first_line is not None and (row, self.columns[-1]) not in block.drawn:
                    count = sum(spot[0] == row for spot in self.filled)
                    if count < SIZE:
                        place = places.start(row, 0)
                        return Message("table.short_row", place=place, count=count, size=SIZE)
        if fault := self._ragged_fault(used_rows, places):
            return fault
        notes = [block.notes.get(spot, 0) for spot in self.spots] if block.notes else ()
        return Position(Puzzle(self.digits), notes=notes)

    def _ragged_fault(self, rows: set[int], places: Places) -> Message | None:
        """Unless every row was trimmed, a short one may have lost a separator anywhere."""
        widths = self.block.widths
        if self.block.untrimmed.isdisjoint(rows):
            return None
        needed = min(self.columns[-1] + 1, max(widths[row] for row in rows))
        for row in sorted(rows):
            if widths[row] < needed:
                count = sum(column < widths[row] for column in self.columns)
                place = places.start(row, 0)
                return Message("table.short_row", place=place, count=count, size=SIZE)
        return None

    def _writes_blanks(self) -> bool:
        """Whether blanks are written as 0 or a dot, so that an empty cell is a missing one."""
        written = sum(not self.block.digits[spot] for spot in self.filled)
        height, width = self.span
        is_dense = len(self.filled) > height * width - SIZE
        return is_dense and (written > 1 or len(self.filled) > len(self.spots) // 2)

    def _is_short(self, places: Places) -> bool:
        if min(self.span) == SIZE:
            return False
        if self.drawn == len(self.spots):
            return places.first_line is not None and self._writes_blanks()
        if self._writes_blanks() or min(self.span) < _SHORTEST_SPAN:
            return True
        # Text may have lost an empty edge, but then the rest fits its boxes.
        return places.first_line is not None and self.span[0] < SIZE and self.repeats > 1


def bad_value(value: object, spot: Spot, places: Places) -> Message:
    """Why a cell can't be read. A `Message` stands for a formula that has no value."""
    if isinstance(value, Message):
        return value
    return Message("table.value", place=places.cell(*spot), value=quote(value), size=SIZE)
