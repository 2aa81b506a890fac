"""A worksheet's file, and its link, which is the same JSON compressed."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any
from urllib.parse import unquote

from solver.formats.worksheet import ROUTE, link_code
from solver.messages import Message, PuzzleError, read_topic
from solver.model.link import LONGEST_FRAGMENT
from solver.worksheets.document import KEY, check_sheet, missing_count

MOST_BYTES = 2_000_000

_CODE = re.compile(r"[A-Za-z0-9_-]*")


def write_file(sheet: dict[str, Any]) -> bytes:
    """Write the sheet as JSON, with its version first."""
    return _dump(sheet, indent=1) + b"\n"


def write_route(sheet: dict[str, Any]) -> str:
    """Write what follows "#" in the sheet's link, or "" if that would be too long to open."""
    route = ROUTE + urlsafe_b64encode(zlib.compress(_dump(sheet), 9)).decode().rstrip("=")
    return route if len(route) <= LONGEST_FRAGMENT else ""


def check_size(size: int) -> None:
    """Refuse a file, or a link's content, that is past the limit."""
    if size > MOST_BYTES:
        raise PuzzleError(Message("worksheet.too_large"))


def read_sheet(text: str) -> dict[str, Any]:
    """Read the sheet in a file or a link, ignoring any text around it."""
    check_size(len(text))
    code = link_code(text)
    return _parse(_unpack(code) if code else text)


def _dump(sheet: dict[str, Any], indent: int | None = None) -> bytes:
    ordered = {KEY: sheet[KEY]} | json.loads(json.dumps(sheet, sort_keys=True))
    text = json.dumps(ordered, ensure_ascii=False, indent=indent, separators=(",", ":"))
    return text.encode(errors="replace")


def _unpack(text: str) -> str:
    """Decompress a link's code, ignoring text after it. zlib's checksum catches damage."""
    if len(text) > LONGEST_FRAGMENT:
        raise PuzzleError(Message("worksheet.too_large"))
    code = _CODE.findall(unquote(text))[0]
    stream = zlib.decompressobj()
    try:
        # A lone last character holds no whole byte.
        packed = urlsafe_b64decode(code[: len(code) - (len(code) % 4 == 1)] + "==")
        data = stream.decompress(packed, MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise PuzzleError(Message("link.damaged")) from None
    check_size(len(data))
    if not stream.eof:
        raise PuzzleError(Message("worksheet.cut_short"))
    return data.decode(errors="surrogateescape")  # `_parse` refuses what isn't UTF-8.


def _parse(text: str) -> dict[str, Any]:
    try:
        sheet: dict[str, Any] = json.JSONDecoder().raw_decode(text, max(text.find("{"), 0))[0]
        json.dumps(sheet, ensure_ascii=False).encode()  # JSON can spell half a character.
    except json.JSONDecodeError as error:
        where = {"line": error.lineno, "column": error.colno}
        raise PuzzleError(Message("worksheet.bad_json", **where)) from None
    except (ValueError, RecursionError):
        raise PuzzleError(Message("worksheet.damaged")) from None
    check_sheet(sheet)
    for number, section in enumerate(sheet["sections"], 1):
        # Any technique that has a name will do: the generator may cease to offer one.
        if section["technique"] and section["technique"] not in read_topic("en", "technique"):
            raise PuzzleError(Message("worksheet.bad_section", number=number, name="technique"))
    if missing := missing_count(sheet):
        raise PuzzleError(Message("worksheet.missing", count=missing))
    return sheet
