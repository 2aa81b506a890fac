"""Screenshots of imaginary Sudoku apps, in fonts that the network has never seen."""

from colorsys import hls_to_rgb
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

import solver
from tools.pictures.fonts import HELD_OUT, find_fonts, load_font

Colour = tuple[int, ...]

# Width, height, and the most of the shorter side that the grid takes.
_SCREENS = (
    (750, 1334, 0.97), (1080, 2340, 0.97), (1170, 2532, 0.97), (390, 844, 0.97),
    (1536, 2048, 0.8), (1366, 768, 0.72), (1920, 1080, 0.7), (500, 500, 0.99), (900, 900, 0.99),
)  # fmt: skip


class Screenshot(NamedTuple):
    data: bytes  # the file's content
    suffix: str  # ".png" or ".jpg"
    givens: str  # the large digits of any colour, row by row, with "." for the other cells
    traits: tuple[str, ...]  # for telling what the misread ones have in common


class _Theme(NamedTuple):
    page: Colour
    paper: Colour
    shade: Colour
    highlight: Colour
    thin_line: Colour
    thick_line: Colour
    ink: Colour
    pencil: Colour
    accent: Colour


class _Board(NamedTuple):
    left: int
    top: int
    pitch: int

    def at(self, row: float, column: float) -> tuple[float, float]:
        return self.left + column * self.pitch, self.top + row * self.pitch


def make_screenshot(seed: int) -> Screenshot:
    """The same for the same seed and fonts. Without the held-out fonts, it uses Pillow's own."""
    random = Random(seed)
    givens = str(solver.generate(seed=seed).puzzle)
    chances = {
        "dark": 0.4, "shaded boxes": 0.2, "highlighted houses": 0.6, "selected cell": 0.7,
        "solid selection": 0.5, "coloured digits": 0.5, "pencil marks": 0.6, "dashed lines": 0.1,
        "no border": 0.12, "jpeg": 0.4,
    }  # fmt: skip
    traits = [trait for trait, chance in chances.items() if random.random() < chance]
    families = list(find_fonts(HELD_OUT).values())
    # A stream of its own, so that a seed has the same layout whichever fonts are installed.
    face = Random(f"face {seed}").choice(families[seed % len(families)]) if families else None
    theme = _choose_theme("dark" in traits, random)
    width, height, share = random.choice(_SCREENS)
    pitch = int(min(width, height) * share * random.uniform(0.88, 1) / 9)
    left, top = (width - 9 * pitch) // 2, int((height - 9 * pitch) * random.uniform(0.3, 0.5))
    board = _Board(left, top, pitch)

    image = Image.new("RGB", (width, height), theme.page)
    draw = ImageDraw.Draw(image)
    _draw_chrome(draw, board, theme, face, random)
    _draw_cells(draw, board, theme, face, givens, traits, random)
    _draw_lines(draw, board, theme, traits, random)
    file = BytesIO()
    if "jpeg" in traits:
        image.save(file, "JPEG", quality=random.randint(50, 92))
    else:
        image.save(file, "PNG", compress_level=1)
    details = (face.stem if face else "Pillow's font", f"{width}×{height}")
    suffix = ".jpg" if "jpeg" in traits else ".png"
    return Screenshot(file.getvalue(), suffix, givens, (*traits, *details))


def _choose_theme(dark: bool, random: Random) -> _Theme:
    hue = random.choice((0.58, 0.62, 0.1, 0.35, 0.75, random.random()))

    def tone(low: float, high: float, saturation: float = 0.12) -> Colour:
        """A colour this far from white, or in a dark theme from black."""
        depth = random.uniform(low, high)
        lightness = 0.06 + 0.94 * depth if dark else 1 - depth
        return tuple(round(255 * part) for part in hls_to_rgb(hue, lightness, saturation))

    paper = tone(0, 0.07)
    return _Theme(
        page=random.choice((paper, paper, tone(0, 0.15), tone(0.1, 0.6, 0.4))),
        paper=paper,
        shade=tone(0.08, 0.13),
        highlight=tone(0.09, 0.2, 0.45),
        thin_line=tone(0.22, 0.6),
        thick_line=tone(0.5, 1),
        ink=tone(0.75, 1),
        pencil=tone(0.45, 0.8),
        accent=tone(0.58, 0.7, 0.75),
    )


