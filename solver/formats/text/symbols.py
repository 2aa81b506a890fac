"""What the characters of a line mean as cells, once `split_lines` has respelled them."""

import re
from collections.abc import Sequence

from solver.formats.cells import digit_of, quote, unknown_mark
from solver.formats.plain import DIGIT_OF
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

BLANKS = "".join(symbol for symbol, digit in DIGIT_OF.items() if symbol.isascii() and not digit)
SYMBOL = f"[1-9{re.escape(BLANKS)}]"

_STRAY = re.compile(f"[^1-9{re.escape(BLANKS)}]")
_DIGITS = bytes(DIGIT_OF.get(chr(byte), 0) for byte in range(256))
_MISSING = {"nan", "none", "null", "nil", "na", "<na>", "undefined", "nothing", "missing"}
_FLOAT = re.compile(r"[0-9]\.(?:0*|0+e\+00)")


def digits_of(symbols: str) -> bytes:
    """One digit for each symbol, all of which are cells."""
    return symbols.encode().translate(_DIGITS)


def word_digit(word: str) -> int | None:
    """The digit in a cell as programs print it, such as "5." or "NaN"; None if it isn't one."""
    if word in DIGIT_OF:
        return DIGIT_OF[word]
    if word.lower().removeprefix("np.") in _MISSING:
        return 0
    return int(word[0]) if _FLOAT.fullmatch(word) else digit_of(word)


def with_known_blanks(cells: list[str]) -> list[str]:
    """A grid's cells, with 0 for an unknown mark that is too common to be a mistyped digit."""
    mark = unknown_mark(cells)
    if not mark or cells.count(mark) <= CLASSIC.size:
        return cells
    return ["0" if cell == mark else cell for cell in cells]


def mostly_cells(symbols: str, share: float) -> bool:
    """Whether at least that share of the symbols are digits or blanks."""
    return len(_STRAY.findall(symbols)) <= len(symbols) * (1 - share)


def stray_symbol(symbols: str, line: int) -> Message | None:
    """The fault of the first symbol that is not a cell."""
    stray = _STRAY.search(symbols)
    return stray and Message("read.symbol", line=line, cell=stray.end(), value=quote(stray[0]))


def pencilled(cells: Sequence[str]) -> Position:
    """A lone digit is a given, and several are notes."""
    givens = [int(cell) if len(cell) == 1 else 0 for cell in cells]
    return Position(Puzzle(givens), notes=[mask_of(cell) for cell in cells])


def mask_of(digits: Sequence[str]) -> int:
    """Digits as notes."""
    return sum(1 << int(digit) for digit in set(digits))
