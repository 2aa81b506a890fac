from PIL import Image, ImageChops

from tests.drawn import SIDE
from tests.picture.screen import BLANKS, Screen


def test_a_compressed_screenshot_with_highlights():
    screen = Screen()
    screen.shade(BLANKS[::3], "#335599")
    screen.compress(40)
    assert screen.view().is_screenshot


def test_a_clean_scan_is_told_by_its_slight_slant():
    screen = Screen()
    screen.image = screen.image.rotate(0.3, Image.Resampling.BICUBIC, fillcolor="white")
    assert not screen.view().is_screenshot


def test_a_photo_held_almost_square():
    screen = Screen()
    light = Image.linear_gradient("L").resize((SIDE, SIDE)).point(lambda grey: 230 - grey // 4)
    screen.image = ImageChops.multiply(screen.image.rotate(0.8), light.convert("RGB"))
    assert not screen.view().is_screenshot
