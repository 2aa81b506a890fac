"""Crops to learn from: digits drawn from fonts, then worn as print and cameras wear them."""

import math
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from solver.picture.network import DIGIT_HEIGHT, JUNK, ROTATED, SIDE, ZERO
from tools.pictures.fonts import load_font
from tools.pictures.hands import Hands

Floats = NDArray[np.float32]
Samples = tuple[NDArray[np.uint8], NDArray[np.int64]]  # square pictures, and their classes
Glyphs = dict[int, Image.Image]

_DRAWN = 2 * SIDE  # crops are drawn at twice their size, for smooth edges
_GLYPH_HEIGHT = 40
_ASYMMETRIC = (2, 3, 4, 5, 7)  # upside down, each of the others is a digit still
_CHUNK = 2000
_ONE_COMPRESSED_IN = 6


def make_samples(
    families: Sequence[Sequence[Path | None]], hands: Hands, count: int, seed: int
) -> Samples:
    """Draw crops, and return them with their classes. Each family is drawn equally often."""
    random, noise = Random(seed), np.random.default_rng(seed)
    glyphs = [[draw_glyphs(path) for path in family] for family in families]
    labels = random.choices(range(ZERO + 1), [2.2, *[1] * 9, 2.4, 0.8], k=count)
    crops = np.empty((count, SIDE, SIDE), np.uint8)
    for start in range(0, count, _CHUNK):
        drawn = [
            _draw_crop(label, random.choice(random.choice(glyphs)), hands, random).tobytes()
            for label in labels[start : start + _CHUNK]
        ]
        clean = np.frombuffer(b"".join(drawn), np.uint8).reshape(-1, SIDE, SIDE)
        crops[start : start + _CHUNK] = 255 * _wear(np.divide(clean, 255, dtype=np.float32), noise)
    for crop in crops[::_ONE_COMPRESSED_IN]:
        crop[:] = _compress(crop, random)
    return crops, np.array(labels, np.int64)


def _compress(crop: NDArray[np.uint8], random: Random) -> NDArray[np.uint8]:
    """Degrade a crop as a chat app's JPEG does, with the blocks' edges anywhere."""
    side, contrast = random.randint(15, 32), random.uniform(0.25, 0.7)
    left, top, file = random.randrange(8), random.randrange(8), BytesIO()
    page = Image.new("L", (40, 40))
    page.paste(Image.fromarray(crop).resize((side, side)), (left, top))
    page.point(lambda ink: 200 - contrast * ink).save(file, "JPEG", quality=random.randint(8, 35))
    back = Image.open(file).resize((SIDE, SIDE), box=(left, top, left + side, top + side))
    ink = 200 - np.asarray(back, np.float32)
    stretched: Floats = np.clip(ink * 255 / np.maximum(np.percentile(ink, 98), 20), 0, 255)
    return stretched.astype(np.uint8)


def draw_glyphs(path: Path | None) -> Glyphs:
    """Draw a face's ten digits, light on black and cropped to the ink."""
    _, top, _, bottom = load_font(path, 100).getbbox("8")
    font = load_font(path, 100 * _GLYPH_HEIGHT / (bottom - top))
    glyphs = {}
    for digit in range(10):
        image = Image.new("L", (3 * _GLYPH_HEIGHT, 3 * _GLYPH_HEIGHT))
        middle = image.width / 2
        ImageDraw.Draw(image).text((middle, middle), str(digit), 255, font, "mm")
        glyphs[digit] = image.crop(image.getbbox())
    return glyphs


