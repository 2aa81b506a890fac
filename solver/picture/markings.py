"""What a variant draws on its grid: cages, which are read, and the rest, which is only noticed."""

from collections.abc import Generator
from typing import NamedTuple

from solver.messages import Message
from solver.picture.view import GridView
from solver.rules.clue import Clue


class Markings(NamedTuple):
    """The clues that were read, the cells where they need a look, and what was not read."""

    clues: list[Clue]
    doubtful: set[int]
    remarks: list[Message]


def read_markings(view: GridView, digits: bytes) -> Generator[None, None, Markings]:
    """The markings of an upright grid that holds these digits."""
    yield None
    return Markings([], set(), [])
