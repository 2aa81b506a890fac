"""Whole cells to learn from, as a camera sees them on paper that is partly filled in."""

import math
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageOps

from solver.picture.handwriting import BLANK, CLASSES, MARGIN, MARKS, SIDE, to_ink
from tools.pictures.hands import Hands
from tools.pictures.samples import Floats, Glyphs, Samples, blur, draw_glyphs

_DRAWN = 2 * SIDE
_CELL = _DRAWN / (1 + 2 * MARGIN)
_CHUNK = 2000
_SHARES = [5, *[0.7] * 9, 4.5, *[1.7] * 9]


def make_cells(
    families: Sequence[Sequence[Path | None]], hands: Hands, count: int, seed: int
) -> Samples:
    """Draw cells as the network gets them, and return them with their classes."""
    random, noise = Random(seed), np.random.default_rng(seed)
    glyphs = [[draw_glyphs(path) for path in family] for family in families]
    labels = random.choices(range(CLASSES), _SHARES, k=count)
    cells: list[bytes] = []
    for start in range(0, count, _CHUNK):
        drawn = [
            _Cell(random.choice(random.choice(glyphs)), hands, random).draw(label).tobytes()
            for label in labels[start : start + _CHUNK]
        ]
        ink = np.frombuffer(b"".join(drawn), np.uint8).reshape(-1, SIDE, SIDE)
        greys = _photograph(np.divide(ink, 255, dtype=np.float32), noise)
        cells += [to_ink(grey.tobytes()) for grey in greys.astype(np.uint8)]
    return np.frombuffer(b"".join(cells), np.uint8).reshape(-1, SIDE, SIDE), np.array(labels)


