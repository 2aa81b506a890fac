"""What the values in one pair of brackets amount to: a row, a grid, a record or nothing."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solver.formats.cells import quote, unknown_mark
from solver.formats.reading import Reading
from solver.formats.sizes.evidence import CELL_COUNTS
from solver.formats.sizes.lists import read_list, read_rows, split_cells
from solver.formats.sizes.symbols import Symbols
from solver.formats.text.decoding import split_lines
from solver.formats.text.objects import Cell, in_key_order, keys_are_rows, place_cells, read_cell
from solver.formats.text.prose import Scanner
from solver.formats.text.rows import split_row
from solver.formats.text.sequels import Find, Role, at_line, fold_sequels, role_of
from solver.formats.text.symbols import mask_of, with_known_blanks, word_digit
from solver.messages import Message, PuzzleError
from solver.position import Position
from solver.puzzle import Puzzle
from solver.rules import CLASSIC

_SIZE, _CELLS = CLASSIC.size, CLASSIC.cell_count
_VERSION = "1"
_FEWEST = 4  # Rows, or cells in a row, for a list to be meant as a grid.
_MOST_ITEMS = 10_000
_SHORTEST_TEXT = 30
_PUZZLE_KEY = re.compile("puzzle|quiz(zes)?|givens|clues|question|mission|题目", re.IGNORECASE)
_NOTES_KEY = re.compile("notes|candidates|pencil|mask|cages?|regions?", re.IGNORECASE)
_GRID_KEY = re.compile(
    f"(?:{_PUZZLE_KEY.pattern}|grid|board|sudoku|solution|entries)s?", re.IGNORECASE
)
_SMALLEST = min(CELL_COUNTS)
_SMALLEST_LINE = re.compile(f"[0-4.]{{{_SMALLEST}}}")

_Notes = dict[str, str | list[str]]
_Value = str | list[str] | _Notes | Reading


class _Item(NamedTuple):
    key: str
    line: int
    value: _Value


class Bracket:
    """An open bracket. `name` is the nearest key around it, and `key` awaits its value."""

    def __init__(self, opening: str, name: str, line: int, symbols: Symbols) -> None:
        self.opening, self.name, self.line = opening, name, line
        self.symbols = symbols
        self.key = ""
        self.items: list[_Item] = []
        self.cells: list[Cell] = []
        self.inner_key = ""

    def take_key(self) -> None:
        """The last value turns out to be a key."""
        if self.items and isinstance(self.items[-1].value, str):
            self.key = str(self.items.pop().value)

    def add(self, text: str, line: int) -> list[Find]:
        """Take a word or a string, and give the puzzles that need not wait for the close."""
        if self.key == "version" and text != _VERSION:
            self._refuse_if_ours(text)
        if (self.key, text) == ("format", "jiugong"):
            self.symbols = Symbols("1-P")
        # Without a key, 16 symbols may be a row, which only the whole list can tell.
        is_small = len(text) == _SMALLEST and _GRID_KEY.fullmatch(self.key)
        is_long = len(text) >= _SHORTEST_TEXT
        if (is_long or is_small) and (readings := _read_string(text, line, self.symbols)):
            key, finds = self.key, []
            for reading in readings:
                self.key = key
                finds += self._put(reading, line, Role.LINE)
            return finds
        return self._put(text, line, Role.LINE)

    def close(self, outer: "Bracket") -> list[Find]:
        """Hand this bracket's value to the one around it, and give its puzzles."""
        if lines := self._smallest_lines():
            outer.key = ""
            return lines
        is_notes = self.opening == "{" and outer.key == "notes"
        if not is_notes and (
            found := self._keyed_grid() or self._other_size(outer) or self._grid()
        ):
            return outer._put(at_line(found, self.line), self.line, Role.GRID)
        finds = self._record()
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

    def _put(self, value: _Value, line: int, form: Role) -> list[Find]:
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
            finds = self._record()
            self.items.clear()
        else:
            finds = []
        self.items.append(_Item(key, line, value))
        return finds

    def _put_cells(self, cells: list[Cell]) -> None:
        if not self.key and len(self.cells) <= _CELLS:
            self.cells += cells
        self.key = ""

    def _keyed_grid(self) -> Position | Message | None:
        if len(self.cells) > _SIZE:
            found = place_cells(self.cells)
            return _on(self.line, found) if isinstance(found, Message) else found
        if len(self.items) != _SIZE or self.opening != "{":
            return None
        lines = {key: (line, _as_row("", value) or []) for key, line, value in self.items}
        keys = in_key_order(lines)
        if not keys or any(len(row) != _SIZE or not _are_cells(row) for _, row in lines.values()):
            return None
        are_rows = keys_are_rows(keys[0], self.inner_key)
        if are_rows is None:
            return _on(self.line, Message("read.rows_or_columns"))
        rows = [[(lines[key][0], cell) for cell in lines[key][1]] for key in keys]
        ordered = rows if are_rows else zip(*rows, strict=True)
        return _position([cell for row in ordered for cell in row])

    def _refuse_if_ours(self, version: str) -> None:
        if any((key, value) == ("format", "jiugong") for key, _, value in self.items):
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
        return _on(self.line, found) if isinstance(found, Message) else found

    def _grid(self) -> Position | Message | None:
        rows = [(line, row) for key, line, value in self.items if (row := _as_row(key, value))]
        if sum(_are_cells(row) for _, row in rows) >= _FEWEST:
            for number, (line, row) in enumerate(rows, 1):
                if len(row) != _SIZE:
                    return _on(line, Message("read.row_length", row=number, count=len(row)))
            if len(rows) != _SIZE:
                return _on(self.line, Message("read.row_count", count=len(rows)))
            return _position([(line, cell) for line, row in rows for cell in row])
        cells = [(line, value) for _, line, value in self.items if isinstance(value, str)]
        if len(cells) < _SHORTEST_TEXT or not _are_cells([cell for _, cell in cells]):
            return None
        if len(cells) != _CELLS:
            return _on(self.line, Message("read.cell_count", count=len(cells)))
        return _position(cells)

    def _record(self) -> list[Find]:
        """An object's grids. Where one is called the puzzle, the rest only describe it."""
        grids = [(key, value) for key, _, value in self.items if isinstance(value, Reading)]
        finds = [(role_of(key, Role.LINE), reading) for key, reading in grids]
        named = [reading for key, reading in grids if _PUZZLE_KEY.fullmatch(key)]
        if not named:
            for key, line, value in self.items:
                if key == "puzzle" and isinstance(value, str) and not grids:
                    fault = Message("read.not_a_puzzle", line=line, value=quote(value))
                    return [(Role.PUZZLE, at_line(fault, line))]
            return sorted(finds, key=lambda find: find[0] is not Role.LINE)
        for _, line, value in self.items:
            if isinstance(value, dict) and isinstance(named[0].found, Position):
                named[0].found = _with_notes(named[0].found, value, line)
        progress = [find for find in finds if find[0] is Role.PROGRESS]
        return [(Role.PUZZLE, reading) for reading in named] + progress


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


