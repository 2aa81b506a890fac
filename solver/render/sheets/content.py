"""What is to be printed."""

from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import category

from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.render.captions import Paragraph
from solver.render.sheets.qr_code import Code

LONGEST_TITLE = 100


class Sheet(NamedTuple):
    """The settings. With `per_page` 0, each section takes a number that suits its grids."""

    title: str
    paper: str
    language: str
    per_page: int = 0
    answers: bool = False
    codes: bool = False
    name_line: bool = False
    points: int = 0  # for the whole sheet


class Item(NamedTuple):
    """A puzzle to print. Its `label`, such as its level or its points, stands above it."""

    position: Position
    solution: Grid | None
    label: str = ""
    code: Code | None = None


class Section(NamedTuple):
    """Puzzles of one size, under their rules and perhaps a solved example."""

    items: Sequence[Item]
    heading: str = ""
    words: Sequence[Paragraph] = ()
    example: Item | None = None


def clean_title(title: str) -> str:
    """Put the title on one line, without control characters. Refuse one that is too long."""
    title = "".join(" " if category(c) in ("Cc", "Cs") else c for c in title)
    title = " ".join(title.split())
    if len(title) > LONGEST_TITLE:
        raise PuzzleError(Message("sheet.long_title", count=len(title), limit=LONGEST_TITLE))
    return title
