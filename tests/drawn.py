"""A picture of a puzzle, drawn for the tests of what takes pictures."""

import io

from PIL import Image, ImageDraw, ImageFont, ImageOps

PUZZLE = "..35....9291....8..74..21..42..19...3.9.2.6.5...35..92..29..34..4....7261....49.."
#: The cell in row 1, column 3 is drawn as a 9, which that row has already.
MISPRINTED = "..9" + PUZZLE[3:]
CELL, MARGIN = 50, 75
SIDE = 9 * CELL + 2 * MARGIN


def draw(line=PUZZLE, *, paper="white", ruled=True):
    image = Image.new("RGBA", (SIDE, SIDE), paper)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(34)
    for index in range(10 if ruled else 0):
        at, width = MARGIN + index * CELL, 1 if index % 3 else 4
        pen.line([(MARGIN, at), (SIDE - MARGIN, at)], "black", width)
        pen.line([(at, MARGIN), (at, SIDE - MARGIN)], "black", width)
    for cell, digit in enumerate(line):
        centre = [MARGIN + CELL * (index + 0.5) for index in (cell % 9, cell // 9)]
        pen.text(centre, digit.strip("."), "black", font, anchor="mm")
    return image


def half_played(entries):
    """With these digits, by cell, in an app's blue."""
    image, font = draw(), ImageFont.load_default(34)
    for cell, digit in entries.items():
        centre = [MARGIN + CELL * (index + 0.5) for index in (cell % 9, cell // 9)]
        ImageDraw.Draw(image).text(centre, digit, "#1560d8", font, anchor="mm")
    return image


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    (image.convert("RGB") if kind == "JPEG" else image).save(file, kind, **options)
    return file.getvalue()


def decoded(image, file):
    """What static/canvas.js makes of the file that holds this image."""
    pixels = Image.merge("RGBA", (*image.convert("RGB").split(), image.convert("L"))).tobytes()
    size = {"width": image.width, "height": image.height}
    return dict(size, problem="", pixels=pixels, url="blob:", file=file)


def mirrored_jpeg():
    """Unreadable unless its EXIF orientation is applied."""
    exif = Image.Exif()
    exif[0x0112] = 2
    return encoded(draw().transpose(Image.Transpose.FLIP_LEFT_RIGHT), "JPEG", exif=exif)


def huge_png():
    """144 megapixels in a small file."""
    return encoded(Image.new("1", (12_000, 12_000)), compress_level=1)


def blue_on_black():
    """By brightness alone, ink and paper are the same grey."""
    return encoded(ImageOps.colorize(draw().convert("L"), "#00f", "#1d1d1d"))


def white_on_nothing():
    image = Image.new("RGBA", (SIDE, SIDE), "white")
    image.putalpha(ImageOps.invert(draw().convert("L")))
    return encoded(image)
