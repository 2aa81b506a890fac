"""Takes the grids of other sizes out of a stream of rows, and leaves the rest to a 9×9 reader."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Any, Generic, NamedTuple, TypeVar

from solver.formats.reading import Reading
from solver.formats.sizes.evidence import CELL_COUNTS, LARGE, is_meant
from solver.formats.sizes.frames import Frame, Spot, find_frames
from solver.formats.sizes.lines import is_line
from solver.formats.sizes.lists import read_list, read_rows
from solver.formats.sizes.symbols import Symbols, is_symbol, symbol_of, values_of
from solver.formats.table.block import Ruled, value_of
from solver.formats.table.companions import join_companions
from solver.formats.table.labels import role_of
from solver.formats.table.places import Places
from solver.messages import Message
from solver.model.position import Position

_Item = TypeVar("_Item")

_MOST_ROWS = 1200  # A multiple of every size.
_LONGEST_LABEL = 3
_SMALL = set(".012345678X")


class _Found(NamedTuple):
    reading: Reading
    role: str | None


class _Row(NamedTuple):
    number: int
    cells: list[str]
    drawn: list[int]


class Sieve(Generic[_Item]):
    """`split` gives an item's values: none for a gap, and None if it can't be a row."""

    def __init__(
        self, split: Callable[[_Item], Sequence[object] | None], places: Places, symbols: Symbols
    ) -> None:
        self._split, self._places, self._symbols = split, places, symbols
        self._role: str | None = None

    def read(
        self,
        items: Iterable[tuple[int, _Item]],
        read_rest: Callable[[Iterator[tuple[int, _Item]]], Iterator[Reading]],
    ) -> Iterator[Reading]:
        """Every puzzle in order. `read_rest` gets each stretch between the grids."""
        stretches = groupby(self._sift(items), type)

        def from_first_grid(first: Iterator[_Found]) -> Iterator[_Found]:
            yield from first
            for kind, pieces in stretches:
                yield from (
                    pieces if kind is _Found else (_Found(r, "puzzle") for r in read_rest(pieces))
                )

        for kind, pieces in stretches:
            is_grid = kind is _Found
            yield from join_companions(from_first_grid(pieces)) if is_grid else read_rest(pieces)

    def _sift(self, items: Iterable[tuple[int, _Item]]) -> Iterator[Any]:
        """The items, with a `_Found` in place of those of each grid."""
        run: list[tuple[_Row, tuple[int, _Item]]] = []
        for item in items:
            values = self._split(item[1])
            if values is None and not run:  # Long lists of lines take this way.
                yield item
                continue
            row = None if values is None else self._row(item[0], values)
            if row and len(row.cells) < LARGE * LARGE:
                run.append((row, item))
                if len(run) < _MOST_ROWS:
                    continue
            if run:
                yield from self._read_run(run)
                run = []
            if row is None:
                self._role = _role(values) if values else None
                yield item
            elif len(row.cells) >= LARGE * LARGE:
                found = read_list(row.cells, self._symbols)
                yield _Found(self._reading(found, (row.number, 0)), None) if found else item
        yield from self._read_run(run)

    def _row(self, number: int, values: Sequence[object]) -> _Row | None:
        """None for a title, or other words."""
        cells = [symbol_of(value_of(value)) for value in values]
        others = [cell for cell in cells if not is_symbol(cell)]
        count = len(cells) - cells.count("") - len(others)
        words = sum(len(cell) > _LONGEST_LABEL or not cell.isascii() for cell in others)
        if (words and words >= count) or len(others) > max(2, count):
            return None
        is_text = self._places.first_line is not None
        drawn = [at for at, value in enumerate(values) if is_text or isinstance(value, Ruled)]
        return _Row(number, cells, drawn)

    def _read_run(self, run: list[tuple[_Row, tuple[int, _Item]]]) -> Iterator[Any]:
        """The whole run as grids of one size, or else each paragraph of it."""
        rows = [row for row, _ in run]
        if found := self._grids(rows, may_guess=True) or self._across(rows):
            yield from found
            return
        paragraphs = [list(part) for _, part in groupby(run, lambda pair: not pair[0].cells)]
        parts = [
            self._grids([row for row, _ in part]) for part in paragraphs if len(paragraphs) > 1
        ]
        if not any(parts) and (fault := self._fault(rows)):
            yield from fault
            return
        for part, found in zip_longest(paragraphs, parts):
            found = found or (self._fault([row for row, _ in part]) if any(parts) else [])
            yield from found or (item for _, item in part)

    def _grids(self, rows: list[_Row], *, may_guess: bool = False) -> list[_Found]:
        rows = _aligned([row for row in rows if row.cells])
        if all(len(row.cells) < LARGE for row in rows) and any("9" in row.cells for row in rows):
            return []
        cells = {(row.number, at): c for row in rows for at, c in enumerate(row.cells) if c}
        drawn = {(row.number, at) for row in rows for at in row.drawn}
        frames = find_frames(cells, drawn, may_guess=may_guess) if len(rows) > 1 else []
        is_ragged = len({len(row.cells) for row in rows}) > 1
        if frames and is_ragged and self._places.first_line is not None and _writes_blanks(rows):
            frames = [] if any("" in frame.cells for frame in frames) else frames
        found = [
            _Found(self._reading(self._read(frame), frame.start), self._role) for frame in frames
        ]
        if found and self._role != "solution":
            found[1:] = [_Found(reading, None) for reading, _ in found[1:]]
            self._role = None
        return found

    def _across(self, rows: list[_Row]) -> list[_Found]:
        """A small puzzle in each row."""
        rows = [
            row._replace(cells=[cell or "." for cell in row.cells]) for row in rows if row.cells
        ]
        if not rows or {len(row.cells) for row in rows} not in ({count} for count in CELL_COUNTS):
            return []
        if not all(is_meant(values_of(row.cells)) and set(row.cells) <= _SMALL for row in rows):
            return []
        if not any(is_line(row.cells, self._symbols) for row in rows):
            return []
        # Only a filled row can belong to the one before it.
        return [
            _Found(
                self._reading(self._symbols.read(row.cells), (row.number, 0)),
                "puzzle" if 0 in values_of(row.cells) else None,
            )
            for row in rows
        ]

    def _read(self, frame: Frame) -> Position | Message:
        if frame.rival:
            first, second = (self._places.cell(*at) for at in sorted([frame.start, frame.rival]))
            return Message("table.ambiguous", first=first, second=second)
        return self._symbols.read(frame.cells)

    def _fault(self, rows: list[_Row]) -> list[_Found]:
        """Why rows that point to another size make no grid."""
        rows = [row for row in rows if row.cells]
        if self._places.first_line is None:  # A worksheet's rows stop at their last value.
            width = max((len(row.cells) for row in rows), default=0)
            rows = [row._replace(cells=row.cells + [""] * (width - len(row.cells))) for row in rows]
        found = read_rows([row.cells for row in rows], self._symbols)
        is_fault = isinstance(found, Message)
        return (
            [_Found(self._reading(found, (rows[0].number, 0)), None)] if found and is_fault else []
        )

    def _reading(self, found: Position | Message, start: Spot) -> Reading:
        place = self._places.start(*start)
        if isinstance(found, Message) and found.key != "table.ambiguous":
            found = Message("apps.at", place=place, cause=found)
        return Reading(found, place, self._places.sheet)


def _role(values: Sequence[object]) -> str | None:
    titles = (str(value_of(value)).replace("\uff1a", ":").partition(":")[0] for value in values)
    return next(filter(None, map(role_of, titles)), None)


def _writes_blanks(rows: list[_Row]) -> bool:
    return sum(row.cells.count(".") + row.cells.count("0") for row in rows) > len(rows)


def _aligned(rows: list[_Row]) -> list[_Row]:
    """A printed header has nothing above the row labels."""
    is_short = len(rows) > 2 and len(rows[0].cells) + 1 == len(rows[1].cells)
    if is_short and rows[0].drawn and "".join(rows[0].cells[:4]) in ("0123", "1234", "ABCD"):
        drawn = [at + 1 for at in rows[0].drawn]
        return [_Row(rows[0].number, ["", *rows[0].cells], drawn), *rows[1:]]
    return rows
