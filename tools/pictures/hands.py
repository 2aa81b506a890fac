"""Handwritten digits to learn from: MNIST's, and pen strokes for the forms that it seldom has."""

import math
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

HEIGHT = 40
_STOCK = 300

# A stroke is points "xy" on a lattice of 0 to 9 each way, and a smooth curve goes through them.
# A repeated point is a corner, and a comma lifts the pen.
_FORMS = {
    1: (
        "50 55 59", "60 55 49", "23 42 60 60 65 69", "15 43 70 70 65 59", "07 34 60 60 65 69",
        "31 50 50 55 59", "22 50 50 55 59, 19 59 99", "23 50 50 59 59 19 19 99",
        "32 50 50 55 59, 29 89",
    ),
    2: (
        "12 30 60 82 65 19 19 59 99", "12 40 72 65 38 19 07 26 58 99",
        "10 50 81 55 19 19 58 99", "33 12 40 72 55 19 19 48 69 98", "10 80 80 19 19 99",
        "21 50 72 55 28 39 98", "11 50 73 57 29 07 36 68 89",
    ),
    3: (
        "11 40 71 63 34 34 75 87 59 18", "10 80 80 34 34 75 87 59 18",
        "20 60 72 34 34 74 86 68 29", "22 40 71 63 45 34 44 76 78 49 17",
        "11 50 61 44 44 76 58 19",
    ),
    4: (
        "40 23 06 06 46 96, 63 66 69", "70 33 06 06 46 96, 70 75 79", "10 13 15 15 45 85, 80 85 89",
        "20 13 25 55 84, 80 75 79", "69 65 60 60 33 06 06 46 96", "50 33 16 26 56 96, 71 65 59",
        "10 03 25 54 70 70 75 79", "30 23 17 17 57 97, 55 57 59",
    ),
    5: (
        "80 50 20 20 14 14 53 86 68 39 18", "30 22 14 14 54 86 59 18, 30 60 90",
        "90 50 21 23 55 77 59 18", "30 24 24 53 76 58 29, 31 61 90",
        "20 24 24 64 86 78 49 17, 21 51 81", "90 30 30 23 23 65 77 49 09",
    ),
    6: (
        "70 41 14 17 49 78 86 54 16", "60 33 16 28 59 87 65 36 28",
        "81 50 22 15 28 59 87 75 45 17", "50 23 17 39 68 76 55 47 49", "40 14 17 49 87 65 26 07",
    ),
    7: (
        "10 50 90 90 64 39", "10 50 80 80 64 49, 25 55 95", "12 10 10 50 80 80 64 59",
        "11 30 51 80 80 65 49, 25 94", "00 41 70 70 75 69", "13 10 10 80 80 65 49, 35 95",
        "11 50 80 82 65 59, 34 64 94",
    ),
    8: (
        "71 40 12 34 76 78 49 18 26 63 81 60", "40 21 23 54 72 70 40, 54 26 28 59 87 75 54",
        "60 30 22 55 77 49 17 45 72 90", "30 61 63 26 18 49 78 66 23 21 50",
        "82 50 21 33 66 68 39 28 45 82",
    ),
    9: (
        "81 50 21 13 35 64 81 81 85 89", "81 50 21 13 35 64 81 81 85 68 39 18",
        "71 40 12 24 54 81 81 65 49", "73 44 13 21 50 82 76 59 29", "70 30 12 34 63 70 70 65 59",
        "80 40 12 24 63 81 81 76 79 98",
    ),
}  # fmt: skip
_STEPS = np.linspace(0, 1, 5, endpoint=False)[:, None] ** np.arange(4)
_SPLINE = _STEPS @ np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2


class Hands:
    """Without MNIST's folder, every digit is drawn from strokes."""

    def __init__(self, mnist: Path | None, split: str = "train") -> None:
        self.scans: dict[int, NDArray[np.uint8]] = {}
        self.stocks: dict[int, list[Image.Image]] = {digit: [] for digit in _FORMS}
        if mnist:
            images = np.fromfile(mnist / f"{split}-images-idx3-ubyte", np.uint8, offset=16)
            labels = np.fromfile(mnist / f"{split}-labels-idx1-ubyte", np.uint8, offset=8)
            self.scans = {digit: images.reshape(-1, 28, 28)[labels == digit] for digit in _FORMS}

    def write(self, digit: int, random: Random) -> Image.Image:
        """Draw a digit in light ink on black, cropped to the ink and about `HEIGHT` tall."""
        if self.scans and random.random() < 0.55:
            image = _thin_strokes(
                self.scans[digit][random.randrange(len(self.scans[digit]))], random
            )
        else:
            image = _draw(random.choice(_FORMS[digit]), random)
        return image.crop(image.getbbox())

    def pick_from_stock(self, digit: int, random: Random) -> Image.Image:
        """Pick a digit from a small stock. This is quicker, for ink that nobody has to read."""
        stock = self.stocks[digit]
        if len(stock) < _STOCK:
            stock.append(self.write(digit, random))
        return random.choice(stock)


def _thin_strokes(scan: NDArray[np.uint8], random: Random) -> Image.Image:
    """Thin the strokes of an MNIST digit, which are too thick for a Sudoku's cell."""
    image = Image.fromarray(scan).resize((56, 56), Image.Resampling.BICUBIC)
    sharp = np.asarray(image.filter(ImageFilter.GaussianBlur(1.2)), np.float32)
    around = np.asarray(image.filter(ImageFilter.BoxBlur(3)), np.float32)
    ridges = np.maximum(sharp - random.uniform(0.2, 1.05) * around - 8, 0)
    ridges *= 255 / np.percentile(ridges[ridges > 0], 80)
    return Image.fromarray(np.minimum(ridges, 255).astype(np.uint8))


def _draw(form: str, random: Random) -> Image.Image:
    scale = 2 * HEIGHT / 9
    width, shake = random.uniform(0.5, 0.85), random.uniform(0.15, 0.5)
    waves = [random.uniform(0, math.tau) for _ in range(2)]
    moved: dict[str, tuple[float, float]] = {}
    for point in form.replace(",", "").split():
        x, y = map(int, point)
        across = x + 0.6 * math.sin(y / 2.5 + waves[0]) + random.gauss(0, shake)
        down = y + 0.5 * math.sin((x + y) / 3.5 + waves[1]) + random.gauss(0, 0.7 * shake)
        moved[point] = ((across * width + 2.5) * scale, (down + 2.5) * scale)
    image = Image.new("L", (int(14 * scale),) * 2)
    draw, pen = ImageDraw.Draw(image), random.randint(3, 9)
    for stroke in form.split(", "):
        points = [moved[point] for point in stroke.split()]
        knots = np.array([points[0], *points, points[-1]])
        curve = [_SPLINE @ knots[at : at + 4] for at in range(len(points) - 1)]
        draw.line([*np.concatenate(curve).ravel().tolist(), *points[-1]], 255, pen)
    return image.reduce(2)
