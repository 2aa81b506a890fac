"""The job "picture": {"width", "height"} and perhaps "corners", with the pixels attached.

A pixel is four bytes: red, green, blue and grey.
It gives the "givens", the "doubtful" and "repaired" cells, whether they are "unreliable", the
grid's "corners", and the "url" of the straightened picture. If no grid can be read, it gives only
the "problem".
"""

import struct
import sys
import zlib
from importlib.util import find_spec
from typing import TYPE_CHECKING

import solver
from solver.formats.pictures import TIME_LIMIT
from solver.jobs.job import Job, Json, NeedAddress, NeedAttachment, NeedLibrary
from solver.messages import PuzzleError
from solver.work import reporting

if TYPE_CHECKING:
    from solver.picture.view import GridView


def picture(args: Json) -> Job:
    """Read the grid in a picture."""
    pixels = yield NeedAttachment("")
    if not find_spec("solver.picture"):
        yield NeedLibrary("picture")
        _attach_reader()
    from solver.picture import read_picture

    corners = [(x, y) for x, y in args["corners"]] if args.get("corners") else None
    size = args["width"], args["height"]
    work = read_picture(pixels[3::4], *size, colour=pixels, corners=corners, time_limit=TIME_LIMIT)
    try:
        found = yield from reporting(work, dict)
    except PuzzleError as error:
        return {"problem": error.message.translations()}
    return {
        "givens": list(found.position.puzzle.givens),
        "doubtful": sorted(found.doubtful),
        "repaired": sorted(found.repaired),
        "unreliable": found.unreliable,
        "corners": found.corners,
        "url": (yield NeedAddress(_png(*_straightened(found.view)), "image/png")),
    }


def _straightened(view: "GridView") -> tuple[bytes, int]:
    size = view.lattice.size
    patches = [view.patch(cell, 40).rows() for cell in view.lattice.cells]
    bands = [zip(*patches[first : first + size], strict=True) for first in range(0, size**2, size)]
    return b"".join(piece for band in bands for row in band for piece in row), size * 40


def _attach_reader() -> None:
    """The site ships `solver.picture` apart, and a subpackage must be on its package's path."""
    archive = next(path for path in sys.path if path.endswith("picture.zip"))
    solver.__path__.append(f"{archive}/solver")


def _png(grey: bytes, side: int) -> bytes:
    rows = b"".join(b"\0" + grey[start : start + side] for start in range(0, len(grey), side))
    header = struct.pack(">IIB4x", side, side, 8)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows, 1), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
