"""The parts that a kind's `draw` returns. Each says what to show, and `solver/render/` places it.

Lengths are in cells. A colour is a name from `render/palette.py`.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

#: The radius of a circle that holds a cell's digit.
RING = 0.4


class Part:
    """One thing to draw: the `name` of a function below, its cells and its other arguments."""

    def __init__(self, name: str, cells: "Iterable[int]", **options: "Any") -> None:
        self.name, self.cells, self.options = name, tuple(cells), options


def stroke(
    cells: "Iterable[int]",
    colour: str,
    width: float,
    texture: str = "solid",
    *,
    value: "int | None" = None,
    gaps: "tuple[float, float]" = (0, 0),
    ends: str = "",
    branches: bool = False,
) -> Part:
    """Draw a line through cells, with any `value` on it. `render/strokes.py` lists the textures.

    It stops short of its first and last cell's middle by `gaps`. `ends` is "tip" for an arrowhead
    on the last end, "tips" for one on both, or "bars". Lines that `branches` are drawn as one for
    as long as they start alike.
    """
    pen = (colour, width, texture)
    return Part("stroke", cells, pen=pen, value=value, gaps=gaps, ends=ends, branches=branches)


def diagonal(first: int, last: int) -> Part:
    """Draw a fine line from the far corner of one cell to the far corner of another."""
    return Part("diagonal", (first, last))


def token(
    cells: "Iterable[int]",
    shape: str,
    radius: float = RING,
    *,
    fill: str = "none",
    edge: str = "none",
    dashed: bool = False,
    sheer: bool = False,
) -> Part:
    """Draw a "circle", "square", "diamond", or "up" or "down" triangle in each cell.

    Lines show through a `sheer` one.
    """
    return Part(
        "token", cells, shape=shape, radius=radius, fill=fill, edge=edge, dashed=dashed, sheer=sheer
    )


def pill(cells: "Iterable[int]") -> Part:
    """Draw a ring round cells that are read as one number."""
    return Part("pill", cells)


def shade(cells: "Iterable[int]", colour: str) -> Part:
    """Tint the cells."""
    return Part("shade", cells, colour=colour)


def outline(
    cells: "Iterable[int]", texture: str, total: "int | None" = None, *, lettered: bool = False
) -> Part:
    """Draw a "dashed", "dotted" or "fine" line just inside cells, with any total in its corner."""
    return Part("outline", sorted(set(cells)), texture=texture, total=total, lettered=lettered)


def corner_text(cells: "Iterable[int]", text: str = "", *, lettered: bool = False) -> Part:
    """Write small text at the top of each cell. If `lettered`, the clue's letter comes first."""
    return Part("corner_text", cells, text=text, lettered=lettered)


def chevrons(pairs: "Iterable[tuple[int, int]]", *, outward: bool) -> Part:
    """Draw an arrowhead inside the first cell of each pair, at its side with the second."""
    return Part("chevrons", (), pairs=list(pairs), outward=outward)


def axis(cells: "Iterable[int]", *, upright: bool) -> Part:
    """Draw a small two-headed arrow at the side of each cell."""
    return Part("axis", cells, upright=upright)


def dot(cells: "Iterable[int]", colour: str, value: "int | None" = None) -> Part:
    """Draw a "white" or "black" dot between two neighbours, with any value on it."""
    return Part("dot", cells, colour=colour, value=value)


def letter(cells: "Iterable[int]", text: str) -> Part:
    """Write a letter between two neighbours."""
    return Part("letter", cells, text=text)


def sign(cells: "Iterable[int]") -> Part:
    """Draw an arrowhead between two neighbours, pointing to the second."""
    return Part("sign", cells)


def badge(cells: "Iterable[int]", symbols: "Iterable[str]") -> Part:
    """Draw a circle with up to four symbols, on the corner that four cells share."""
    return Part("badge", cells, symbols=list(symbols))


def outside_number(cells: "Iterable[int]", value: object, frame: str = "") -> Part:
    """Write a number in the margin before a line, with one of `token`'s shapes as any `frame`."""
    return Part("outside_number", cells, text=str(value), frame=frame)


def outside_arrow(cells: "Iterable[int]", value: object) -> Part:
    """Write a number in the margin, with an arrow along a diagonal."""
    return Part("outside_arrow", cells, text=str(value))
