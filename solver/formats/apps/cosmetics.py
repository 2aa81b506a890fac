"""The drawings of SudokuPad and f-puzzles as graphics.

Each reader gives None for a drawing that it can't place, which is then kept by name only.
"""

import re
from collections.abc import Iterable
from typing import Any

from solver.formats.apps.variant_rules import Draft, Item
from solver.model.graphics import CELL, NO_COLOUR, Graphic, colour_name

Point = tuple[int, int]

_BLACK, _WHITE, _GREY = "000000ff", "ffffffff", "999999ff"
_NAMED = {"black": "000", "white": "fff", "gray": "808080", "grey": "808080", "red": "f00"}
_NAMED |= {"lightgray": "d3d3d3", "lightgrey": "d3d3d3", "green": "008000", "blue": "00f"}
_NAMED |= {"orange": "ffa500", "yellow": "ff0", "purple": "800080", "pink": "ffc0cb"}
_NAMED |= {"none": "0000", "transparent": "0000", "#0": "000", "#f": "fff"}
_NUMBER = r"\s*([0-9]{1,3}(?:\.[0-9]*)?|\.[0-9]+)\s*"
_RGB = re.compile(rf"rgba?\({_NUMBER},{_NUMBER},{_NUMBER}(?:,{_NUMBER})?\)")
# SudokuPad gives thicknesses and fonts in pixels, and f-puzzles in half cells.
_PIXEL, _HALF = CELL / 64, CELL / 2
_EDGE_OF_PAPER = 4 * CELL
_PAINTS = ("borderColor", "backgroundColor", "color", "fill", "stroke")
_UNPLACEABLE = (TypeError, ValueError, OverflowError)


def read_colour(value: object, default: str = NO_COLOUR) -> str:
    """Convert a CSS colour to eight hex digits. One that we don't know becomes grey."""
    text = "" if value is None else str(value).strip().lower()
    if not text:
        return default
    if match := _RGB.fullmatch(text):
        numbers = [*map(float, match.groups()[:3]), float(match[4] or 1) * 255]
        text = "".join(f"{min(round(number), 255):02x}" for number in numbers)
    digits = _NAMED.get(text, text).removeprefix("#")
    if not re.fullmatch("[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8}", digits):
        return _GREY
    digits = "".join(digit * 2 for digit in digits) if len(digits) < 6 else digits
    return NO_COLOUR if digits[6:] == "00" else (digits + "ff")[: len(NO_COLOUR)]


def is_invisible(key: str, item: Item) -> bool:
    """Detect lines without points, and transparent shapes that only frame the board."""
    if item.get("text") not in (None, "") or item.get("d"):
        return False
    if key in ("lines", "arrows"):
        return not item.get("wayPoints")
    stated = [item[it] for it in _PAINTS if item.get(it)]
    return bool(stated) and all(read_colour(it) == NO_COLOUR for it in stated)


def from_sudokupad(key: str, item: Item, draft: Draft) -> Graphic | None:
    """Convert an item under "lines", "arrows", "underlays" or "overlays"."""
    try:
        if key not in ("lines", "arrows"):
            return _on_paper(_sudokupad_shape(item), draft)
        line = Graphic(
            key.removesuffix("s"),
            map(_point, item.get("wayPoints") or ()),
            width=_length(item.get("thickness"), 2, _PIXEL),
            colour=read_colour(item.get("color"), _BLACK),
            fill=read_colour(item.get("fill")),
        )
        return _on_paper(_diamond(line) or line, draft)
    except _UNPLACEABLE:
        return None