def _draw_crop(label: int, glyphs: Glyphs, hands: Hands, random: Random) -> Image.Image:
    def pick_glyph(digit: int) -> Image.Image:
        """Pick a printed digit, or at times a handwritten one, since some grids have those."""
        return hands.write(digit, random) if digit and random.random() < 0.12 else glyphs[digit]

    if label == JUNK:
        image = random.choice((_draw_pencil_marks, _draw_stain, _draw_shadow))(glyphs, random)
    elif label == ROTATED:
        turns = random.randint(1, 3)
        digit = random.choice(_ASYMMETRIC) if turns == 2 else random.randint(1, 9)
        # Lying down, a grid's digits may be scaled by their width.
        size = random.uniform(0.85, 1.15 if turns == 2 else 1.5)
        image = _place(pick_glyph(digit), size, turns, random)
    else:
        image = _place(pick_glyph(label % ZERO), random.uniform(0.76, 1.14), 0, random)
    if random.random() < 0.3:
        _draw_stray_lines(image, random)
    if random.random() < 0.25:  # a small picture, a pencil mark or a cage's total, enlarged
        coarse = random.randint(9, 18)
        image = image.resize((coarse, coarse), Image.Resampling.BOX)
        return image.resize((SIDE, SIDE), Image.Resampling.BILINEAR)
    if random.random() < 0.25:  # a large picture, sampled without averaging
        return image.resize((SIDE, SIDE), Image.Resampling.NEAREST)
    return image.reduce(2)


def _place(
    glyph: Image.Image, size: float, turns: int, random: Random, shift: Sequence[float] = (0, 0)
) -> Image.Image:
    """Draw the glyph near the middle, a little stretched, slanted and tilted."""
    down = _GLYPH_HEIGHT / (2 * DIGIT_HEIGHT * size)
    across = down * math.exp(random.gauss(0, 0.12))
    angle = turns * math.pi / 2 + random.gauss(0, 0.05)
    slant = random.gauss(0, 0.06) + (0.2 if random.random() < 0.04 else 0)
    cos, sin = math.cos(angle), math.sin(angle)
    a, b, d, e = across * cos, across * (sin + slant), -down * sin, down * cos
    x, y = (SIDE + offset + random.gauss(0, 1.5) for offset in shift)
    matrix = (a, b, glyph.width / 2 - a * x - b * y, d, e, glyph.height / 2 - d * x - e * y)
    return glyph.transform(
        (_DRAWN, _DRAWN), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR
    )


def _draw_pencil_marks(glyphs: Glyphs, random: Random) -> Image.Image:
    """Draw small digits on a 3×3 pattern, centred on some of them."""
    size, pitch = random.uniform(0.28, 0.55), random.uniform(15, 22)
    digits = random.sample(range(1, 10), random.randint(1, 6))
    rows, columns = zip(*(divmod(digit - 1, 3) for digit in digits), strict=True)
    seen = random.randint(1, len(digits))
    top, left = ((min(places[:seen]) + max(places[:seen])) / 2 for places in (rows, columns))
    image = Image.new("L", (_DRAWN, _DRAWN))
    for digit, row, column in zip(digits, rows, columns, strict=True):
        shift = ((column - left) * pitch, (row - top) * pitch)
        image = ImageChops.lighter(image, _place(glyphs[digit], size, 0, random, shift))
    return image


def _draw_stain(_: Glyphs, random: Random) -> Image.Image:
    """Draw blots, a crease, the grain of bare paper or stray grid lines."""
    image = Image.new("L", (_DRAWN, _DRAWN))
    draw = ImageDraw.Draw(image)
    kind = random.choice(("blots", "crease", "grain", "lines"))
    if kind == "blots":
        for _blot in range(random.randint(1, 4)):
            centre = (random.gauss(SIDE, 7), random.gauss(SIDE, 7))
            draw.circle(centre, random.uniform(1, 9), random.randint(90, 255))
    elif kind == "crease":
        angle = random.uniform(-1.1, 1.1)  # not upright, which is a 1
        x, y = SIDE * math.cos(angle), SIDE * math.sin(angle)
        draw.line((SIDE - x, SIDE - y, SIDE + x, SIDE + y), 255, random.randint(1, 6))
    elif kind == "grain":
        grains = random.randint(3, 20)
        image = Image.frombytes("L", (grains, grains), random.randbytes(grains * grains))
        return image.resize((_DRAWN, _DRAWN)).filter(ImageFilter.BoxBlur(1))
    else:
        _draw_stray_lines(image, random)
    return image


