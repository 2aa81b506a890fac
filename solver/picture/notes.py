"""Pencil marks in a screenshot."""

from collections.abc import Generator
from typing import NamedTuple

from solver.picture.view import GridView


class Notes(NamedTuple):
    """A mask for every cell, as in a `Position`, and the cells whose marks need a look."""

    masks: list[int]
    doubtful: set[int]


def is_screenshot(view: GridView) -> bool:
    """Whether the grid was drawn by a program, with no camera or scanner between."""
    return False


def read_notes(view: GridView, digits: bytes, caged: bool) -> Generator[None, None, Notes]:
    """The marks in the cells without a digit. A `caged` grid has outlines and totals there too."""
    yield None
    return Notes([0] * len(digits), set())
