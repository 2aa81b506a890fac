"""One grid as SVG: a stack of layers, each a function of the same position and solution."""

from collections.abc import Iterator

from solver.formats.writers.marks import Ink, inked_digits
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.render.figure import figure, note_grid, totals
from solver.rules.digits import SYMBOLS, digits_in

CELL = 100
FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"

# In cells, from the bottom up. Even widths put the grid's edges on pixel boundaries, and width and
# dashes tell the lines apart without colour.
_PENS = {
    "extra": 'fill="#e2e2e2"',
    "extra_edge": 'stroke="#777" stroke-width=".01"',
    "diagonal": 'stroke="#888" stroke-width=".03"',
    "thin": 'stroke="#000" stroke-width=".02"',
    "thick": 'stroke="#000" stroke-width=".06" stroke-linecap="square"',
    "cage": 'stroke="#000" stroke-width=".02" stroke-dasharray=".06 .04"',
}
# Weight and slant tell the inks apart without colour.
_TYPE = {
    Ink.GIVEN: (66, ' font-weight="bold"'),
    Ink.ENTRY: (62, ' font-style="italic"'),
    Ink.SOLUTION: (54, ""),
}
# From a digit's middle down to its baseline, in ems. Many programs ignore `dominant-baseline`.
_HALF_DIGIT = ".36em"
_TOTAL_SIZE, _TOTAL_DIGIT_WIDTH, _TOTAL_INSET, _TOTAL_PADDING = 35, 20, 4, 4
_TOTAL_HEIGHT = 26
# Under totals, digits and notes are smaller and lower.
_BELOW_TOTAL, _SHRINK = 13, 0.8


def draw_grid_group(position: Position, solution: Grid | None) -> str:
    """A `<g>` with the grid's top left corner at 0, 0 and 100 units a cell."""
    layers = [*_lines(position), *_totals(position)]
    if not solution:
        layers += _notes(position)
    return "\n".join([f'<g font-family="{FONT}">', *layers, *_digits(position, solution), "</g>"])


def corner(position: Position, cell: int) -> tuple[int, int]:
    """A cell's top left corner."""
    row, column = divmod(cell, position.puzzle.rules.size)
    return column * CELL, row * CELL


def _lines(position: Position) -> Iterator[str]:
    rules = position.puzzle.rules
    paths = figure(rules)
    paths["thick"] += f"M0 0h{rules.size}v{rules.size}H0z"
    yield f'<g transform="scale({CELL})" fill="none">'
    for role, pen in _PENS.items():
        if paths[role]:
            yield f'<path class="{role}" d="{paths[role]}" {pen}/>'
    yield "</g>"


def _totals(position: Position) -> Iterator[str]:
    """Each on a white patch that breaks the cage's line. Overlapping cages may share a corner."""
    by_cell: dict[int, list[str]] = {}
    for cell, total in totals(position.puzzle.rules):
        by_cell.setdefault(cell, []).append(str(total))
    for cell, numbers in by_cell.items():
        text = "/".join(numbers)
        x, y = (at + _TOTAL_INSET for at in corner(position, cell))
        width = len(text) * _TOTAL_DIGIT_WIDTH + 2 * _TOTAL_PADDING
        baseline = _TOTAL_PADDING + _TOTAL_HEIGHT
        yield (
            f'<rect x="{x}" y="{y}" width="{width}" height="{baseline + _TOTAL_PADDING}"'
            ' fill="#fff"/>'
            f'<text class="total" x="{x + _TOTAL_PADDING}" y="{y + baseline}"'
            f' font-size="{_TOTAL_SIZE}">{text}</text>'
        )


def _digits(position: Position, solution: Grid | None) -> Iterator[str]:
    digits = inked_digits(position, solution)
    drop, scale = _room(position)
    corners = [corner(position, cell) for cell in range(len(digits))]
    for ink, (size, style) in _TYPE.items():
        texts = [
            _text(digit, x + CELL // 2, y + CELL // 2 + drop)
            for (x, y), (digit, its_ink) in zip(corners, digits, strict=True)
            if digit and its_ink is ink
        ]
        yield from _group(ink, f'font-size="{round(size * scale)}"{style}', texts)


def _room(position: Position) -> tuple[int, float]:
    """How far a cell's content moves down, and how much of its height it keeps."""
    return (_BELOW_TOTAL, _SHRINK) if totals(position.puzzle.rules) else (0, 1)


def _notes(position: Position) -> Iterator[str]:
    across, down, span = note_grid(position.puzzle.rules)

    def offset(index: int, count: int, scale: float = 1) -> int:
        return round(CELL * (0.5 + (index - (count - 1) / 2) * span * scale / count))

    drop, scale = _room(position)
    texts = []
    for cell, mask in enumerate(position.notes):
        x, y = corner(position, cell)
        for digit in digits_in(mask):
            row, column = divmod(digit - 1, across)
            top = y + drop + offset(row, down, scale)
            texts.append(_text(digit, x + offset(column, across), top))
    yield from _group(Ink.NOTE, f'font-size="{round(span / across * CELL * 0.8)}"', texts)


def _text(digit: int, x: int, y: int) -> str:
    return f'<text x="{x}" y="{y}" dy="{_HALF_DIGIT}">{SYMBOLS[digit]}</text>'


def _group(ink: Ink, style: str, texts: list[str]) -> Iterator[str]:
    if texts:
        yield f'<g class="{ink.name.lower()}" fill="#{ink.value}" text-anchor="middle" {style}>'
        yield "".join(texts) + "</g>"
