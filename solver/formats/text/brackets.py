"""What the values in one pair of brackets amount to: a row, a grid, a record or nothing."""

import re
from collections.abc import Iterator

from solver.formats.cells import quote
from solver.formats.reading import Reading
from solver.formats.sizes.evidence import CELL_COUNTS
from solver.formats.sizes.lists import read_list, read_rows, split_cells
from solver.formats.sizes.symbols import Symbols
from solver.formats.text.decoding import split_lines
from solver.formats.text.items import (
    SHORTEST_TEXT,
    Item,
    Value,
    keyed_grid,
    listed_grid,
    on_line,
)
from solver.formats.text.objects import Cell, in_key_order, place_cells, read_cell
from solver.formats.text.prose import Scanner
from solver.formats.text.records import PUZZLE_KEY, read_record
from solver.formats.text.sequels import Find, Role, at_line, fold_sequels, role_of
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.rules.ruleset import CLASSIC

_SIZE, _CELLS = CLASSIC.size, CLASSIC.cell_count
_VERSION = "1"
_MOST_ITEMS = 10_000
_NOTES_KEY = re.compile("notes|candidates|pencil|mask|cages?|regions?", re.IGNORECASE)
_GRID_KEY = re.compile(
    f"(?:{PUZZLE_KEY.pattern}|grid|board|sudoku|solution|entries)s?", re.IGNORECASE
)
_SMALLEST = min(CELL_COUNTS)
_SMALLEST_LINE = re.compile(f"[0-4.]{{{_SMALLEST}}}")


