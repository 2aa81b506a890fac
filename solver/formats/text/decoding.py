"""From bytes to lines, in pieces, with one spelling for each character that matters."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from solver.messages import Message, PuzzleError

LONGEST_LINE = 50_000_000

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Starts like UTF-16's mark, so it comes first.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_PRIVATE_USE = re.compile("[\ue000-\uf8ff]")
# No byte below "0" continues a character in UTF-8, GB18030 or Big5.
_LAST_BOUNDARY = re.compile(rb".*[\x00-\x2f]", re.DOTALL)
_LONGEST_UNBROKEN = 1 << 20
_MOST_STRAYS = 2  # Control characters that text may hold by accident.
_RARE_ASCII = "\0\v\f\x1a\x1b"
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_SPELLINGS = {
    "\n": "\v\f\x85\u2028\u2029",
    "": "\0\x1a\xad\u061c\u180e\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060"
    "\u2066\u2067\u2068\u2069\u20e3\ufe0e\ufe0f\ufeff",
    " ": "\xa0\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))),
    ".": "·•□。\u2219\u22c5\u30fb\uff61\uff65\u25a2\u25cb\u25fb\u2610\u2b1c",
    "...": "…",  # What autocorrect makes of three blanks.
    "0": "\u3007",
    "x": "×",
    "-": "\u2010\u2011\u2012\u2013\u2212",
    '"': "“”„",
    "'": "\u2018\u2019",
    "|": "¦│┃║┆┊╎\u4e28",
}
_USUAL = {ord(rare): usual for usual, rares in _SPELLINGS.items() for rare in rares}
_USUAL |= {code + 0xFEE0: chr(code) for code in range(ord("!"), ord("~") + 1)}  # Full width.


def decode(chunks: Iterator[bytes]) -> Iterator[str]:
    """The text in the chunks; the first one shows whether its characters are wide."""
    start = next(chunks)
    chunks = chain([start], chunks)
    wide = _wide_encoding(start)
    texts = codecs.iterdecode(chunks, wide, "replace") if wide else _decode_narrow(chunks)
    first = next(texts, "")
    if len(_CONTROL.findall(first)) > _MOST_STRAYS or first.count("\ufffd") > len(first) // 4:
        raise PuzzleError(Message("read.unknown_file"))
    yield first
    yield from texts


def split_lines(chunks: Iterable[str]) -> Iterator[str]:
    """Each line without its end. Empty lines count: one may be a table's empty row."""
    unfinished: list[str] = []
    length = 0
    after_return = False
    for chunk in filter(None, chunks):
        text = chunk.removeprefix("\n") if after_return else chunk
        after_return = chunk.endswith("\r")
        *lines, rest = _respell(text).split("\n")
        if lines:
            lines[0] = "".join([*unfinished, lines[0]])
            unfinished, length = [], 0
            yield from lines
        unfinished.append(rest)
        length += len(rest)
        if length > LONGEST_LINE:
            raise PuzzleError(Message("read.line_too_long", limit=LONGEST_LINE))
    if length:
        yield "".join(unfinished)


def _respell(text: str) -> str:
    if "\r" in text:
        # Python's csv module doubles the return on Windows, unless it is told not to.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii() and not any(rare in text for rare in _RARE_ASCII):
        return text
    return _COLOUR.sub("", text).translate(_USUAL)


def _wide_encoding(start: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    if start.count(0) <= _MOST_STRAYS:
        return ""
    # Without a mark, the zeros that pad the characters show their width and order.
    if not any(start[2::4] + start[3::4]):
        return "utf-32-le"
    if not any(start[::4] + start[1::4]):
        return "utf-32-be"
    for encoding in sorted(("utf-16-le", "utf-16-be"), key=lambda name: -_digits(start, name)):
        if _digits(start, encoding):
            return encoding
    return ""


def _digits(data: bytes, encoding: str) -> int:
    return len(re.findall("[0-9\uff10-\uff19 \t\n]", data.decode(encoding, "replace")))


def _decode_narrow(chunks: Iterable[bytes]) -> Iterator[str]:
    """Each piece is judged alone, as the first byte that isn't ASCII may come at any point."""
    rest = b""
    for chunk in chunks:
        rest += chunk
        boundary = _LAST_BOUNDARY.match(rest)
        if boundary or len(rest) > _LONGEST_UNBROKEN:
            cut = boundary.end() if boundary else len(rest)
            yield _decode_piece(rest[:cut])
            rest = rest[cut:]
    yield _decode_piece(rest)


def _decode_piece(data: bytes) -> str:
    for encoding in ("utf-8", "gb18030", "cp950"):
        with suppress(UnicodeDecodeError, LookupError):
            text = data.decode(encoding)
            # Big5's punctuation and digits fall in GB18030's private area.
            if encoding != "gb18030" or not _PRIVATE_USE.search(text):
                return text
    return data.decode("cp1252", "replace")