def _draw_chrome(
    draw: ImageDraw.ImageDraw, board: _Board, theme: _Theme, face: Path | None, random: Random
) -> None:
    """A title bar, a status line, buttons and a keypad, where the screen has room for them."""
    small, large = load_font(face, 0.36 * board.pitch), load_font(face, 0.75 * board.pitch)
    draw.rectangle((*board.at(-20, -20), *board.at(-1, 30)), theme[random.randrange(4)])
    draw.text(board.at(-1.5, 4.5), "Sudoku", theme.ink, large, "mm")
    draw.text(board.at(-0.45, 0), "Mistakes: 1/3", theme.pencil, small, "lm")
    draw.text(board.at(-0.45, 9), f"12:{random.randint(10, 59)}", theme.pencil, small, "rm")
    for place, label in enumerate(("Undo", "Erase", "Notes", "Hint")):
        draw.text(board.at(9.7, 1.2 + 2.2 * place), label, theme.ink, small, "mm")
    outline = random.choice((None, theme.thin_line))
    is_wide = board.left > 4 * board.pitch
    for key in range(9):
        row, column = (2 + key // 3, 9.7 + key % 3) if is_wide else (10.4, key)
        corners = (*board.at(row + 0.05, column + 0.05), *board.at(row + 0.95, column + 0.95))
        draw.rounded_rectangle(corners, board.pitch // 8, theme.shade, outline, 2)
        draw.text(board.at(row + 0.5, column + 0.5), str(key + 1), theme.accent, large, "mm")


def _draw_cells(
    draw: ImageDraw.ImageDraw,
    board: _Board,
    theme: _Theme,
    face: Path | None,
    givens: str,
    traits: list[str],
    random: Random,
) -> None:
    large = load_font(face, board.pitch * random.uniform(0.56, 0.85))
    small = load_font(face, board.pitch * random.uniform(0.21, 0.29))
    selected = random.randrange(81)
    noted = random.uniform(0.2, 1) if "pencil marks" in traits else 0
    for cell, given in enumerate(givens):
        row, column, box = _houses(cell)
        paper, ink, pencil = theme.paper, theme.ink, theme.pencil
        if "coloured digits" in traits and random.random() < 0.4:
            ink = theme.accent
        if "shaded boxes" in traits and box % 2:
            paper = theme.shade
        if "highlighted houses" in traits and _share_a_house(cell, selected):
            paper = theme.highlight
        corners = (*board.at(row, column), *board.at(row + 1, column + 1))
        is_selected = "selected cell" in traits and cell == selected
        if is_selected and "solid selection" in traits:
            paper, ink, pencil = theme.accent, theme.paper, theme.paper
        draw.rectangle(corners, paper, theme.accent if is_selected else None, board.pitch // 14)
        if given != ".":
            draw.text(board.at(row + 0.5, column + 0.5), given, ink, large, "mm")
        elif random.random() < noted:
            for mark in random.sample(range(9), random.choice((1, 2, 2, 3, 3, 4, 5, 7, 9))):
                place = board.at(row + 0.21 + 0.29 * (mark // 3), column + 0.21 + 0.29 * (mark % 3))
                draw.text(place, str(mark + 1), pencil, small, "mm")


def _draw_lines(
    draw: ImageDraw.ImageDraw, board: _Board, theme: _Theme, traits: list[str], random: Random
) -> None:
    thin = max(1, round(board.pitch * random.uniform(0.01, 0.03)))
    thick = max(2, round(board.pitch * random.uniform(0.03, 0.08)))
    dashes = [(dash / 5, dash / 5 + 0.12) for dash in range(45)]
    spans = dashes if "dashed lines" in traits else [(0, 9)]
    lines = [(line, span, theme.thin_line, thin) for line in (1, 2, 4, 5, 7, 8) for span in spans]
    box_lines = (3, 6) if "no border" in traits else (0, 3, 6, 9)
    lines += [(line, (0, 9), theme.thick_line, thick) for line in box_lines]
    for line, (start, end), colour, width in lines:
        draw.line((board.at(line, start), board.at(line, end)), colour, width)
        draw.line((board.at(start, line), board.at(end, line)), colour, width)


def _houses(cell: int) -> tuple[int, int, int]:
    row, column = divmod(cell, 9)
    return row, column, row // 3 * 3 + column // 3


def _share_a_house(cell: int, other: int) -> bool:
    return any(a == b for a, b in zip(_houses(cell), _houses(other), strict=True))
