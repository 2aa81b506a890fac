"""A small app's screen, on which a test draws what it needs."""

import io

from PIL import Image, ImageDraw, ImageFont

from solver import solve
from solver.cli.pixels import grey_of
from solver.picture import image, read_picture
from solver.picture.lattice import Lattice
from solver.picture.view import GridView
from solver.work import finish
from tests.drawn import CELL, MARGIN, PUZZLE, SIDE, draw

SOLUTION = str(solve(PUZZLE).solutions[0])
GIVENS = [cell for cell in range(81) if PUZZLE[cell] != "."]
BLANKS = [cell for cell in range(81) if PUZZLE[cell] == "."]


class Screen:
    """The givens are drawn in black, unless the screen is `bare`."""

    def __init__(self, *, bare=False):
        self.image = draw("." * 81 if bare else PUZZLE).convert("RGB")
        self.pen = ImageDraw.Draw(self.image)
        self.digits = bytearray(0 if bare or each == "." else int(each) for each in PUZZLE)

    def at(self, cell, across=0.5, down=0.5):
        return MARGIN + CELL * (cell % 9 + across), MARGIN + CELL * (cell // 9 + down)

    def shade(self, cells, colour):
        for cell in cells:
            self.pen.rectangle((self.at(cell, 0.06, 0.06), self.at(cell, 0.94, 0.94)), colour)

    def write(self, cell, text, ink="black", size=34, place=(0.5, 0.5), bold=0):
        font = ImageFont.load_default(size)
        self.pen.text(self.at(cell, *place), text, ink, font, "mm", stroke_width=bold)

    def fill(self, cells, ink="black", *, digit=None, **style):
        """With the solution's digits, unless another is named."""
        for cell in cells:
            self.digits[cell] = digit or int(SOLUTION[cell])
            self.write(cell, str(self.digits[cell]), ink, **style)

    def compress(self, quality=70):
        file = io.BytesIO()
        self.image.save(file, "JPEG", quality=quality)
        self.image = Image.open(file)

    def view(self):
        grey, *channels = (
            image.Image(layer.tobytes(), SIDE, SIDE)
            for layer in (grey_of(self.image), *self.image.split())
        )
        lines = [MARGIN + CELL * at + 0.5 for at in range(10)]
        return GridView.of(
            grey, tuple(channels), Lattice([[(x, y) for x in lines] for y in lines], 1)
        )


def read(picture):
    grey, colour = grey_of(picture.convert("RGB")), picture.convert("RGBA").tobytes()
    return finish(read_picture(grey.tobytes(), *grey.size, colour=colour, time_limit=None))
