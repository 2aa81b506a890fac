"""Other programs' links and files, in and out. A rule that we can't apply is refused by name."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from solver.formats.apps import iss, saved_games
from solver.formats.apps.links import read_line, read_link, write_links
from solver.formats.apps.saved_games import HEAD
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model.details import Details
from solver.model.position import Position

__all__ = ["claims", "read_document", "read_line", "read_link", "write_links"]

# A few lines of words, with nothing in them that could be a puzzle or a part of one.
_TITLE = re.compile(r"(?:\s*+(?=\w)(?=.*[^\W\d_xX]{2})(?!.*(?:[\d.]{9}|://)).{1,100}\n){1,3}")
# How each format is recognised, split into puzzles, and read.
_Format = tuple[Callable[[str], bool], Callable[[str], Iterable[Any]], Callable[[str], Position]]
_FORMATS: list[_Format] = [
    (saved_games.is_opensudoku, saved_games.find_opensudoku, saved_games.read_opensudoku),
    (saved_games.is_sdk, saved_games.split_games, saved_games.read_sdk),
    (saved_games.is_sdx, saved_games.split_games, saved_games.read_sdx),
    (saved_games.is_ss, saved_games.split_games, saved_games.read_ss),
]


def claims(head: str) -> bool:
    """Tell whether a text that starts like this is for `read_document`."""
    return _recognise(head) is not None


def read_document(text: str) -> Iterator[Reading]:
    """Yield each puzzle of a text that `claims` accepts, or why that one can't be read."""
    place = None
    if recognised := _recognise(text):
        title, body, (_, find, read) = recognised
        for number, part, *names in find(body):
            place, source = Message("apps.line", number=number), dict(*names) or None
            try:
                position = read(part)
            except PuzzleError as error:
                cause = Message("apps.at", place=place, cause=error.message)
                yield Reading(cause, place, source=source, text=part)
            else:
                if title:
                    position.puzzle.details = Details(title)
                yield Reading(position, place, source=source)
    if not place:
        raise PuzzleError(Message("apps.empty"))


def _recognise(text: str) -> tuple[str, str, _Format] | None:
    """Return the title, the text without it, and the format; or None if no format fits."""
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    # Words above a variant's constraints could be more rules, so that format takes no title.
    if iss.is_iss(text[:HEAD]):
        return "", text, (iss.is_iss, iss.find_puzzles, iss.read_iss)
    title = match[0] if (match := _TITLE.match(text, 0, HEAD)) else ""
    body = "\n" * title.count("\n") + text[len(title) :]
    return next(
        ((" ".join(title.split()), body, it) for it in _FORMATS if it[0](body[:HEAD])), None
    )
