"""Decoding the programs' digits, notes, JSON, lz-string and zlib. `app` names one in errors.

A short link can hide a huge text, so unpacking stops at a limit. lz-string is written out here
because none of the Python libraries for it that we tried can do that.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterable
from typing import Any, TypeVar

from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.digits import every_digit, mask_of
from solver.rules.ruleset import CLASSIC

ALL_NOTES = every_digit(CLASSIC.size)
LONGEST_CODE = 200_000
LARGEST_UNPACKED = 1_000_000
DEEPEST = 32

_Kind = TypeVar("_Kind")
# A "+" may have been decoded as a space, and lz-string's alphabet for links has "-" for "/".
_TO_BASE_64 = str.maketrans(" -", "+/", "\r\n")
_NARROW_CHARACTER, _WIDE_CHARACTER, _END = range(3)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)


def damaged(app: str) -> PuzzleError:
    """Return the error for data that `app` can't have written."""
    return PuzzleError(Message("apps.damaged", app=app))


def require(sound: object, app: str) -> None:
    """Raise the error for damaged data unless the condition holds."""
    if not sound:
        raise damaged(app)


def expect(value: object, kind: type[_Kind], app: str) -> _Kind:
    """Return the value after checking its type. A missing value becomes an empty one."""
    require(isinstance(value, kind) or not value, app)
    return value if isinstance(value, kind) else kind()


def listed(value: object, kind: type[_Kind], app: str) -> list[_Kind]:
    """Return an optional list's items after checking their type."""
    items = expect(value, list, app)
    require(all(isinstance(item, kind) for item in items), app)
    return items


def check_count(count: int, app: str) -> None:
    """Refuse anything but a whole grid of cells."""
    if count != CLASSIC.cell_count:
        key = "apps.cut_short" if count < CLASSIC.cell_count else "apps.too_long"
        raise PuzzleError(Message(key, app=app, count=count, needed=CLASSIC.cell_count))


def without_full_stop(line: str, cell_count: int = CLASSIC.cell_count) -> str:
    """Remove any dots that end a sentence rather than stand for blanks."""
    line = line.rstrip("_")  # Markdown's emphasis
    body = line.rstrip(".")
    return line[: max(len(body), cell_count)] if "." in body or "0" not in body else body


def read_digits(line: str, app: str) -> bytes:
    """Read a 9×9 with one symbol a cell, and 0 or a dot for a blank."""
    for cell, symbol in enumerate(line[: CLASSIC.cell_count]):
        if symbol not in ".0123456789":
            name = CLASSIC.cell_name(cell)
            raise PuzzleError(Message("apps.symbol", app=app, symbol=symbol, cell=name))
    check_count(len(line), app)
    return bytes(map(int, line.replace(".", "0")))


def read_givens(line: str, app: str) -> Position:
    """Read a link's digits as the givens of a classic puzzle."""
    return Position(Puzzle(read_digits(without_full_stop(line), app)))


def read_digit(value: object, app: str, size: int = CLASSIC.size) -> int:
    """Read a digit that JSON holds as a number or as text. Return 0 for none."""
    text = "0" if value in (None, "") else str(value)
    require(text in map(str, range(size + 1)), app)
    return int(text)


def read_notes(values: Iterable[object], app: str, size: int = CLASSIC.size) -> int:
    """Read some digits as a mask."""
    return mask_of(read_digit(value, app, size) for value in values) & ~1


def check_limit(amount: int, limit: int = LARGEST_UNPACKED, key: str = "apps.too_large") -> None:
    """Refuse a length or a depth that is past its limit."""
    if amount > limit:
        raise PuzzleError(Message(key, limit=limit))


def unpack_lz(text: str, app: str) -> str:
    """Decompress the lz-string data at the start of `text`. Prose may follow its end mark.

    The data is a run of numbers, lowest bit first, each just wide enough for the phrases so far.
    A number brings a new character or repeats a phrase. Each phrase written, with the first
    character of the next, becomes a further phrase.
    """
    run = re.split(r"[^A-Za-z0-9+/ \r\n-]", text[:LONGEST_CODE], maxsplit=1)[0]
    code = run.translate(_TO_BASE_64)
    data = base64.b64decode(code + "A" * (-len(code) % 4))
    bits, start = f"{int.from_bytes(data):0{8 * len(data)}b}", 0

    def take(width: int) -> int:
        nonlocal start
        start += width
        if start > 6 * len(code):
            check_limit(len(run) + 1, LONGEST_CODE)
            raise damaged(app)
        return int(bits[start - width : start][::-1], 2)

    phrases, written, length = [""] * (_END + 1), list[str](), 0
    while (number := take(len(phrases).bit_length())) != _END:
        if number in (_NARROW_CHARACTER, _WIDE_CHARACTER):
            phrase = chr(take(8 if number == _NARROW_CHARACTER else 16))
            phrases.append(phrase)
        elif number < len(phrases):
            phrase = phrases[number]
        else:
            require(number == len(phrases) and written, app)
            phrase = written[-1] + written[-1][0]
        length += len(phrase)
        check_limit(length)
        if written:
            phrases.append(written[-1] + phrase[0])
        written.append(phrase)
    # The characters are JavaScript's: halves of a surrogate pair come one by one.
    return "".join(written).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def pack_lz(text: str) -> str:
    """Compress ASCII text as lz-string's `compressToBase64` does."""
    numbers: dict[str, int] = {}
    fields: list[tuple[int, int]] = []
    start, width, earlier = 0, _END.bit_length(), ""
    while start < len(text):
        first, end = text[start], start + 1
        is_new = first not in numbers
        numbers.setdefault(first, _END + 1 + len(numbers))
        if earlier:
            numbers[earlier + first] = _END + 1 + len(numbers)
        while end < len(text) and text[start : end + 1] in numbers:
            end += 1
        if is_new:
            fields += [(_NARROW_CHARACTER, width), (ord(first), 8)]
        else:
            fields.append((numbers[text[start:end]], width))
        start, width, earlier = end, (_END + 1 + len(numbers)).bit_length(), text[start:end]
    bits = "".join(f"{number:0{length}b}"[::-1] for number, length in [*fields, (_END, width)])
    padded = bits + "0" * (24 - len(bits) % 24)
    code = base64.b64encode(int(padded, 2).to_bytes(len(padded) // 8))[: len(bits) // 6 + 1]
    return code.decode() + "=" * (-len(code) % 4)


def unpack_zlib(code: str, app: str) -> str:
    """Decompress zlib data that is written in base32hex without padding."""
    check_limit(len(code), LONGEST_CODE)
    stream = zlib.decompressobj()
    try:
        packed = base64.b32hexdecode(code + "0" * (-len(code) % 8), casefold=True)
        data = stream.decompress(packed[: 5 * len(code) // 8], LARGEST_UNPACKED + 1)
    except (ValueError, zlib.error):
        raise damaged(app) from None
    check_limit(len(data))
    require(stream.eof, app)
    return data.decode(errors="replace")


def load_json(text: str, app: str) -> Any:
    """Parse JSON, within limits on length and on nesting, which `json` itself lacks."""
    check_limit(len(text))
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        check_limit(depth, DEEPEST, "apps.too_deep")
    try:
        return json.loads(text)
    except ValueError:
        raise damaged(app) from None
