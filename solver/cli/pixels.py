"""From a picture that Pillow has opened to grey, as static/canvas.js does it for the page."""

from PIL import ExifTags, Image, ImageChops, ImageOps

_STRIP_ROWS = 64
_DARK_SHARE = 0.05


def grey_of(opened: Image.Image, longest_side: int) -> Image.Image:
    """Upright, opaque and no larger than `longest_side`."""
    opened.load()
    small = _reduced(opened, max(opened.size) // longest_side or 1)
    grey, alpha = small.split()
    image = Image.new("L", small.size, _backdrop(grey, alpha))
    image.paste(grey, mask=alpha)
    image.thumbnail((longest_side, longest_side))
    orientation = ExifTags.Base.Orientation
    image.getexif()[orientation] = opened.getexif().get(orientation, 1)
    return ImageOps.exif_transpose(image)


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """Grey and alpha. Strip by strip, since each conversion copies all that it is given."""
    small = Image.new("LA", (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, image.height, _STRIP_ROWS * factor):
        strip = image.crop((0, top, image.width, min(top + _STRIP_ROWS * factor, image.height)))
        small.paste(_grey_and_alpha(strip).reduce(factor), (0, top // factor))
    return small


def _grey_and_alpha(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # converting alone would clip it to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    image = image.convert("RGBA")
    red, green, blue, alpha = image.split()
    # By brightness alone, pure blue is as dark as a dark theme's paper.
    strongest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    grey = ImageChops.lighter(image.convert("L"), strongest.point(lambda level: level // 2))
    return Image.merge("LA", (grey, alpha))


def _backdrop(grey: Image.Image, alpha: Image.Image) -> str:
    """White, unless nearly all that is drawn is light."""
    counts = grey.histogram(alpha.point(lambda level: 255 * (level >= 128)))
    return "black" if sum(counts[:128]) < _DARK_SHARE * sum(counts) else "white"
