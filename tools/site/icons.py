"""The PNG icons, drawn from the squares in static/icons/icon.svg."""

import math
import struct
import zlib
from functools import cache
from xml.etree import ElementTree

from tools.site.files import Files, cached

# Each icon's side in pixels, and how much of that the drawing fills. A launcher may crop a maskable
# icon to a circle of 80% of its side.
_ICONS = {
    "icon-180.png": (180, 1.0),
    "icon-192.png": (192, 1.0),
    "icon-512.png": (512, 1.0),
    "icon-maskable-512.png": (512, 0.76),
}


def icon_files(svg: bytes) -> Files:
    """Draw the SVG as a PNG for each icon, and return them by file name."""
    return cached("icons", {"svg": svg}, lambda: {k: _draw(svg, *v) for k, v in _ICONS.items()})


def _draw(svg: bytes, side: int, fill: float) -> bytes:
    drawing = ElementTree.fromstring(svg)
    scale = side * fill / float(drawing.attrib["viewBox"].split()[2])
    margin = side * (1 - fill) / 2
    rows = [bytearray(b"\xff" * 3 * side) for _ in range(side)]
    for square in drawing.iterfind("{*}rect"):
        lengths = (square.get(name, 0) for name in ("x", "y", "width", "rx"))
        left, top, width, radius = (float(length) * scale for length in lengths)
        colour = bytes.fromhex(square.attrib["fill"][1:])
        _paint(rows, margin + left, margin + top, width, radius, colour)
    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)  # 8 bits each of R, G and B
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    chunks = (b"IHDR" + header, b"IDAT" + pixels, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def _paint(
    rows: list[bytearray], left: float, top: float, width: float, radius: float, colour: bytes
) -> None:
    """Paint a rounded square into `rows`, blending its edge pixels with white."""
    half = width / 2
    columns = range(int(left), min(len(rows), math.ceil(left + width)))

    @cache  # the rows between the corners are all alike
    def pixels(down: float) -> bytes:
        row = bytearray()
        for x in columns:
            across = max(abs(x + 0.5 - left - half) - half + radius, 0)
            ink = min(max(radius + 0.5 - math.hypot(across, down), 0), 1)
            row.extend(round(255 + (part - 255) * ink) for part in colour)
        return bytes(row)

    for y in range(int(top), min(len(rows), math.ceil(top + width))):
        down = max(abs(y + 0.5 - top - half) - half + radius, 0)
        rows[y][3 * columns.start : 3 * columns.stop] = pixels(down)
