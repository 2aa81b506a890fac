"""The JSON files of f-puzzles and sudoku.coach, told apart by their keys."""

import re
from collections.abc import Iterator

from solver.formats.apps import coach, fpuzzles
from solver.formats.apps.packed import load_json
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError

_HEAD = 4000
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


def claims(text: str) -> bool:
    """Whether the text is one of these files."""
    head = text[:_HEAD].removeprefix("\ufeff")
    return bool(_JSON_OBJECT.match(head) and (_FPUZZLES.search(head) or _COACH.search(head)))


def read_json(text: str) -> Iterator[Reading]:
    """One puzzle, those of a list, or one from each line."""
    text, is_coach = text.removeprefix("\ufeff"), _COACH.search(text, 0, _HEAD)
    read, app = (
        (coach.read_coach, coach.APP) if is_coach else (fpuzzles.read_fpuzzles, fpuzzles.APP)
    )
    is_lines = _JSON_LINES.match(text)
    items = text.split("\n") if is_lines else load_json(text, app)
    if not isinstance(items, list):
        yield Reading(read(items))
        return
    for number, item in enumerate(items, 1):
        place = Message("apps.line" if is_lines else "apps.item", number=number)
        try:
            if not is_lines or item.strip():
                yield Reading(read(load_json(item, app) if is_lines else item), place)
        except PuzzleError as error:
            yield Reading(Message("apps.at", place=place, cause=error.message), place)