def _diamond(line: Graphic) -> Graphic | None:
    """Return a turned square if the line is a closed diamond within a cell, or else None."""
    xs, ys = zip(*line.points, strict=True)
    x, y, reach = (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2, (max(xs) - min(xs)) // 2
    tips = {(x - reach, y), (x + reach, y), (x, y - reach), (x, y + reach)}
    is_closed = line.form == "line" and len(line.points) == 5 and line.points[0] == line.points[-1]
    if not (is_closed and set(line.points) == tips and 0 < reach <= _HALF):
        return None
    side = round(reach * 2**0.5)
    return Graphic(
        "rectangle", [(x, y)], width=side, height=side, angle=45, colour=line.colour, fill=line.fill
    )


def _sudokupad_shape(item: Item) -> Graphic:
    text = "" if item.get("text") is None else str(item["text"]).strip()
    edge, fill = read_colour(item.get("borderColor")), read_colour(item.get("backgroundColor"))
    points, angle = [_point(item.get("center"))], _length(item.get("angle"), 0, 1) % 360
    font = _length(item.get("fontSize"), 24, _PIXEL) if text else 0
    if text and {colour_name(edge), colour_name(fill)} <= {"none", "white"}:
        ink = read_colour(item.get("textColor") or item.get("color"), _BLACK)
        return Graphic("text", points, font=font, angle=angle, colour=ink, text=text)
    return Graphic(
        "circle" if item.get("rounded") else "rectangle",
        points,
        width=_length(item.get("width"), 0.5),
        height=_length(item.get("height"), 0.5),
        font=font,
        angle=angle,
        colour=edge,
        fill=fill,
        text=text,
    )


def from_fpuzzles(key: str, item: Item, names: object, text: str, draft: Draft) -> Graphic | None:
    """Convert a cosmetic item, or one of its lines, on the cells with these names."""
    try:
        places = map(draft.place, names if isinstance(names, list) else [names])
        points = [_point((row + 0.5, column + 0.5)) for row, column in places]
        return _on_paper(_fpuzzles_graphic(key, item, points, text), draft)
    except _UNPLACEABLE:
        return None


def _fpuzzles_graphic(key: str, item: Item, points: list[Point], text: str) -> Graphic:
    edge = read_colour(item.get("outlineC"), _BLACK)
    if key == "line":
        width = _length(item.get("width"), 0.3, _HALF)
        return Graphic(key, points, width=width, colour=edge, text=text)
    if key == "cage":
        return Graphic(key, sorted(set(points)), colour=edge, text=text)
    xs, ys = zip(*points, strict=True)
    middle = [((min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2)]
    angle = _length(item.get("angle"), 0, 1) % 360
    if key == "text":
        ink, font = read_colour(item.get("fontC"), _BLACK), _length(item.get("size"), 1, _HALF)
        return Graphic(key, middle, font=font, angle=angle, colour=ink, text=text)
    width, height = (_length(item.get(side), 0.5) for side in ("width", "height"))
    return Graphic(
        key,
        middle,
        width=width,
        height=height,
        font=min(width, height, CELL) * 2 // 3 if text else 0,
        angle=angle,
        colour=edge,
        fill=read_colour(item.get("baseC"), _WHITE),
        text=text,
    )


def cage(cells: Iterable[int], item: Item, text: str, draft: Draft) -> Graphic | None:
    """Convert one of SudokuPad's cages that isn't a killer's."""
    colour = read_colour(item.get("borderColor") or item.get("outlineC"), _BLACK)
    try:
        points = [_middle(cell, draft) for cell in cells]
        return None if item.get("hidden") else Graphic("cage", points, colour=colour, text=text)
    except _UNPLACEABLE:
        return None


def shading(cell: int, colour: object, draft: Draft) -> Graphic:
    """Convert a cell's colour to a rectangle that fills the cell."""
    points = [_middle(cell, draft)]
    return Graphic("rectangle", points, width=CELL, height=CELL, fill=read_colour(colour))


def _middle(cell: int, draft: Draft) -> Point:
    return _point([index + 0.5 for index in divmod(cell, draft.size)])


def _point(pair: Any) -> Point:
    """Convert a point, which both programs give with the row first."""
    row, column = pair
    return round(float(column) * CELL), round(float(row) * CELL)


def _length(value: Any, default: float, scale: float = CELL) -> int:
    return round(float(default if value in (None, "") else value) * scale)


def _on_paper(graphic: Graphic, draft: Draft) -> Graphic | None:
    margin = 0 if graphic.form == "cage" else _EDGE_OF_PAPER
    numbers = [number for point in graphic.points for number in point]
    return (
        graphic if min(numbers) >= -margin and max(numbers) <= draft.size * CELL + margin else None
    )
