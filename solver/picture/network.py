"""The small network that names the digit in a crop; docs/model.md says how it was trained."""

import math
import pkgutil
import struct
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

SIDE = 20  # of a crop, in pixels
DIGIT_HEIGHT = 15
JUNK = 0  # classes 1 to 9 are the digits
ROTATED = 10
ZERO = 11

WEIGHTS_FILE = "weights.bin"
SIGNATURE = b"JGNN\x01"  # the last byte is the format's version
SHAPE = struct.Struct("<HH")  # a layer's inputs and neurons
ZERO_WEIGHT = 128  # weights are stored as unsigned bytes

_LANE_BYTES = 4
_LANE_MIDDLE = 1 << 31
_LEVELS = 4095  # 400 inputs × 127 × this stays inside a lane


class Layer(NamedTuple):
    """Each input's weights are the lanes of one integer, so one product serves every neuron."""

    weights: list[int]
    middles: int  # added to a total, it keeps a negative lane from borrowing from the next
    scales: Sequence[float]
    biases: Sequence[float]


def classify_glyphs(crops: Sequence[Sequence[float]]) -> list[list[float]]:
    """For each crop, the probabilities of junk, 1 to 9, rotated and zero."""
    return [[*classify(crop), 0.0] for crop in crops]


def classify(pixels: Sequence[float]) -> list[float]:
    """The probabilities of junk, 1 to 9 and rotated, for a crop of ink (1.0) on paper (0.0)."""
    if len(pixels) != SIDE * SIDE:
        raise ValueError(f"A crop has {SIDE * SIDE} pixels, not {len(pixels)}.")
    scores = pixels
    for layer in _shipped_layers():
        scores = apply_layer(layer, scores)
    best = max(scores)
    odds = [math.exp(score - best) for score in scores]
    total = sum(odds)
    return [share / total for share in odds]


def apply_layer(layer: Layer, inputs: Sequence[float]) -> list[float]:
    """Each neuron's score. Negative inputs count as zero, which is the ReLU."""
    step = max(*inputs, 1.0) / _LEVELS
    total = layer.middles
    for value, weights in zip(inputs, layer.weights, strict=True):
        if value > 0:
            total += int(value / step + 0.5) * weights
    neurons = len(layer.scales)
    lanes = struct.unpack(f"<{neurons}I", total.to_bytes(neurons * _LANE_BYTES, "little"))
    return [
        (lane - _LANE_MIDDLE) * step * scale + bias
        for lane, scale, bias in zip(lanes, layer.scales, layer.biases, strict=True)
    ]


def read_layers(data: bytes) -> list[Layer]:
    """The layers in a weights file."""
    if not data.startswith(SIGNATURE):
        raise ValueError(f"{WEIGHTS_FILE} is missing, or of another version.")
    layers = []
    start = len(SIGNATURE)
    while start < len(data):
        inputs, neurons = SHAPE.unpack_from(data, start)
        body = struct.Struct(f"<{2 * neurons}f" + f"{neurons}s" * inputs)
        fields = body.unpack_from(data, start + SHAPE.size)
        ones = _into_lanes(b"\x01" * neurons)
        zeros = ZERO_WEIGHT * ones
        weights = [_into_lanes(row) - zeros for row in fields[2 * neurons :]]
        scales, biases = fields[:neurons], fields[neurons : 2 * neurons]
        layers.append(Layer(weights, _LANE_MIDDLE * ones, scales, biases))
        start += SHAPE.size + body.size
    return layers


def _into_lanes(row: bytes) -> int:
    lanes = bytearray(len(row) * _LANE_BYTES)
    lanes[::_LANE_BYTES] = row
    return int.from_bytes(lanes, "little")


@cache
def _shipped_layers() -> list[Layer]:
    return read_layers(pkgutil.get_data(__name__, WEIGHTS_FILE) or b"")
