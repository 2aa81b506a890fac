"""Worksheets that are ready to print."""

from solver.messages import LANGUAGES
from solver.worksheets.document import SECTION
from ui.app.state import phrase
from ui.worksheet.sections import RECIPE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app.state import Json

PRESETS = ("lesson", "week", "contest")
#: Each in rising difficulty.
_SECTIONS: "dict[str, list[Json]]" = {
    "lesson": [{"size": 4, "blanks": blanks, "count": 3} for blanks in (2, 4, 6, 8)],
    "week": [
        {"size": 4, "blanks": 8, "count": 6},
        {"size": 6, "blanks": 9, "count": 2},
        {"size": 6, "blanks": 16, "count": 2},
        {"size": 9, "blanks": 27, "count": 2},
        {"size": 9, "count": 2},
    ],
    "contest": [
        {"size": 4, "blanks": 10, "count": 3, "points": 4},
        {"size": 6, "count": 2, "points": 6},
        {"size": 6, "variant": "diagonal", "count": 2, "points": 8},
        {"size": 6, "variant": "killer", "level": "medium", "count": 2, "points": 12},
        {"size": 9, "level": "medium", "count": 2, "points": 18},
    ],
}
_DAYS = len(_SECTIONS["week"])


def title_of(preset: str, language: str) -> str:
    """Return the title that a preset starts with."""
    return phrase("sheet.preset_" + preset).text(language)


def with_preset(sheet: "Json", preset: str) -> "Json":
    """Return the sheet with a preset's sections, and its title unless the user wrote one."""
    language, sections = sheet["language"], _sections_of(preset)
    if preset == "week":
        for number, section in enumerate(sections, 1):
            section["name"] = phrase("sheet.day", number=number).text(language)
    is_own = sheet["title"] not in [""] + [title_of(it, language) for it in PRESETS]
    title = sheet["title"] if is_own else title_of(preset, language)
    return dict(sheet, title=title, sections=sections, per_page=0)


def has_preset(sheet: "Json", preset: str) -> bool:
    """Tell whether the sheet's sections ask for the same puzzles as a preset's."""
    return _kinds(sheet["sections"]) == _kinds(_sections_of(preset))


def _sections_of(preset: str) -> "list[Json]":
    return [dict(SECTION, **it) for it in _SECTIONS[preset]]


def _kinds(sections: "list[Json]") -> "list[list[object]]":
    return [[it["count"]] + [it[key] for key in RECIPE] for it in sections]


def in_language(sheet: "Json", language: str) -> "Json":
    """Change the sheet's language. Words that a preset wrote follow, and the user's own stay."""
    ours = [phrase("sheet.preset_" + preset) for preset in PRESETS]
    ours += [phrase("sheet.day", number=number + 1) for number in range(_DAYS)]
    known = {words.text(other): words.text(language) for words in ours for other in LANGUAGES}
    sections = [dict(it, name=known.get(it["name"], it["name"])) for it in sheet["sections"]]
    title = known.get(sheet["title"], sheet["title"])
    return dict(sheet, language=language, title=title, sections=sections)