class Bracket:
    """An open bracket. `name` is the nearest key around it, and `key` awaits its value."""

    def __init__(self, opening: str, name: str, line: int, symbols: Symbols) -> None:
        self.opening, self.name, self.line = opening, name, line
        self.symbols = symbols
        self.key = ""
        self.items: list[Item] = []
        self.cells: list[Cell] = []
        self.inner_key = ""
        self.has_clues = False  # Ours, which `document.py` reads and these readers can't.

    def take_key(self) -> None:
        """The last value turns out to be a key."""
        if self.items and isinstance(self.items[-1].value, str):
            self.key = str(self.items.pop().value)

    def add(self, text: str, line: int) -> list[Find]:
        """Take a word or a string, and give the puzzles that need not wait for the close."""
        if self.key == "version" and text != _VERSION:
            self._refuse_if_ours(text)
        if self.key == "kind" and self.name == "clues":
            self.has_clues = True
        if (self.key, text) == ("format", "jiugong"):
            self.symbols = Symbols("1-P")
        # Without a key, 16 symbols may be a row, which only the whole list can tell.
        is_small = len(text) == _SMALLEST and _GRID_KEY.fullmatch(self.key)
        is_long = len(text) >= SHORTEST_TEXT
        if (is_long or is_small) and (readings := _read_string(text, line, self.symbols)):
            key, finds = self.key, []
            for reading in readings:
                self.key = key
                finds += self._put(reading, line, Role.LINE)
            return finds
        return self._put(text, line, Role.LINE)

    def close(self, outer: "Bracket") -> list[Find]:
        """Hand this bracket's value to the one around it, and give its puzzles."""
        if self.has_clues:
            outer.has_clues, outer.key = self.name == "clues", ""
            fault = Message("document.stray_clues", line=self.line)
            return [] if outer.has_clues else [(Role.PUZZLE, at_line(fault, self.line))]
        if lines := self._smallest_lines():
            outer.key = ""
            return lines
        is_notes = self.opening == "{" and outer.key == "notes"
        if not is_notes and (
            found := self._keyed_grid()
            or self._other_size(outer)
            or listed_grid(self.items, self.line)
        ):
            return outer._put(at_line(found, self.line), self.line, Role.GRID)
        finds = read_record(self.items)
        values = [item.value for item in self.items if isinstance(item.value, str)]
        keyed = {key: value for key, _, value in self.items if isinstance(value, (str, list))}
        if self.opening == "(" and len(values) == len(self.items) == 1:  # Such as np.int64(5).
            outer._put(values[0], self.line, Role.LINE)
        elif is_notes and any(keyed):
            outer._put(keyed, self.line, Role.LINE)
        elif self.opening == "{" and len(keyed) == len(self.items) and (cell := read_cell(keyed)):
            outer._put_cells([cell])
        elif 0 < len(self.cells) <= _SIZE:
            outer._put_cells(self.cells)
        elif len(values) == len(self.items) and (keys := in_key_order(keyed)):
            outer.inner_key = keys[0]
            outer._put([str(keyed[key]) for key in keys], self.line, Role.LINE)
        elif values and len(values) == len(self.items) and not finds:
            outer._put(values, self.line, Role.LINE)
        else:
            outer.key = ""
        return finds

    def _put(self, value: Value, line: int, form: Role) -> list[Find]:
        key, self.key = self.key, ""
        if isinstance(value, Reading):
            if _NOTES_KEY.match(key or self.name):
                return []
            role = role_of(key or self.name, form)
            if not key and role is Role.SOLUTION and _is_full(value):
                return []  # One of a list of solutions, which may come before their puzzle.
            if not key or self.opening != "{":
                return [(role, value)]
        if len(self.items) >= _MOST_ITEMS:
            finds = read_record(self.items)
            self.items.clear()
        else:
            finds = []
        self.items.append(Item(key, line, value))
        return finds

    def _put_cells(self, cells: list[Cell]) -> None:
        if not self.key and len(self.cells) <= _CELLS:
            self.cells += cells
        self.key = ""

    def _keyed_grid(self) -> Position | Message | None:
        if len(self.cells) > _SIZE:
            found = place_cells(self.cells)
            return on_line(self.line, found) if isinstance(found, Message) else found
        return keyed_grid(self.items, self.inner_key, self.line) if self.opening == "{" else None

    def _refuse_if_ours(self, version: str) -> None:
        if any((key, value) == ("format", "jiugong") for key, _, value in self.items):
            if version == "2":
                raise PuzzleError(Message("document.stray_clues", line=self.line))
            raise PuzzleError(Message("read.version", version=quote(version)))

    def _smallest_lines(self) -> list[Find]:
        """A list of 4×4s, each as one string or one flat list."""
        texts = [
            (line, "".join(value) if isinstance(value, list) else value)
            for key, line, value in self.items
            if not key
        ]
        if not all(isinstance(text, str) and _SMALLEST_LINE.fullmatch(text) for _, text in texts):
            return []
        return [
            (role_of(self.name, Role.LINE), reading)
            for line, text in (texts if _GRID_KEY.fullmatch(self.name) or not self.name else ())
            for reading in _read_string(str(text), line, self.symbols)
        ]

    def _other_size(self, outer: "Bracket") -> Position | Message | None:
        values = [value for key, _, value in self.items if not key]
        if len(values) in (_SIZE, _CELLS) or _NOTES_KEY.match(self.name):
            return None
        rows = [
            split_cells(v) if isinstance(v, str) else v
            for v in values
            if isinstance(v, (str, list))
        ]
        found = read_rows(rows, self.symbols) if all(len(row) > 2 for row in rows) else None
        # Inside a list, 16 values are a row.
        is_row = (
            len(values) == _SMALLEST and bool(outer.opening) and not _GRID_KEY.fullmatch(outer.key)
        )
        if not found and not is_row and all(isinstance(value, str) for value in values):
            found = read_list(values, self.symbols)
        return on_line(self.line, found) if isinstance(found, Message) else found


def _read_string(text: str, line: int, symbols: Symbols) -> list[Reading]:
    return [
        at_line(reading.found, line) for reading in fold_sequels(_string_finds(text, line, symbols))
    ]


def _string_finds(text: str, line: int, symbols: Symbols) -> Iterator[Find]:
    scanner = Scanner(symbols)
    for part in split_lines([text]):
        yield from scanner.feed(line, part)
    yield from scanner.finish()


def _is_full(reading: Reading) -> bool:
    return isinstance(reading.found, Position) and 0 not in reading.found.puzzle.givens
