"""Patterns of givens. An *orbit* is a group of cells that are all given, or all blank."""

from collections.abc import Callable

Orbit = tuple[int, ...]

#: Where each symmetry takes a row and a column; `last` is the last of either.
SYMMETRIES: dict[str, Callable[[int, int, int], tuple[int, int]]] = {
    "none": lambda row, column, _: (row, column),
    "rotational": lambda row, column, last: (last - row, last - column),
    "mirror": lambda row, column, last: (row, last - column),
    "diagonal": lambda row, column, _: (column, row),
    "quarter": lambda row, column, last: (column, last - row),
}


def orbits_of(symmetry: str, size: int) -> list[Orbit]:
    """List the orbits of a symmetry, each once."""
    orbits = []
    for cell in range(size * size):
        orbit: list[int] = []
        while cell not in orbit:
            orbit.append(cell)
            row, column = SYMMETRIES[symmetry](cell // size, cell % size, size - 1)
            cell = row * size + column
        if cell == min(orbit):
            orbits.append(tuple(orbit))
    return orbits
