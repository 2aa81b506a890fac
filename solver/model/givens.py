"""Givens as a program passes them: a line, rows, or a table. Also runs under MicroPython."""

from solver.messages import Message, PuzzleError
from solver.rules.digits import SYMBOLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from solver.rules.ruleset import Rules


def flatten(givens: "Iterable[Any]") -> "list[Any]":
    """List the cells of a line, of rows or of a flat list. `pack` reports what isn't a digit."""
    if isinstance(givens, str):
        symbols = "".join(givens.split()).replace("0", ".")
        return [SYMBOLS.index(it.upper()) if it.upper() in SYMBOLS else it for it in symbols]
    if isinstance(givens, (int, float)) or getattr(givens, "shape", None) == ():
        raise PuzzleError(Message("puzzle.number"))
    if hasattr(givens, "givens"):
        raise TypeError("give puzzle.givens, and any of puzzle.clues that still apply as clues=")
    items = join_rows(givens)
    if items and all(isinstance(it, str) and len(it) in (1, len(items)) for it in items):
        return flatten("".join(items))
    return [it if isinstance(it, int) else _cell(it) for it in items]


def _cell(value: "Any") -> "Any":
    """Convert a table's cell to a digit where possible. None, NaN and pandas' NA are blanks."""
    if isinstance(value, str) and len(value) < 2:
        return (flatten(value) or [0])[0]
    is_nan = isinstance(value, float) and value != value
    return 0 if value is None or is_nan or type(value).__name__ == "NAType" else value


def join_rows(grid: "Any") -> "list[Any]":
    """Flatten square rows, a numpy array or a DataFrame. Other values are listed as they are."""
    grid = grid.to_numpy() if hasattr(grid, "to_numpy") else grid
    items = [it.tolist() if hasattr(it, "tolist") else it for it in grid]
    if items and all(isinstance(it, (list, tuple)) and len(it) == len(items) for it in items):
        return [value for row in items for value in row]
    return items


def pack(digits: "list[Any]", rules: "Rules") -> bytes:
    """Convert the digits to bytes, or raise an error that names the first fault."""
    if len([it for it in digits if isinstance(it, (int, float)) and it > 999]) * 2 > len(digits):
        raise PuzzleError(Message("puzzle.number"))  # These are rows or puzzles, not cells.
    if len(digits) != rules.cell_count:
        raise PuzzleError(Message("puzzle.cell_count", count=len(digits), needed=rules.cell_count))
    for cell, digit in enumerate(digits):
        if digit not in range(rules.size + 1):
            name = rules.cell_name(cell)
            raise PuzzleError(
                Message("puzzle.digit", cell=name, value=repr(digit), size=rules.size)
            )
    return bytes([int(digit) for digit in digits])
