"""Rings round candidates, as SVG path data in cells. Also runs under MicroPython."""

from math import sqrt

from solver.render.figure import note_grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from solver.rules.ruleset import Rules

_RING = 0.46  # of the distance between two candidates


def ring_radius(rules: "Rules") -> float:
    """Return the radius of a candidate's ring, in cells."""
    across, _, span = note_grid(rules)
    return _RING * span / across


def rings(candidates: "Iterable[tuple[int, int]]", rules: "Rules", *, slashed: bool) -> str:
    """Draw a ring round each candidate, with a stroke through it if it is `slashed`."""
    radius = ring_radius(rules)
    return "".join([ring(centre(each, rules), radius, slashed=slashed) for each in candidates])


def centre(candidate: "tuple[int, int]", rules: "Rules") -> "tuple[float, float]":
    """Return the point at which a candidate is written."""
    cell, digit = candidate
    across, down, span = note_grid(rules)
    row, column = divmod(digit - 1, across)
    y, x = divmod(cell, rules.size)
    return x + _offset(column, across, span), y + _offset(row, down, span)


def numbers(*values: float) -> str:
    """Format coordinates to two places, for path data."""
    return " ".join([f"{round(value, 2):g}" for value in values])


def _offset(index: int, count: int, span: float) -> float:
    return 0.5 + (index - (count - 1) / 2) * span / count


def ring(middle: "tuple[float, float]", radius: float, *, slashed: bool) -> str:
    """Draw one ring, with a stroke through it if it is `slashed`."""
    x, y = middle
    arc = f"a{numbers(radius, radius)} 0 1 0 "
    width = 2 * round(radius, 2)
    path = f"M{numbers(x - width / 2, y)}{arc}{numbers(width, 0)}{arc}{numbers(-width, 0)}"
    if not slashed:
        return path
    reach = radius / sqrt(2)
    return f"{path}M{numbers(x - reach, y + reach)}l{numbers(2 * reach, -2 * reach)}"
