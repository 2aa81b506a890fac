"""Worksheets that are ready to print."""

from solver.messages import LANGUAGES
from solver.worksheets.document import SECTION
from ui.app.state import phrase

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
    """Give the title that a preset starts with."""
    return phrase("sheet.preset_" + preset).text(language)


def with_preset(sheet: "Json", preset: str) -> "Json":
    """Give the sheet a preset's title and sections. Its other settings stay."""
    language, sections = sheet["language"], [dict(SECTION, **it) for it in _SECTIONS[preset]]
    if preset == "week":
        for number, section in enumerate(sections, 1):
            section["name"] = phrase("sheet.day", number=number).text(language)
    return dict(sheet, title=title_of(preset, language), sections=sections, per_page=0)


def in_language(sheet: "Json", language: str) -> "Json":
    """Change the sheet's language. Words that a preset wrote follow, and the user's own stay."""
    ours = [phrase("sheet.preset_" + preset) for preset in PRESETS]
    ours += [phrase("sheet.day", number=number + 1) for number in range(_DAYS)]
    known = {words.text(other): words.text(language) for words in ours for other in LANGUAGES}
    sections = [dict(it, name=known.get(it["name"], it["name"])) for it in sheet["sections"]]
    title = known.get(sheet["title"], sheet["title"])
    return dict(sheet, language=language, title=title, sections=sections)
