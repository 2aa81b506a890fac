"""One grid as SVG: its figure, and a position's digits and notes on top."""

from collections.abc import Iterable, Iterator
from html import escape

from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle
from solver.render.digit_colours import Ink, inked_digits
from solver.render.figure import Drawn, Figure, figure_of, note_grid
from solver.render.graphics import draw_graphics, is_on_top, margins
from solver.render.marks import Mark
from solver.render.palette import PALETTE
from solver.rules.digits import SYMBOLS, digits_in
from solver.rules.ruleset import Rules

CELL = 100
#: The blank edge of a picture.
PADDING = 24
FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"

# Even widths put the grid's edges on pixel boundaries.
_THIN = 'stroke="#000" stroke-width=".02"'
_THICK = 'stroke="#000" stroke-width=".06" stroke-linecap="square"'
# Weight and slant tell the inks apart without colour.
_TYPE = {
    Ink.GIVEN: (66, ' font-weight="bold"'),
    Ink.ENTRY: (62, ' font-style="italic"'),
    Ink.SOLUTION: (54, ""),
}
# Whoever marks from an answer key looks for the answers, not the givens.
_KEY_TYPE = _TYPE | {Ink.GIVEN: (48, ""), Ink.SOLUTION: (72, ' font-weight="bold"')}
# From a digit's middle down to its baseline, in ems. Many programs ignore `dominant-baseline`.
_HALF_DIGIT = ".36em"
# Larger than on the page, because a print can't be zoomed.
_LABEL_SIZE = 0.35
# Where cells have text at the top, digits are smaller, and notes are lower too.
_BELOW_LABEL, _SHRINK = 13, 0.8
_DIGIT_DROP = 6


def opening(width: int, height: int, title: str, language: str) -> str:
    """Return the opening tags of a picture on white paper."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" role="img" xml:lang="{language}" font-family="{FONT}">\n'
        f"<title>{escape(title)}</title>\n"
        f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
    )


def extent(puzzle: Puzzle) -> tuple[int, int, int, int]:
    """Return the grid's left and top margins, and its width and height with all its margins."""
    rules = puzzle.rules
    sides = map(max, _figure(rules).margins, margins(puzzle.details.graphics, rules.size))
    left, top, right, bottom = (round(side * CELL) for side in sides)
    return left, top, left + rules.size * CELL + right, top + rules.size * CELL + bottom


def has_labels(rules: Rules) -> bool:
    """Tell whether some cells have small text at the top."""
    return _figure(rules).has_labels


def draw_grid_group(position: Position, solution: Grid | None, *, is_key: bool = False) -> str:
    """Draw the grid as a `<g>`, with its top left corner at 0, 0 and 100 units a cell."""
    size, figure = position.puzzle.rules.size, _figure(position.puzzle.rules)
    begun = {drawn.index for drawn in figure.under}
    graphics = position.puzzle.details.graphics
    marked = list(zip(graphics, draw_graphics(graphics, size), strict=True))
    layers = [
        *(draw_marks(marks) for graphic, marks in marked if not is_on_top(graphic)),
        *map(_clue, figure.under),
        f'<g transform="scale({CELL})" fill="none">',
        f'<path class="thin" d="{figure.thin}" {_THIN}/>',
        f'<path class="thick" d="{figure.thick}M0 0h{size}v{size}H0z" {_THICK}/>',
        "</g>",
        *(draw_marks(marks) for graphic, marks in marked if is_on_top(graphic)),
        *(_clue(drawn, is_begun=drawn.index in begun) for drawn in figure.over),
    ]
    if not solution:
        layers += _notes(position)
    layers += _digits(position, solution, _KEY_TYPE if is_key else _TYPE)
    return "\n".join([f'<g font-family="{FONT}">', *layers, "</g>"])


def draw_marks(marks: Iterable[Mark]) -> str:
    """Write the marks as SVG elements in the light colours, at 100 units a cell."""
    return "".join(map(_mark, marks))


def corner(position: Position, cell: int) -> tuple[int, int]:
    """Return a cell's top left corner."""
    row, column = divmod(cell, position.puzzle.rules.size)
    return column * CELL, row * CELL


def _figure(rules: Rules) -> Figure:
    return figure_of(rules, _LABEL_SIZE)


def _clue(drawn: Drawn, *, is_begun: bool = False) -> str:
    """Write a clue's group. Only its first group has `data-clue`, so clues can be counted."""
    name = "" if is_begun else f' data-clue="{drawn.kind}"'
    return f"<g{name}>{draw_marks(drawn.marks)}</g>"


def _mark(mark: Mark) -> str:
    attributes = dict(mark.attributes)
    turn = attributes.get("transform", "")  # in cells
    fill, stroke = (PALETTE[it][0] if it in PALETTE else it for it in (mark.fill, mark.stroke))
    if mark.tag == "path":
        attributes |= {"fill": fill, "stroke": stroke, "transform": f"scale({CELL}){turn}"}
        content = ""
    else:
        # Text isn't scaled up from cells, because some programs space tiny fonts badly.
        for name in ("x", "y", "font-size"):
            attributes[name] = f"{float(attributes[name]) * CELL:g}"
        if turn:
            attributes["transform"] = f"scale({CELL}){turn}scale({1 / CELL})"
        content = escape(mark.text)
        if mark.fill != "ink":  # A printed sheet's style makes each <text> black.
            content = f'<tspan fill="{fill}">{content}</tspan>'
    written = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    return f"<{mark.tag} {written}>{content}</{mark.tag}>"


def _digits(
    position: Position, solution: Grid | None, fonts: dict[Ink, tuple[int, str]]
) -> Iterator[str]:
    digits = inked_digits(position, solution)
    drop, scale = (_DIGIT_DROP, _SHRINK) if has_labels(position.puzzle.rules) else (0, 1)
    corners = [corner(position, cell) for cell in range(len(digits))]
    for ink, (size, style) in fonts.items():
        texts = [
            _text(digit, x + CELL // 2, y + CELL // 2 + drop)
            for (x, y), (digit, its_ink) in zip(corners, digits, strict=True)
            if digit and its_ink is ink
        ]
        yield from _group(ink, f'font-size="{round(size * scale)}"{style}', texts)


def _notes(position: Position) -> Iterator[str]:
    across, down, span = note_grid(position.puzzle.rules)

    def offset(index: int, count: int, scale: float = 1) -> int:
        return round(CELL * (0.5 + (index - (count - 1) / 2) * span * scale / count))

    drop, scale = (_BELOW_LABEL, _SHRINK) if has_labels(position.puzzle.rules) else (0, 1)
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
