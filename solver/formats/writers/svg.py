"""Pictures. A grid is a stack of layers, each a function of the same position and solution."""

from collections.abc import Iterable, Iterator
from html import escape
from math import ceil, sqrt

from solver.formats.writers.marks import Ink, inked_digits
from solver.formats.writers.record import Record, label, titled
from solver.formats.writers.walls import BOTTOM, LEFT, RIGHT, TOP, find_walls
from solver.messages import Message, PuzzleError
from solver.position import Position, digits_in
from solver.puzzle import SYMBOLS, Grid
from solver.rules import CLASSIC

MOST_PUZZLES = 1000

# Whole coordinates and even line widths put every edge on a pixel boundary.
_CELL, _MARGIN, _CAPTION = 100, 24, 64
_THIN, _THICK = 2, 6
_COLUMNS = 2
_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"
# Weight and slant tell the inks apart without colour.
_TYPE = {
    Ink.GIVEN: 'font-size="66" font-weight="bold"',
    Ink.ENTRY: 'font-size="62" font-style="italic"',
    Ink.SOLUTION: 'font-size="54"',
}
# From a digit's middle down to its baseline, in ems. Many programs ignore `dominant-baseline`.
_HALF_DIGIT = ".36em"


def write_svg(records: Iterable[Record], language: str) -> Iterator[bytes]:
    """One picture. Several puzzles stand in two columns, each under its title."""
    pictures: list[tuple[str, Position, Grid | None]] = []
    for title, record in titled(records, language):
        if len(pictures) == MOST_PUZZLES:
            raise PuzzleError(Message("write.too_many_pictures", limit=MOST_PUZZLES))
        if record.position:
            pictures.append((title, record.position, record.solution))
        yield b""  # The height comes first in the file, so nothing can be written yet.
    size = max((position.puzzle.rules.size for _, position, _ in pictures), default=CLASSIC.size)
    caption = _CAPTION if any(title for title, _, _ in pictures) else 0
    across = size * _CELL + 2 * _MARGIN
    down = across + caption
    count = max(len(pictures), 1)
    width, height = across * min(count, _COLUMNS), down * ceil(count / _COLUMNS)
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" xml:lang="{language}" font-family="{_FONT}">\n'
        f"<title>{label('sudoku', language)}</title>\n"
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
    ).encode()
    for index, (title, position, solution) in enumerate(pictures):
        row, column = divmod(index, _COLUMNS)
        x, y = column * across + _MARGIN, row * down + caption + _MARGIN
        parts = [f'<g transform="translate({x} {y})">']
        if title:
            parts.append(f'<text y="-{_MARGIN}" font-size="40">{escape(title)}</text>')
        for layer in _LAYERS:
            parts += layer(position, solution)
        yield "\n".join([*parts, "</g>\n"]).encode()
    yield b"</svg>\n"


def _cell_lines(position: Position, _: Grid | None) -> Iterator[str]:
    side = position.puzzle.rules.size * _CELL
    path = "".join(f"M{at} 0v{side}M0 {at}h{side}" for at in range(_CELL, side, _CELL))
    yield _stroke(path, _THIN)


def _walls(position: Position, _: Grid | None) -> Iterator[str]:
    path = []
    for cell, wall in enumerate(find_walls(position.puzzle.rules)):
        x, y = _corner(position, cell)
        # A wall between two cells is drawn once, by the cell before it.
        if wall & LEFT and not x:
            path.append(f"M0 {y}v{_CELL}")
        if wall & TOP and not y:
            path.append(f"M{x} 0h{_CELL}")
        if wall & RIGHT:
            path.append(f"M{x + _CELL} {y}v{_CELL}")
        if wall & BOTTOM:
            path.append(f"M{x} {y + _CELL}h{_CELL}")
    yield _stroke("".join(path), _THICK)


def _digits(position: Position, solution: Grid | None) -> Iterator[str]:
    digits = inked_digits(position, solution)
    for ink, style in _TYPE.items():
        texts = [
            _text(digit, *(at + _CELL // 2 for at in _corner(position, cell)))
            for cell, (digit, its_ink) in enumerate(digits)
            if digit and its_ink is ink
        ]
        yield from _group(ink, style, texts)


def _notes(position: Position, solution: Grid | None) -> Iterator[str]:
    if solution:
        return
    across = ceil(sqrt(position.puzzle.rules.size))
    pitch = _CELL * 9 // 10 // across
    inset = (_CELL - pitch * (across - 1)) // 2
    texts = []
    for cell, mask in enumerate(position.notes):
        x, y = _corner(position, cell)
        for digit in digits_in(mask):
            row, column = divmod(digit - 1, across)
            texts.append(_text(digit, x + inset + column * pitch, y + inset + row * pitch))
    yield from _group(Ink.NOTE, f'font-size="{pitch * 5 // 6}"', texts)


# From the bottom up.
_LAYERS = (_cell_lines, _walls, _notes, _digits)


def _corner(position: Position, cell: int) -> tuple[int, int]:
    row, column = divmod(cell, position.puzzle.rules.size)
    return column * _CELL, row * _CELL


def _stroke(path: str, width: int) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="#000" stroke-width="{width}"'
        ' stroke-linecap="square"/>'
    )


def _text(digit: int, x: int, y: int) -> str:
    return f'<text x="{x}" y="{y}" dy="{_HALF_DIGIT}">{SYMBOLS[digit]}</text>'


def _group(ink: Ink, style: str, texts: list[str]) -> Iterator[str]:
    if texts:
        yield f'<g class="{ink.name.lower()}" fill="#{ink.value}" text-anchor="middle" {style}>'
        yield "".join(texts) + "</g>"