class _Cell:
    """Ink on black. Places and sizes are in cells, from the middle."""

    def __init__(self, glyphs: Glyphs, hands: Hands, random: Random) -> None:
        self.glyphs, self.hands, self.random = glyphs, hands, random
        self.image = Image.new("L", (_DRAWN, _DRAWN))
        self.pen = random.uniform(0.3, 1)

    def draw(self, label: int) -> Image.Image:
        random = self.random
        self._background()
        if label == MARKS:
            self._marks(self.pen, middle=True)
        elif label > MARKS:
            self._written(label - MARKS)
        elif label != BLANK:
            place = (random.gauss(0, 0.045), random.gauss(0, 0.055))
            self._put(self.glyphs[label], place, random.uniform(0.36, 0.76), random.uniform(0.7, 1))
        if label == BLANK or label > MARKS:
            self._rubbed_out()
        self._lines()
        if random.random() < 0.3:  # a small picture, enlarged
            coarse = random.randint(19, 31)
            small = self.image.resize((coarse, coarse), Image.Resampling.BOX)
            return small.resize((SIDE, SIDE), Image.Resampling.BILINEAR)
        return self.image.reduce(2)

    def _written(self, digit: int) -> None:
        random = self.random
        size = random.triangular(0.42, 0.95, 0.62)
        place = (random.gauss(0, 0.075), random.gauss(0.01, 0.065))
        if random.random() < 0.2:
            self._marks(self.pen * random.uniform(0.4, 1), middle=False)
        elif random.random() < 0.03:  # a mark that was crossed out
            self._scribble((random.choice((-0.33, 0.33)), random.choice((-0.33, 0.33))), 0.12)
        glyph = self.hands.write(digit, random)
        for _ in range(1 + (random.random() < 0.1)):  # some go over a digit twice
            self._put(glyph, place, size, self.pen, by_hand=True)
            place = (place[0] + random.gauss(0, 0.015), place[1] + random.gauss(0, 0.015))

    def _marks(self, ink: float, *, middle: bool) -> None:
        """Draw pencil marks: in a row, in the corners, or each in its place of nine."""
        random = self.random
        count = random.choice((1, 1, 2, 2, 2, 3, 3, 4, 5, 6))
        digits = random.sample(range(1, 10), count)
        size = random.uniform(0.18, 0.38 if middle else 0.28)
        style = random.choice(("row", "row", "corners", "nine") if middle else ("row", "corners"))
        if style == "row":
            rows = [-0.44 + size / 2] * 3 + [0.44 - size / 2] + [0.0] * (middle and count > 1)
            y, pitch = random.choice(rows), size * random.uniform(0.65, 0.95)
            if middle and count in (2, 3) and random.random() < 0.25:
                size, y = random.uniform(0.35, 0.52), random.gauss(-0.05, 0.1)
                pitch = random.uniform(0.28, 0.4) if count == 2 else 0.27
            across = min(count, int(0.9 / pitch))
            spare = 0.9 - across * pitch
            left = pitch / 2 - 0.45 + spare * random.choice((0, 0, 0.5, 1, random.random()))
            step = math.copysign(size * 1.15, -y)
            places = [(left + at % across * pitch, y + at // across * step) for at in range(count)]
        elif style == "corners":
            out = 0.43 - size / 2
            spots = [(x * out, y * out) for x in (-1, 1) for y in (-1, 1)]
            places = random.sample(spots, min(count, 4))
        else:
            size = min(size, 0.27)
            places = [
                ((digit - 1) % 3 * 0.3 - 0.3, (digit - 1) // 3 * 0.3 - 0.3) for digit in digits
            ]
        printed = random.random() < 0.1
        for digit, (x, y) in zip(digits, places, strict=False):
            glyph = self.glyphs[digit] if printed else self.hands.pick_from_stock(digit, random)
            place = (x + random.gauss(0, 0.02), y + random.gauss(0, 0.02))
            self._put(glyph, place, size, min(1.4 * ink, 1), by_hand=not printed)

    def _rubbed_out(self) -> None:
        random = self.random
        faint = min(self.pen * random.uniform(0.05, 0.3), 0.13)
        if random.random() < 0.12:
            place = (random.gauss(0, 0.08), random.gauss(0, 0.08))
            self._put(self.hands.pick_from_stock(random.randint(1, 9), random), place, 0.6, faint)
        elif random.random() < 0.12:
            self._marks(faint / 1.4, middle=True)

    def _background(self) -> None:
        """Add some of: shading, print showing through, specks, a crease and a neighbour's ink."""
        random, draw = self.random, ImageDraw.Draw(self.image)
        if random.random() < 0.1:
            edge = (_DRAWN - _CELL) / 2
            draw.rectangle((edge, edge, _DRAWN - edge, _DRAWN - edge), random.randint(10, 80))
        if random.random() < 0.35:
            size = random.choice((0.25, 0.5, 0.6, 1.2))
            for _ in range(6 if size < 0.3 else 1):
                glyph = ImageOps.mirror(self.glyphs[random.randint(1, 9)])
                place = (random.gauss(0, 0.2), random.gauss(0, 0.2))
                self._put(glyph, place, size, random.uniform(0.02, 0.14))
        draw = ImageDraw.Draw(self.image)
        for _ in range(random.choice((0, 0, 0, 0, 0, 1, 1, 3))):
            centre = (random.uniform(0, _DRAWN), random.uniform(0, _DRAWN))
            draw.circle(centre, random.uniform(0.5, 2.2), random.randint(40, 220))
        if random.random() < 0.06:
            ends = [(-4, random.uniform(0, _DRAWN)), (_DRAWN + 4, random.uniform(0, _DRAWN))]
            line = ends if random.random() < 0.5 else [(y, x) for x, y in ends]
            draw.line(line, random.randint(15, 90), random.randint(1, 5))
        if random.random() < 0.15:
            x, y = random.choice(((0, 1), (0, -1), (0, -1), (1, 0), (-1, 0)))
            away = random.uniform(0.68, 0.85)
            glyph = self.hands.pick_from_stock(random.randint(1, 9), random)
            self._put(glyph, (x * away, y * away), 0.7, self.pen, by_hand=True)

    def _scribble(self, place: tuple[float, float], reach: float) -> None:
        points = [
            _DRAWN / 2 + _CELL * (middle + self.random.uniform(-reach, reach))
            for _ in range(8)
            for middle in place
        ]
        ImageDraw.Draw(self.image).line(points, int(255 * self.pen), 2)

    def _lines(self) -> None:
        """Draw the grid's lines, a little out of place, and perhaps a cage's dashes inside them."""
        random = self.random
        layer = Image.new("L", self.image.size)
        draw, thin, caged = ImageDraw.Draw(layer), random.randint(70, 255), random.random() < 0.05
        for upright in (False, True):
            shift = random.gauss(0, 1.6)
            for side in (-1, 1):
                at = _DRAWN / 2 + side * _CELL / 2 + shift + random.gauss(0, 1)
                lines = [(at, 0.0, at + random.gauss(0, 1), float(_DRAWN))]
                ink, width = thin, random.randint(1, 3)
                if caged and random.random() < 0.6:
                    lines += [(at - side * 5, y, at - side * 5, y + 3) for y in range(0, _DRAWN, 7)]
                elif random.random() < 0.35:
                    ink, width = random.randint(thin, 255), random.randint(3, 8)
                for a, b, c, d in lines:
                    draw.line((a, b, c, d) if upright else (b, a, d, c), ink, width)
        self.image = ImageChops.screen(self.image, layer)

    def _put(
        self,
        glyph: Image.Image,
        place: tuple[float, float],
        size: float,
        ink: float,
        *,
        by_hand: bool = False,
    ) -> None:
        random = self.random
        down = max(glyph.size) / (size * _CELL)
        across = down * math.exp(random.gauss(0, 0.15 if by_hand else 0.08))
        angle = random.gauss(0, 0.11 if by_hand else 0.02)
        slant = random.gauss(0.03, 0.13) if by_hand else random.gauss(0, 0.02)
        if down > 1.6:  # or sampling would break thin strokes
            glyph, down, across = glyph.reduce(2), down / 2, across / 2
        cos, sin = math.cos(angle), math.sin(angle)
        a, b, d, e = across * cos, across * (sin + slant), -down * sin, down * cos
        x, y = (_DRAWN / 2 + _CELL * offset for offset in place)
        matrix = (a, b, glyph.width / 2 - a * x - b * y, d, e, glyph.height / 2 - d * x - e * y)
        layer = glyph.transform(
            self.image.size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR
        )
        self.image.paste(255, mask=ImageChops.multiply(layer, _solid_grey(int(255 * ink))))


def _solid_grey(grey: int) -> Image.Image:
    return Image.new("L", (_DRAWN, _DRAWN), grey)


def _photograph(ink: Floats, noise: np.random.Generator) -> Floats:
    """Turn ink into greys, with uneven pressure, soft focus, sharpening, shadows and grain."""

    def each(low: float, high: float, skew: int = 1) -> Floats:
        return low + (high - low) * noise.random((len(ink), 1, 1), np.float32) ** skew

    def grain(width: Floats) -> Floats:
        return blur(noise.standard_normal(ink.shape, np.float32), width, width) * 3.5 * width

    ink = ink ** np.exp(each(-0.25, 0.2)) * (1 + each(0, 0.25) * grain(each(1, 3)))
    focus = each(0.3, 1.25, 2)
    ink = blur(np.clip(ink, 0, 1), focus * each(0.75, 1.3), focus * each(0.75, 1.3))
    ink -= each(0, 1.2, 3) * (blur(ink, each(1, 2), each(1, 2)) - ink)
    places = np.arange(SIDE, dtype=np.float32) - SIDE / 2
    angle = each(0, math.tau)
    along = np.cos(angle) * places + np.sin(angle) * places[:, None] + each(-14, 14)
    light = 1 - each(0, 0.6, 7) * (0.5 + 0.5 * np.tanh(along / each(1.5, 12)))
    paper = 1 + each(0, 0.032, 3) * grain(each(0.4, 1.2)) + each(0, 0.04, 4) * grain(each(2, 5))
    greys = each(70, 245) * light * paper * (1 - each(0.55, 1) * ink)
    photo: Floats = np.clip(greys, 0, 255)
    return photo
