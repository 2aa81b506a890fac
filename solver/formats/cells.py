"""What one value from a list, a text field or a worksheet means as a cell."""

import sys
from decimal import Decimal
from numbers import Real

from solver.formats.plain import DIGIT_OF
from solver.rules import CLASSIC

_LONGEST_QUOTE = 20


def digit_of(value: object) -> int | None:
    """The digit, 0 for a blank, or None for a value that is neither."""
    if isinstance(value, str):
        text = value.strip()
        if text[1:2] == "." and text[0].isdigit() and set(text[2:]) == {"0"}:
            text = text[0]  # A column with gaps is exported as floats: "5.0".
        return DIGIT_OF.get(text)
    if isinstance(value, bool):
        return None
    if isinstance(value, Decimal):
        return 0 if value.is_nan() else _whole_digit(value)
    if isinstance(value, (int, float, Real)):
        return 0 if value != value else _whole_digit(value)  # Only NaN differs from itself.
    return 0 if _is_missing(value) else None


def quote(value: object) -> str:
    """A short, printable form of the value for an error message."""
    try:
        text = str(value)
    except (ValueError, RecursionError):  # An enormous integer, or lists nested without end.
        text = "…"
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "".join(symbol if symbol.isprintable() else f"<U+{ord(symbol):04X}>" for symbol in text)


def _whole_digit(number: object) -> int | None:
    return next((digit for digit in range(CLASSIC.size + 1) if number == digit), None)


def _is_missing(value: object) -> bool:
    # A library's marker can only turn up once the caller has imported that library.
    return (
        value is None
        or value is getattr(sys.modules.get("pandas"), "NA", None)
        or value is getattr(sys.modules.get("numpy.ma"), "masked", None)
    )
