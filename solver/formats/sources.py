"""One puzzle from whatever a program passes: text, rows of numbers, an array or a dict."""

from collections.abc import Mapping
from typing import TypeVar

from solver.formats.read.arrays import read_array
from solver.formats.read.dispatch import read_text
from solver.formats.read.puzzle_lines import clean_line
from solver.formats.read.symbols import Symbols
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model.document import from_dict, is_document, puzzles_of
from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle, classic_puzzle

_Item = TypeVar("_Item")
_DOCUMENT_KEYS = ("puzzle", "puzzles", "clues", "format")


def to_puzzle(source: object, *, symbols: str | None = None) -> Puzzle:
    """Read one puzzle from text, rows of numbers, an array, a DataFrame, a dict or a `Puzzle`."""
    # Reading the usual line must cost next to nothing beside solving it.
    if isinstance(source, str) and (givens := clean_line(source)):
        return classic_puzzle(givens)
    return source if isinstance(source, Puzzle) else to_position(source, symbols=symbols).puzzle


def to_position(source: object, *, symbols: str | None = None) -> Position:
    """Read what `to_puzzle` does, keeping the player's digits and notes if the source has any."""
    if isinstance(source, Position):
        return source
    if isinstance(source, Mapping) and any(key in source for key in _DOCUMENT_KEYS):
        return from_dict(_only(puzzles_of(source)) if is_document(source) else source)
    if isinstance(source, Puzzle):
        return Position(source)
    if isinstance(source, Grid) and source.puzzle:  # Its rows alone would lose a variant's rules.
        return Position(source.puzzle.but(source.digits))
    if not isinstance(source, str):
        return _read_values(source, Symbols(symbols))
    return _only([position_in(reading) for reading in read_text(source, symbols=symbols)])


def position_in(reading: Reading) -> Position:
    """Return the reading's position, with `assumed` set on its puzzle, or raise its fault."""
    found = reading.found
    if isinstance(found, Message):
        raise PuzzleError(found)
    if reading.assumed:
        found.puzzle.assumed = tuple(each.text() for each in reading.assumed)
    return found


def _read_values(source: object, symbols: Symbols) -> Position:
    try:
        return read_array(source, symbols)
    except PuzzleError as error:
        from solver.formats.read.pandas_errors import explain_numeric_lines, explain_trimmed_grid

        reason = explain_trimmed_grid(source, explain_numeric_lines(source, error.message))
        if reason is error.message:
            raise
        raise PuzzleError(reason) from None


def _only(puzzles: list[_Item]) -> _Item:
    if len(puzzles) > 1:
        raise PuzzleError(Message("read.several", count=len(puzzles)))
    return puzzles[0]
