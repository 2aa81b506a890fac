"""A file's own marks, as they were drawn. Also runs under MicroPython.

Black and white take the palette's names, so that they follow the theme. Any other colour is
written as "#rrggbb", from digits that `Graphic` has checked.
"""

from solver.model.graphics import CELL, STROKES, channels, colour_name
from solver.render import marks
from solver.render.figure import LABEL_SIZE
from solver.render.outlines import Cages
from solver.rules.drawing import outline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.model.graphics import Graphic
    from solver.render.marks import Box, Mark

_WIDEST_MARGIN = 4.5
_LARGEST_DOT = 45
# A colour that is darker than this would hide a digit, so it is shown paler under one.
_DARK = 130


def draw_graphics(graphics: "tuple[Graphic, ...]", size: int) -> "list[list[Mark]]":
    """Return each graphic's marks, from the bottom up."""
    outlines = {}
    for index, graphic in enumerate(graphics):
        if graphic.form == "cage":
            places = [(x // CELL, y // CELL) for x, y in graphic.points]
            cells = [y * size + x for x, y in places if 0 <= x < size and 0 <= y < size]
            outlines[index] = outline(cells, "dashed")
            outlines[index].options["total"] = " ".join(graphic.text.split()) or None
    cages = Cages([[outlines[index]] for index in sorted(outlines)], size, LABEL_SIZE)
    drawn = []
    for index, graphic in enumerate(graphics):
        if index in outlines:
            drawn.append(cages.draw(outlines[index]))
            drawn[-1][0].stroke = _paint(graphic.colour)
        else:
            drawn.append(_stroke(graphic) if graphic.form in STROKES else _shape(graphic))
    return drawn


def is_on_top(graphic: "Graphic") -> bool:
    """Tell whether the graphic lies over the grid's lines, as texts, cages and dots do."""
    is_small = max(graphic.width, graphic.height) <= _LARGEST_DOT
    return graphic.form not in STROKES and (is_small or bool(graphic.text) or _is_on_side(graphic))


def _is_on_side(graphic: "Graphic") -> bool:
    x, y = graphic.points[0]
    return max(graphic.width, graphic.height) < CELL and not (x % CELL and y % CELL)


def margins(graphics: "tuple[Graphic, ...]", size: int) -> "Box":
    """Return the room that the graphics need at the left, top, right and bottom."""
    reach = [0.0] * 4
    for graphic in graphics:
        width, height = (0, 0) if graphic.form in STROKES else (graphic.width, graphic.height)
        rows = graphic.text.split("\n")
        width = max(width, int(max([len(row) for row in rows]) * graphic.font * marks.DIGIT_WIDTH))
        height = max(height, len(rows) * graphic.font)
        for x, y in graphic.points:
            sides = (width / 2 - x, height / 2 - y, x + width / 2, y + height / 2)
            for side, far in enumerate(sides):
                reach[side] = max(reach[side], far / CELL - (size if side > 1 else 0))
    left, top, right, low = [min(it + 0.1, _WIDEST_MARGIN) if it > 0.05 else 0 for it in reach]
    return left, top, right, low


def _paint(colour: str) -> str:
    return {"none": "none", "black": "ink", "white": "paper"}.get(
        colour_name(colour), "#" + colour[:6]
    )


def _is_dark(colour: str) -> bool:
    red, green, blue, opacity = channels(colour)
    return 255 - (255 - (3 * red + 6 * green + blue) // 10) * opacity // 255 < _DARK


def _fade(mark: "Mark", name: str, colour: str, is_under_digit: bool) -> None:
    opacity = channels(colour)[3] / 255 * (0.45 if is_under_digit and _is_dark(colour) else 1)
    if 0 < opacity < 1:
        mark.attributes[name] = marks.numbers(opacity)


def _stroke(graphic: "Graphic") -> "list[Mark]":
    points = [(x / CELL, y / CELL) for x, y in graphic.points]
    path, width = marks.polyline(points), graphic.width / CELL
    if graphic.form == "arrow":
        barb = min(0.2, marks.distance(points[-2], points[-1]) / 2)
        path += marks.arrowhead(points[-1], marks.direction(points[-2], points[-1]), barb, barb)
    mark = marks.line(path, _paint(graphic.colour), width)
    mark.fill = _paint(graphic.fill)
    _fade(mark, "stroke-opacity", graphic.colour, width > 0.1)
    _fade(mark, "fill-opacity", graphic.fill, True)
    return [mark]


def _shape(graphic: "Graphic") -> "list[Mark]":
    x, y = graphic.points[0][0] / CELL, graphic.points[0][1] / CELL
    drawn, ink = [], _paint(graphic.colour)
    if graphic.form != "text":
        body = marks.area(_outline(graphic, x, y), _paint(graphic.fill), ink)
        is_dot = max(graphic.width, graphic.height) <= _LARGEST_DOT or _is_on_side(graphic)
        _fade(body, "fill-opacity", graphic.fill, not is_dot)
        ink = "white" if is_dot and _is_dark(graphic.fill) else "ink"
        if is_dot and body.fill in ("ink", "paper") and body.stroke not in ("none", "paper"):
            # Dots keep their colours in the dark, since the setter's words name them.
            body.fill, ink = ("black", "white") if body.fill == "ink" else ("white", "black")
        elif is_dot and body.fill == "ink":
            body.fill, body.stroke = "black", "ink"
        drawn.append(body)
    rows, font = graphic.text.split("\n") if graphic.text else [], graphic.font / CELL
    for index, row in enumerate(rows):
        at = (x, y + (index - (len(rows) - 1) / 2) * font)
        drawn.append(marks.text(row, at, font, "pencil" if ink == "paper" else ink))
        if graphic.form == "text":  # A halo keeps the grid's lines out of it.
            drawn[-1].stroke = "paper"
            drawn[-1].attributes.update({"stroke-width": "0.08", "paint-order": "stroke"})
    for mark in drawn if graphic.angle else ():
        mark.attributes["transform"] = f"rotate({marks.numbers(graphic.angle, x, y)})"
    return drawn


def _outline(graphic: "Graphic", x: float, y: float) -> str:
    """Return path data for a rectangle, or for one that is rounded to a circle or a pill."""
    across, down = graphic.width / CELL / 2, graphic.height / CELL / 2
    left, top, right, low = x - across, y - down, x + across, y + down
    if graphic.form == "rectangle":
        return marks.polyline([(left, top), (right, top), (right, low), (left, low)]) + "z"
    radius = min(across, down)
    arc = f"A{marks.numbers(radius, radius)} 0 0 1 "
    corners = (
        ((right - radius, top), (right, top + radius)),
        ((right, low - radius), (right - radius, low)),
        ((left + radius, low), (left, low - radius)),
        ((left, top + radius), (left + radius, top)),
    )
    arcs = [marks.numbers(*start) + arc + marks.numbers(*end) for start, end in corners]
    return "M" + "L".join(arcs) + "z"
