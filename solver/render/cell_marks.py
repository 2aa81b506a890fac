"""Marks in cells, between neighbours and on corners. Also runs under MicroPython."""

from solver.render.marks import (
    Mark,
    area,
    arrowhead,
    direction,
    fitted,
    halfway,
    line,
    middle,
    moved,
    normal,
    numbers,
    polyline,
    shape,
    text,
)
from solver.rules.drawing import RING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.render.marks import Point
    from solver.rules.drawing import Part

_PEN = 0.045
# Shades let one another, and a cell's own background, show through.
_SHADE_OPACITY = "0.45"
_BADGE = 0.285


def shade(part: "Part", size: int) -> "list[Mark]":
    """Tint the cells."""
    path = "".join([f"M{cell % size} {cell // size}h1v1h-1z" for cell in sorted(set(part.cells))])
    mark = area(path, part.options["colour"])
    mark.attributes["fill-opacity"] = _SHADE_OPACITY
    return [mark]


def diagonal(part: "Part", size: int) -> "list[Mark]":
    """Draw a line from corner to corner."""
    first, last = [middle(cell, size) for cell in part.cells]
    way, reach = direction(first, last), 0.5**0.5
    return [line(polyline([moved(first, way, -reach), moved(last, way, reach)]), "blue", 0.06)]


def token(part: "Part", size: int) -> "list[Mark]":
    """Draw a shape in each cell."""
    options, cells = part.options, sorted(set(part.cells))
    path = "".join([shape(options["shape"], middle(c, size), options["radius"]) for c in cells])
    mark = area(path, options["fill"], options["edge"], _PEN)
    if options["sheer"]:
        mark.attributes["fill-opacity"] = _SHADE_OPACITY
    if options["dashed"]:
        mark.attributes["stroke-dasharray"] = ".13 .08"
    return [mark]


def pill(part: "Part", size: int) -> "list[Mark]":
    """Ring cells that read across or down as one. Otherwise ring each, with its place value."""
    cells = part.cells
    points = [middle(cell, size) for cell in cells]
    moves = {(b[0] - a[0], b[1] - a[1]) for a, b in zip(points, points[1:])}
    if moves in ({(1, 0)}, {(0, 1)}):
        aside = normal(direction(points[0], points[-1]))
        a, b = [moved(points[0], aside, side) for side in (RING, -RING)]
        c, d = [moved(points[-1], aside, side) for side in (-RING, RING)]
        arc = f"A{numbers(RING, RING)} 0 0 1 "
        path = f"M{numbers(*a)}{arc}{numbers(*b)}L{numbers(*c)}{arc}{numbers(*d)}z"
        return [line(path, "pencil", _PEN)]
    marks = [line("".join([shape("circle", at, RING) for at in points]), "pencil", _PEN)]
    for place, (x, y) in enumerate(points if moves else ()):
        weight = "×1" + "0" * (len(cells) - 1 - place)
        patch = polyline([(x - 0.05 * len(weight), y + RING), (x + 0.05 * len(weight), y + RING)])
        marks += [line(patch, "paper", 0.18), text(weight, (x, y + RING), 0.2)]
    return marks


def chevrons(part: "Part", size: int) -> "list[Mark]":
    """Draw arrowheads at the sides of cells."""
    path = ""
    for cell, other in part.options["pairs"]:
        at = middle(cell, size)
        way = direction(at, middle(other, size))
        if part.options["outward"]:
            path += arrowhead(moved(at, way, 0.44), way, 0.09, 0.13)
        else:
            path += arrowhead(moved(at, way, 0.35), way, -0.09, 0.13)
    return [line(path, "ink", 0.03)] if path else []


def axis(part: "Part", size: int) -> "list[Mark]":
    """Draw a two-headed arrow at the right or the bottom of each cell."""
    way, aside = ((0, 1), (1, 0)) if part.options["upright"] else ((1, 0), (0, 1))
    path = ""
    for cell in part.cells:
        at = moved(middle(cell, size), aside, 0.39)
        first, last = moved(at, way, -0.22), moved(at, way, 0.22)
        path += polyline([first, last])
        path += arrowhead(first, way, -0.08, 0.055) + arrowhead(last, way, 0.08, 0.055)
    return [line(path, "ink", 0.025)]


def on_border(part: "Part", size: int, place: int, count: int) -> "list[Mark]":
    """Draw a dot, letter, sign or badge, as one of `count` that share its side or corner."""
    at = halfway(middle(min(part.cells), size), middle(max(part.cells), size))
    offset = place - (count - 1) / 2
    if part.name == "badge":
        radius = min(_BADGE, 0.46 / count)
        return _badge(part.options["symbols"], moved(at, (1, 0), 2 * radius * offset), radius)
    way = direction(middle(part.cells[0], size), middle(part.cells[1], size))
    at = moved(at, (abs(way[1]), abs(way[0])), offset * min(0.36, 0.9 / count))
    if part.name == "dot":
        return _dot(at, part.options["colour"], part.options["value"])
    patch = area(shape("circle", at, 0.16), "paper")
    if part.name == "sign":
        return [patch, line(arrowhead(moved(at, way, 0.08), way, 0.16, 0.13), "ink", _PEN)]
    letter = text(part.options["text"], at, 0.34)
    letter.attributes["font-weight"] = "bold"
    return [patch, letter]


def _dot(at: "Point", colour: str, value: "int | None") -> "list[Mark]":
    if value is None:
        return [area(shape("circle", at, 0.115), colour, "ink")]
    words, contrast = str(value), "black" if colour == "white" else "white"
    label = text(words, at, fitted(words, 0.27, 0.27), contrast)
    return [area(shape("circle", at, 0.17), colour, "ink"), label]


def _badge(symbols: "list[str]", at: "Point", radius: float) -> "list[Mark]":
    marks = [area(shape("circle", at, radius), "paper", "ink")]
    if len(symbols) <= 2:
        return marks + [text(" ".join(symbols), at, radius * 1.05)]
    for row, offset in ((symbols[:2], -0.35), (symbols[2:], 0.35)):
        marks.append(text(" ".join(row), moved(at, (0, 1), offset * radius), radius * 0.78))
    return marks
