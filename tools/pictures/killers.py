"""Pictures of killers as apps and newspapers draw them, with the truth about each."""

from colorsys import hls_to_rgb
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

import solver
from solver.rules.geometry import box_shape
from tools.pictures.cells import Board
from tools.pictures.fonts import HELD_OUT, find_fonts, load_font
from tools.pictures.themes import Colour, Theme, choose_theme, mixed

Cages = dict[tuple[int, ...], int]
"""Each cage's cells in order, with its total."""

_PUZZLES = 16  # of each size: making one takes longer than drawing it
_CHOICES = (
    {"dashed": 9, "dotted": 3, "solid": 4, "tints": 4},
    {"black": 3, "grey": 2, "coloured": 2},
    {"total on the outline": 3, "total inside": 2},
    {"png": 4, "jpeg": 3, "scaled": 2, "scan": 3},
)
_CHANCES = {"6×6": 0.15, "givens": 0.4, "turned": 0.1}
_APP_CHANCES = {"dark": 0.3, "entries": 0.5, "notes": 0.35, "highlight": 0.4}
_STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))


class Killer(NamedTuple):
    data: bytes  # the file's content
    cages: Cages
    givens: bytes
    entries: bytes
    notes: tuple[int, ...]  # masks, as in a `Position`
    traits: tuple[str, ...]


def make_killer(seed: int, traits: tuple[str, ...] = (), pitch: int = 0) -> Killer:
    """Draw a killer that repeats for a seed, which also picks the traits and pitch if not given."""
    random = Random(f"killer {seed}")
    traits = traits or _choose_traits(random)
    size = 6 if "6×6" in traits else 9
    solution, cages = _make_puzzle(size, seed % _PUZZLES)
    if "some cages" in traits:
        cages = {cells: total for cells, total in cages.items() if random.random() < 0.5}
    givens, entries, notes = _play(solution, traits, random)
    pitch = pitch or random.choice((48, 56, 64, 80, 100, 116))
    pitch = max(pitch, 80) if {"scaled", "scan"} & set(traits) else pitch
    theme = choose_theme("dark" in traits, random)
    faces = [face for family in find_fonts(HELD_OUT).values() for face in family[:3]]
    faces = [] if "Pillow's font" in traits else faces
    painter = _Painter(size, pitch, theme, traits, faces, random)
    painter.paint_cells(cages)
    painter.paint_cages(cages)
    painter.paint_digits(givens, entries, notes)
    data = _save(painter.image, traits, random)
    return Killer(data, cages, givens, entries, notes, (*traits, f"{pitch} px"))


def _choose_traits(random: Random) -> tuple[str, ...]:
    traits = [random.choices(list(table), list(table.values()))[0] for table in _CHOICES]
    chances = _CHANCES | ({} if "scan" in traits else _APP_CHANCES)
    if "tints" not in traits:
        chances |= {"some cages": 0.12, "tinted too": 0.12}
    return (*traits, *(trait for trait, chance in chances.items() if random.random() < chance))


def _neighbours(cell: int, size: int) -> list[int]:
    row, column = divmod(cell, size)
    places = [(row + down, column + across) for down, across in _STEPS]
    return [y * size + x for y, x in places if 0 <= y < size and 0 <= x < size]


@cache
def _make_puzzle(size: int, seed: int) -> tuple[bytes, Cages]:
    """Return a solution, and cages that allow no other."""
    random = Random(seed)
    solution = solver.generate(size=size, seed=seed).solution.digits
    while True:
        free, cages = set(range(size * size)), {}
        while free:
            cage = [min(free)]
            for _ in range(random.choice((1, 1, 1, 1, 2, 2, 2, 3, 4))):
                held = {solution[cell] for cell in cage}
                near = [other for cell in cage for other in _neighbours(cell, size)]
                if near := [cell for cell in near if cell in free and solution[cell] not in held]:
                    cage.append(random.choice(near))
            free -= set(cage)
            cages[tuple(sorted(cage))] = sum(solution[cell] for cell in cage)
        clues = [solver.Clue("cage", cells, total) for cells, total in cages.items()]
        if solver.solve(solver.Puzzle(bytes(size * size), clues=clues)).status == "unique":
            return solution, cages


