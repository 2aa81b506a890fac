"""`python -m tools.pictures.train MNIST` makes the weights of both networks.

See docs/contributing/extending.md.
"""

import argparse
import math
import struct
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from solver.picture import handwriting, network
from solver.work import finish
from tools import ROOT
from tools.pictures.fonts import HELD_OUT, TRAINING, find_fonts
from tools.pictures.hands import Hands
from tools.pictures.paper import make_cells
from tools.pictures.samples import Floats, Samples, make_samples

if TYPE_CHECKING:
    from torch.nn import Module

SEED = 1
_BATCH = 128
_RATE = 0.004
_LEVELS = 31  # few different weights make a layer quick to run


class Shape(NamedTuple):
    """Of a layer."""

    neurons: int
    kernel: int
    stride: int = 1
    padding: int = 0


class Recipe(NamedTuple):
    """A network's layers, and what it learns from."""

    shapes: Sequence[Shape]
    draw: Callable[[Sequence[Sequence[Path | None]], Hands, int, int], Samples]
    samples: int
    epochs: int


RECIPES = {
    "glyphs": Recipe(
        [
            Shape(16, 4, 2, 1),
            Shape(24, 3),
            Shape(48, 3, 2, 1),
            Shape(64, 4),
            Shape(network.ZERO + 1, 1),
        ],
        make_samples,
        samples=400_000,
        epochs=4,
    ),
    "cells": Recipe(
        [
            Shape(20, 4, 2, 1),
            Shape(40, 3, 2, 1),
            Shape(40, 3, 1, 1),
            Shape(64, 3, 2, 1),
            Shape(64, 3, 1, 1),
            Shape(96, 4),
            Shape(handwriting.CLASSES, 1),
        ],
        make_cells,
        samples=400_000,
        epochs=4,
    ),
}


def main(arguments: Sequence[str] | None = None) -> None:
    """Train, write the weights, and score them on held-out fonts and writers."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mnist", type=Path, help="the folder of MNIST's four unpacked files")
    parser.add_argument("--only", choices=RECIPES)
    options = parser.parse_args(arguments)
    training, held_out = find_fonts(TRAINING), find_fonts(HELD_OUT)
    if missing := sorted({*TRAINING, *HELD_OUT} - {*training, *held_out}):
        names = ", ".join(missing)
        raise SystemExit(f"Install these fonts (docs/contributing/extending.md): {names}.")
    for name in [options.only] if options.only else RECIPES:
        shapes, draw, count, epochs = RECIPES[name]
        samples = draw(list(training.values()), Hands(options.mnist), count, SEED)
        data = write_layers(shapes, train(samples, shapes, epochs))
        (ROOT / "solver" / "picture" / f"{name}.bin").write_bytes(data)
        unseen = draw(list(held_out.values()), Hands(options.mnist, "t10k"), 5000, SEED + 1)
        share = score(network.read_layers(data), unseen)
        print(f"{name}: {len(data):,} bytes; {share:.2%} of held-out samples")


def train(samples: Samples, shapes: Sequence[Shape], epochs: int) -> list[tuple[Floats, Floats]]:
    """Train a network by AdamW in one cycle, and return each layer's weights and biases."""
    import torch  # only training needs it
    from torch.nn.utils.fusion import fuse_conv_bn_eval

    torch.manual_seed(SEED)
    torch.set_num_threads(1)  # the same sums in the same order
    torch.set_flush_denormal(True)
    pictures, labels = torch.tensor(samples[0])[:, None], torch.tensor(samples[1])
    model = _build(shapes).to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03)
    steps = epochs * math.ceil(len(labels) / _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, steps, pct_start=0.15)
    for _ in range(epochs):
        for batch in torch.randperm(len(labels)).split(_BATCH):
            scores = model(pictures[batch] * (network.CEILING / 256)).flatten(1)
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(scores, labels[batch]).backward()
            optimiser.step()
            schedule.step()
    *hidden, last = model.eval()
    layers = [*(fuse_conv_bn_eval(layer, norm) for layer, norm, _ in hidden), last]
    return [(it.weight.detach().flatten(1).numpy(), it.bias.detach().numpy()) for it in layers]


def _build(shapes: Sequence[Shape]) -> "Module":
    from torch import nn

    inputs = [1, *(shape.neurons for shape in shapes)]
    *hidden, last = (nn.Conv2d(count, *shape) for count, shape in zip(inputs, shapes, strict=False))
    blocks = (nn.Sequential(it, nn.BatchNorm2d(it.out_channels), nn.ReLU6()) for it in hidden)
    return nn.Sequential(*blocks, last)


def write_layers(shapes: Sequence[Shape], layers: Sequence[tuple[Floats, Floats]]) -> bytes:
    """Encode a weights file. A neuron's weights are small whole numbers times one whole scale."""
    parts = [network.SIGNATURE]
    for shape, (weights, biases) in zip(shapes, layers, strict=True):
        parts.append(network.SHAPE.pack(weights.shape[1], *shape))
        for row, bias in zip(256 * weights, biases, strict=True):
            scale = max(math.ceil(np.abs(row).max() / _LEVELS), 1)
            # Half a step more, since the output is rounded down.
            parts.append(struct.pack("<iH", round(bias * network.UNIT) + 128, scale))
            parts.append(np.rint(row / scale).astype(np.int8).tobytes())
    return b"".join(parts)


def score(layers: Sequence[network.Layer], samples: Samples) -> float:
    """Return the share of samples that a network gets right, run as the reader runs it."""
    pictures, labels = samples
    answers = [
        answer
        for batch in np.array_split(pictures, math.ceil(len(pictures) / 100))
        for answer in finish(network.classify(layers, list(map(bytes, batch)), batch.shape[1]))
    ]
    return float(np.mean(np.argmax(answers, axis=1) == labels))


if __name__ == "__main__":
    main()
