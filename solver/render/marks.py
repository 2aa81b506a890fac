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
    """A path to stroke."""
    attributes = {"d": path, "stroke-width": numbers(width)}
    attributes.update({"stroke-linecap": cap, "stroke-linejoin": "round"})
    if dashes:
        attributes["stroke-dasharray"] = dashes
    return Mark("path", attributes, "none", colour)


def area(path: str, fill: str, edge: str = "none", width: float = 0.025) -> Mark:
    """A path to fill, perhaps with an edge."""
    return Mark("path", {"d": path, "stroke-width": numbers(width)}, fill, edge)


def text(words: str, at: "Point", size: float, colour: str = "ink", anchor: str = "middle") -> Mark:
    """Text whose digits are centred on the height of a point."""
    attributes = {"x": numbers(at[0]), "y": numbers(at[1] + _HALF_DIGIT * size)}
    attributes.update({"font-size": numbers(size), "text-anchor": anchor})
    return Mark("text", attributes, colour, "none", words)


def fitted(words: str, size: float, room: float) -> float:
    """The font size, or a smaller one at which the words fit in a width."""
    return min(size, room / (DIGIT_WIDTH * len(words)))


def numbers(*values: float) -> str:
    """To three places, rounded so that every Python gives the same."""
    rounded = [floor(value * 1000 + 0.5001) / 1000 for value in values]
    return " ".join([f"{value:.3f}".rstrip("0").rstrip(".") for value in rounded])


def polyline(points: "Iterable[Point]") -> str:
    """Path data through some points."""
    return "M" + "L".join([numbers(x, y) for x, y in points])


def shape(name: str, at: "Point", radius: float) -> str:
    """Path data for a "circle", a "square", a "diamond", or an "up" or "down" triangle."""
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
    """Path data for two barbs, which start `back` behind the tip and `side` to each side."""
    base = moved(tip, way, -back)
    return polyline([moved(base, normal(way), side), tip, moved(base, normal(way), -side)])


def middle(cell: int, size: int) -> "Point":
    """The middle of a cell."""
    return cell % size + 0.5, cell // size + 0.5


def halfway(first: "Point", second: "Point") -> "Point":
    """The point between two."""
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2


def moved(at: "Point", way: "Point", length: float) -> "Point":
    """The point some way from another."""
    return at[0] + way[0] * length, at[1] + way[1] * length


def distance(first: "Point", second: "Point") -> float:
    """How far apart two points are."""
    return sqrt((second[0] - first[0]) ** 2 + (second[1] - first[1]) ** 2)


def direction(source: "Point", target: "Point") -> "Point":
    """A step of length 1 from one point towards another. It is to the right if they are one."""
    length = distance(source, target)
    if length < 1e-9:
        return 1, 0
    return (target[0] - source[0]) / length, (target[1] - source[1]) / length


def normal(way: "Point") -> "Point":
    """A direction turned by a quarter."""
    return -way[1], way[0]
