"""QR codes as SVG path data."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

QUIET_ZONE = 4


class Code(NamedTuple):
    """A path to fill, one unit a module, in a square of `size` that includes the quiet zone."""

    size: int
    path: str


def draw_code(text: str, correction: str) -> Code | None:
    """Draw a QR code with at least this error correction. Return None if the text is too long."""
    import segno

    try:
        code = segno.make_qr(text, error=correction)
    except segno.DataOverflowError:
        return None
    rows = list(code.matrix_iter(border=QUIET_ZONE))
    path = "".join(
        f"M{x} {y}h{length}v1h-{length}z"
        for y, row in enumerate(rows)
        for x, length in _dark_runs(row)
    )
    return Code(len(rows), path)


def _dark_runs(row: Iterable[int]) -> Iterator[tuple[int, int]]:
    start = 0
    for is_dark, run in groupby(row):
        length = len(list(run))
        if is_dark:
            yield start, length
        start += length
