from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from solver.picture import network
from solver.picture.network import DIGIT_HEIGHT, JUNK, ROTATED, SIDE, ZERO, classify_glyphs
from tools.pictures.fonts import load_font

MODELS = sorted(Path(network.__file__).parent.glob("*.bin"))


def classify(crop):
    return classify_glyphs([crop])[0]


def crop_of(digit, height=DIGIT_HEIGHT, degrees=0):
    """In Pillow's own font, which is not among the training fonts."""
    page = Image.new("L", (200, 200))
    ImageDraw.Draw(page).text((100, 100), str(digit), 255, load_font(None, 100), "mm")
    ink = page.crop(page.getbbox())
    ink = ink.resize((round(ink.width * height / ink.height), height))
    crop = Image.new("L", (SIDE, SIDE))
    crop.paste(ink, ((SIDE - ink.width) // 2, (SIDE - ink.height) // 2))
    return [value / 255 for value in crop.rotate(degrees).tobytes()]


@pytest.mark.parametrize("digit", range(1, 10))
def test_tells_a_digit_from_one_lying_down_and_from_a_pencil_mark(digit):
    assert classify(crop_of(digit))[digit] > 0.9
    assert classify(crop_of(digit, degrees=90))[ROTATED] > 0.9
    assert classify(crop_of(digit, degrees=270))[ROTATED] > 0.9
    assert classify(crop_of(digit, height=6))[JUNK] > 0.9


@pytest.mark.parametrize("digit", [2, 3, 4, 5, 7])
def test_tells_a_digit_upside_down(digit):
    # An upturned 5 is much like a 5, so this asks only that rotated outweighs all else.
    assert classify(crop_of(digit, degrees=180))[ROTATED] > 0.5


@pytest.mark.parametrize("ink", [0.0, 1.0])
def test_a_plain_crop_is_junk(ink):
    chances = classify([ink] * SIDE**2)
    assert len(chances) == 12
    assert sum(chances) == pytest.approx(1)
    assert chances[JUNK] > 0.9


def test_knows_the_zero_of_a_total():
    assert classify(crop_of(0))[ZERO] > 0.9


def test_a_crop_is_read_the_same_in_any_batch():
    crops = [crop_of(digit) for digit in (1, 8, 5)]
    assert classify_glyphs(crops) == list(map(classify, crops))
    assert classify_glyphs([]) == []


def test_refuses_a_crop_of_another_size():
    with pytest.raises(ValueError, match="20×20"):
        classify([0.0] * 399)


def test_refuses_weights_of_another_version():
    with pytest.raises(ValueError, match="another version"):
        network.read_layers(MODELS[0].read_bytes().replace(b"JGNN\x02", b"JGNN\x01", 1))


def test_the_models_are_under_600_kb():
    assert 0 < sum(path.stat().st_size for path in MODELS) < 600_000
