"""A file's bytes as puzzles. The content decides how it is read, never the name."""

import io
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO

from solver.formats import workbook
from solver.formats.picture_types import is_picture
from solver.formats.read.decode import decode
from solver.formats.read.dispatch import read_chunks
from solver.formats.read.symbols import AmbiguousSymbolsError
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError

MEGABYTE = 1_000_000
LARGEST_FILE = 200 * MEGABYTE

_CHUNK = 1 << 16
_SIGNATURE_LENGTH = 512
_UNSUPPORTED = {
    (b"%PDF-", b"{\\rtf"): "read.document",
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ"): "read.archive",
}


def read_file(data: bytes, name: str, *, symbols: str | None = None) -> Iterator[Reading]:
    """Yield the readings in a workbook or a text file. `name`, if any, only appears in errors."""
    check_size(len(data), name)
    yield from read_stream(io.BytesIO(data), name, symbols=symbols)


def read_stream(file: IO[bytes], name: str, *, symbols: str | None = None) -> Iterator[Reading]:
    """Yield the readings in an open file or a pipe. Text of any length is read piece by piece."""
    try:
        start = file.read(_SIGNATURE_LENGTH)
        if is_picture(start):
            raise PuzzleError(Message("read.picture"))
        for signatures, key in _UNSUPPORTED.items():
            if start.startswith(signatures):
                raise PuzzleError(Message(key))
        if workbook.is_workbook(start):
            if file.seekable():  # Refuse it before it is loaded.
                here = file.tell()
                check_size(file.seek(0, io.SEEK_END), "")
                file.seek(here)
            data = start + file.read(LARGEST_FILE)
            check_size(len(data), "")
            yield from workbook.read_workbook(data, symbols)
        else:
            # Unlike read, read1 doesn't wait for a slow pipe to fill a whole chunk.
            rest = iter(partial(getattr(file, "read1", file.read), _CHUNK), b"")
            yield from read_chunks(decode(chain([start], rest)), symbols)
    except AmbiguousSymbolsError:
        raise
    except PuzzleError as error:
        raise _in_file(name, error.message) from None


def libraries_for(data: bytes) -> list[str]:
    """List the libraries that the worker must load before it reads the data."""
    if workbook.is_workbook(data):
        return [workbook.library_for(data)]
    return [] if data.isascii() else ["charset_normalizer"]


def check_size(size: int, name: str) -> None:
    """Refuse a file that is past the limit; callers can ask before they load it."""
    if size > LARGEST_FILE:
        raise _in_file(name, Message("read.file_too_large", limit=LARGEST_FILE // MEGABYTE))


def _in_file(name: str, reason: Message) -> PuzzleError:
    return PuzzleError(Message("read.in_file", name=name, reason=reason) if name else reason)
