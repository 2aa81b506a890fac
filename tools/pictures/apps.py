"""Screenshots of games in imaginary Sudoku apps, in fonts that the network has never seen."""

from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from solver.model.puzzle import to_line
from solver.rules.geometry import box_shape
from tools.pictures.cells import Board, CellPainter, Faces
from tools.pictures.fonts import HELD_OUT, find_fonts, load_font
from tools.pictures.games import make_game
from tools.pictures.themes import Theme, choose_theme, choose_traits

# Width, height, and the most of the shorter side that the grid takes.
_SCREENS = (
    (750, 1334, 0.97), (1080, 2340, 0.97), (1170, 2532, 0.97), (390, 844, 0.97),
    (1536, 2048, 0.8), (1366, 768, 0.72), (1920, 1080, 0.7), (500, 500, 0.99), (900, 900, 0.99),
)  # fmt: skip
_SMALLEST_GRID = 320  # pixels, after scaling


class Screenshot(NamedTuple):
    data: bytes  # the file's content
    suffix: str  # ".png" or ".jpg"
    givens: str  # row by row, with "." for the other cells
    entries: str  # likewise
    notes: tuple[int, ...]  # masks, as in a `Position`
    box: tuple[float, ...]  # the grid's left, top, right and bottom, as fractions of the picture
    traits: tuple[str, ...]  # for telling what the misread ones have in common


def make_screenshot(seed: int) -> Screenshot:
    """Draw a screenshot that repeats for a seed. Without the held-out fonts, use Pillow's own."""
    random = Random(seed)
    size = random.choices((9, 6, 4), (22, 2, 1))[0]
    traits = choose_traits(random)
    game = make_game(seed, size, traits, random)
    faces = _choose_faces(seed)
    theme = choose_theme("dark" in traits, random)
    width, height, share = random.choice(_SCREENS)
    ninth = int(min(width, height) * share * random.uniform(0.88, 1) / 9)
    left, top = (width - 9 * ninth) // 2, int((height - 9 * ninth) * random.uniform(0.3, 0.5))
    board = Board(left, top, 9 * ninth // size)

    image = Image.new("RGB", (width, height), theme.page)
    draw = ImageDraw.Draw(image)
    _draw_chrome(draw, Board(left, top, ninth), theme, faces.usual, random)
    CellPainter(game, board, theme, traits, random).paint(draw, faces)
    _draw_lines(draw, board, size, theme, traits, random)
    if "scaled" in traits:
        scale = max(random.uniform(0.4, 0.9), _SMALLEST_GRID / (9 * ninth))
        image = image.resize((round(width * scale), round(height * scale)))
    file = BytesIO()
    if "jpeg" in traits:
        image.save(file, "JPEG", quality=random.randint(50, 92))
    else:
        image.save(file, "PNG", compress_level=1)
    right, bottom = board.at(size, size)
    font = faces.usual.stem if faces.usual else "Pillow's font"
    return Screenshot(
        file.getvalue(),
        ".jpg" if "jpeg" in traits else ".png",
        to_line(game.givens),
        to_line(game.entries),
        tuple(sum(1 << digit for digit in notes) for notes in game.notes),
        (left / width, top / height, right / width, bottom / height),
        (*traits, f"{size}×{size}", font, f"{width}×{height}"),
    )


def _choose_faces(seed: int) -> Faces:
    families = list(find_fonts(HELD_OUT).values())
    if not families:
        return Faces(None, None, None)
    # A stream of its own, so that a seed has the same layout whichever fonts are installed.
    random = Random(f"face {seed}")
    family, other = (sorted(faces, key=_blackness) for faces in random.sample(families, 2))
    return Faces(random.choice(family[: len(family) // 2 or 1]), family[-1], other[0])


def _blackness(face: Path) -> int:
    return sum(bytes(load_font(face, 40).getmask("2358")))


def _draw_chrome(
    draw: ImageDraw.ImageDraw, board: Board, theme: Theme, face: Path | None, random: Random
) -> None:
    """Draw a title bar, a status line, buttons and a keypad, where the screen has room."""
    small, large = load_font(face, 0.36 * board.pitch), load_font(face, 0.75 * board.pitch)
    draw.rectangle(
        (*board.at(-20, -20), *board.at(-1, 30)),
        random.choice((theme.page, theme.paper, theme.highlight)),
    )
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


def _draw_lines(
    draw: ImageDraw.ImageDraw,
    board: Board,
    size: int,
    theme: Theme,
    traits: list[str],
    random: Random,
) -> None:
    ninth = board.pitch * size / 9
    thin = max(1, round(ninth * random.uniform(0.01, 0.03)))
    thick = max(2, round(ninth * random.uniform(0.03, 0.08)))
    dashes = [(dash / 5, dash / 5 + 0.12) for dash in range(5 * size)]
    for line in range(1, size):
        for start, end in dashes if "dashed lines" in traits else [(0, size)]:
            draw.line((board.at(line, start), board.at(line, end)), theme.thin_line, thin)
            draw.line((board.at(start, line), board.at(end, line)), theme.thin_line, thin)
    rows, columns = box_shape(size)
    for line in range(1, size) if "no border" in traits else range(size + 1):
        if line % rows == 0:
            draw.line((board.at(line, 0), board.at(line, size)), theme.thick_line, thick)
        if line % columns == 0:
            draw.line((board.at(0, line), board.at(size, line)), theme.thick_line, thick)
