"""What a kind's `draw` is made of. A part says what to show, and `solver/render/` finds it room.

Lengths are in cells. A colour is a name from `render/palette.py`.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

#: The radius of a circle that holds a cell's digit.
RING = 0.4


class Part:
    """One of the functions below, by `name`, with its cells and its other arguments."""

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
    """A line through cells. `render/strokes.py` lists the textures. A `value` is written on it.

    It stops short of its first and last cell's middle by `gaps`. `ends` is "tip" for an arrowhead
    on the last end, "tips" for one on both, or "bars". Lines that `branches` are drawn as one for
    as long as they start alike.
    """
    pen = (colour, width, texture)
    return Part("stroke", cells, pen=pen, value=value, gaps=gaps, ends=ends, branches=branches)


def diagonal(first: int, last: int) -> Part:
    """A fine line from the far corner of one cell to the far corner of another."""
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
    """A "circle", "square", "diamond", or "up" or "down" triangle in each cell.

    Lines show through a `sheer` one.
    """
    return Part(
        "token", cells, shape=shape, radius=radius, fill=fill, edge=edge, dashed=dashed, sheer=sheer
    )


def pill(cells: "Iterable[int]") -> Part:
    """A ring round cells that are read as one number."""
    return Part("pill", cells)


def shade(cells: "Iterable[int]", colour: str) -> Part:
    """Tinted cells."""
    return Part("shade", cells, colour=colour)


def outline(
    cells: "Iterable[int]", texture: str, total: "int | None" = None, *, lettered: bool = False
) -> Part:
    """A "dashed", "dotted" or "fine" line just inside some cells, with a total in its corner."""
    return Part("outline", sorted(set(cells)), texture=texture, total=total, lettered=lettered)


def corner_text(cells: "Iterable[int]", text: str = "", *, lettered: bool = False) -> Part:
    """Small text at the top of each cell. If `lettered`, the clue's own letter comes first."""
    return Part("corner_text", cells, text=text, lettered=lettered)


def chevrons(pairs: "Iterable[tuple[int, int]]", *, outward: bool) -> Part:
    """An arrowhead inside the first cell of each pair, at its side with the second."""
    return Part("chevrons", (), pairs=list(pairs), outward=outward)


def axis(cells: "Iterable[int]", *, upright: bool) -> Part:
    """A small two-headed arrow at the side of each cell."""
    return Part("axis", cells, upright=upright)


def dot(cells: "Iterable[int]", colour: str, value: "int | None" = None) -> Part:
    """A "white" or "black" dot between two neighbours, with a value written on it."""
    return Part("dot", cells, colour=colour, value=value)


def letter(cells: "Iterable[int]", text: str) -> Part:
    """A letter between two neighbours."""
    return Part("letter", cells, text=text)


def sign(cells: "Iterable[int]") -> Part:
    """An arrowhead between two neighbours, pointing to the second."""
    return Part("sign", cells)


def badge(cells: "Iterable[int]", symbols: "Iterable[str]") -> Part:
    """A circle with up to four symbols, on the corner that four cells share."""
    return Part("badge", cells, symbols=list(symbols))


def outside_number(cells: "Iterable[int]", value: object, frame: str = "") -> Part:
    """A number in the margin before a row or column, perhaps in one of `token`'s shapes."""
    return Part("outside_number", cells, text=str(value), frame=frame)


def outside_arrow(cells: "Iterable[int]", value: object) -> Part:
    """A number in the margin, with an arrow along a diagonal."""
    return Part("outside_arrow", cells, text=str(value))
