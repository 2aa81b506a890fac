"""Pencil marks in a screenshot."""

from collections.abc import Generator
from typing import NamedTuple

from solver.picture.screens import is_screenshot
from solver.picture.view import GridView

__all__ = ["Notes", "is_screenshot", "read_notes"]


class Notes(NamedTuple):
    """A mask for every cell, as in a `Position`, and the cells whose marks need a look."""

    masks: list[int]
    doubtful: set[int]


def read_notes(view: GridView, digits: bytes, caged: bool) -> Generator[None, None, Notes]:
    """The marks in the cells without a digit. A `caged` grid has outlines and totals there too."""
    yield None
    return Notes([0] * len(digits), set())
