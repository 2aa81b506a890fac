"""Small convolutional networks on the standard library alone.

docs/contributing/extending.md describes them.

A whole plane of a whole batch is packed into one big integer, three bytes to a value, so a weight
costs one addition however many pictures there are.
"""

import math
import pkgutil
import struct
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from functools import cache, reduce
from operator import add
from typing import NamedTuple

from solver.work import finish

SIDE = 20  # of a glyph's crop, in pixels
DIGIT_HEIGHT = 15
JUNK = 0  # classes 1 to 9 are the digits
ROTATED = 10
ZERO = 11

SIGNATURE = b"JGNN\x02"  # the last byte is the format's version
SHAPE = struct.Struct("<HHBBB")  # a layer's inputs, neurons, kernel, stride and padding
CEILING = 6  # the most that a neuron gives
UNIT = 65536 / CEILING  # so in a lane, the middle byte is the output and the top byte the overflow

_LANE = 3
_LANE_BIAS = 1 << 23  # added to every lane, so that a negative one doesn't borrow from the next
_IN_RANGE = bytes(255 * (top == 128) for top in range(256))
_ABOVE = bytes(255 * (top > 128) for top in range(256))
_NEURONS_A_PAUSE = 16


class Neuron(NamedTuple):
    """Its bias, and each weight with the inputs that have it."""

    bias: int
    inputs: dict[int, list[int]]


class Layer(NamedTuple):
    """A convolution. With a kernel as large as its input, it is a dense layer."""

    kernel: int
    stride: int
    padding: int
    neurons: list[Neuron]


def classify_glyphs(crops: Sequence[Sequence[float]]) -> list[list[float]]:
    """Return the chances of junk, 1 to 9, rotated and zero for each crop (ink 1, paper 0)."""
    pictures = [bytes([int(255 * ink) for ink in crop]) for crop in crops]
    return finish(classify(shipped("glyphs.bin"), pictures, SIDE))


def classify(
    layers: Sequence[Layer], pictures: Sequence[bytes], side: int
) -> Generator[None, None, list[list[float]]]:
    """Return the chance of each class, for each square picture."""
    if any(len(picture) != side * side for picture in pictures):
        raise ValueError(f"Each picture must have {side}×{side} pixels.")
    if not (count := len(pictures)):
        return []
    batch = b"".join(pictures)
    planes = [b"".join(batch[at :: side * side] for at in range(side * side))]
    for layer in layers:
        sums = []
        for lanes in _convolve(layer, planes, count):
            sums.append(lanes)
            if not len(sums) % _NEURONS_A_PAUSE:
                yield None
        planes = list(map(_clamp, sums))
    return [
        _softmax([int.from_bytes(lanes[at : at + _LANE], "little") / UNIT for lanes in sums])
        for at in range(0, count * _LANE, _LANE)
    ]


def _convolve(layer: Layer, planes: Sequence[bytes], count: int) -> Iterator[bytes]:
    """Yield each neuron's sums. In a plane, the pictures' values for one pixel are adjacent."""
    side = math.isqrt(len(planes[0]) // count)
    starts = range(-layer.padding, side + layer.padding - layer.kernel + 1, layer.stride)
    reaches = [[start + offset for start in starts] for offset in range(layer.kernel)]
    taps = [
        [y * side + x if 0 <= y < side and 0 <= x < side else -1 for y in ys for x in xs]
        for ys in reaches
        for xs in reaches
    ]
    lanes = bytearray(len(starts) ** 2 * count * _LANE)
    inputs = []
    for plane in planes:
        pixels = [*(plane[at : at + count] for at in range(0, len(plane), count)), bytes(count)]
        for tap in taps:
            lanes[::_LANE] = b"".join(map(pixels.__getitem__, tap))
            inputs.append(int.from_bytes(lanes, "little"))
    ones = int.from_bytes(b"\1\0\0" * (len(lanes) // _LANE), "little")
    for neuron in layer.neurons:
        total = (_LANE_BIAS + neuron.bias) * ones
        for weight, places in neuron.inputs.items():
            total += weight * reduce(add, map(inputs.__getitem__, places))
        yield total.to_bytes(len(lanes), "little")


def _clamp(lanes: bytes) -> bytes:
    middles, tops = lanes[1::_LANE], lanes[2::_LANE]
    kept = int.from_bytes(middles) & int.from_bytes(tops.translate(_IN_RANGE))
    return (kept | int.from_bytes(tops.translate(_ABOVE))).to_bytes(len(tops))


def _softmax(scores: list[float]) -> list[float]:
    best = max(scores)
    odds = [math.exp(score - best) for score in scores]
    total = sum(odds)
    return [share / total for share in odds]


def read_layers(data: bytes) -> list[Layer]:
    """Parse the layers in a weights file."""
    if not data.startswith(SIGNATURE):
        raise ValueError("The weights are missing, or of another version.")
    layers = []
    start = len(SIGNATURE)
    while start < len(data):
        inputs, count, kernel, stride, padding = SHAPE.unpack_from(data, start)
        start += SHAPE.size
        row = struct.Struct(f"<iH{inputs}b")
        neurons = []
        for bias, scale, *levels in row.iter_unpack(data[start : start + count * row.size]):
            by_weight = defaultdict(list)
            for place, level in enumerate(levels):
                if level:
                    by_weight[level * scale].append(place)
            neurons.append(Neuron(bias, by_weight))
        layers.append(Layer(kernel, stride, padding, neurons))
        start += count * row.size
    return layers


@cache
def shipped(name: str) -> list[Layer]:
    """Load the network in one of this package's weights files."""
    return read_layers(pkgutil.get_data(__name__, name) or b"")
