"""The zip archive around an .xlsx or .ods workbook."""

import io
import re
import zipfile

from solver.messages import Message, PuzzleError

LARGEST_UNPACKED_MEGABYTES = 200
# Real sheets pack to about a twentieth. Books smaller than this may pack as well as they like.
_SMALL_BOOK = 5_000_000
MOST_PACKING = 200
_CHUNK = 1 << 20
_LONGEST_MATCH = 20


def open_archive(data: bytes) -> zipfile.ZipFile:
    """Open the archive if its declared sizes, which zipfile enforces, are within the limits."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    size = sum(part.file_size for part in archive.infolist())
    is_inflated = size > max(_SMALL_BOOK, MOST_PACKING * len(data))
    if is_inflated or size > LARGEST_UNPACKED_MEGABYTES * 1_000_000:
        limit = LARGEST_UNPACKED_MEGABYTES
        raise PuzzleError(Message("table.unpacked_too_large", limit=limit, ratio=MOST_PACKING))
    return archive


def occurs(archive: zipfile.ZipFile, name: str, tag: re.Pattern[bytes], times: int = 1) -> bool:
    """Tell whether a part holds a short tag at least `times` times, without parsing it."""
    tail = b""
    with archive.open(name) as part:
        while times > 0 and (chunk := part.read(_CHUNK)):
            times -= len(tag.findall(tail + chunk)) - len(tag.findall(tail))
            tail = chunk[-_LONGEST_MATCH:]
    return times <= 0