def _draw_shadow(_: Glyphs, random: Random) -> Image.Image:
    """Draw a broad patch of shade in a blank cell, as blocky as JPEG leaves it."""
    blocks = random.randint(2, 9)
    shade = Image.frombytes("L", (blocks, blocks), random.randbytes(blocks * blocks))
    floor = random.randint(30, 170)
    shade = shade.point([floor + grey * (255 - floor) // 255 for grey in range(256)])
    size = [random.randint(17, 38), random.randint(24, 54)]
    random.shuffle(size)
    shade = shade.resize(size, random.choice((Image.Resampling.NEAREST, Image.Resampling.BICUBIC)))
    image = Image.new("L", (_DRAWN, _DRAWN))
    left, top = (round(random.gauss(SIDE - side / 2, 2)) for side in size)
    image.paste(shade, (left, top))
    return image.filter(ImageFilter.BoxBlur(random.uniform(0, 3))).rotate(random.gauss(0, 8))


def _draw_stray_lines(image: Image.Image, random: Random) -> None:
    """Draw grid lines along the edges, and perhaps a speck."""
    draw = ImageDraw.Draw(image)
    for _ in range(random.randint(1, 3)):
        upright = random.random() < 0.5
        inset = random.uniform(-1, 4 if upright else 2)
        start = random.choice((inset, _DRAWN - 1 - inset))
        end = start + random.gauss(0, 1)
        line = (start, 0, end, _DRAWN) if upright else (0, start, _DRAWN, end)
        draw.line(line, random.randint(70, 255), random.randint(1, 5))
    if random.random() < 0.3:
        centre = (random.uniform(0, _DRAWN), random.uniform(0, _DRAWN))
        draw.circle(centre, random.uniform(0.5, 2.5), random.choice((0, 160, 255)))


def _wear(crops: Floats, noise: np.random.Generator) -> Floats:
    """Blur, spread or thin the ink, light it unevenly, add noise, and stretch the contrast."""

    def each(low: float, high: float, skew: int = 1) -> Floats:
        return low + (high - low) * noise.random((len(crops), 1, 1), np.float32) ** skew

    def stretch(images: Floats) -> Floats:
        peaks: Floats = images[:, 3:-3, 3:-3].max(axis=(1, 2), keepdims=True)
        return np.clip(images / np.maximum(peaks, 0.1), -1, 1.5)

    def grain(width: Floats) -> Floats:
        return blur(noise.standard_normal(crops.shape, np.float32), width, width)

    focus = each(0.25, 1.7, 2)
    crops = stretch(blur(crops, focus * each(0.75, 1.3), focus * each(0.75, 1.3)))
    crops = crops ** np.exp(each(-0.45, 0.5))
    crops -= each(0, 0.8, 4) * (blur(crops, each(1, 2), each(1, 2)) - crops)  # sharpening
    crops *= 1 + each(0, 1.3, 2) * grain(each(1.5, 3))
    crops += each(0, 0.2, 2) * grain(each(0.4, 1)) + each(0, 0.8, 3) * grain(each(3, 6))
    worn = stretch(crops) * each(0.85, 1.45) + each(-0.1, 0.08)
    return np.clip(worn, 0, 1)


def blur(images: Floats, down: Floats, across: Floats) -> Floats:
    """Blur each square image with a Gaussian of its own widths."""
    side = images.shape[1]
    return _blur_matrices(down, side) @ images @ _blur_matrices(across, side).transpose(0, 2, 1)


def _blur_matrices(widths: Floats, side: int) -> Floats:
    places = np.arange(side, dtype=np.float32)
    exponents = -0.5 * ((places[:, None] - places) / widths) ** 2
    weights = np.exp(np.maximum(exponents, -20))  # denormal floats are slow
    matrices: Floats = weights / weights.sum(axis=2, keepdims=True)
    return matrices
