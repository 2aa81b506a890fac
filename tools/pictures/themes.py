"""The habits and colours of the imaginary apps."""

from colorsys import hls_to_rgb
from random import Random
from typing import NamedTuple

Colour = tuple[int, ...]

_CHANCES = {
    "dark": 0.35, "shaded boxes": 0.2, "selected cell": 0.75, "dashed lines": 0.06,
    "no border": 0.1, "jpeg": 0.4, "scaled": 0.3, "symmetric": 0.5, "fresh": 0.12,
}  # fmt: skip
# What tells the entries from the givens.
_ENTRY_STYLES = {
    ("by colour",): 46, ("by colour", "by weight"): 12, ("by colour", "by shade"): 7,
    ("by colour", "by font"): 3, ("by grey",): 5, ("by grey", "by weight"): 4, ("by shade",): 11,
    ("by disc",): 4, ("by weight",): 5, ("by font",): 3,
}  # fmt: skip
_SELECTIONS = {("solid selection",): 2, ("framed selection",): 2, (): 5}
_HOUSES = {("tinted houses",): 4, ("painted houses",): 2, (): 4}
_SAME_DIGIT = {("same digit shaded",): 9, ("same digit inked",): 2, ("same digit solid",): 2, (): 7}
_MISTAKES = {
    (): 18, ("wrong entry",): 3, ("wrong entry", "red ink"): 3, ("wrong entry", "red cell"): 1,
    ("wrong entry", "red ink", "red cell", "clashes on red"): 3,
    ("wrong entry", "red ink", "clashes in red"): 2,
}  # fmt: skip
_NOTES = {
    (): 8, ("notes", "3×3 notes"): 5, ("notes", "3×3 notes", "bold notes"): 1,
    ("notes", "3×3 notes", "notes on chips"): 1, ("notes", "corner notes"): 1,
    ("notes", "centre notes"): 2, ("notes", "centre notes", "large notes"): 1,
    ("notes", "corner notes", "centre notes"): 1,
}  # fmt: skip


class Theme(NamedTuple):
    page: Colour
    paper: Colour
    shade: Colour
    given_shade: Colour
    highlight: Colour
    selection: Colour
    thin_line: Colour
    thick_line: Colour
    ink: Colour
    grey_ink: Colour
    pencil: Colour
    accent: Colour
    second_accent: Colour
    red_ink: Colour
    red_cell: Colour


def choose_traits(random: Random) -> list[str]:
    """Choose at random how an app draws, and the state that its game is in."""
    traits = [trait for trait, chance in _CHANCES.items() if random.random() < chance]
    tables = [_ENTRY_STYLES, _NOTES]
    if "selected cell" in traits:
        tables += [_SELECTIONS, _HOUSES, _SAME_DIGIT]
    if "fresh" not in traits:
        tables.append(_MISTAKES)
    for table in tables:
        traits += random.choices(list(table), list(table.values()))[0]
    return traits


def choose_theme(dark: bool, random: Random) -> Theme:
    """Choose a light or a dark theme around one random hue."""
    main = random.choice((0.58, 0.6, 0.62, 0.1, 0.35, 0.75, random.uniform(0.08, 0.85)))

    def tone(low: float, high: float, saturation: float = 0.12, hue: float = main) -> Colour:
        """Pick a colour between `low` and `high` away from white, or from black if dark."""
        depth = random.uniform(low, high)
        lightness = 0.06 + 0.94 * depth if dark else 1 - depth
        return tuple(round(255 * part) for part in hls_to_rgb(hue, lightness, saturation))

    paper, accent = tone(0, 0.04), tone(0.52, 0.72, random.uniform(0.45, 1))
    return Theme(
        page=random.choice((paper, paper, tone(0, 0.15), tone(0.1, 0.6, 0.4))),
        paper=paper,
        shade=tone(0.06, 0.09),
        given_shade=tone(0.1, 0.18, 0.05),
        highlight=tone(0.08, 0.16, 0.45),
        selection=tone(0.18, 0.27, 0.7, random.choice((main, 0.14))),
        thin_line=tone(0.22, 0.6),
        thick_line=tone(0.5, 1),
        ink=tone(0.75, 1, random.uniform(0, 0.3)),
        grey_ink=tone(0.48, 0.58, 0.03),
        pencil=random.choice((tone(0.45, 0.8), tone(0.45, 0.8), accent)),
        accent=accent,
        second_accent=tone(0.55, 0.65, 0.8, (main + 0.4) % 0.7 + 0.08),
        red_ink=tone(0.45, 0.6, 0.8, 0.99),
        red_cell=tone(0.1, 0.2, 0.7, 0.98),
    )


def mixed(under: Colour, over: Colour, share: float) -> Colour:
    """Blend two colours, with this share of the second."""
    return tuple(round(a + (b - a) * share) for a, b in zip(under, over, strict=True))
