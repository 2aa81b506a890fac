"""What an INPUT argument names: a file, standard input, a link or the puzzle itself."""

import difflib
import os
import re
import sys
from pathlib import Path

from solver.cli.errors import describe_os_error
from solver.formats import read_file, to_puzzle
from solver.formats.files import LARGEST_FILE
from solver.formats.plain import DIGIT_OF
from solver.formats.text import is_link
from solver.messages import Message, PuzzleError
from solver.puzzle import Puzzle

_EXTENSION = re.compile(r"[^.]\.(?![xX]+$)[A-Za-z]{2,}$")


def read_input(argument: str, language: str) -> Puzzle:
    """The puzzle that the argument names."""
    name = Message("cli.stdin").text(language) if argument == "-" else argument
    try:
        if argument == "-":
            return read_file(sys.stdin.buffer.read(LARGEST_FILE + 1), name)
        if not is_file(argument):
            return _read_literal(argument)
        if Path(argument).is_dir():
            raise PuzzleError(Message("cli.folder", name=name))
        with Path(argument).open("rb") as file:
            return read_file(file.read(LARGEST_FILE + 1), name)
    except OSError as error:
        raise PuzzleError(describe_os_error(error, name)) from error


def is_file(argument: str) -> bool:
    """Whether something has this path. `Path.exists` would fail on a grid too long for a name."""
    return os.path.exists(argument)  # noqa: PTH110


def _read_literal(argument: str) -> Puzzle:
    try:
        return to_puzzle(argument)
    except PuzzleError:
        if _looks_like_path(argument):
            raise PuzzleError(_describe_missing(argument)) from None
        raise


def _looks_like_path(argument: str) -> bool:
    if "\n" in argument or is_link(argument):
        return False
    if _EXTENSION.search(argument):
        return True
    symbols = [symbol for symbol in argument if symbol not in " \t,;|"]
    return sum(symbol in DIGIT_OF for symbol in symbols) < 0.8 * len(symbols)


def _describe_missing(argument: str) -> Message:
    path = Path(argument)
    try:
        names = [neighbour.name for neighbour in path.parent.iterdir()]
    except (OSError, ValueError):
        names = []
    if similar := difflib.get_close_matches(path.name, names, n=1, cutoff=0.75):
        return Message("cli.no_file_but", name=argument, similar=str(path.parent / similar[0]))
    return Message("cli.no_file", name=argument)