def _as_row(key: str, value: object) -> list[str] | None:
    # Under other keys, nine lists are as likely to be columns as rows.
    if key and not re.fullmatch(r"r(ow)?\W?_?\d|第.行", key, re.IGNORECASE):
        return None
    if isinstance(value, list):
        return _as_row("", value[0]) if len(value) == 1 else value
    return split_row(value) if isinstance(value, str) and len(value) > _FEWEST else None


def _are_cells(values: list[str]) -> bool:
    digits = sum(word_digit(value) is not None for value in values)
    if digits and len(values) in (_SIZE, _CELLS) and unknown_mark(values):
        return True
    return digits >= _FEWEST and digits * 2 > len(values)


def _position(cells: list[tuple[int, str]]) -> Position | Message:
    givens = []
    values = with_known_blanks([value for _, value in cells])
    for cell, (line, value) in enumerate(cells):
        digit = word_digit(values[cell])
        if digit is None:
            name = CLASSIC.cell_name(cell)
            return _on(line, Message("read.value", cell=name, value=quote(value)))
        givens.append(digit)
    return Position(Puzzle(bytes(givens)))


def _with_notes(start: Position, notes: _Notes, line: int) -> Position | Message:
    rules = start.puzzle.rules
    cells = {rules.cell_name(cell): cell for cell in range(rules.cell_count)}
    allowed = {str(digit) for digit in range(1, rules.size + 1)}
    masks = [0] * rules.cell_count
    for name, digits in notes.items():
        if name not in cells or not allowed.issuperset(digits):
            return Message("read.notes", line=line, cell=quote(name))
        masks[cells[name]] = mask_of(digits)
    return Position(start.puzzle, start.entries, masks)


def _on(line: int, reason: Message) -> Message:
    return Message("read.on_line", line=line, reason=reason)
