"""The ink in a screenshot's cell, whatever its colour, separated from the lines around it."""

from statistics import median_low

from solver.picture.image import Image
from solver.picture.view import GridView

FAINTEST = 12  # greys
PLAIN_INK = 30
DASH_BAND = 0.17  # shares of the cell's side
_LINE_BAND = 0.16
_LONGEST = 110  # pixels
_GLANCE = 32


def ink_in(view: GridView, cell: int) -> Image:
    """Return how far each of the cell's pixels is from its paper."""
    crop = view.crop(cell, clearest(view, cell), _LONGEST)
    side = crop.width
    margin = side // 8
    paper = median_low(
        b"".join(row[margin:-margin:3] for row in crop.rows()[margin:-margin:3]) or b"\0"
    )
    return crop.distances_from(paper)


def is_outlined(ink: Image) -> bool:
    """Tell whether dashes run inside two opposite sides, as only a cage's outline does."""
    side = ink.width
    band = range(round(0.04 * side), int(DASH_BAND * side))
    mask = ink.above(PLAIN_INK)
    return any(
        all(any(_is_dashed(order[at]) for at in band) for order in (rows, rows[::-1]))
        for rows in (mask.rows(), mask.transposed().rows())
    )


def _is_dashed(row: bytes) -> bool:
    side = len(row)
    is_long = row.count(1) > 0.45 * side and len(row.strip(b"\0")) > 0.8 * side
    return is_long and row.count(b"\0\1") >= 3


def without_lines(ink: Image) -> Image:
    """Erase the lines and frames around the cell."""
    side = ink.width
    (top, bottom), (left, right) = _between_lines(ink), _between_lines(ink.transposed())
    rows = (bytes(left) + row[left:right] + bytes(side - right) for row in ink.rows()[top:bottom])
    return ink._replace(pixels=bytes(top * side) + b"".join(rows) + bytes((side - bottom) * side))


def clearest(view: GridView, cell: int) -> Image:
    """Choose the grey, which JPEG keeps sharp, or a channel if the ink differs mostly in hue."""

    def spread(image: Image) -> int:
        crop = view.crop(cell, image, _GLANCE)
        margin = crop.width // 4
        greys = b"".join(row[margin:-margin] for row in crop.rows()[margin:-margin]) or b"\0"
        return max(greys) - min(greys)

    image = view.grey
    if (grey := spread(image)) < 2 * PLAIN_INK:
        channel = max(view.channels, key=spread)
        image = channel if spread(channel) > max(2 * grey, 2 * PLAIN_INK) else image
    return image


def _between_lines(ink: Image) -> tuple[int, int]:
    """Return the first row below the top lines, and the first row of the bottom lines."""
    side = ink.width
    rows = ink.above(FAINTEST).rows()

    def is_line(row: bytes, depth: int) -> bool:
        return b"\1" * int(0.75 * side) in row or (depth < 0.12 * side and _is_dashed(row))

    band = range(int(_LINE_BAND * side))
    top, bottom = (
        max((at + 1 for at in band if is_line(order[at], at)), default=0)
        for order in (rows, rows[::-1])
    )
    return top, side - bottom
