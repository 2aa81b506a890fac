"""Grey images. A filter packs every pixel into one big int, so that its loop runs in C."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

Point = tuple[float, float]

_LANE = 3  # bytes a pixel, with room for sums and for a sign bit
_BITS = 8 * _LANE
_NEGATIVE = bytes(range(255, -1, -1))


class Image(NamedTuple):
    """A byte a pixel, row by row; 0 is black."""

    pixels: bytes
    width: int
    height: int

    def rows(self) -> list[bytes]:
        """Split the pixels into rows."""
        return [self.pixels[at : at + self.width] for at in range(0, len(self.pixels), self.width)]

    def inverted(self) -> "Image":
        """Return the negative."""
        return self._replace(pixels=self.pixels.translate(_NEGATIVE))

    def transposed(self) -> "Image":
        """Return the image with its rows and columns swapped."""
        columns = [self.pixels[x :: self.width] for x in range(self.width)]
        return Image(b"".join(columns), self.height, self.width)

    def shrunk(self, factor: int) -> "Image":
        """Return a smaller image, with one mean pixel for each `factor` × `factor` square."""
        if factor == 1:
            return self
        width, height = self.width // factor, self.height // factor
        rows = [row[: width * factor] for row in self.rows()[: height * factor]]
        layers = (b"".join(rows[y::factor]) for y in range(factor))
        total = sum(_pack(layer[x::factor]) for layer in layers for x in range(factor))
        return Image(_top_bytes(total * (65536 // factor**2), width * height), width, height)

    def blurred(self, side: int) -> "Image":
        """Return the image under a box blur. `side` must be a power of 3."""
        reach = side // 2
        rows = [row[:1] * reach + row + row[-1:] * reach for row in self.rows()]
        stride = self.width + 2 * reach
        padded = b"".join(rows[:1] * reach + rows + rows[-1:] * reach)
        total = _pack(padded)
        for step in (1, stride):
            span = 1
            while span < side:
                shift = span * step * _BITS
                total += (total >> shift) + (total >> 2 * shift)
                span *= 3
            total = _pack(padded := _top_bytes(total * (65536 // side + 1), len(padded)))
        kept = [padded[y * stride : y * stride + self.width] for y in range(self.height)]
        return self._replace(pixels=b"".join(kept))

    def distances_from(self, grey: int) -> "Image":
        """Return how far each pixel is from this grey."""
        return self._replace(pixels=self.pixels.translate(_distance_table(grey)))

    def above(self, least: int) -> "Image":
        """Return a mask with 1 where a pixel is greater than `least`."""
        return self._replace(pixels=self.pixels.translate(_threshold_table(least)))

    def darker_than(self, other: "Image", ratio: float) -> "Image":
        """Return a mask with 1 where a pixel is below `ratio` times the other image's."""
        count = len(self.pixels)
        limits = other.pixels.translate(bytes(int(value * ratio) for value in range(256)))
        greys = self.pixels.replace(b"\0", b"\1")  # or a black page would be darker than itself
        ones = _pack(b"\1" * count)
        signs = ((ones << 16) + _pack(limits) - _pack(greys)) & (ones << 16)
        return self._replace(pixels=_top_bytes(signs, count))

    def ridges(self, reach: int, depths: Iterable[int]) -> "Image":
        """Count how many `depths` a pixel is darker by than both those `reach` to its sides."""
        count = len(self.pixels)
        ones, centre = _pack(b"\1" * count), _pack(self.pixels)
        signs = ones << 16
        left = signs + _pack(bytes(reach) + self.pixels[:-reach]) - centre
        right = signs + (centre >> reach * _BITS) - centre
        total = sum((left - ones * depth) & (right - ones * depth) & signs for depth in depths)
        return self._replace(pixels=_top_bytes(total, count))

    def edges(self, step: int) -> "Image":
        """Return how much each pixel differs from the one `step` bytes before it."""
        count = len(self.pixels)
        here, before = _pack(self.pixels), _pack(self.pixels[:step] + self.pixels[:-step])
        ones = _pack(b"\1" * count)
        difference = (ones << 8) + here - before
        falls = ones - ((difference >> 8) & ones)
        sizes = ((difference & ones * 255) ^ (falls * 255)) + falls
        return self._replace(pixels=_top_bytes(sizes << 16, count))

    def holds(self, point: Point) -> bool:
        """Tell whether the point is inside the image."""
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.height

    def nearest(self, points: Iterable[Point]) -> bytes:
        """Sample the pixel under each point. Points outside take the nearest edge's."""
        pixels, width, height = self
        right, bottom = width - 1, height - 1
        return bytes(
            [
                pixels[
                    (0 if y < 0 else bottom if y > bottom else int(y)) * width
                    + (0 if x < 0 else right if x > right else int(x))
                ]
                for x, y in points
            ]
        )

    def interpolated(self, points: Iterable[Point]) -> list[float]:
        """Sample the grey at each point by bilinear interpolation."""
        pixels, width, height = self
        right, bottom = width - 1.001, height - 1.001
        greys = []
        for x, y in points:
            x = 0 if x < 0.5 else right if x > right + 0.5 else x - 0.5
            y = 0 if y < 0.5 else bottom if y > bottom + 0.5 else y - 0.5
            at, across = int(y) * width + int(x), x % 1
            upper = pixels[at] + (pixels[at + 1] - pixels[at]) * across
            at += width
            lower = pixels[at] + (pixels[at + 1] - pixels[at]) * across
            greys.append(upper + (lower - upper) * (y % 1))
        return greys


@cache
def _distance_table(grey: int) -> bytes:
    return bytes(abs(value - grey) for value in range(256))


@cache
def _threshold_table(least: int) -> bytes:
    return bytes(value > least for value in range(256))


def _pack(pixels: bytes) -> int:
    lanes = bytearray(len(pixels) * _LANE)
    lanes[::_LANE] = pixels
    return int.from_bytes(lanes, "little")


def _top_bytes(lanes: int, count: int) -> bytes:
    """Unpack the top byte of each lane, which divides it by 65536."""
    return lanes.to_bytes(count * _LANE, "little")[_LANE - 1 :: _LANE]
