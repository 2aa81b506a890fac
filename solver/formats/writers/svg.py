"""Pictures: grids with their titles and the rules that can't be drawn, and diagrams of proofs."""

from collections.abc import Iterable, Iterator
from html import escape
from math import ceil

from solver.formats.writers.layers import CELL, FONT, corner, draw_grid_group
from solver.formats.writers.record import Record, label, titled
from solver.logic.step import CellRole, Frame
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.render import proof
from solver.rules.ruleset import CLASSIC, Rules
from solver.rules.variants import variant_of

__all__ = ["draw_grid_group", "write_diagram", "write_svg"]

MOST_PUZZLES = 1000

_MARGIN, _CAPTION = 24, 64
_COLUMNS = 2
_UNDRAWN = ("disjoint", "antiknight", "antiking")
# For each cell across, so that the longest line of rules fits under a grid of any size.
_RULES_FONT, _RULES_HEIGHT = 3.5, 6
_SHADES: dict[CellRole, str] = {"house": "#eef2f8", "pattern": "#fff2c2", "target": "#ffe1de"}
_PENS = {
    "on": 'stroke="#17713c"',
    "off": 'stroke="#a85a00" stroke-dasharray=".05"',
    "other": 'stroke="#7b2fa8" stroke-dasharray=".16 .05"',
    "remove": 'stroke="#c0281c"',
    "place": 'stroke="#17713c" stroke-width=".05"',
    "strong": 'stroke="#1d47a8"',
    "weak": 'stroke="#a85a00" stroke-dasharray=".12 .07"',
}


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
    across = size * CELL + 2 * _MARGIN
    undrawn = [_undrawn_rules(position.puzzle.rules, language) for _, position, _ in pictures]
    down = across + caption + (size * _RULES_HEIGHT if any(undrawn) else 0)
    count = max(len(pictures), 1)
    width, height = across * min(count, _COLUMNS), down * ceil(count / _COLUMNS)
    yield _opening(width, height, label("sudoku", language), language).encode()
    for index, (title, position, solution) in enumerate(pictures):
        row, column = divmod(index, _COLUMNS)
        x, y = column * across + _MARGIN, row * down + caption + _MARGIN
        parts = [f'<g transform="translate({x} {y})">']
        if title:
            parts.append(f'<text y="-{_MARGIN}" font-size="40">{escape(title)}</text>')
        parts.append(draw_grid_group(position, solution))
        if words := undrawn[index]:
            cells = position.puzzle.rules.size
            place = f'y="{cells * (CELL + _RULES_HEIGHT)}" font-size="{cells * _RULES_FONT}"'
            parts.append(f'<text class="rules" {place}>{escape(words)}</text>')
        yield "\n".join([*parts, "</g>\n"]).encode()
    yield b"</svg>\n"


def _undrawn_rules(rules: Rules, language: str) -> str:
    """A line that names the rules which a drawing of the grid doesn't show, or ""."""
    names = [Message(f"apps.rule_{flag}") for flag in variant_of(rules).flags if flag in _UNDRAWN]
    return Message("write.undrawn", rules=names).text(language) if names else ""


def write_diagram(position: Position, frame: Frame, language: str) -> bytes:
    """A position with one frame of a proof drawn on it. The frame's words are the title."""
    size = position.puzzle.rules.size
    side = size * CELL + 2 * _MARGIN
    parts = [f'<g transform="translate({_MARGIN} {_MARGIN})">']
    for role, shade in _SHADES.items():
        corners = [corner(position, cell) for cell in frame.cells.get(role, ())]
        if path := "".join(f"M{x} {y}h{CELL}v{CELL}h-{CELL}z" for x, y in corners):
            parts.append(f'<path class="{role}" d="{path}" fill="{shade}"/>')
    parts.append(draw_grid_group(position, None))
    parts.append(f'<g transform="scale({CELL})" fill="none" stroke-width=".03">')
    for mark, path in proof.draw(frame, position.puzzle.rules).items():
        parts.append(f'<path class="{mark}" d="{path}" {_PENS[mark]}/>')
    opening = _opening(side, side, frame.words.text(language), language)
    return (opening + "\n".join([*parts, "</g></g></svg>\n"])).encode()


def _opening(width: int, height: int, title: str, language: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" xml:lang="{language}" font-family="{FONT}">\n'
        f"<title>{escape(title)}</title>\n"
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
    )
