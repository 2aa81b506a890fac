"""Other programs' files, told apart by their content."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from solver.formats.apps import coach, fpuzzles, fpuzzles_table, iss, opensudoku, progress
from solver.formats.apps.packed import load_json
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model.position import Position

_Part = TypeVar("_Part")

_HEAD = 4000
_BYTE_ORDER_MARK = "\ufeff"
_OPENSUDOKU = re.compile(r"<opensudoku\d?[\s>/]")
_JSON_OBJECT = re.compile(r"\s*(\[\s*)?\{")
_JSON_LINES = re.compile(r"\s*+\{[^\n]*\}[ \t\r]*\n\s*+\{")
# Other programs' cells are objects too, but mark their givens in other words.
_FOREIGN_KEY = r'"(?i:is_?given|(?:is_?)?(?:fixed|clue|locked|initial|read_?only))"'
# The grid may lie beyond the head, or hold plain numbers, so rules give the format away too.
_FPUZZLES = re.compile(
    rf'"grid"\s*:\s*\[\s*\[\s*\{{(?![^\]]*{_FOREIGN_KEY})'
    r'|"(ruleset|diagonal[+-]|antiknight|antiking|disjointgroups'
    r'|nonconsecutive|killercage|extraregion|thermometer|arrow)"\s*:'
)
_COACH = re.compile(r'"given(Digits|Constraints)"\s*:')


def claims(head: str) -> bool:
    """Whether a text that starts like this is for `read_document`."""
    return _reader(head.removeprefix(_BYTE_ORDER_MARK)) is not None


def read_document(text: str) -> Iterator[Reading]:
    """Each puzzle of a text that `claims` accepts."""
    text = text.removeprefix(_BYTE_ORDER_MARK)
    reader = _reader(text)
    empty = True
    for reading in reader(text) if reader else ():
        empty = False
        yield reading
    if empty:
        raise PuzzleError(Message("apps.empty"))


def _reader(text: str) -> Callable[[str], Iterator[Reading]] | None:
    head = text[:_HEAD]
    if head.lstrip().startswith("<") and _OPENSUDOKU.search(head):
        return lambda text: _read_each(opensudoku.find_games(text), opensudoku.read_game)
    if _JSON_OBJECT.match(head) and (_FPUZZLES.search(head) or _COACH.search(head)):
        return _read_json
    if iss.is_iss(head):
        return lambda text: _read_each(iss.find_puzzles(text), iss.read_iss)
    if progress.is_sdk(head):
        return lambda text: _read_each(progress.find_sdk_games(text), progress.read_sdk)
    if progress.is_sdx(head):
        return lambda text: _read_each(progress.find_sdx_grids(text), progress.read_sdx)
    return None


def _read_json(text: str) -> Iterator[Reading]:
    is_coach = _COACH.search(text, 0, _HEAD)
    read = coach.read_coach if is_coach else fpuzzles.read_fpuzzles
    app = coach.APP if is_coach else fpuzzles_table.APP
    if _JSON_LINES.match(text):
        lines = (pair for pair in enumerate(text.split("\n"), 1) if pair[1].strip())
        yield from _read_each(lines, lambda line: read(load_json(line, app)))
        return
    value = load_json(text, app)
    if isinstance(value, list):
        yield from _read_each(enumerate(value, 1), read, "apps.item")
    else:
        yield Reading(read(value))


def _read_each(
    parts: Iterable[tuple[int, _Part]],
    read: Callable[[_Part], Position],
    place_key: str = "apps.line",
) -> Iterator[Reading]:
    for number, part in parts:
        place = Message(place_key, number=number)
        try:
            yield Reading(read(part), place)
        except PuzzleError as error:
            yield Reading(Message("apps.at", place=place, cause=error.message), place)
