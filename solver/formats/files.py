"""A file's bytes as a puzzle. The content decides how it is read, never the name."""

import codecs
import re

from solver.formats.text import LONGEST_TEXT, read_text
from solver.messages import Message, PuzzleError
from solver.puzzle import Puzzle

MEGABYTE = 1_000_000
LARGEST_FILE = 20 * MEGABYTE

_UNSUPPORTED = {
    b"\xd0\xcf\x11\xe0": "read.old_workbook",
    b"\x89PNG": "read.picture",
    b"\xff\xd8\xff": "read.picture",
    b"GIF8": "read.picture",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")


def read_file(data: bytes, name: str) -> Puzzle:
    """The puzzle in a workbook or a text file. `name` only appears in errors."""
    check_size(len(data), name)
    try:
        if is_workbook(data):
            # Imported here so that solving a line never waits for the zip and XML modules.
            from solver.formats.workbook import read_workbook

            return read_workbook(data)
        return read_text(_decode(data))
    except PuzzleError as error:
        raise PuzzleError(Message("read.in_file", name=name, reason=error.message)) from None


def check_size(size: int, name: str) -> None:
    """Refuse a file that is past the limit; callers can ask before they load it."""
    if size > LARGEST_FILE:
        reason = Message("read.file_too_large", limit=LARGEST_FILE // MEGABYTE)
        raise PuzzleError(Message("read.in_file", name=name, reason=reason))


def is_workbook(data: bytes) -> bool:
    """Whether reading the data needs the workbook library."""
    return data.startswith(b"PK\x03\x04")


def _decode(data: bytes) -> str:
    for signature, key in _UNSUPPORTED.items():
        if data.startswith(signature):
            raise PuzzleError(Message(key))
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _CONTROL.search(text, 0, LONGEST_TEXT):
            return text
    raise PuzzleError(Message("read.unknown_file"))


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data:  # Without a byte order mark, the zeros that pad ASCII show the order.
        return ("utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le",)
    return ("utf-8", "gb18030")
