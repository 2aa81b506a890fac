"""Grids of any size, ruled in the many ways that apps and books do it, for testing the search."""

from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont, ImageOps

from solver.rules.digits import SYMBOLS

STYLES = ("ruled", "borderless", "faint", "ticks", "tiles", "pale tiles", "caged")


class Drawing(NamedTuple):
    image: Image.Image  # grey, with the grid `margin` from every edge
    line: str
    margin: int


def make_line(box: tuple[int, int], random: Random, share: float = 0.5) -> str:
    """Return a puzzle's line: a random share of a solution with boxes of this height and width."""
    height, width = box
    size = height * width
    symbols = random.sample(SYMBOLS[1 : size + 1], size)
    return "".join(
        symbols[(row * width + row // height + column) % size] if random.random() < share else "."
        for row in range(size)
        for column in range(size)
    )


def draw_grid(
    line: str,
    box: tuple[int, int],
    style: str = "ruled",
    *,
    pitch: int = 44,
    margin: int = 40,
    dark: bool = False,
) -> Drawing:
    """Draw the line's grid in one of the `STYLES`. A box of 1 by 1 makes every line alike."""
    size = round(len(line) ** 0.5)
    side = size * pitch + 2 * margin
    image = Image.new("L", (side, side), 236 if style == "pale tiles" else 255)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(pitch * 0.66)
    if "tiles" in style:
        _draw_tiles(pen, line, box, pitch, margin, pale=style == "pale tiles")
    else:
        _draw_lines(pen, size, box, pitch, margin, style)
    if style == "caged":
        _draw_cages(pen, size, pitch, margin)
    for cell, symbol in enumerate(line):
        centre = (margin + pitch * (cell % size + 0.5), margin + pitch * (cell // size + 0.5))
        pen.text(centre, symbol.strip("."), 20, font, "mm")
    return Drawing(ImageOps.invert(image) if dark else image, line, margin)


def _draw_lines(
    pen: ImageDraw.ImageDraw, size: int, box: tuple[int, int], pitch: int, margin: int, style: str
) -> None:
    thin = {"faint": 244, "ticks": 232, "caged": 205}.get(style, 110)
    whole = [(0.0, float(size))]
    spans = [(at + 0.2, at + 0.8) for at in range(size)] if style == "ticks" else whole
    lines = range(1, size) if style in ("borderless", "ticks") else range(size + 1)
    for thick in (False, True):
        for step, flip in zip(box, (1, -1), strict=True):
            for at in (at for at in lines if (at % step == 0) == thick):
                for span in whole if thick else spans:
                    ends = [(margin + end * pitch, margin + at * pitch)[::flip] for end in span]
                    pen.line(ends, 30 if thick else thin, max(pitch // 14, 2) if thick else 1)


def _draw_tiles(
    pen: ImageDraw.ImageDraw, line: str, box: tuple[int, int], pitch: int, margin: int, pale: bool
) -> None:
    """Draw cells as tiles, further apart between boxes. With `pale`, blank ones are white."""
    size, gap = round(len(line) ** 0.5), pitch * 0.045

    def ends(at: int, step: int) -> tuple[float, float]:
        before, after = (gap * (2.2 if edge % step == 0 else 1) for edge in (at, at + 1))
        return margin + at * pitch + before, margin + (at + 1) * pitch - after

    for cell, symbol in enumerate(line):
        (top, bottom), (left, right) = map(ends, divmod(cell, size), box)
        fill = 255 if pale and symbol == "." else 212
        pen.rounded_rectangle((left, top, right, bottom), pitch // 8, fill)


def _draw_cages(pen: ImageDraw.ImageDraw, size: int, pitch: int, margin: int) -> None:
    """Draw dashed cages of two cells, darker than the grid's thin lines."""
    inset = pitch // 10
    for row in range(size):
        for column in range(-(row % 2), size, 2):
            left = margin + max(column, 0) * pitch + inset
            right = margin + min(column + 2, size) * pitch - inset
            top, bottom = margin + row * pitch + inset, margin + (row + 1) * pitch - inset
            for x in range(left, right - 3, 6):
                for y in (top, bottom):
                    pen.line((x, y, x + 3, y), 0)
            for y in range(top, bottom - 3, 6):
                for x in (left, right):
                    pen.line((x, y, x, y + 3), 0)
