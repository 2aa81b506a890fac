"""`python -m tools.pictures.train` makes the weights of solver/picture/network.py."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from solver.picture import network
from tools import ROOT
from tools.pictures.fonts import HELD_OUT, TRAINING, find_fonts
from tools.pictures.samples import Floats, Labels, make_samples

Layers = list[tuple[Floats, Floats]]  # weights, one row to an input, and biases

SEED = 1
SAMPLES = 300_000
EPOCHS = 7
WIDTHS = (network.SIDE**2, 224, 96, network.ROTATED + 1)
_BATCH = 256
_RATE = 0.003
_DECAY = 0.05


def main() -> None:
    """Train, write the weights, and score them on the held-out fonts."""
    training, held_out = find_fonts(TRAINING), find_fonts(HELD_OUT)
    if missing := sorted({*TRAINING, *HELD_OUT} - {*training, *held_out}):
        raise SystemExit(f"Install these fonts first (docs/model.md): {', '.join(missing)}.")
    crops, labels = make_samples(list(training.values()), SAMPLES, SEED)
    data = write_layers(train(crops, labels, WIDTHS, EPOCHS, SEED))
    (ROOT / "solver" / "picture" / network.WEIGHTS_FILE).write_bytes(data)
    print(f"{len(data):,} bytes, from {sum(map(len, training.values()))} faces")
    crops, labels = make_samples(list(held_out.values()), 10_000, SEED + 1)
    guesses = np.argmax([network.classify(crop) for crop in crops.tolist()], axis=1)
    print(f"{np.mean(guesses == labels):.2%} of {len(labels):,} crops in held-out fonts")


def train(crops: Floats, labels: Labels, widths: Sequence[int], epochs: int, seed: int) -> Layers:
    """Minimise the cross-entropy by AdamW, at a rate that falls to zero."""
    random = np.random.default_rng(seed)
    layers = [
        (
            random.standard_normal((inputs, neurons), np.float32) * math.sqrt(2 / inputs),
            np.zeros(neurons, np.float32),
        )
        for inputs, neurons in pairwise(widths)
    ]
    arrays = [(array, 0 * array, 0 * array) for layer in layers for array in layer]
    batches = [
        batch
        for _ in range(epochs)
        for batch in np.array_split(random.permutation(len(crops)), len(crops) // _BATCH)
    ]
    for done, batch in enumerate(batches):
        rate = _RATE * (1 - done / len(batches)) * math.sqrt(1 - 0.99 ** (done + 1))
        gradients = _gradients(layers, crops[batch], labels[batch])
        for (array, mean, square), gradient in zip(arrays, gradients, strict=True):
            gradient += 1e-12  # keeps an idle neuron's averages from slow, denormal floats
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            array -= rate * (mean / (np.sqrt(square) + 1e-7) + _DECAY * array)
    return layers


def write_layers(layers: Layers) -> bytes:
    """A weights file: each weight is rounded to a byte, with a scale for each neuron."""
    parts = [network.SIGNATURE]
    for weights, biases in layers:
        scales = np.abs(weights).max(axis=0) / 127
        rounded = np.rint(weights / scales) + network.ZERO_WEIGHT
        parts += [
            network.SHAPE.pack(*weights.shape),
            np.concatenate([scales, biases]).astype("<f4").tobytes(),
            rounded.astype(np.uint8).tobytes(),
        ]
    return b"".join(parts)


def _gradients(layers: Layers, crops: Floats, labels: Labels) -> list[Floats]:
    """Of each layer's weights and biases, in turn."""
    inputs = [crops]
    for weights, biases in layers:
        scores = inputs[-1] @ weights + biases
        inputs.append(np.maximum(scores, 0))
    odds = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -20))
    error = odds / odds.sum(axis=1, keepdims=True)
    error[np.arange(len(labels)), labels] -= 1
    error /= len(labels)
    gradients: list[Floats] = []
    for depth in reversed(range(len(layers))):
        gradients[:0] = [inputs[depth].T @ error, error.sum(axis=0)]
        if depth:
            error = (error @ layers[depth][0].T) * (inputs[depth] > 0)
    return gradients


if __name__ == "__main__":
    main()