def _play(
    solution: bytes, traits: tuple[str, ...], random: Random
) -> tuple[bytes, bytes, tuple[int, ...]]:
    def some(trait: str, taken: bytes) -> bytes:
        share = random.uniform(0.08, 0.4) * (trait in traits)
        pairs = zip(solution, taken, strict=True)
        return bytes(digit * (not held and random.random() < share) for digit, held in pairs)

    givens = some("givens", bytes(len(solution)))
    entries = some("entries", givens)
    noted = some("notes", bytes(map(max, givens, entries)))
    digits = range(1, max(solution) + 1)
    notes = (sum(1 << d for d in {true, *random.sample(digits, 2)}) * bool(true) for true in noted)
    return givens, entries, tuple(notes)


class _Painter:
    def __init__(
        self,
        size: int,
        pitch: int,
        theme: Theme,
        traits: tuple[str, ...],
        faces: list[Path],
        random: Random,
    ) -> None:
        self.size, self.theme, self.traits, self.random = size, theme, traits, random
        self.board = Board(pitch // 2, pitch, pitch)
        self.face = random.choice(faces) if faces else None
        self.image = Image.new("RGB", ((size + 1) * pitch, (size + 2) * pitch), theme.paper)
        self.draw = ImageDraw.Draw(self.image)
        self.papers = [theme.paper] * size**2
        self.inset = random.uniform(0.07, 0.12)

    def paint_cells(self, cages: Cages) -> None:
        """Draw the tints, a highlight and the grid's lines."""
        size, theme, random, at = self.size, self.theme, self.random, self.board.at
        if {"tints", "tinted too"} & set(self.traits):
            self._tint(cages)
        if "highlight" in self.traits:
            chosen = random.randrange(size * size)
            for cell in range(size * size) if "tints" not in self.traits else ():
                if cell // size == chosen // size or cell % size == chosen % size:
                    self.papers[cell] = mixed(self.papers[cell], theme.accent, 0.12)
            self.papers[chosen] = theme.selection
        for cell, paper in enumerate(self.papers):
            row, column = divmod(cell, size)
            self.draw.rectangle((at(row, column), at(row + 1, column + 1)), paper)
        thin = max(1, round(self.board.pitch * random.uniform(0.01, 0.025)))
        thick = max(2, round(self.board.pitch * random.uniform(0.03, 0.06)))
        styles = ((1, 1), theme.thin_line, thin), (box_shape(size), theme.thick_line, thick)
        for (rows, columns), colour, width in styles:
            for line in range(0, size + 1, rows):
                self.draw.line((at(line, 0), at(line, size)), colour, width)
            for line in range(0, size + 1, columns):
                self.draw.line((at(0, line), at(size, line)), colour, width)

    def _tint(self, cages: Cages) -> None:
        first, lightness = self.random.random(), self.random.uniform(0.78, 0.9)
        lightness = 1.02 - lightness if "dark" in self.traits else lightness
        tints: list[Colour] = [
            tuple(round(255 * part) for part in hls_to_rgb(first + step / 6, lightness, 0.6))
            for step in range(6)
        ]
        for cells in cages:
            near = {self.papers[other] for cell in cells for other in _neighbours(cell, self.size)}
            tint = next((tint for tint in tints if tint not in near), self.theme.paper)
            for cell in cells:
                self.papers[cell] = tint

    def paint_cages(self, cages: Cages) -> None:
        """Draw the cages' outlines and totals."""
        theme, random, pitch = self.theme, self.random, self.board.pitch
        colour = theme.ink if "black" in self.traits else theme.grey_ink
        colour = theme.accent if "coloured" in self.traits else colour
        width = max(1, round(pitch * random.uniform(0.012, 0.028)))
        dash = max(2, round(pitch * random.uniform(0.05, 0.11)))
        on, off = (dash, max(2, round(dash * random.uniform(0.5, 1))))
        on, off = (width + 1, width + 1) if "dotted" in self.traits else (on, off)
        for cells in cages if "tints" not in self.traits else ():
            self._outline(cells, colour, width, (on, 0 if "solid" in self.traits else off))
        font = load_font(self.face, max(pitch * random.uniform(0.19, 0.27), 11))
        is_inside = "total inside" in self.traits and "tints" not in self.traits
        start = self.inset + 0.04 if is_inside else random.uniform(0.055, 0.085)
        ink = random.choice((theme.ink, theme.ink, colour))
        for cells, total in cages.items():
            row, column = divmod(cells[0], self.size)
            x, y = self.board.at(row + start, column + start)
            y -= font.getbbox("8")[1]
            if not is_inside:
                _, _, right, bottom = self.draw.textbbox((x, y), str(total), font)
                corners = self.board.at(row + 0.05, column + 0.05), (right + width, bottom + width)
                self.draw.rectangle(corners, self.papers[cells[0]])
            self.draw.text((x, y), str(total), ink, font)

    def _outline(
        self, cells: tuple[int, ...], colour: Colour, width: int, dashes: tuple[int, int]
    ) -> None:
        places, (on, off) = {divmod(cell, self.size) for cell in cells}, dashes
        for row, column in places:
            for down, across in _STEPS:
                if (row + down, column + across) in places:
                    continue
                ends = []
                for dy, dx in ((across, down), (-across, -down)):
                    reach = 0.5 - self.inset
                    if (row + dy, column + dx) in places:
                        turns_in = (row + dy + down, column + dx + across) in places
                        reach = 0.5 + self.inset * turns_in
                    y = row + 0.5 + down * (0.5 - self.inset) + dy * reach
                    x = column + 0.5 + across * (0.5 - self.inset) + dx * reach
                    ends.append(tuple(round(at - width / 2) for at in self.board.at(y, x)))
                (left, top), (right, bottom) = sorted(ends)
                length = right - left + bottom - top + width
                for first in range(0, length, on + off):
                    last = min(first + on, length) - 1
                    box = (first, 0, last, width - 1) if down else (0, first, width - 1, last)
                    shifted = (left + box[0], top + box[1], left + box[2], top + box[3])
                    self.draw.rectangle(shifted, colour)

    def paint_digits(self, givens: bytes, entries: bytes, notes: tuple[int, ...]) -> None:
        """Draw the givens, the entries and the notes, which keep clear of the totals."""
        pitch, theme = self.board.pitch, self.theme
        large = load_font(self.face, pitch * self.random.uniform(0.5, 0.66))
        small = load_font(self.face, pitch * 0.19)
        for cell, mask in enumerate(notes):
            row, column = divmod(cell, self.size)
            if digit := givens[cell] or entries[cell]:
                ink = theme.ink if givens[cell] else theme.accent
                self.draw.text(
                    self.board.at(row + 0.55, column + 0.53), str(digit), ink, large, "mm"
                )
            for at in (at for at in range(9) if mask >> at + 1 & 1):
                place = self.board.at(row + 0.43 + at // 3 * 0.175, column + 0.3 + at % 3 * 0.21)
                self.draw.text(place, str(at + 1), theme.pencil, small, "mm")


def _save(image: Image.Image, traits: tuple[str, ...], random: Random) -> bytes:
    if "scan" in traits:
        paper = image.getpixel((0, 0))
        image = image.rotate(random.uniform(-2.5, 2.5), Image.Resampling.BILINEAR, fillcolor=paper)
        image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.4, 0.9)))
        grain = Image.frombytes("L", image.size, random.randbytes(image.width * image.height))
        image = ImageChops.multiply(image, grain.point(lambda v: 228 + v // 16).convert("RGB"))
    if "scaled" in traits:
        scale = random.uniform(0.55, 0.85)
        image = image.resize((round(image.width * scale), round(image.height * scale)))
    if "turned" in traits:
        image = image.rotate(90 * random.randint(1, 3), expand=True)
    file = BytesIO()
    if {"jpeg", "scan"} & set(traits):
        image.save(file, "JPEG", quality=random.randint(60, 92))
    else:
        image.save(file, "PNG", compress_level=1)
    return file.getvalue()
