"""lz-string, zlib and JSON, unpacked within limits, since a short link can hide a huge text."""

import json
import re
import zlib
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, TypeVar

from solver.formats.apps.digits import damaged
from solver.messages import Message, PuzzleError

LONGEST_CODE = 200_000
LARGEST_UNPACKED = 1_000_000
DEEPEST = 32

_Kind = TypeVar("_Kind")

_BASE_64 = ascii_uppercase + ascii_lowercase + digits + "+/"
_BITS = {symbol: f"{index:06b}" for index, symbol in enumerate(_BASE_64)}
# A "+" may have been decoded as a space, and lz-string's alphabet for links has "-" for "/".
_BITS |= {" ": _BITS["+"], "-": _BITS["/"], "\n": "", "\r": ""}
_LZ_CODE = re.compile(r"[A-Za-z0-9+/ \r\n-]*")
_NARROW_CHARACTER, _WIDE_CHARACTER, _END = range(3)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def check_length(length: int, limit: int) -> None:
    """Refuse a text of more than `limit` characters."""
    if length > limit:
        raise PuzzleError(Message("apps.too_large", limit=limit))


def check_depth(depth: int) -> None:
    """Refuse nesting past the limit."""
    if depth > DEEPEST:
        raise PuzzleError(Message("apps.too_deep", limit=DEEPEST))


def unpack_lz(text: str, app: str) -> str:
    """The lz-string data that `text` starts with. It marks its own end, so prose may follow.

    The data is a run of numbers, lowest bit first, each just wide enough for the phrases so far.
    A number brings a new character or repeats a phrase. Each phrase written, with the first
    character of the next, becomes a further phrase.
    """
    code = _LZ_CODE.match(text, 0, LONGEST_CODE)
    bits = "".join(map(_BITS.__getitem__, code[0] if code else ""))
    start = 0

    def take(width: int) -> int:
        nonlocal start
        start += width
        if start > len(bits):
            check_length(code.end() + 1 if code else 0, LONGEST_CODE)
            raise damaged(app)
        return int(bits[start - width : start][::-1], 2)

    phrases = [""] * (_END + 1)
    written: list[str] = []
    length = 0
    while (number := take(len(phrases).bit_length())) != _END:
        if number in (_NARROW_CHARACTER, _WIDE_CHARACTER):
            phrase = chr(take(8 if number == _NARROW_CHARACTER else 16))
            phrases.append(phrase)
        elif number < len(phrases):
            phrase = phrases[number]
        elif number == len(phrases) and written:
            phrase = written[-1] + written[-1][0]
        else:
            raise damaged(app)
        length += len(phrase)
        check_length(length, LARGEST_UNPACKED)
        if written:
            phrases.append(written[-1] + phrase[0])
        written.append(phrase)
    # The characters are JavaScript's: halves of a surrogate pair come one by one.
    return "".join(written).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def pack_lz(text: str) -> str:
    """The inverse of `unpack_lz` for ASCII, as lz-string's `compressToBase64` spells it."""
    numbers: dict[str, int] = {}
    pieces = []

    def put(number: int, width: int) -> None:
        pieces.append(f"{number:0{width}b}"[::-1])

    start, width, earlier = 0, _END.bit_length(), ""
    while start < len(text):
        is_new = text[start] not in numbers
        numbers.setdefault(text[start], _END + 1 + len(numbers))
        if earlier:
            numbers[earlier + text[start]] = _END + 1 + len(numbers)
        end = start + 1
        while end < len(text) and text[start : end + 1] in numbers:
            end += 1
        if is_new:
            put(_NARROW_CHARACTER, width)
            put(ord(text[start]), 8)
        else:
            put(numbers[text[start:end]], width)
        start, width, earlier = end, (_END + 1 + len(numbers)).bit_length(), text[start:end]
    put(_END, width)
    bits = "".join(pieces)
    bits += "0" * (6 - len(bits) % 6)
    code = "".join(_BASE_64[int(bits[at : at + 6], 2)] for at in range(0, len(bits), 6))
    return code + "=" * (-len(code) % 4)


def unpack_zlib(code: str, app: str) -> str:
    """Zlib data in base32hex without padding."""
    check_length(len(code), LONGEST_CODE)
    size, spare_bits = divmod(5 * len(code), 8)
    stream = zlib.decompressobj()
    try:
        packed = (int(code, 32) >> spare_bits).to_bytes(size)
        data = stream.decompress(packed, LARGEST_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise damaged(app) from None
    check_length(len(data), LARGEST_UNPACKED)
    if not stream.eof:
        raise damaged(app)
    return data.decode(errors="replace")


def load_json(text: str, app: str) -> Any:
    """The value of a JSON text."""
    check_length(len(text), LARGEST_UNPACKED)
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        check_depth(depth)
    try:
        return json.loads(text)
    except ValueError:
        raise damaged(app) from None


def expect(value: object, kind: type[_Kind], app: str) -> _Kind:
    """The value, provided that it is of this kind."""
    if not isinstance(value, kind):
        raise damaged(app)
    return value


def listed(value: object, kind: type[_Kind], app: str) -> list[_Kind]:
    """The items of a list that may be absent, provided that they are of this kind."""
    return [expect(item, kind, app) for item in expect(value or [], list, app)]
