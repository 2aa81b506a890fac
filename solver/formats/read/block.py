"""Some rows of a table, held for the grid finder, with the cells that must belong to a grid."""

import re
from collections.abc import Sequence
from itertools import count, takewhile

from solver.formats.read.cells import WORD, code_of, label_of
from solver.formats.read.rows import Places, Row
from solver.messages import Message
from solver.rules.geometry import LARGEST, SIZES

# A word's value, as in "Level, 3", stands right after it. Most of a row of digits is no value.
_CAPTION = re.compile(r"\?(?![a-p~]{0,9}[0-9.]{9}|[0-9.]{4,}+(?![a-p~]))[0-9.a-p~]+")
_SMALL = str.maketrans(dict.fromkeys("0123456789.X[", "1"))
_LARGE = _SMALL | str.maketrans(dict.fromkeys("abcdefghijklmnopABCDEFGHIJKLMNOPQRSTUVWY", "1"))
_FEWEST_LABELS = 4
_LONGEST_RUN = 72  # Whole grids of most sizes.


class Block:
    """Rows by their index in the block. Those that the table left out are empty."""

    def __init__(self, places: Places) -> None:
        self.places = places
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

    def drop(self, number: int) -> None:
        """Forget the first rows."""
        del self.rows[:number], self.codes[:number]
        self._firm.clear()

    def row(self, index: int) -> Row:
        """Return a row. One above or below the block is empty."""
        inside = 0 <= index < len(self.rows)
        return self.rows[index] if inside else Row(self.rows[0].number + index, ())

    def text(self, index: int, column: int) -> str:
        """Return a cell's text, or "" if the row has no such cell."""
        cells = self.row(index).cells
        return str(cells[column]) if 0 <= column < len(cells) else ""

    def code(self, index: int) -> str:
        """Return a row's code, which has one character for each cell."""
        return self.codes[index] if 0 <= index < len(self.codes) else ""

    def start(self, index: int, column: int) -> Message:
        """Name the place of a grid that starts here."""
        return self.places.start(self.row(index).number, column)

    def cell(self, index: int, column: int) -> Message:
        """Name the place of one cell."""
        return self.places.cell(self.row(index).number, column)

    def is_header(self, index: int, least: int = _FEWEST_LABELS) -> bool:
        """Tell whether a row is only labels in order, at least `least`, perhaps after a corner."""
        labels = [cell for cell in map(str, self.row(index).cells) if cell.strip()]
        return any(len(it) >= least and order_of(it) for it in (labels, labels[1:]))

    def firm(self, index: int, size: int) -> int:
        """Return a mask of the row's *firm* cells: those that a grid of this size must include.

        Words, their values, and a row that counts up like a header may all lie outside it.
        """
        key = index, min(size, 10)
        if key not in self._firm:
            code = _CAPTION.sub(lambda caption: " " * len(caption[0]), self.code(index))
            bits = re.sub("[^1]", "0", code.translate(_LARGE if size > 9 else _SMALL))
            is_header = self.is_header(index, min(size, 9))
            firm = 0 if is_header else int(bits[::-1] or "0", 2)
            self._firm[key] = firm if self.places.is_text else self._without_numbering(index, firm)
        return self._firm[key]

    def run_from(self, first: int) -> tuple[int, ...]:
        """List the rows from `first` to the next title, or to a gap too wide for one grid."""
        rows = [first]
        for row in range(first + 1, len(self.rows)):
            gap, is_firm = range(rows[-1] + 1, row), self.firm(row, LARGEST)
            if (
                len(gap) > 2
                or len(rows) == _LONGEST_RUN
                or (not is_firm and WORD in self.codes[row])
            ):
                break
            if is_firm:
                if gap and len(rows) > (8 if all(map(self.is_border, gap)) else 6):
                    break
                rows.append(row)
        return tuple(rows)

    def is_border(self, index: int) -> bool:
        """Tell whether a row is a border drawn in text."""
        return bool(self.row(index).line) and not self.row(index).cells

    def _without_numbering(self, index: int, firm: int) -> int:
        """Remove from `firm` a puzzle's number, which stands above or left of a ruled grid."""
        frames = self._frames(index + 1)
        if firm.bit_count() <= (frames & ~(frames << 1)).bit_count():
            return 0
        frames = self._frames(index)
        return firm & ~(frames >> 1 & ~frames)

    def _frames(self, top: int) -> int:
        """Return a mask of the columns of the ruled squares that start in this row."""
        ruled = self.row(top).ruled
        if not ruled or self.row(top - 1).ruled == ruled:
            return 0
        size = next(n for n in count() if self.row(top + n).ruled != ruled)
        return ruled if size in SIZES and {*f"{ruled:b}".split("0")} <= {"", "1" * size} else 0


def order_of(cells: Sequence[str]) -> str:
    """Return "up" for labels that count up, "mixed" for labels in another order, or else "".

    Plain numbers in a mixed order are digits, so they are labels only if they count up or down.
    """
    labels = list(takewhile(bool, map(label_of, cells)))
    if len(labels) < max(len(cells), _FEWEST_LABELS) or len({it[0] for it in labels if it}) > 1:
        return ""
    series, numbers = next(filter(None, labels))[0], [it[1] for it in labels if it]
    run = list(range(min(numbers), max(numbers) + 1)) if max(numbers) - min(numbers) < 100 else []
    # A header starts again above each of several grids.
    if len(run) >= _FEWEST_LABELS and numbers == run * (len(numbers) // len(run)):
        return "up"
    is_series = series and (series != "a" or len(run) <= 9)  # Large grids have letters for digits.
    return "mixed" if (sorted(numbers) if is_series else numbers[::-1]) == run else ""
