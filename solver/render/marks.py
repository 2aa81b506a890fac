"""Marks, and the path data that they are made of. Also runs under MicroPython."""

from math import floor, sqrt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Point = tuple[float, float]
    Box = tuple[float, float, float, float]

#: A little more than a digit's width, in ems.
DIGIT_WIDTH = 0.58
# From a digit's middle down to its baseline, in ems. Many programs ignore `dominant-baseline`.
_HALF_DIGIT = 0.36


class Mark:
    """An SVG "path" or "text". `fill` and `stroke` are names from `palette.py`, or "none"."""

    def __init__(
        self, tag: str, attributes: "dict[str, str]", fill: str, stroke: str, text: str = ""
    ) -> None:
        self.tag, self.attributes, self.text = tag, attributes, text
        self.fill, self.stroke = fill, stroke


def line(path: str, colour: str, width: float, dashes: str = "", cap: str = "round") -> Mark:
    """Make a stroked path."""
    attributes = {"d": path, "stroke-width": numbers(width)}
    attributes.update({"stroke-linecap": cap, "stroke-linejoin": "round"})
    if dashes:
        attributes["stroke-dasharray"] = dashes
    return Mark("path", attributes, "none", colour)


def area(path: str, fill: str, edge: str = "none", width: float = 0.025) -> Mark:
    """Make a filled path, perhaps with an edge."""
    return Mark("path", {"d": path, "stroke-width": numbers(width)}, fill, edge)


def text(words: str, at: "Point", size: float, colour: str = "ink", anchor: str = "middle") -> Mark:
    """Make a text whose digits are centred vertically on a point."""
    attributes = {"x": numbers(at[0]), "y": numbers(at[1] + _HALF_DIGIT * size)}
    attributes.update({"font-size": numbers(size), "text-anchor": anchor})
    return Mark("text", attributes, colour, "none", words)


def fitted(words: str, size: float, room: float) -> float:
    """Return the font size, reduced if need be so that the words fit in `room`."""
    return min(size, room / (DIGIT_WIDTH * len(words)))


def numbers(*values: float) -> str:
    """Format numbers to three places, rounded so that CPython and MicroPython agree."""
    rounded = [floor(value * 1000 + 0.5001) / 1000 for value in values]
    return " ".join([f"{value:.3f}".rstrip("0").rstrip(".") for value in rounded])


def polyline(points: "Iterable[Point]") -> str:
    """Return path data through the points."""
    return "M" + "L".join([numbers(x, y) for x, y in points])


def shape(name: str, at: "Point", radius: float) -> str:
    """Return path data for a "circle", "square" or "diamond", or an "up" or "down" triangle."""
    x, y = at
    left, top, right, bottom = x - radius, y - radius, x + radius, y + radius
    if name == "square":
        return polyline([(left, top), (right, top), (right, bottom), (left, bottom)]) + "z"
    if name == "diamond":
        return polyline([(left, y), (x, top), (right, y), (x, bottom)]) + "z"
    if name in ("up", "down"):
        tip, base = (top, bottom) if name == "up" else (bottom, top)
        return polyline([(left, base), (x, tip), (right, base)]) + "z"
    arc = f"A{numbers(radius, radius)} 0 0 0 "
    return f"M{numbers(left, y)}{arc}{numbers(right, y)}{arc}{numbers(left, y)}z"


def arrowhead(tip: "Point", way: "Point", back: float, side: float) -> str:
    """Return path data for two barbs that start `back` behind the tip and `side` to each side."""
    base = moved(tip, way, -back)
    return polyline([moved(base, normal(way), side), tip, moved(base, normal(way), -side)])


def middle(cell: int, size: int) -> "Point":
    """Return the middle of a cell."""
    return cell % size + 0.5, cell // size + 0.5


def halfway(first: "Point", second: "Point") -> "Point":
    """Return the midpoint of two points."""
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2


def moved(at: "Point", way: "Point", length: float) -> "Point":
    """Return the point that lies `length` from `at` in the direction `way`."""
    return at[0] + way[0] * length, at[1] + way[1] * length


def distance(first: "Point", second: "Point") -> float:
    return sqrt((second[0] - first[0]) ** 2 + (second[1] - first[1]) ** 2)


def direction(source: "Point", target: "Point") -> "Point":
    """Return the unit vector from one point to another. It points right if they coincide."""
    length = distance(source, target)
    if length < 1e-9:
        return 1, 0
    return (target[0] - source[0]) / length, (target[1] - source[1]) / length


def normal(way: "Point") -> "Point":
    """Return the direction after a quarter-turn."""
    return -way[1], way[0]
