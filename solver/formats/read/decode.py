"""Bytes as text, piece by piece. charset_normalizer names the encoding, from one sample."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain

from solver.messages import Message, PuzzleError

# Big5, or UTF-16 without a mark, would be chosen for many GBK files too.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030", "cp1252"]
_SAMPLE = 1 << 17
# Up to a place where a character ends in all of them.
_WHOLE_CHARACTERS = re.compile(rb"(?:....)*..(?:[\0-\x7f]{2}|.[\0-\x2f])", re.DOTALL)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_MOST_STRAYS = 2  # Control characters that text may hold by accident.
# What GB18030 makes of Big5's punctuation and full-width digits. Its 5 would look like a 4.
_GARBLED = re.compile("[\ue4c6-\ue525\ue76a\ue76b\u2488-\u248f]")


def decode(chunks: Iterator[bytes]) -> Iterator[str]:
    """Give the text in the chunks, or refuse bytes that aren't text in an encoding of ours."""
    for index, text in enumerate(_texts(chunks)):
        if not index and len(_CONTROL.findall(text)) > _MOST_STRAYS:
            raise PuzzleError(Message("decode.unknown"))
        yield text


def _texts(chunks: Iterator[bytes]) -> Iterator[str]:
    start = b""
    for chunk in chunks:
        if not start and chunk.isascii():  # The sample starts where the encodings differ.
            yield chunk.decode()
            continue
        start += chunk
        # A pipe may pause after a line. Among zeros, that byte may be only part of a character.
        if len(start) > _SAMPLE or (start.endswith(b"\n") and 0 not in start):
            break
    if start:
        encoding = _name_encoding(start)
        for text in codecs.iterdecode(chain([start], chunks), encoding, "replace"):
            if encoding == "gb18030" and _GARBLED.search(text):
                raise PuzzleError(Message("decode.unknown"))
            yield text


def _name_encoding(start: bytes) -> str:
    from charset_normalizer import from_bytes

    whole = _WHOLE_CHARACTERS.match(start) if len(start) > _SAMPLE else None
    # A grid is no prose: scored as language, UTF-8 with dots for blanks loses to GB18030.
    # Without chunks to score, the first encoding that fits every byte wins.
    match = from_bytes(
        whole[0] if whole else start,
        cp_isolation=_ENCODINGS,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise PuzzleError(Message("decode.unknown"))
    return match.encoding
