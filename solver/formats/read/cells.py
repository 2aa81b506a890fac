"""What one value means as a cell: its *symbol*, and a one-character *code* for its sort."""

import re
import sys
import unicodedata
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, lru_cache
from math import isqrt
from numbers import Number
from operator import itemgetter
from string import ascii_lowercase, ascii_uppercase

from solver.rules.geometry import LARGEST
from solver.rules.ruleset import rules_for

NUMBERS = {str(number): number for number in range(LARGEST + 1)}
LETTERS = {letter: index for index, letter in enumerate(ascii_uppercase[:LARGEST])}
#: The symbols that are blanks in a grid up to 9×9. In a larger one, 0 or X may be a digit.
BLANKS = ("", ".", "0", "X")
NOTES = re.compile(r"\[\d\d?(?: \d\d?)*\]")
#: Candidates without brackets, such as "26" or "2, 6".
BARE_NOTES = re.compile("(?=[1-9].*[1-9])" + "".join(f"(?:{d}[ ,]*)?" for d in range(1, 10)))
#: Stands for a formula with no saved value, so that it isn't read as a blank.
FORMULA = "=…"

# A symbol's code is itself, except that the numbers from 10 are "a" to "p". The others are:
EMPTY, NOTED, SEVERAL, LABEL, MARK, WORD = " [~@#?"

_LONGEST_CELL, _LONGEST_QUOTE = 70, 20
_MISSING = re.compile(r"[.*_?—-]|(np\.)?nan|#?n/?a|<na>|null|none|nil|undefined|missing|nothing")
# A column with gaps is exported as floats, "5.0"; '5 and ="5" keep a number as text.
_NUMBER = re.compile(
    r"""(?:'|=")?0?([12]?\d)(?:[.,]0+|\.)?(?:e\+?0+)?"?|(\d\.\d+e\+01)""", re.ASCII
)
_LABEL = re.compile(
    r"(r|c|row|col|column|cell|x|v|第|行|列)?[ _]?(\d{1,7})(?:\.0)? ?[行列]?:?", re.ASCII
)
_LOOK_ALIKES = {
    ".": "·•□。\u2219\u22c5\u30fb\u25a2\u25cb\u25fb\u2610\u2b1c",
    "0": "\u3007",
    "x": "×",
    "-": "\u2010\u2012\u2013\u2212",
    '"': "“”„",
    "'": "\u2018\u2019",
    "|": "¦│┃║┆┊╎\u4e28",
    "": "\u20e3\ufe0e\ufe0f",
}


class _Spellings(dict[int, str]):
    def __missing__(self, code: int) -> str:
        character = chr(code)
        usual = "" if unicodedata.category(character) == "Cf" else character
        if unicodedata.category(character) != "No":  # "²" and "½" are not digits.
            usual = unicodedata.normalize("NFKC", usual)
        self[code] = next(
            (it for it, rare in _LOOK_ALIKES.items() if usual and usual in rare), usual
        )
        return self[code]


_SPELLINGS = _Spellings()


def respell(text: str) -> str:
    """Replace full-width and look-alike characters with ASCII, and drop invisible ones."""
    return text if text.isascii() else text.translate(_SPELLINGS)


def text_of(value: object) -> str:
    """Format a value as a spreadsheet would show it."""
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)
    elif isinstance(value, datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    try:
        return "" if value is None else str(value)
    except (ValueError, RecursionError):  # An enormous integer, or lists nested without end.
        return "…"


def quote_cell(value: object) -> str:
    """Return a short, printable form of the value for an error message."""
    text = text_of(value)
    text = text[:_LONGEST_QUOTE] + "…" * (len(text) > _LONGEST_QUOTE)
    return "".join(symbol if symbol.isprintable() else f"<U+{ord(symbol):04X}>" for symbol in text)


def symbol_of(value: object) -> str:
    """Normalise a cell to a number, a capital, "" if empty, "." if blank, or else its text."""
    # numpy's marker can only turn up once the caller has imported numpy.
    if value is not None and value is getattr(sys.modules.get("numpy.ma"), "masked", None):
        return "."
    text = value if isinstance(value, str) else text_of(value)
    if not isinstance(value, str | Number | None) and text != "<NA>":
        return f"{text} "  # A list or a date is no digit, whatever it prints as.
    return _symbol(text) if len(text) <= _LONGEST_CELL else text


@lru_cache(maxsize=4096)
def _symbol(text: str) -> str:
    text = respell(text).strip()
    if number := _NUMBER.fullmatch(text.lower()):
        return f"{float(number[1] or number[2]):g}"
    if text.upper() in LETTERS:
        return text.upper()
    return "." if _MISSING.fullmatch(text.lower()) else text


@lru_cache(maxsize=4096)
def _code(text: str) -> str:
    symbol = _symbol(text)
    if symbol in NUMBERS and len(symbol) > 1:
        return ascii_lowercase[NUMBERS[symbol] - 10]
    if symbol in NUMBERS or symbol in LETTERS or symbol in BLANKS:
        return symbol or EMPTY
    if NOTES.fullmatch(symbol):
        return NOTED
    if symbol.isdigit() or BARE_NOTES.fullmatch(symbol):
        return SEVERAL
    return LABEL if label_of(text) else MARK if is_mark(symbol) else WORD


def code_of(cells: Sequence[str]) -> str:
    """Classify the cells, with one character for each."""
    return "".join([_code(cell) if len(cell) <= _LONGEST_CELL else WORD for cell in cells])


def is_mark(symbol: str) -> bool:
    """Check whether the symbol could be a writer's own mark for a blank, such as "o" or "-1"."""
    return symbol == "-1" or (len(symbol) == 1 and not symbol.isnumeric())


@lru_cache(maxsize=4096)
def label_of(text: str) -> tuple[str, int] | None:
    """Parse a row's or a column's label, such as "r3" or "C", into its series and number."""
    text = respell(text).strip().lower()
    if len(text) == 1 and text in ascii_lowercase:
        return "a", ascii_lowercase.index(text)
    label = _LABEL.fullmatch(text)
    return (label[1] or "", int(label[2])) if label else None


@cache
def _houses(size: int) -> list[Callable[[Sequence[str]], tuple[str, ...]]]:
    return [itemgetter(*house.cells) for house in rules_for(size).houses]


def count_repeats(symbols: Sequence[str]) -> int:
    """Count repeated digits in rows, columns and boxes. One typo adds three at most."""
    digits = ["" if it in BLANKS or not (it in NUMBERS or it in LETTERS) else it for it in symbols]
    houses = [list(filter(None, house(digits))) for house in _houses(isqrt(len(digits)))]
    return sum(len(house) - len(set(house)) for house in houses)
