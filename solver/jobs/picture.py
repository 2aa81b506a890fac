"""The job "picture": {"width", "height"} and perhaps "corners", with the pixels attached.

A pixel is four bytes: red, green, blue and grey. If no grid can be read, the job gives only the
"problem". Otherwise it gives the fields of a `PictureReading`, with its "position" as a link's
fragment and its remarks split into "unread" and "assumed", and the straightened picture's "url".
"""

import struct
import sys
import zlib
from array import array
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import pairwise
from math import dist
from typing import TYPE_CHECKING

import solver
from solver.formats.picture_types import TIME_LIMIT
from solver.jobs.job import Job, Json, NeedAddress, NeedAttachment, NeedLibrary
from solver.messages import PuzzleError
from solver.model.link import write_fragment
from solver.work import reporting

if TYPE_CHECKING:
    from solver.picture.image import Point
    from solver.picture.lattice import Lattice

_LARGEST_SIDE = 576  # of the straightened picture: enough to read notes, and quick to make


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
    straight = _straightened(pixels, *size, found.view.lattice)
    return {
        "position": write_fragment(found.position),
        "doubtful": sorted(found.doubtful),
        "repaired": sorted(found.repaired),
        "unreliable": found.unreliable,
        "groups": found.groups,
        "unread": [remark.translations() for remark in found.remarks],
        "assumed": [remark.translations() for remark in found.assumed],
        "corners": found.corners,
        "others": found.others,
        "url": (yield NeedAddress(_png(straight), "image/png")),
    }


def _attach_reader() -> None:
    """Add `solver.picture`, which the site ships separately, to the package's path."""
    archive = next(path for path in sys.path if path.endswith("picture.zip"))
    solver.__path__.append(f"{archive}/solver")


def _straightened(pixels: bytes, width: int, height: int, lattice: "Lattice") -> list[bytearray]:
    """Straighten the grid into rows of RGB pixels, in which the cells are equal squares."""
    whole_pixels = memoryview(pixels).cast("I")
    side = min(round(dist(*lattice.corners[:2])), _LARGEST_SIDE) // lattice.size + 1
    steps = [(at + 0.5) / side for at in range(side)]
    nodes = [
        [(min(max(x, 0), width - 1), min(max(y, 0), height - 1)) for x, y in row]
        for row in lattice.nodes
    ]
    rows = []
    for upper, lower in pairwise(nodes):
        for down in steps:
            row = array("I")
            for (x, y), (end_x, end_y) in pairwise(_between(upper, lower, down)):
                dx, dy = end_x - x, end_y - y
                row.fromlist(
                    [whole_pixels[int(y + dy * at) * width + int(x + dx * at)] for at in steps]
                )
            rows.append(bytearray(row))
            del rows[-1][3::4]
    return rows


def _between(upper: "Sequence[Point]", lower: "Sequence[Point]", share: float) -> "list[Point]":
    pairs = zip(upper, lower, strict=True)
    return [(x + (end_x - x) * share, y + (end_y - y) * share) for (x, y), (end_x, end_y) in pairs]


def _png(rows: list[bytearray]) -> bytes:
    """Encode a PNG without compression, since it never leaves the device."""
    header = struct.pack(">IIBB3x", len(rows[0]) // 3, len(rows), 8, 2)
    data = zlib.compress(b"".join(b"\0" + row for row in rows), 0)
    chunks = (b"IHDR" + header, b"IDAT" + data, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )
