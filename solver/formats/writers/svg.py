"""Pictures. A grid is a stack of layers, each a function of the same position and solution."""

from collections.abc import Iterable, Iterator
from html import escape
from math import ceil

from solver.formats.writers.marks import Ink, inked_digits
from solver.formats.writers.record import Record, label, titled
from solver.formats.writers.walls import BOTTOM, LEFT, RIGHT, TOP, find_walls
from solver.logic import drawing
from solver.logic.step import CellRole, Frame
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
_SHADES: dict[CellRole, str] = {"house": "#eef2f8", "pattern": "#fff2c2", "target": "#ffe1de"}
_PENS = {
    "on": 'stroke="#1d47a8"',
    "off": 'stroke="#a85a00" stroke-dasharray=".05"',
    "other": 'stroke="#7b2fa8" stroke-dasharray=".16 .05"',
    "remove": 'stroke="#c0281c"',
    "place": 'stroke="#17713c" stroke-width=".05"',
    "strong": 'stroke="#1d47a8"',
    "weak": 'stroke="#a85a00" stroke-dasharray=".12 .07"',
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
    yield _opening(width, height, label("sudoku", language), language).encode()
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


def write_diagram(position: Position, frame: Frame, language: str) -> bytes:
    """A position with one frame of a proof drawn on it. The frame's words are the title."""
    size = position.puzzle.rules.size
    side = size * _CELL + 2 * _MARGIN
    parts = [f'<g transform="translate({_MARGIN} {_MARGIN})">']
    for role, shade in _SHADES.items():
        corners = [_corner(position, cell) for cell in frame.cells.get(role, ())]
        if path := "".join(f"M{x} {y}h{_CELL}v{_CELL}h-{_CELL}z" for x, y in corners):
            parts.append(f'<path class="{role}" d="{path}" fill="{shade}"/>')
    for layer in _LAYERS:
        parts += layer(position, None)
    parts.append(f'<g transform="scale({_CELL})" fill="none" stroke-width=".03">')
    for mark, path in drawing.draw(frame, size).items():
        parts.append(f'<path class="{mark}" d="{path}" {_PENS[mark]}/>')
    opening = _opening(side, side, frame.words.text(language), language)
    return (opening + "\n".join([*parts, "</g></g></svg>\n"])).encode()


def _opening(width: int, height: int, title: str, language: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" xml:lang="{language}" font-family="{_FONT}">\n'
        f"<title>{escape(title)}</title>\n"
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
    )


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
    size = position.puzzle.rules.size
    texts = [
        _text(digit, *(round(at * _CELL) for at in drawing.centre((cell, digit), size)))
        for cell, mask in enumerate(position.notes)
        for digit in digits_in(mask)
    ]
    yield from _group(Ink.NOTE, f'font-size="{round(drawing.pitch(size) * _CELL * 0.8)}"', texts)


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
