"""Puzzles as people and programs bring them. Whatever can't be read raises `PuzzleError`."""

from solver.formats.arrays import read_array
from solver.formats.files import read_file
from solver.formats.plain import DIGIT_OF
from solver.formats.text import read_text
from solver.puzzle import Puzzle
from solver.rules import CLASSIC

__all__ = ["read_file", "to_puzzle"]

_UNKNOWN = 255
_LINE_LENGTH = CLASSIC.cell_count
_LINE_DIGITS = bytes(
    DIGIT_OF[chr(byte)] if byte in b".0123456789" else _UNKNOWN for byte in range(256)
)


def to_puzzle(source: object) -> Puzzle:
    """The puzzle in text, rows of numbers, a numpy array, a DataFrame or a `Puzzle`."""
    if isinstance(source, str):
        # Reading the usual line must cost next to nothing beside solving it.
        if len(source) == _LINE_LENGTH and source.isascii():
            givens = source.encode().translate(_LINE_DIGITS)
            if _UNKNOWN not in givens:
                return Puzzle(givens)
        return read_text(source)
    return source if isinstance(source, Puzzle) else read_array(source)
