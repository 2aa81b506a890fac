"""Explain what pandas does to puzzles: lines become numbers, and grids lose empty edges."""

from math import isnan
from numbers import Rational, Real
from typing import Any

from solver.formats.read.exact_grids import CELL_COUNTS
from solver.messages import Message
from solver.rules.geometry import LARGEST

_MOST_LOOKED_AT = 1000
_LONG_NUMBER = 10_000_000  # Hardly a slip in one cell.
_SHAPE_FAULTS = ("read.frame_header", "size.row_count", "size.row_length")
_TRIMMED_SIDES = range(7, 10)


def explain_numeric_lines(source: Any, fault: Message) -> Message:
    """Add advice to the fault if lines were probably read as numbers."""
    if _is_missing(source):
        return Message("api.missing")
    if _is_number(source):
        return Message("puzzle.number")
    values = _first_values(source)
    numbers = [it for it in values if _is_number(it) and not _is_missing(it)]
    large = [it for it in numbers if it > LARGEST]
    is_column = hasattr(source, "to_numpy") and getattr(source, "ndim", 0) == 1
    is_numeric = values and all(_is_number(it) or _is_missing(it) for it in values)
    is_no_grid = is_column and is_numeric and len(source) not in CELL_COUNTS
    if is_no_grid or len(large) * 2 > len(numbers) or max(large, default=0) >= _LONG_NUMBER:
        return Message("api.numbers", reason=fault)
    return fault


def explain_trimmed_grid(source: Any, fault: Message) -> Message:
    """Add advice to the fault if the table is a little smaller than 9×9."""
    shape = getattr(source, "shape", ())
    is_short = len(shape) == 2 and all(side in _TRIMMED_SIDES for side in shape)
    if is_short and fault.key in _SHAPE_FAULTS:
        return Message("api.trimmed", reason=fault)
    return fault


def _first_values(source: Any) -> list[Any]:
    source = source.to_numpy() if hasattr(source, "to_numpy") else source
    if hasattr(source, "flat"):
        return list(source.flat[:_MOST_LOOKED_AT])
    return list(source[:_MOST_LOOKED_AT]) if isinstance(source, list | tuple) else []


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def _is_missing(value: object) -> bool:
    is_nan = isinstance(value, Real) and not isinstance(value, Rational) and isnan(value)
    return is_nan or type(value).__name__ == "NAType"
