"""What stands on a worksheet's pages: its headings, rules, puzzles and codes."""

from functools import lru_cache
from typing import Any
from urllib.parse import urldefrag

from solver.generator.full_grids import Work
from solver.generator.variants import variants_among
from solver.messages import Message
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.render.captions import Paragraph, rules_of
from solver.render.sheets.content import Item, Section, Sheet, clean_title
from solver.render.sheets.qr_code import Code, draw_code
from solver.rules.words import basic_sentence
from solver.worksheets.solving import section_kinds, solve_stored


def usual_title(kinds: list[str], language: str) -> str:
    """Name the variant, unless its usual names would leave out a rule or make a long list."""
    variants, others = variants_among(kinds)
    if others or len(variants) not in (1, 2):
        return Message("sheet.title").text(language)
    names = " + ".join(Message(f"generate.variant_{it}").text(language) for it in variants)
    return Message("sheet.variant_title", names=names[0].upper() + names[1:]).text(language)


@lru_cache(maxsize=512)  # The preview is drawn again after every change of a setting.
def code_for(position: Position, address: str) -> Code | None:
    """Draw a QR code with the least error correction, which gives the largest modules."""
    return draw_code(f"{urldefrag(address).url}#{write_fragment(position)}", "l")


def settings_of(sheet: dict[str, Any]) -> Sheet:
    """Return the print settings of a stored sheet."""
    language, sections = sheet["language"], sheet["sections"]
    names = {_variant_title(section, language) for section in sections}
    usual = names.pop() if len(names) == 1 else usual_title([], language)
    options = {key: sheet[key] for key in ("per_page", "answers", "codes", "name_line")}
    points = sum(section["points"] * section["count"] for section in sections)
    title = clean_title(sheet["title"]) or usual
    return Sheet(title, sheet["paper"], language, points=points, **options)


def sections_of(sheet: dict[str, Any], version: int, address: str) -> Work[list[Section]]:
    """Build one version's sections. Rules that the section before stated aren't repeated."""
    language, sections, stated = sheet["language"], [], list[str]()
    for section in sheet["sections"]:
        points, items, example = section["points"], [], None
        label = Message("sheet.points", count=points).text(language) if points else ""
        for row in section["puzzles"]:
            puzzle, solution = yield from solve_stored(row[version])
            code = code_for(Position(puzzle), address) if sheet["codes"] else None
            items.append(Item(Position(puzzle), Grid(solution), label, code))
            yield None
        if section["example"]:
            puzzle, solution = yield from solve_stored(section["example"])
            example = Item(Position(puzzle), Grid(solution))
        puzzles = [item.position.puzzle for item in items]
        words = rules_of(puzzles, language)
        if section["blanks"] and not words:  # Beginners are told the rule of the classic 9×9 too.
            words = [Paragraph(basic_sentence(puzzles[0].rules).text(language))]
        texts = [paragraph.text for paragraph in words]
        shown = words if example or texts != stated else []
        sections.append(Section(items, _heading(section, language), shown, example))
        stated = texts
    return sections


def _variant_title(section: dict[str, Any], language: str) -> str:
    return usual_title(sorted(section_kinds(section)), language)


def _heading(section: dict[str, Any], language: str) -> str:
    if section["blanks"]:
        level = Message("sheet.blanks", count=section["blanks"])
    elif section["technique"]:
        level = Message(f"technique.{section['technique']}")
    else:
        level = Message(f"page.level_{section['level']}")
    size = section["size"]
    kind = f"{size}×{size} {_variant_title(section, language)}"
    return " · ".join(filter(None, [clean_title(section["name"]), kind, level.text(language)]))
