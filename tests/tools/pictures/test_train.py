import numpy as np
import pytest

from solver.picture.network import apply_layer, read_layers
from tools.pictures import fonts
from tools.pictures.samples import make_samples
from tools.pictures.train import main, train, write_layers

PILLOWS_FONT = [[None]]
WIDTHS = (400, 48, 24, 11)


@pytest.fixture(scope="module")
def samples():
    return make_samples(PILLOWS_FONT, 3000, seed=1)


@pytest.fixture(scope="module")
def layers(samples):
    return train(*samples, WIDTHS, epochs=25, seed=1)


def scores_of(crops, layers):
    for weights, biases in layers:
        crops = np.maximum(crops, 0) @ weights + biases
    return crops


def test_samples_cover_every_class_and_stay_between_paper_and_ink(samples):
    crops, labels = samples
    assert set(labels) == set(range(11))
    assert (crops.min(), crops.max()) == (0, 1)


def test_the_seed_decides_the_weights():
    def weights(seed):
        return write_layers(train(*make_samples(PILLOWS_FONT, 256, seed), WIDTHS, 1, seed))

    assert weights(1) == weights(1) != weights(2)


def test_training_carries_over_to_new_samples(layers):
    crops, labels = make_samples(PILLOWS_FONT, 300, seed=2)
    assert np.mean(scores_of(crops, layers).argmax(axis=1) == labels) > 0.8


def test_the_written_network_scores_as_the_trained_one(samples, layers):
    written = read_layers(write_layers(layers))
    for crop in samples[0][:20]:
        scores = crop.tolist()
        for layer in written:
            scores = apply_layer(layer, scores)
        assert scores == pytest.approx(scores_of(crop, layers).tolist(), abs=0.3)


def test_no_held_out_family_is_trained_on():
    assert not set(fonts.TRAINING) & set(fonts.HELD_OUT)


def test_training_names_the_missing_fonts(monkeypatch, tmp_path):
    monkeypatch.setattr(fonts, "FONT_FOLDER", tmp_path)
    with pytest.raises(SystemExit, match="Andika"):
        main()
