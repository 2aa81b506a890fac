"""Bytes as text, piece by piece. charset_normalizer names the encoding, from one sample."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain

from solver.messages import Message, PuzzleError

# Big5 would be chosen for many GBK files too, and so would UTF-16 for text without zero bytes.
_NARROW = ["utf_8", "utf_16", "gb18030", "cp1252"]
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]
_SAMPLE = 1 << 17
# Up to a place where a character ends in all of them.
_WHOLE_CHARACTERS = re.compile(rb"(?:....)*..(?:[\0-\x7f]{2}|.[\0-\x2f])", re.DOTALL)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_MOST_STRAYS = 2  # Control characters that text may hold by accident.
# What the others make of Big5's full-width digits, which would otherwise be quoted garbled.
_GARBLED = re.compile("[\ue76a\ue76b\u2488-\u248f]|\xa2[\xaf-\xb8]")


def decode(chunks: Iterator[bytes]) -> Iterator[str]:
    """Yield the text in the chunks. Refuse bytes that aren't text in an encoding that we read."""
    for index, text in enumerate(_texts(chunks)):
        if not index and len(_CONTROL.findall(text)) > _MOST_STRAYS:
            raise PuzzleError(Message("decode.unknown"))
        yield text


def _texts(chunks: Iterator[bytes]) -> Iterator[str]:
    start = b""
    for chunk in chunks:
        # The sample starts where the encodings differ.
        if not start and chunk.isascii() and chunk.count(0) <= _MOST_STRAYS:
            yield chunk.decode()
            continue
        start += chunk
        # A pipe may pause after a line. Among zeros, that byte may be only part of a character.
        if len(start) > _SAMPLE or (start.endswith(b"\n") and 0 not in start):
            break
    if start:
        encoding = _detect_encoding(start)
        for text in codecs.iterdecode(chain([start], chunks), encoding, "replace"):
            if encoding in ("gb18030", "cp1252") and _GARBLED.search(text):
                raise PuzzleError(Message("decode.unknown"))
            yield text


def _detect_encoding(start: bytes) -> str:
    from charset_normalizer import from_bytes

    whole = _WHOLE_CHARACTERS.match(start) if len(start) > _SAMPLE else None
    matches = from_bytes(
        whole[0] if whole else start,
        cp_isolation=_WIDE if start.count(0) > _MOST_STRAYS else _NARROW,
        threshold=10,
        preemptive_behaviour=False,
    )
    # Matches are ranked as prose, which puts UTF-8 with "·" for blanks behind GB18030.
    match = next((it for it in matches if it.encoding == "utf_8"), matches.best())
    if match is None:
        raise PuzzleError(Message("decode.unknown"))
    return match.encoding
