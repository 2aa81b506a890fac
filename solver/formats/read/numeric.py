"""Lines of digits that pandas has read as numbers. They are refused, with the remedy."""

from math import isnan
from numbers import Real
from typing import Any

from solver.formats.read.exact import CELL_COUNTS
from solver.messages import Message
from solver.model.puzzle import LONG_NUMBER
from solver.rules.geometry import LARGEST

_MOST_LOOKED_AT = 1000


def blame_numbers(source: Any, fault: Message) -> Message:
    """The better reason why this can't be read, if numbers are the cause; or else `fault`."""
    source = source.item() if getattr(source, "shape", None) == () else source
    if _is_missing(source):
        return Message("api.missing")
    if _is_number(source):
        return Message("puzzle.number")
    values = _first_values(source)
    numbers = [it for it in values if _is_number(it) and not _is_missing(it)]
    large = [it for it in numbers if it > LARGEST]
    if large and (max(large) >= LONG_NUMBER or len(large) * 2 > len(numbers) > 1):
        return Message("puzzle.number")
    is_column = hasattr(source, "to_numpy") and getattr(source, "ndim", 0) == 1
    is_numeric = values and all(_is_number(it) or _is_missing(it) for it in values)
    if is_column and is_numeric and len(source) not in CELL_COUNTS:
        return Message("api.numbers", reason=fault)
    return fault


def _first_values(source: Any) -> list[Any]:
    source = source.to_numpy() if hasattr(source, "to_numpy") else source
    if hasattr(source, "flat"):
        return list(source.flat[:_MOST_LOOKED_AT])
    return list(source[:_MOST_LOOKED_AT]) if isinstance(source, list | tuple) else []


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _is_missing(value: object) -> bool:
    return (isinstance(value, float) and isnan(value)) or type(value).__name__ == "NAType"
