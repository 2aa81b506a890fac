"""What the imaginary apps draw in their cells."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import ImageDraw

from tools.pictures.fonts import load_font
from tools.pictures.games import Game
from tools.pictures.themes import Colour, Theme, mixed

# Across and down, in the order that corner marks fill them.
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0))


class Board(NamedTuple):
    left: int
    top: int
    pitch: int

    def at(self, row: float, column: float) -> tuple[float, float]:
        """Convert a row and a column, which may be fractions, to (x, y) in pixels."""
        return self.left + column * self.pitch, self.top + row * self.pitch


class Faces(NamedTuple):
    """None stands for Pillow's own font."""

    usual: Path | None
    bold: Path | None
    other: Path | None


class CellPainter:
    """Draws a game in one app's manner."""

    def __init__(
        self, game: Game, board: Board, theme: Theme, traits: list[str], random: Random
    ) -> None:
        self.game, self.board, self.theme, self.traits = game, board, theme, traits
        size = game.rules.size
        self.digit_size = board.pitch * random.uniform(0.56, 0.85)
        self.note_size = board.pitch * random.uniform(0.22, 0.3)
        self.note_pitch = random.uniform(0.27, 0.32)
        self.centre_size = self.note_size
        if "large notes" in traits:
            self.centre_size = self.digit_size * random.uniform(0.5, 0.72)
        # The cell that was played last is often still selected.
        played = sorted(game.wrong) or [cell for cell, entry in enumerate(game.entries) if entry]
        selected = random.choice(played if played and random.random() < 0.4 else range(size * size))
        self.selected = selected if "selected cell" in traits else None
        self.lit = () if self.selected is None else game.rules.peers[selected]
        self.lit_digit = 0 if self.selected is None else game.digits[selected]
        self.lit_note = self.lit_digit or random.randint(1, size)
        self.clashes = game.rules.clashes(game.digits)

    def paint(self, draw: ImageDraw.ImageDraw, faces: Faces) -> None:
        """Draw every cell's shade, digit and notes."""
        traits, pitch = self.traits, self.board.pitch
        given_font = load_font(
            faces.bold if "by weight" in traits else faces.usual, self.digit_size
        )
        entry_font = load_font(faces.usual, self.digit_size)
        if "by font" in traits:
            entry_font = load_font(faces.other, self.digit_size * 0.92)
        for cell, digit in enumerate(self.game.digits):
            row, column = divmod(cell, self.game.rules.size)
            paper, ink = self._colours(cell)
            corners = (*self.board.at(row, column), *self.board.at(row + 1, column + 1))
            is_framed = cell == self.selected and "framed selection" in traits
            draw.rectangle(corners, paper, self.theme.accent if is_framed else None, pitch // 14)
            centre = self.board.at(row + 0.5, column + 0.5)
            if self.game.givens[cell] and "by disc" in traits:
                draw.circle(centre, 0.43 * pitch, mixed(paper, self.theme.ink, 0.13))
            if digit:
                font = given_font if self.game.givens[cell] else entry_font
                draw.text(centre, str(digit), ink, font, "mm")
            elif self.game.notes[cell]:
                self._paint_notes(draw, faces, cell, ink)

    def _colours(self, cell: int) -> tuple[Colour, Colour]:
        """Choose the cell's background and ink colours."""
        game, theme = self.game, self.theme
        digit, is_given = game.digits[cell], bool(game.givens[cell])
        is_same = bool(digit) and digit == self.lit_digit
        box = game.rules.regions[cell]
        paper, ink = theme.paper, theme.ink if digit else theme.pencil

        def has(trait: str, applies: object) -> bool:
            return bool(applies) and trait in self.traits

        if has("by colour", game.entries[cell]):
            ink = theme.accent
        if has("by grey", game.entries[cell]):
            ink = theme.grey_ink
        if has("shaded boxes", box % 2) and "by shade" not in self.traits:
            paper = theme.shade
        if has("by shade", is_given):
            paper = theme.given_shade
        if has("tinted houses", cell in self.lit):
            paper = mixed(paper, theme.accent, 0.14)
        if has("painted houses", cell in self.lit):
            paper = theme.highlight
        if has("same digit shaded", is_same):
            paper = mixed(theme.selection, theme.paper, 0.25)
        if has("same digit inked", is_same):
            ink = theme.second_accent
        if cell == self.selected and "framed selection" not in self.traits:
            paper = theme.selection
        if has("same digit solid", is_same) or has("solid selection", cell == self.selected):
            return theme.accent, theme.paper
        if has("red cell", cell in game.wrong) or has("clashes on red", cell in self.clashes):
            paper = theme.red_cell
        if has("red ink", cell in game.wrong) or has("clashes in red", cell in self.clashes):
            ink = theme.red_ink
        return paper, ink

    def _paint_notes(self, draw: ImageDraw.ImageDraw, faces: Faces, cell: int, ink: Colour) -> None:
        size, notes, traits = self.game.rules.size, self.game.notes[cell], self.traits
        row, column = (at + 0.5 for at in divmod(cell, size))
        if "centre notes" in traits and ("corner notes" not in traits or cell % 3):
            text = "".join(map(str, notes))
            width = load_font(faces.usual, self.centre_size).getlength(text)
            fitted = self.centre_size * min(1, 0.85 * self.board.pitch / width)
            draw.text(self.board.at(row, column), text, ink, load_font(faces.usual, fitted), "mm")
            return
        places: list[tuple[float, float]] = [(d % 3 - 1, d // 3 - 1) for d in range(9)]
        if size == 4:
            places = [(1.4 * (d % 2 - 0.5), 1.4 * (d // 2 - 0.5)) for d in range(4)]
        spots = sorted(_CORNERS[: len(notes)], key=lambda spot: spot[::-1])
        for digit, spot in zip(notes, spots, strict=True):
            across, down = spot if "corner notes" in traits else places[digit - 1]
            place = self.board.at(row + down * self.note_pitch, column + across * self.note_pitch)
            face, colour = faces.usual, ink
            if digit == self.lit_note and "bold notes" in traits:
                face, colour = faces.bold, self.theme.ink
            if digit == self.lit_note and "notes on chips" in traits:
                draw.circle(place, 0.15 * self.board.pitch, self.theme.second_accent)
                colour = self.theme.paper
            draw.text(place, str(digit), colour, load_font(face, self.note_size), "mm")
