"""Which digit each symbol stands for. Above 9×9 there are several conventions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import isqrt
from string import ascii_uppercase

from solver.formats.read.cells import (
    BARE_NOTES,
    BLANKS,
    LETTERS,
    NOTES,
    NUMBERS,
    count_repeats,
    is_mark,
    quote_cell,
)
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.digits import SYMBOLS, mask_of
from solver.rules.ruleset import rules_for

#: What `symbols=` takes. Only the first symbol matters, so each name serves every large size.
NAMES = ("1-C", "1-G", "1-P", "0-B", "0-F", "0-O", "A-L", "A-P", "A-Y", "1-12", "1-16", "1-25")

_HEXADECIMAL = 16
_FEWEST_BARE_NOTES = 3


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


def with_usual_marks(cells: list[str]) -> list[str]:
    """Put brackets round a grid's bare notes, and turn a custom blank mark into a dot."""
    size, alphabet = isqrt(len(cells)), _alphabet("1", 9)
    others = [cell for cell in cells if cell not in alphabet]
    if size > 9 or not others:
        return cells
    if len(others) > size and len(set(others)) == 1 and is_mark(others[0]):
        if set(cells).isdisjoint(BLANKS):
            return ["." if cell == others[0] else cell for cell in cells]
    elif len(noted := [it for it in others if BARE_NOTES.fullmatch(it)]) >= _FEWEST_BARE_NOTES:
        inner = [
            cells[row * size + column] for row in range(size - 1) for column in range(size - 1)
        ]
        if len(noted) >= size - 1 and set(noted).isdisjoint(inner):  # The sums of its lines.
            return cells
        notes = {it: f"[{' '.join(filter(str.isdigit, it))}]" for it in noted}
        return [notes.get(cell, cell) for cell in cells]
    return cells


def strays(cells: Sequence[str]) -> list[int]:
    """List the cells whose symbol is in no convention for this size."""
    size = isqrt(len(cells))
    known = {it for first in ("10A" if size > 9 else "1") for it in _alphabet(first, size)}
    return [at for at, cell in enumerate(cells) if cell not in known and not _notes(cell, size)]


class Symbols:
    """Reads the grids of one input. Where a grid leaves a doubt, those before it settle it."""

    def __init__(self, name: str | None = None) -> None:
        if name and name.upper() not in NAMES:
            raise PuzzleError(Message("size.unknown", value=quote_cell(name), names=NAMES))
        self._chosen = name[0].upper() if name else ""
        self._seen: dict[int, str] = {}
        self._respelled: dict[str, str] = {}

    def noted(self, readings: Iterable[Reading]) -> Iterator[Reading]:
        """Yield the input's readings, with `respelled` filled in."""
        for reading in readings:
            if self._respelled:
                reading.respelled = tuple(self._respelled.items())
            yield reading

    def has_seen(self, size: int) -> bool:
        """Tell whether the input has had a puzzle of that size."""
        return size in self._seen

    def read(self, cells: Sequence[str], beside: Sequence[str] = ()) -> Position | Message:
        """Read a grid from its symbols. `beside` is its solution, which shows every symbol."""
        size = isqrt(len(cells))
        rules = rules_for(size)
        used = {cell for cell in {*cells, *beside} if not NOTES.fullmatch(cell)}
        first = self._convention(cells, used, size)
        alphabet, name = _alphabet(first, size), _name(first, size, used)
        notes = [0 if cell in alphabet else _notes(cell, size) for cell in cells]
        for cell, symbol in enumerate(cells):
            if symbol not in alphabet and not notes[cell]:
                place, value = rules.cell_name(cell), quote_cell(symbol.strip())
                return Message("size.symbol", cell=place, value=value, size=size, name=name)
        self._seen[size] = first
        if name != (ours := _name("1", size, set())):
            self._respelled[name] = ours
        givens = bytes([alphabet.get(cell, 0) for cell in cells])
        return Position(Puzzle(givens, rules), notes=notes if any(notes) else ())

    def _convention(self, cells: Sequence[str], used: set[str], size: int) -> str:
        """Return the first symbol of the grid's convention. Raise an error if several fit."""
        if size <= 9 or used <= {"", "."}:
            return "1"
        if self._chosen:
            return self._chosen
        conventions = ["1", "A"]
        if size == _HEXADECIMAL and _may_count_from_zero(cells, used):
            has_blanks = "0" in used and not used.isdisjoint(("", ".", "X"))
            conventions.insert(0 if has_blanks else 1, "0")
        # Cells, not symbols, are counted, so that one slip doesn't change the convention.
        misfits = {
            first: sum(max(cells.count(it), 1) for it in used.difference(_alphabet(first, size)))
            for first in conventions
        }
        fitting = [first for first in conventions if misfits[first] == min(misfits.values())]
        if len(fitting) == 1 or misfits[fitting[0]] or fitting[0] == "0":
            return fitting[0]
        if self._seen.get(size) in fitting:
            return self._seen[size]
        # We write letters with dots for blanks, and numbers in tables.
        if "1" in fitting and "0" not in used and ("." in used or used.isdisjoint(LETTERS)):
            return "1"
        names = {first: _name(first, size, used) for first in fitting}
        choices = {name: Message(f"size.from_{first}", name=name) for first, name in names.items()}
        doubt = Message("size.ambiguous", size=size, names=list(choices))
        raise AmbiguousSymbolsError(doubt, choices)


@cache
def _alphabet(first: str, size: int) -> dict[str, int]:
    """Map each symbol to its digit, under the convention that starts with `first`."""
    if first == "A":
        digits = {letter: index + 1 for letter, index in LETTERS.items()}
    else:
        values = NUMBERS | {letter: index + 10 for letter, index in LETTERS.items()}
        digits = {symbol: value + (first == "0") for symbol, value in values.items()}
    return dict.fromkeys(BLANKS, 0) | {it: digit for it, digit in digits.items() if digit <= size}


def _notes(symbol: str, size: int) -> int:
    digits = list(map(int, symbol[1:-1].split())) if NOTES.fullmatch(symbol) else [0]
    return mask_of(digits) if all(1 <= digit <= size for digit in digits) else 0


def _may_count_from_zero(cells: Sequence[str], used: set[str]) -> bool:
    if "0" not in used:
        return not _has_numbers(used)
    if _has_numbers(used) and used.isdisjoint(("", ".")):
        return False
    # As blanks, zeros share rows all over. As digits, they do so only by a slip.
    return count_repeats(["1" if cell == "0" else "" for cell in cells]) <= 3


def _has_numbers(used: set[str]) -> bool:
    return any(NUMBERS.get(symbol, 0) > 9 for symbol in used)


def _name(first: str, size: int, used: set[str]) -> str:
    if first == "A":
        return f"A-{ascii_uppercase[size - 1]}"
    last = size - (first == "0")
    return f"{first}-{last if size > 9 and _has_numbers(used) else SYMBOLS[last]}"
