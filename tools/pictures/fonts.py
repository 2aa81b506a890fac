"""The open fonts that the network learns from, and those kept from it for measuring."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from PIL import ImageFont

FONT_FOLDER = Path("/usr/share/fonts")

# Families as the fonts name themselves; docs/contributing/extending.md lists the packages.
TRAINING = (
    "Andika", "C059", "Cabin", "Caladea", "Cantarell", "Carlito", "Charis SIL", "Comic Neue",
    "DejaVu Sans", "DejaVu Sans Mono", "DejaVu Serif", "Fira Code", "FreeMono", "FreeSans",
    "FreeSerif", "Gillius ADF", "Go", "Karla", "Lato", "League Spartan", "Liberation Mono",
    "Liberation Sans", "Liberation Sans Narrow", "Liberation Serif", "Linux Biolinum O",
    "Linux Libertine O", "Nimbus Roman", "Nimbus Sans", "Nimbus Sans Narrow", "Open Sans", "P052",
    "Quicksand", "Roboto", "URW Bookman", "URW Gothic", "Universalis ADF Std",
)  # fmt: skip
HELD_OUT = ("Clear Sans", "Inter", "Manrope", "Oxygen-Sans", "PT Mono", "PT Sans", "PT Serif")

_SKIPPED_STYLES = ("italic", "oblique", "hairline", "thin", "extralight", "extra light")


def find_fonts(families: Collection[str]) -> dict[str, list[Path]]:
    """Find the upright faces of these families, leaving out families that aren't installed."""
    found: dict[str, list[Path]] = {}
    for (family, _), path in sorted(_faces(FONT_FOLDER).items()):
        if family in families:
            found.setdefault(family, []).append(path)
    return found


def load_font(path: Path | None, size: float) -> ImageFont.FreeTypeFont:
    """Load a face at a size in pixels. Without a path, load the one that comes with Pillow."""
    if path:
        return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    font = ImageFont.load_default(size)
    assert isinstance(font, ImageFont.FreeTypeFont)
    return font


@cache
def _faces(folder: Path) -> dict[tuple[str, str], Path]:
    faces: dict[tuple[str, str], Path] = {}
    for path in sorted(folder.rglob("*.[ot]tf")):
        try:
            family, style = (name or "" for name in load_font(path, 20).getname())
        except OSError:  # a font of bitmaps, such as emoji, has only its own sizes
            continue
        if not any(word in style.lower() for word in _SKIPPED_STYLES):
            faces.setdefault((family, style), path)
    return faces
