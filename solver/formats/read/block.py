"""Some rows of a table, held for the grid finder, with the cells that must belong to a grid."""

import re
from collections.abc import Sequence
from itertools import pairwise

from solver.formats.read.cells import code_of, label_of
from solver.formats.read.rows import Row

# A word's value, as in "Level, 3", stands right after it. A whole row of digits is no value.
_CAPTION = re.compile(r"\?(?![0-9.]{9})[0-9.a-p~]+")
_SMALL = str.maketrans(dict.fromkeys("0123456789.X[", "1"))
_LARGE = _SMALL | str.maketrans(dict.fromkeys("abcdefghijklmnopABCDEFGHIJKLMNOPQRSTUVWY", "1"))
_FEWEST_LABELS = 4


class Block:
    """Rows by their index in the block. Those that the table left out are empty."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.codes: list[str] = []
        self._firm: dict[tuple[int, int], int] = {}

    def add(self, row: Row) -> None:
        """Append a row, after the empty ones before it."""
        rows, cells = self.rows, row.cells
        while rows and rows[-1].number + 1 < row.number:
            rows.append(Row(rows[-1].number + 1, ()))
            self.codes.append("")
        rows.append(row)
        is_plain = isinstance(cells, str) and not cells.strip("0123456789.")
        self.codes.append(cells if is_plain else code_of(cells))  # type: ignore[arg-type]

    def drop(self, count: int) -> None:
        """Forget the first rows."""
        del self.rows[:count], self.codes[:count]
        self._firm.clear()

    def row(self, index: int) -> Row:
        """A row, which may lie just above or below the block."""
        inside = 0 <= index < len(self.rows)
        return self.rows[index] if inside else Row(self.rows[0].number + index, ())

    def text(self, index: int, column: int) -> str:
        """One cell."""
        cells = self.row(index).cells
        return str(cells[column]) if 0 <= column < len(cells) else ""

    def firm(self, index: int, size: int) -> int:
        """A bit for each cell of a row that a grid of this size can't leave out.

        Words, their values, and a row that counts up like a header may all lie outside it.
        """
        if (index, size) not in self._firm:
            code = self.codes[index] if 0 <= index < len(self.codes) else ""
            code = _CAPTION.sub(lambda caption: " " * len(caption[0]), code)
            bits = re.sub("[^1]", "0", code.translate(_LARGE if size > 9 else _SMALL))
            labels = [str(cell) for cell in self.row(index).cells if str(cell).strip()]
            is_header = len(labels) >= size and (order_of(labels) or order_of(labels[1:]))
            self._firm[index, size] = 0 if is_header else int(bits[::-1] or "0", 2)
        return self._firm[index, size]


def order_of(cells: Sequence[str]) -> str:
    """ "up" for labels that count up, "mixed" for labels in another order, and else "".

    Plain numbers in a mixed order are digits, so they are labels only if they count up or down.
    """
    labels = []
    for cell in cells:
        if not (label := label_of(cell)) or (labels and label[0] != labels[0][0]):
            return ""
        labels.append(label)
    numbers = [number for _, number in labels]
    if len(set(numbers)) < _FEWEST_LABELS:
        return ""
    # A header starts again above each of several grids.
    if all(
        later in (earlier + 1, numbers[0]) != (earlier,) * 2 and later != earlier
        for earlier, later in pairwise(numbers)
    ):
        return "up"
    run = list(range(min(numbers), min(numbers) + len(numbers)))
    return "mixed" if (sorted(numbers) if labels[0][0] else numbers[::-1]) == run else ""
