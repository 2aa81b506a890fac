"""Recognise a picture by its content, and hold the limits that page and command share.

Also runs under MicroPython.
"""

LONGEST_SIDE = 1600  # in pixels, once scaled for reading
MOST_MEGABYTES = 50
MOST_MEGAPIXELS = 120
TIME_LIMIT = 20.0
SIGNATURE_LENGTH = 16

_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")
_BRANDS = (b"ftypavif", b"ftypheic", b"ftypheix", b"ftypmif1")


def is_picture(start: bytes) -> bool:
    """Check whether these bytes start a PNG, JPEG, GIF, TIFF, WebP, BMP, AVIF or HEIC file."""
    return (
        start.startswith(_STARTS)
        or start[4:12] in _BRANDS
        or (start[:4] == b"RIFF" and start[8:12] == b"WEBP")
        or (start[:2] == b"BM" and start[6:10] == bytes(4))
    )
