import io

import pytest
from PIL import Image

from solver.cli.pictures import decode
from solver.cli.pixels import colour_of
from tests.drawn import encoded


def test_a_large_picture_is_never_converted_whole(monkeypatch):
    converted, convert = [], Image.Image.convert

    def spy(image, *arguments):
        converted.append(image.width * image.height)
        return convert(image, *arguments)

    monkeypatch.setattr(Image.Image, "convert", spy)
    grey = colour_of(Image.new("RGBA", (401, 2001), (0, 0, 0, 255)), 1000).getchannel("R")
    assert (grey.height, grey.getextrema()) == (1000, (0, 0))
    assert max(converted) < 401 * 2001 / 3


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_the_orientation_is_applied_once(kind):
    image, exif = Image.new("RGB", (40, 20), "white"), Image.Exif()
    image.paste("black", (0, 0, 20, 20))
    exif[0x0112] = 6
    grey = colour_of(Image.open(io.BytesIO(encoded(image, kind, exif=exif))), 100).convert("L")
    assert grey.size == (20, 40)
    assert grey.getpixel((10, 5)) < 128 < grey.getpixel((10, 35))


def test_colour_comes_with_the_grey_and_on_the_same_backdrop():
    image = Image.new("RGBA", (2, 1))
    image.putpixel((0, 0), (0, 0, 200, 255))
    colour = bytes([0, 0, 200, 255, 255, 255, 255, 255])
    assert decode(io.BytesIO(encoded(image))) == (bytes([100, 255]), 2, 1, colour)
