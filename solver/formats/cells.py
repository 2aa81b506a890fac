"""What one value from a list, a text field or a worksheet means as a cell."""

import re
import sys
from collections.abc import Sequence
from decimal import Decimal
from numbers import Real

from solver.formats.plain import DIGIT_OF
from solver.rules.ruleset import CLASSIC

_LONGEST_MARK = 2
_LONGEST_QUOTE = 20
_INVISIBLE = dict.fromkeys([0xAD, *range(0x200B, 0x2010), *range(0x202A, 0x202F), 0x2060, 0xFEFF])
_MISSING = frozenset(["nan", "na", "<na>", "n/a", "#n/a", "null", "none", "–", "—"])
# A column with gaps is exported as floats, "5.0"; '5 and ="5" keep a number as text.
_NUMBER = re.compile(r"""(?:'|=")?0?(\d)(?:[.,]0+)?(?:[eE]\+?0+)?"?""")


def clean(text: str) -> str:
    """The text without invisible characters, or spaces at its ends."""
    return (text if text.isascii() else text.translate(_INVISIBLE)).strip()


def digit_of(value: object) -> int | None:
    """The digit, 0 for a blank, or None for a value that is neither."""
    if isinstance(value, str):
        return DIGIT_OF[value] if value in DIGIT_OF else _spelled_digit(clean(value))
    if value is None:
        return 0
    if isinstance(value, bool):
        return None
    if isinstance(value, Decimal):
        return 0 if value.is_nan() else _whole_digit(value)
    if isinstance(value, (int, float, Real)):
        return 0 if value != value else _whole_digit(value)  # Only NaN differs from itself.
    return 0 if _is_missing(value) else None


def unknown_mark(cells: Sequence[str]) -> str:
    """The one short mark that stands wherever a digit doesn't, if we don't know it; else ""."""
    marks = {cell for cell in set(cells) if not digit_of(cell)}
    mark = marks.pop() if len(marks) == 1 else ""
    is_mark = len(mark) <= _LONGEST_MARK and not mark[:1].isdigit() and mark not in DIGIT_OF
    return mark if is_mark else ""


def quote(value: object) -> str:
    """A short, printable form of the value for an error message."""
    try:
        text = str(value)
    except (ValueError, RecursionError):  # An enormous integer, or lists nested without end.
        text = "…"
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "".join(symbol if symbol.isprintable() else f"<U+{ord(symbol):04X}>" for symbol in text)


def _spelled_digit(text: str) -> int | None:
    if match := _NUMBER.fullmatch(text):
        return int(match[1])
    return 0 if text.lower() in _MISSING else DIGIT_OF.get(text)


def _whole_digit(number: object) -> int | None:
    return next((digit for digit in range(CLASSIC.size + 1) if number == digit), None)


def _is_missing(value: object) -> bool:
    # A library's marker can only turn up once the caller has imported that library.
    return value is getattr(sys.modules.get("pandas"), "NA", None) or value is getattr(
        sys.modules.get("numpy.ma"), "masked", None
    )
