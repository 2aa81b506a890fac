"""Recognise a worksheet's file or link. `solver.worksheets` reads it."""

import re

ROUTE = "/sheet/"

_HEAD = 16_000
_KEY = re.compile(r'"jiugong_sheet"\s*:')
_LONE_LINK = re.compile(rf"\s*[^\s,;#]*#{ROUTE}(\S+)\s*")
# Among other text it must look like zlib's output: a list of puzzles may cite another site's sheet.
_LINK = re.compile(rf"#{ROUTE}(e[\w-]{{40}}\S*)")


def link_code(text: str) -> str:
    """Return the code in a worksheet's link, or "". A link inside a worksheet's file is ignored."""
    if not (_LONE_LINK.fullmatch(text, 0, _HEAD) or _LINK.search(text, 0, _HEAD)):
        return ""
    found = None if _KEY.search(text) else _LINK.search(text) or _LONE_LINK.match(text)
    return found[1] if found else ""


def is_worksheet(text: str) -> bool:
    """Check whether the text is a worksheet's file or holds its link."""
    return bool(_KEY.search(text) or link_code(text))


def is_worksheet_file(data: bytes) -> bool:
    """Check whether bytes are a worksheet. Dropping zero bytes lets UTF-16 match as ASCII."""
    return is_worksheet(data[: 4 * _HEAD].replace(b"\0", b"").decode("latin-1"))
