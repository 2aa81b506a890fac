"""The ways in which several programs spell a grid's digits and notes."""

from collections.abc import Iterable
from string import ascii_lowercase, ascii_uppercase, digits

from solver.messages import Message, PuzzleError
from solver.model.puzzle import to_line
from solver.rules.ruleset import CLASSIC

ALL_NOTES = (2 << CLASSIC.size) - 2

# A symbol's index is its digit, plus ten for each blank that follows it.
_SHORT_SYMBOLS = digits + ascii_uppercase + ascii_lowercase[:24]
_MOST_BLANKS = 5


def damaged(app: str) -> PuzzleError:
    """The error for data that `app` can't have written."""
    return PuzzleError(Message("apps.damaged", app=app))


def check_count(count: int, app: str) -> None:
    """Refuse anything but a whole grid of cells."""
    needed = CLASSIC.cell_count
    if count != needed:
        key = "apps.cut_short" if count < needed else "apps.too_long"
        raise PuzzleError(Message(key, app=app, count=count, needed=needed))


def without_full_stop(line: str, cell_count: int = CLASSIC.cell_count) -> str:
    """The line less any dots that end a sentence rather than stand for blanks."""
    line = line.rstrip("_")  # Markdown's emphasis
    body = line.rstrip(".")
    return line[: max(len(body), cell_count)] if "." in body or "0" not in body else body


def read_digits(line: str, app: str) -> bytes:
    """One symbol a cell, with 0 or a dot for a blank."""
    for cell, symbol in enumerate(line[: CLASSIC.cell_count]):
        if symbol != "." and symbol not in digits:
            name = CLASSIC.cell_name(cell)
            raise PuzzleError(Message("apps.symbol", app=app, symbol=symbol, cell=name))
    check_count(len(line), app)
    return bytes(map(int, line.replace(".", "0")))


def write_digits(grid: bytes) -> str:
    """One digit a cell, with 0 for a blank."""
    return to_line(grid).replace(".", "0")


def read_short(code: str, app: str) -> bytes:
    """The short code of Sudoku Exchange and SudokuPad, of which plain digits are a case."""
    if not set(code) <= set(_SHORT_SYMBOLS):
        raise damaged(app)
    grid = bytearray()
    for symbol in code:
        blanks, digit = divmod(_SHORT_SYMBOLS.index(symbol), 10)
        grid += bytes([digit]) + bytes(blanks)
    check_count(len(grid), app)
    return bytes(grid)


def write_short(grid: bytes) -> str:
    """The inverse of `read_short`."""
    indexes: list[int] = []
    for digit in grid:
        if not digit and indexes and indexes[-1] // 10 < _MOST_BLANKS:
            indexes[-1] += 10
        else:
            indexes.append(digit)
    return "".join(_SHORT_SYMBOLS[index] for index in indexes)


def read_digit(value: object, app: str, size: int = CLASSIC.size) -> int:
    """A digit that JSON holds as a number or as text; 0 for none."""
    if value in (None, ""):
        return 0
    if not isinstance(value, int | str) or str(value) not in map(str, range(size + 1)):
        raise damaged(app)
    return int(value)


def read_notes(values: Iterable[object], app: str, size: int = CLASSIC.size) -> int:
    """The mask of some digits."""
    return sum({1 << read_digit(value, app, size) for value in values}) & ~1


def check_notes(mask: int, app: str) -> int:
    """The mask, provided that it holds nothing but digits."""
    if mask & ~ALL_NOTES:
        raise damaged(app)
    return mask
