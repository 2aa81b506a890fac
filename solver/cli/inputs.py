"""What the INPUT arguments name: files, standard input, links or the puzzles themselves."""

import difflib
import io
import os
import re
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from solver.cli.errors import describe_os_error
from solver.cli.options import say
from solver.cli.pictures import holds_picture, read_picture_file
from solver.cli.pipes import read_pipe
from solver.formats import read_stream, read_text
from solver.formats.read.symbols import AmbiguousSymbolsError
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model.position import Position

_STDIN = "-"
_EXTENSION = re.compile(r"[^.]\.(?![xX]+$)[A-Za-z]{2,}$")
_LINK = re.compile(r"://|[#?&]\w+=|^\w=")
_CELL = re.compile(r"[\d.xX*_?\-·•□。]")
_LARGE_LINE = re.compile(r"[0-9A-Za-z.]{130,}")
_READINGS_BETWEEN_ESTIMATES = 4096


class Inputs:
    """The readings of every argument in turn. A fault of a whole input is one more reading.

    As they are read, it notes whether it `found_any` puzzle, how many `faults` there were, and
    whether an input `failed` as a whole.
    """

    def __init__(self, arguments: Sequence[str], language: str, symbols: str | None = None) -> None:
        self._symbols = symbols
        self._arguments = arguments
        self._language = language
        self._files = [status for status in map(_stat, arguments) if status]
        self.may_stall = not all(stat.S_ISREG(status.st_mode) for status in self._files)
        self.found_any = self.failed = False
        self.faults = 0
        self._count = self._bytes_done = 0
        self._total: int | None = None

    def __iter__(self) -> Iterator[Reading]:
        for argument in self._arguments:
            for reading in self._read_safely(argument):
                self._count += 1
                if isinstance(reading.found, Position):
                    self.found_any = True
                else:
                    self.faults += 1
                yield reading
        self._total = self._count

    def has_file(self, path: Path) -> bool:
        """Check whether the file is an input, under any name or as standard input."""
        return any(os.path.samestat(path.stat(), status) for status in self._files)

    def estimate_total(self) -> int | None:
        """Estimate the number of readings from the bytes read so far, if possible."""
        return self._total

    def _read_safely(self, argument: str) -> Iterator[Reading]:
        name = say(self._language, "stdin") if argument == _STDIN else argument
        try:
            if argument == _STDIN:
                yield from self._read_file(_open_stdin(), name)
            elif not _stat(argument):
                yield from _read_literal(argument, self._symbols)
            elif Path(argument).is_dir():
                raise PuzzleError(Message("cli.folder", name=name))
            else:
                with Path(argument).open("rb") as file:
                    yield from self._read_file(file, name)
        except AmbiguousSymbolsError as doubt:
            self.failed = True
            options = [f"--symbols {value}" for value in doubt.choices]
            yield Reading(Message("size.use_option", reason=doubt.message, options=options))
        except PuzzleError as error:
            self.failed = True
            yield Reading(error.message)
        except OSError as error:
            self.failed = True
            yield Reading(describe_os_error(error, name))

    def _read_file(self, file: BinaryIO, name: str) -> Iterator[Reading]:
        if holds_picture(file):
            yield read_picture_file(file, name, self._language)
            return
        size = 0 if self.may_stall else sum(status.st_size for status in self._files)
        for reading in (read_stream if file.seekable() else read_pipe)(
            file, name, symbols=self._symbols
        ):
            if len(self._arguments) > 1:
                _name_file(reading, name)
            yield reading
            if size and not self._count % _READINGS_BETWEEN_ESTIMATES:
                done = self._bytes_done + file.tell()
                # A workbook is read whole before its first puzzle, which tells nothing.
                self._total = self._count * size // done if done < size else None
        if size:
            self._bytes_done += file.tell()


def _name_file(reading: Reading, name: str) -> None:
    if reading.place:
        reading.place = Message("job.place_in", name=name, place=reading.place)
    if isinstance(reading.found, Message):
        reading.found = Message("read.in_file", name=name, reason=reading.found)


def _stat(argument: str) -> os.stat_result | None:
    """Return `os.stat` of the file that an argument names, if it names one."""
    with suppress(OSError, ValueError):
        if argument != _STDIN:
            return Path(argument).stat() if argument else None
        if sys.stdin:
            return os.fstat(sys.stdin.fileno())
    return None


def _open_stdin() -> BinaryIO:
    """Open a separate reader: Python can't exit while a thread waits on `sys.stdin`."""
    if not sys.stdin:
        return io.BytesIO()
    try:
        return open(sys.stdin.fileno(), "rb", closefd=False)
    except io.UnsupportedOperation:
        return sys.stdin.buffer


def _read_literal(argument: str, symbols: str | None) -> Iterator[Reading]:
    readings = read_text(argument, symbols=symbols)
    try:
        first = next(readings)
        if isinstance(first.found, Message) and _looks_like_path(argument):
            raise PuzzleError(first.found)
    except AmbiguousSymbolsError:
        raise
    except PuzzleError:
        if _looks_like_path(argument):
            raise PuzzleError(_describe_missing(argument)) from None
        raise
    yield first
    yield from readings


def _looks_like_path(argument: str) -> bool:
    if "\n" in argument or _LINK.search(argument) or argument.startswith(("[", "{")):
        return False
    if _EXTENSION.search(argument):
        return True
    if _LARGE_LINE.fullmatch(argument):
        return False
    symbols = [symbol for symbol in argument if symbol not in " \t,;|"]
    return len(_CELL.findall(argument)) < 0.8 * len(symbols)


def _describe_missing(argument: str) -> Message:
    path = Path(argument)
    try:
        names = [neighbour.name for neighbour in path.parent.iterdir()]
    except (OSError, ValueError):
        names = []
    if similar := difflib.get_close_matches(path.name, names, n=1, cutoff=0.75):
        return Message("cli.no_file_but", name=argument, similar=str(path.parent / similar[0]))
    return Message("cli.no_file", name=argument)
