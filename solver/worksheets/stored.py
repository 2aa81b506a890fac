"""A worksheet's file, and its link, which is the same JSON compressed."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any
from urllib.parse import unquote

from solver.generator.offers import TECHNIQUES
from solver.messages import Message, PuzzleError
from solver.model.link import LONGEST_FRAGMENT
from solver.worksheets.document import KEY, check_sheet, missing_count

ROUTE = "/sheet/"
MOST_BYTES = 2_000_000

_LINK = re.compile(rb"[^#]{0,2000}#/sheet/(\S+)")
_CODE = re.compile(r"[A-Za-z0-9_-]*")
_MARKS = [f'"{KEY}"'.encode(name) for name in ("utf-8", "utf-16-le", "utf-16-be")]


def write_file(sheet: dict[str, Any]) -> bytes:
    """Give the sheet as JSON, with its version first."""
    return _dump(sheet, indent=1) + b"\n"


def write_route(sheet: dict[str, Any]) -> str:
    """Give what follows "#" in the sheet's link, or "" if that would be too long to open."""
    route = ROUTE + urlsafe_b64encode(zlib.compress(_dump(sheet), 9)).decode().rstrip("=")
    return route if len(route) <= LONGEST_FRAGMENT else ""


def is_sheet(data: bytes) -> bool:
    """Tell a sheet's link by its route, and its file by its key in any encoding of JSON."""
    return bool(_LINK.match(data)) or any(mark in data for mark in _MARKS)


def read_sheet(data: bytes) -> dict[str, Any]:
    """Give the sheet in a file or a link."""
    link = _LINK.match(data)
    return _parse(_unpack(link[1].decode(errors="replace")) if link else data)


def _dump(sheet: dict[str, Any], indent: int | None = None) -> bytes:
    ordered = {KEY: sheet[KEY]} | json.loads(json.dumps(sheet, sort_keys=True))
    text = json.dumps(ordered, ensure_ascii=False, indent=indent, separators=(",", ":"))
    return text.encode(errors="replace")


def _unpack(text: str) -> bytes:
    """What a sentence puts after the link is ignored. zlib's checksum shows any other change."""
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
    if not stream.eof and len(data) <= MOST_BYTES:
        raise PuzzleError(Message("worksheet.cut_short"))
    return data


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise PuzzleError(Message("worksheet.too_large"))
    try:
        sheet: dict[str, Any] = json.loads(data)
        json.dumps(sheet, ensure_ascii=False).encode()  # JSON can spell half a character.
    except (ValueError, RecursionError):
        raise PuzzleError(Message("worksheet.damaged")) from None
    check_sheet(sheet)
    for number, section in enumerate(sheet["sections"], 1):
        if section["technique"] not in ("", *TECHNIQUES):
            raise PuzzleError(Message("worksheet.bad_section", number=number, name="technique"))
    if missing := missing_count(sheet):
        raise PuzzleError(Message("worksheet.missing", count=missing))
    return sheet
