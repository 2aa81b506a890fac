"""Which digit each symbol stands for. Above 9×9 there are several customs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from math import isqrt
from string import ascii_uppercase

from solver.formats.cells import clean, digit_of, quote
from solver.formats.fit import count_repeats, plain_rules
from solver.formats.reading import Reading
from solver.formats.sizes.evidence import LARGE
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.digits import SYMBOLS

#: What `symbols=` takes. Only the first symbol matters, so each name serves every large size.
NAMES = ("1-C", "1-G", "1-P", "0-B", "0-F", "0-O", "A-L", "A-P", "A-Y", "1-12", "1-16", "1-25")

_HEXADECIMAL = 16
_LONGEST_CELL = 70
_NUMBERS = {str(number): number for number in range(26)}
_LETTERS = {letter: index for index, letter in enumerate(ascii_uppercase[:25])}
_NUMBER = re.compile(r"0?([12]?\d)(?:\.0*)?|(\d\.\d+e\+0[01])")
_NOTES = re.compile(r"\[\d\d?(?: \d\d?)*\]")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_USUAL = {symbol: symbol for symbol in ["", ".", *_NUMBERS, *_LETTERS]}
_USUAL |= {letter.lower(): letter for letter in _LETTERS}


class AmbiguousSymbolsError(PuzzleError):
    """The symbols can be read in several ways. Pass one of the `choices` as `symbols=`."""

    @property
    def choices(self) -> dict[str, Message]:
        """Each value for `symbols=`, and what it means."""
        return dict(self.args[1])

    @property
    def question(self) -> Message:
        """What to ask someone who is shown the choices."""
        return Message("size.question", size=self.message.args["size"])


def symbol_of(value: object) -> str:
    """One spelling for a cell: a number, a capital, "." or "" for a blank; else its own text."""
    if value is None:
        return ""
    if isinstance(value, str) and value in _USUAL:
        return _USUAL[value]
    text = clean(value) if isinstance(value, str) else quote(value)
    if len(text) > _LONGEST_CELL:
        return text
    text = text.translate(_FULL_WIDTH)
    if number := _NUMBER.fullmatch(text):
        return f"{float(number[1] or number[2]):g}"
    if text in _USUAL:
        return _USUAL[text]
    digit = digit_of(value)
    return text if digit is None else str(digit or ".")


def is_symbol(cell: str) -> bool:
    """Whether a cell, as `symbol_of` spells it, could stand in a grid of some size."""
    return cell in _USUAL or _NOTES.fullmatch(cell) is not None


def values_of(cells: Sequence[str]) -> bytes:
    """A number for each symbol that tells it from the others, whatever the custom; 0 if blank."""
    return bytes([_VALUES.get(cell, 0) for cell in cells])


def _alphabet(first: str, size: int) -> dict[str, int]:
    """The digit for each symbol, under the custom that starts with `first`."""
    if first == "A":
        digits = {letter: index + 1 for letter, index in _LETTERS.items()}
    else:
        values = _NUMBERS | {letter: index + 10 for letter, index in _LETTERS.items()}
        digits = {symbol: value + (first == "0") for symbol, value in values.items()}
    blanks = dict.fromkeys(("", ".", "0", "X"), 0)
    return blanks | {symbol: digit for symbol, digit in digits.items() if digit <= size}


_VALUES = _alphabet("1", 99) | {"X": 0}


class Symbols:
    """Reads the grids of one input. Where a grid leaves a doubt, those before it settle it."""

    def __init__(self, name: str | None = None) -> None:
        if name and name.upper() not in NAMES:
            raise PuzzleError(Message("size.unknown", value=quote(name), names=NAMES))
        self._chosen = name[0].upper() if name else ""
        self._seen: dict[int, str] = {}
        self._respelled: dict[str, str] = {}

    def noted(self, readings: Iterable[Reading]) -> Iterator[Reading]:
        """The input's readings, with `respelled` filled in."""
        for reading in readings:
            if self._respelled:
                reading.respelled = tuple(self._respelled.items())
            yield reading

    def has_seen(self, size: int) -> bool:
        """Whether the input has had a puzzle of that size."""
        return size in self._seen

    def read(self, cells: Sequence[str], beside: Sequence[str] = ()) -> Position | Message:
        """The grid whose cells these are. `beside` is its solution, which shows every symbol."""
        size = isqrt(len(cells))
        rules = plain_rules(size)
        used = {cell for cell in (*cells, *beside) if not _NOTES.fullmatch(cell)}
        first = self._custom(cells, used, size)
        alphabet = _alphabet(first, size)
        notes = [0] * len(cells)
        for cell, symbol in enumerate(cells):
            if symbol in alphabet:
                continue
            marks = set(map(int, symbol[1:-1].split())) if _NOTES.fullmatch(symbol) else {0}
            if not marks.issubset(range(1, size + 1)):
                name = _name(first, size, used)
                place = rules.cell_name(cell)
                return Message("size.symbol", cell=place, value=quote(symbol), size=size, name=name)
            notes[cell] = sum(1 << mark for mark in marks)
        self._seen[size] = first
        if (name := _name(first, size, used)) != (ours := _name("1", size, set())):
            self._respelled[name] = ours
        givens = bytes([alphabet.get(cell, 0) for cell in cells])
        return Position(Puzzle(givens, rules), notes=notes if any(notes) else ())

    def _custom(self, cells: Sequence[str], used: set[str], size: int) -> str:
        if size < LARGE or used <= {"", "."}:
            return "1"
        if self._chosen:
            return self._chosen
        customs = ["1", "A"]
        if size == _HEXADECIMAL and _may_count_from_zero(cells, used):
            has_blanks = "0" in used and not used.isdisjoint(("", ".", "X"))
            customs.insert(0 if has_blanks else 1, "0")
        # Cells, not symbols, are counted, so that one slip doesn't change the custom.
        alphabets = {first: _alphabet(first, size) for first in customs}
        strays = {
            first: sum(max(cells.count(symbol), 1) for symbol in used.difference(alphabet))
            for first, alphabet in alphabets.items()
        }
        fitting = [first for first in customs if strays[first] == min(strays.values())]
        if len(fitting) == 1 or strays[fitting[0]] or fitting[0] == "0":
            return fitting[0]
        if self._seen.get(size) in fitting:
            return self._seen[size]
        # We write letters with dots for blanks, and numbers in tables.
        if "1" in fitting and "0" not in used and ("." in used or used.isdisjoint(_LETTERS)):
            return "1"
        choices = {
            _name(first, size, used): Message(f"size.from_{first}", name=_name(first, size, used))
            for first in fitting
        }
        raise AmbiguousSymbolsError(
            Message("size.ambiguous", size=size, names=list(choices)), choices
        )


def _may_count_from_zero(cells: Sequence[str], used: set[str]) -> bool:
    if "0" not in used:
        return not _has_numbers(used)
    if _has_numbers(used) and used.isdisjoint(("", ".")):
        return False
    # As blanks, zeros share rows all over. As digits, they do so only by a slip.
    return count_repeats(bytes([cell == "0" for cell in cells])) <= 3


def _has_numbers(used: set[str]) -> bool:
    return any(_NUMBERS.get(symbol, 0) > 9 for symbol in used)


def _name(first: str, size: int, used: set[str]) -> str:
    if first == "A":
        return f"A-{ascii_uppercase[size - 1]}"
    last = size - (first == "0")
    return f"{first}-{last if _has_numbers(used) else SYMBOLS[last]}"
