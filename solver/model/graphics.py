"""The marks that a file draws without saying what they mean. Also runs under MicroPython.

Lengths are whole hundredths of a cell, and x and y count from the grid's top left corner.
"""

from solver.messages import Message, PuzzleError
from solver.model.details import LONGEST_TEXT, Details, clean_text
from solver.rules.validate import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    Point = tuple[int, int]

CELL = 100
#: A link holds a form's index, so new ones go last.
FORMS = ("line", "arrow", "circle", "rectangle", "text", "cage")
STROKES = FORMS[:2]
#: A colour is eight lower-case hex digits: red, green, blue and opacity.
NO_COLOUR = "00000000"
LEAST, MOST = -5 * CELL, 30 * CELL
MOST_GRAPHICS, MOST_POINTS, LONGEST_LABEL = 1000, 5000, 100

_MOST_NAMES = 40


class Graphic:
    """A drawn mark. `points` are a line's vertices, a shape's middle, or those of a cage's cells.

    `width` is a line's thickness too, and `font` the height of the text. `colour` is that of a
    line, an edge or a bare text. A decoration is a mark that the user has said states no rule.
    """

    def __init__(
        self,
        form: str,
        points: "Iterable[Point]",
        *,
        width: int = 0,
        height: int = 0,
        font: int = 0,
        angle: int = 0,
        colour: str = NO_COLOUR,
        fill: str = NO_COLOUR,
        text: str = "",
        is_decoration: bool = False,
    ) -> None:
        self.form, self.points = form, tuple(points)
        self.width, self.height, self.font, self.angle = width, height, font, angle
        self.colour, self.fill, self.is_decoration = colour, fill, is_decoration
        self.text = clean_text(text, "text", LONGEST_LABEL)
        count = len(self.points)
        has_enough = count > 1 if form in STROKES else count > 0 if form == "cage" else count == 1
        checks = (
            ("form", form in FORMS),
            ("points", has_enough and all(LEAST <= n <= MOST for it in self.points for n in it)),
            ("width", 0 <= width <= MOST),
            ("height", 0 <= height <= MOST),
            ("font", 0 <= font <= MOST),
            ("angle", 0 <= angle < 360),
            ("colour", _is_colour(colour)),
            ("fill", _is_colour(fill)),
        )
        for field, is_sound in checks:
            if not is_sound:
                raise PuzzleError(Message("graphic.field", field=field))

    def look(self) -> "tuple[str, int, int, int, int, str, str, bool]":
        """Return everything but its points and its text, for comparing styles."""
        sizes = (self.width, self.height, self.font, self.angle)
        return (self.form,) + sizes + (self.colour, self.fill, self.is_decoration)

    def as_decoration(self, is_decoration: bool) -> "Graphic":
        """Return a copy that is, or is no longer, a decoration."""
        fields: Any = dict(self.__dict__, is_decoration=is_decoration)
        return Graphic(**fields)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Graphic) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(self.points)

    def __repr__(self) -> str:
        return f"Graphic({self.look()!r}, {self.points!r}, {self.text!r})"


def _is_colour(text: str) -> bool:
    return len(text) == len(NO_COLOUR) and all(symbol in "0123456789abcdef" for symbol in text)


def channels(colour: str) -> "list[int]":
    """Split a colour into red, green, blue and opacity, each from 0 to 255."""
    return [int("0x" + colour[start : start + 2], 16) for start in (0, 2, 4, 6)]


def colour_name(colour: str) -> str:
    """Return the nearest everyday name for a colour as it shows on white paper, or "none"."""
    red, green, blue, opacity = channels(colour)
    if not opacity:
        return "none"
    red, green, blue = [255 - (255 - it) * opacity // 255 for it in (red, green, blue)]
    high, spread = max(red, green, blue), max(red, green, blue) - min(red, green, blue)
    if spread < 24:
        return "white" if high > 246 else "grey" if high > 60 else "black"
    if high == red:
        hue = 60 * (green - blue) // spread % 360
    elif high == green:
        hue = 120 + 60 * (blue - red) // spread
    else:
        hue = 240 + 60 * (red - green) // spread
    hues = ((15, "red"), (42, "orange"), (70, "yellow"), (160, "green"), (185, "teal"))
    for end, name in hues + ((255, "blue"), (335, "purple")):
        if hue < end:
            return name
    return "red"


def is_within_limits(graphics: "list[Graphic]") -> bool:
    """Tell whether one puzzle may have this many graphics, points and characters."""
    return (
        len(graphics) <= MOST_GRAPHICS
        and sum([len(it.points) for it in graphics]) <= MOST_POINTS
        and sum([len(it.text) for it in graphics]) <= LONGEST_TEXT
    )


def names_of(graphics: "Iterable[Graphic]") -> "tuple[str, ...]":
    """Name the graphics that may state a rule, with texts such as "line ×3"."""
    counts: dict[str, int] = {}
    for graphic in graphics:
        if not graphic.is_decoration:
            text = quote(" ".join(graphic.text.split()))
            name = graphic.form + (f" “{text}”" if text else "")
            counts[name] = counts.get(name, 0) + 1
    names = [name + (f" ×{counts[name]}" if counts[name] > 1 else "") for name in sorted(counts)]
    return tuple(names[:_MOST_NAMES] + ["…"] * (len(names) > _MOST_NAMES))


def _without(texts: "Iterable[str]", names: "Iterable[str]") -> "tuple[str, ...]":
    left = list(texts)
    for name in names:
        if name in left:
            left.remove(name)
    return tuple(left)


def with_names(drawings: "Iterable[str]", graphics: "list[Graphic]") -> "tuple[str, ...]":
    """Return the drawings with the graphics' names at the end, once. Refuse too many graphics."""
    if not is_within_limits(graphics):
        limits = {"marks": MOST_GRAPHICS, "points": MOST_POINTS, "characters": LONGEST_TEXT}
        raise PuzzleError(Message("graphic.too_many", **limits))
    names = names_of(graphics)
    return _without(drawings, names) + names


def unshown(details: Details) -> "tuple[str, ...]":
    """Return the drawings that have only a name, and no graphic."""
    return _without(details.drawings, names_of(details.graphics))


def with_graphics(details: Details, graphics: "Iterable[Graphic]", solution: bytes) -> Details:
    """Return the details with other graphics. The solution is kept if anything is unread."""
    graphics = list(graphics)
    drawings = with_names(unshown(details) + names_of(graphics), graphics)
    title, author, words, remarks = details.fields()[:4]
    return Details(title, author, words, remarks, drawings, solution, graphics)
