"""The cursor, and the cells that are selected with it."""

from ui.app.state import Record


def moved(cell: int, by: "tuple[int, int]", size: int) -> int:
    """Return the cell so many rows and columns from this one, stopping at the edges."""
    row = min(max(cell // size + by[0], 0), size - 1)
    return row * size + min(max(cell % size + by[1], 0), size - 1)


class Selection(Record):
    """The cell or cells that the next digit goes to."""

    cursor = 0
    cells: "tuple[int, ...]" = ()  # empty when only the cursor's cell is selected
    several = False  # a tap adds to the selection, as Shift and a click do

    @property
    def chosen(self) -> "tuple[int, ...]":
        """The selected cells, or else the cursor's."""
        return self.cells or (self.cursor,)

    def place(self, cell: int) -> None:
        """Select this cell alone."""
        self.cursor, self.cells = cell, ()

    def tap(self, cell: int) -> None:
        """Select a cell. With `several`, only tapped cells count, and not where the cursor was."""
        if not self.several:
            self.place(cell)
        elif cell in self.cells:
            self.cells = tuple([other for other in self.cells if other != cell])
            self.cursor = self.cells[-1] if self.cells else cell
        else:
            self.cursor, self.cells = cell, self.cells + (cell,)

    def begin_stroke(self, cell: int) -> None:
        """Select the cell that a finger is dragged from."""
        others = [other for other in self.cells if other != cell] if self.several else []
        self.cursor, self.cells = cell, tuple(others + [cell])

    def add(self, cell: int) -> None:
        """Select one more cell, and move the cursor to it."""
        if cell not in self.chosen:
            self.cells = self.chosen + (cell,)
        self.cursor = cell

    def toggle(self, cell: int) -> None:
        """Add a cell or, if it is one of several, leave it out."""
        if cell in self.cells and len(self.cells) > 1:
            self.cells = tuple([other for other in self.cells if other != cell])
            self.cursor = self.cells[-1]
        else:
            self.add(cell)

    def neighbour(self, by: "tuple[int, int]", size: int) -> int:
        """Return the cell so many rows and columns from the cursor, stopping at the edges."""
        return moved(self.cursor, by, size)
