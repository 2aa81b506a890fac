"""What surrounds the training. The training itself needs PyTorch, which the tests do without."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from solver.picture import network
from solver.work import finish
from tools.pictures import fonts
from tools.pictures.hands import Hands
from tools.pictures.train import RECIPES, Shape, main, score, write_layers

PILLOWS_FONT = [[None]]


@pytest.mark.parametrize("name", RECIPES)
def test_the_seed_decides_the_samples(name):
    def pictures(seed):
        return RECIPES[name].draw(PILLOWS_FONT, Hands(None), 20, seed)[0].tobytes()

    assert pictures(1) == pictures(1) != pictures(2)


@pytest.mark.parametrize("name", RECIPES)
def test_the_shipped_network_knows_fresh_samples_of_every_class(name):
    samples = RECIPES[name].draw(PILLOWS_FONT, Hands(None), 200, 7)
    assert len(set(samples[1])) == RECIPES[name].shapes[-1].neurons
    assert score(network.shipped(f"{name}.bin"), samples) > 0.9


def test_big_integers_give_what_plain_convolutions_give():
    random = np.random.default_rng(1)
    shapes = [Shape(5, 4, 2, 1), Shape(6, 3, 1, 1), Shape(4, 4)]
    layers = [
        (random.integers(-31, 32, (shape.neurons, inputs)) * scale / 256, random.normal(size=count))
        for shape, inputs, count, scale in zip(
            shapes, (16, 45, 96), (5, 6, 4), (6, 2, 1), strict=True
        )
    ]
    pictures = random.integers(0, 256, (3, 8, 8), np.uint8)
    written = network.read_layers(write_layers(shapes, layers))
    answers = finish(network.classify(written, list(map(bytes, pictures)), 8))
    for picture, answer in zip(pictures, answers, strict=True):
        planes = picture[None] * (network.CEILING / 256)
        for (_, kernel, stride, padding), (weights, biases) in zip(shapes, layers, strict=True):
            padded = np.pad(planes.clip(0, network.CEILING), [(0, 0), *[(padding, padding)] * 2])
            windows = sliding_window_view(padded, (kernel, kernel), (1, 2))[:, ::stride, ::stride]
            filters = weights.reshape(len(biases), -1, kernel, kernel)
            planes = np.einsum("ncij,cyxij->nyx", filters, windows) + biases[:, None, None]
        scores = planes.ravel()
        assert np.log(answer) - np.log(answer[0]) == pytest.approx(scores - scores[0], abs=0.1)


def test_no_held_out_family_is_trained_on():
    assert not set(fonts.TRAINING) & set(fonts.HELD_OUT)


def test_training_names_the_missing_fonts(monkeypatch, tmp_path):
    monkeypatch.setattr(fonts, "FONT_FOLDER", tmp_path)
    with pytest.raises(SystemExit, match="Andika"):
        main([str(tmp_path)])
