"""From a picture that Pillow has opened to pixels, as static/canvas.js does it for the page."""

from PIL import ExifTags, Image, ImageChops, ImageOps

_STRIP_ROWS = 64
_DARK_SHARE = 0.05


def colour_of(opened: Image.Image, longest_side: int) -> Image.Image:
    """Convert a picture to RGB: upright, opaque and no larger than `longest_side`."""
    opened.load()
    small = _reduced(opened, max(opened.size) // longest_side or 1)
    image = Image.new("RGB", small.size, _backdrop(small))
    image.paste(small, mask=small)
    image.thumbnail((longest_side, longest_side))
    orientation = ExifTags.Base.Orientation
    image.getexif()[orientation] = opened.getexif().get(orientation, 1)
    return ImageOps.exif_transpose(image)


def grey_of(image: Image.Image) -> Image.Image:
    """Convert an RGB or RGBA picture to grey."""
    red, green, blue = image.split()[:3]
    # By brightness alone, pure blue is as dark as a dark theme's paper.
    strongest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return ImageChops.lighter(image.convert("L"), strongest.point(lambda level: level // 2))


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """Shrink a picture into RGBA. It goes strip by strip, since each conversion makes a copy."""
    small = Image.new("RGBA", (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, image.height, _STRIP_ROWS * factor):
        strip = image.crop((0, top, image.width, min(top + _STRIP_ROWS * factor, image.height)))
        if strip.mode.startswith("I;16"):  # converting alone would clip it to white
            strip = strip.convert("I").point(lambda level: level / 257).convert("L")
        small.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    return small


def _backdrop(image: Image.Image) -> str:
    """Choose the colour behind transparency: white, or black if nearly all the rest is light."""
    drawn = image.getchannel("A").point(lambda level: 255 * (level >= 128))
    counts = grey_of(image).histogram(drawn)
    return "black" if sum(counts[:128]) < _DARK_SHARE * sum(counts) else "white"
