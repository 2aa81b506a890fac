"""A worksheet as JSON. docs/reference/stored.md lists its keys. Also runs under MicroPython."""

from solver.generator.variants import KINDS
from solver.messages import LANGUAGES, Message, PuzzleError
from solver.model.levels import LEVELS
from solver.rules.geometry import SIZES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Json = dict[str, Any]

KEY, VERSION = "jiugong_sheet", 1
MOST_VERSIONS = 4
MOST_SECTIONS, MOST_IN_SECTION, MOST_PUZZLES, MOST_POINTS = 12, 60, 120, 100
LONGEST_TITLE, LONGEST_NAME = 100, 40

#: Every key, with its usual value.
SHEET: "Json" = {
    KEY: VERSION,
    "title": "",
    "language": "en",
    "paper": "a4",
    "per_page": 0,
    "name_line": True,
    "answers": True,
    "codes": False,
    "versions": 1,
    "sections": [],
}
SECTION: "Json" = {
    "name": "",
    "size": 9,
    "variant": "classic",
    "second": "",
    "level": "easy",
    "blanks": 0,
    "symmetry": "rotational",
    "technique": "",
    "count": 4,
    "points": 0,
    "example": "",
    "puzzles": [],
}

_ALLOWED: "Json" = {
    KEY: (VERSION,),
    "language": LANGUAGES,
    "paper": ("a4", "letter"),
    "per_page": (0, 1, 2, 4, 6, 9, 12),
    "versions": range(1, MOST_VERSIONS + 1),
    "size": SIZES,
    "variant": KINDS,
    "second": [""] + list(KINDS),
    "level": LEVELS,
    "blanks": range(82),
    "symmetry": ("rotational", "mirror", "diagonal", "quarter", "none"),
    "count": range(1, MOST_IN_SECTION + 1),
    "points": range(MOST_POINTS + 1),
}
_LONGEST = {"title": LONGEST_TITLE, "name": LONGEST_NAME, "sections": MOST_SECTIONS}


def check_sheet(sheet: "Any") -> None:
    """Raise an error that names the first key at fault. Puzzles may be missing, and aren't read."""
    if not isinstance(sheet, dict) or KEY not in sheet:
        raise PuzzleError(Message("worksheet.damaged"))
    if type(sheet[KEY]) is int and sheet[KEY] > VERSION:
        raise PuzzleError(Message("worksheet.newer"))
    key = _wrong_key(sheet, SHEET)
    if key:
        raise PuzzleError(Message("worksheet.bad_key", name=key))
    for number, section in enumerate(sheet["sections"], 1):
        key = _wrong_key(section, SECTION) if isinstance(section, dict) else "sections"
        if key or not _has_valid_puzzles(section, sheet["versions"]):
            raise PuzzleError(
                Message("worksheet.bad_section", number=number, name=key or "puzzles")
            )
    if puzzle_count(sheet) > MOST_PUZZLES:
        raise PuzzleError(Message("worksheet.too_many", limit=MOST_PUZZLES))


def puzzle_count(sheet: "Json") -> int:
    """Count the puzzles that one version should have."""
    return sum(section["count"] for section in sheet["sections"])


def missing_count(sheet: "Json") -> int:
    """Count the puzzles, of all versions, that are still to be made."""
    made = sum(len(versions) for section in sheet["sections"] for versions in section["puzzles"])
    return int(puzzle_count(sheet) * sheet["versions"] - made)


def _wrong_key(found: "Json", usual: "Json") -> str:
    """Find the first bad key. An unknown one counts, as it might change what is printed."""
    for key in sorted(set(found) | set(usual)):
        value = found.get(key)
        if (
            key not in usual
            or type(value) is not type(usual[key])
            or (key in _ALLOWED and value not in _ALLOWED[key])
            or (key in _LONGEST and len(found[key]) > _LONGEST[key])
        ):
            return repr(key[:LONGEST_NAME])[1:-1] or '""'
    return ""


def _has_valid_puzzles(section: "Json", versions: int) -> bool:
    return len(section["puzzles"]) <= section["count"] and all(
        isinstance(row, list) and 0 < len(row) <= versions and all(type(it) is str for it in row)
        for row in section["puzzles"]
    )
