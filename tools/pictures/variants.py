"""Grids with the drawings of variants that the reader only notices. They obey no rule."""

from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw, ImageFont

from solver.rules.geometry import usual_regions
from tools.pictures.cells import Board

#: Each drawing, with the kind of remark that it should get.
DRAWINGS = {
    "thermometers": "lines", "arrows": "lines", "whispers": "lines", "diagonals": "lines",
    "dots": "signs", "letters": "signs", "arrowheads": "signs",
    "discs": "circles", "squares": "circles", "jigsaw": "borders",
    "windows": "shading", "shaded diagonals": "shading", "shaded cells": "shading",
}  # fmt: skip
_JIGSAW = "111122333111222333114222333444255566444555666774455866777888669777889999788889999"
_GREY = (205, 205, 205)


def draw_variant(line: str, drawing: str, seed: int = 0, pitch: int = 56) -> Image.Image:
    """Draw a 9×9 with the line's digits and one of the `DRAWINGS`."""
    random, board = Random(seed), Board(pitch, pitch, 2 * pitch)
    image = Image.new("RGB", (20 * pitch, 20 * pitch), "white")
    pen = ImageDraw.Draw(image)

    def middle(cell: int, other: int | None = None) -> tuple[float, float]:
        """Return the middle of a cell, or of the edge between two."""
        cells = (cell, cell if other is None else other)
        return board.at(sum(c // 9 for c in cells) / 2 + 0.5, sum(c % 9 for c in cells) / 2 + 0.5)

    for cell in _marked_cells(drawing, random):
        (x, y), half = middle(cell), pitch * (0.75 if drawing in ("discs", "squares") else 1)
        paint = pen.ellipse if drawing == "discs" else pen.rectangle
        paint((x - half, y - half, x + half, y + half), _GREY)
    for path in _paths(drawing, random):
        colour = {"whispers": (100, 220, 100), "thermometers": _GREY}.get(drawing, (130, 130, 130))
        width = {"whispers": 0.35, "thermometers": 0.55}.get(drawing, 0.07) * pitch
        pen.line([middle(cell) for cell in path], colour, round(width), "curve")
        if drawing in ("thermometers", "arrows"):
            fill = "white" if drawing == "arrows" else colour
            pen.circle(middle(path[0]), 0.8 * pitch, fill, colour, round(0.07 * pitch))
    regions = _JIGSAW if drawing == "jigsaw" else usual_regions(9)
    edges = [(c, c + 1) for c in range(81) if c % 9 < 8] + [(c, c + 9) for c in range(72)]
    for cell, other in edges:
        row, column = divmod(other, 9)
        end = board.at(row + 1, column) if other == cell + 1 else board.at(row, column + 1)
        pen.line((board.at(row, column), end), "black", 2 if regions[cell] == regions[other] else 7)
    pen.rectangle((board.at(0, 0), board.at(9, 9)), None, "black", 6)
    for cell, other in random.sample(edges, 14) if DRAWINGS[drawing] == "signs" else ():
        place = middle(cell, other)
        if drawing == "dots":
            pen.circle(place, 0.24 * pitch, random.choice(("black", "white")), "black", 3)
        else:
            sign = random.choice(
                "XV" if drawing == "letters" else "<>" if other == cell + 1 else "V"
            )
            pen.circle(place, 0.2 * pitch, "white")
            pen.text(
                place, sign, "black", ImageFont.load_default(0.7 * pitch), "mm", stroke_width=1
            )
    font = ImageFont.load_default(1.3 * pitch)
    for cell, symbol in enumerate(line):
        pen.text(middle(cell), symbol.strip("."), "black", font, "mm")
    return image.reduce(2)


def _marked_cells(drawing: str, random: Random) -> list[int]:
    if drawing == "windows":
        return [cell for cell in range(81) if cell // 9 % 4 and cell % 9 % 4]
    if drawing == "shaded diagonals":
        return [*range(0, 81, 10), *range(8, 73, 8)]
    return random.sample(range(81), 16) if drawing in ("discs", "squares", "shaded cells") else []


def _paths(drawing: str, random: Random) -> list[list[int]]:
    if drawing == "diagonals":
        return [[0, 80], [8, 72]]
    paths: list[list[int]] = []
    while DRAWINGS[drawing] == "lines" and len(paths) < 4:
        path = [random.randrange(81)]
        for _ in range(random.randint(2, 4)):
            path.append(path[-1] + random.choice((1, 1, 9, 9, 10, 8)))
        is_inside = max(path) < 81 and all(abs(a % 9 - b % 9) < 2 for a, b in pairwise(path))
        if is_inside and not any(cell in other for other in paths for cell in path):
            paths.append(path)
    return paths
