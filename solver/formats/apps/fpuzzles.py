"""Reading the JSON of f-puzzles, which SudokuPad reads too."""

from collections.abc import Iterator
from itertools import chain

from solver.formats.apps import variants
from solver.formats.apps.about import ABOUT_KEYS, About
from solver.formats.apps.digits import damaged, read_digit, read_notes
from solver.formats.apps.fpuzzles_clues import DRAWINGS, Item, note_drawings, read_clues
from solver.formats.apps.fpuzzles_table import (
    APP,
    ENTRIES,
    first_release_sentences,
    write_sentences,
)
from solver.formats.apps.packed import expect, listed
from solver.messages import LANGUAGES
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.geometry import Geometry, box_shape, usual_regions
from solver.rules.ruleset import Rules
from solver.rules.validate import checked_size

_ABOUT = {"title", "author", "solution", "successMessage"}
_KNOWN = {"size", "grid", "ruleset", "negative", "metadata", *_ABOUT, *DRAWINGS}
_KNOWN |= {"highlightConflicts", "disabledlogic", "truecandidatesoptions"}
_KNOWN |= {entry.key for entry in ENTRIES.values()}
_NOTES = ("centerPencilMarks", "cornerPencilMarks")
_CELL_KEYS = {"value", "given", "region", "givenPencilMarks", "parity", *_NOTES}
_CELL_KEYS |= {"c", "cArray", "highlight"}
_RECORD_KEYS = {"puzzle", "id", "kind", "name", "source", *_ABOUT}


def read_fpuzzles(value: object) -> Position:
    """The position in decoded JSON, which may stand under "puzzle" in a collection's record."""
    data = expect(value, dict, APP)
    if "grid" not in data:
        variants.refuse_rules(variants.keys_in_force(data, _RECORD_KEYS))
        data = expect(data.get("puzzle"), dict, APP)
    rows = listed(data.get("grid"), list, APP)
    size = len(rows)
    if {len(row) for row in rows} != {size} or data.get("size", size) not in (size, str(size)):
        raise damaged(APP)
    checked_size(size)
    cells = [it if isinstance(it, dict) else {"value": it, "given": True} for it in chain(*rows)]
    metadata = expect(data.get("metadata") or {}, dict, APP)
    others = variants.keys_in_force(data, _KNOWN) + variants.keys_in_force(metadata, ABOUT_KEYS)
    variants.refuse_rules(chain(others, *(variants.keys_in_force(it, _CELL_KEYS) for it in cells)))
    digits = [read_digit(cell.get("value"), APP, size) for cell in cells]
    # Where no cell says which it is, the digits are givens, unless cages can do without any.
    unmarked = not any("given" in cell for cell in cells) and not data.get("killercage")
    givens = [
        n if cell.get("given", unmarked) else 0 for n, cell in zip(digits, cells, strict=True)
    ]
    about = About()
    about.add({key: data.get(key) for key in _ABOUT})
    regions, extras = _read_regions(cells, size)
    clues = read_clues(data, Geometry(size, regions), about)
    marks = _read_marks(cells, givens, size, about)
    rules = variants.build_rules(size, regions, chain(extras, clues, marks))
    rules, words = _without_our_words(rules, expect(data.get("ruleset") or "", str, APP))
    about.add({"rules": words})
    about.add(metadata)
    note_drawings(data, about)
    notes = [chain(*(listed(it.get(key), object, APP) for key in _NOTES)) for it in cells]
    puzzle = Puzzle(givens, rules).but(details=about.details(size))
    return Position(puzzle, digits, [read_notes(it, APP, size) for it in notes])


def _read_regions(cells: list[Item], size: int) -> tuple[bytes, list[Clue]]:
    """A cell names its region, from 0, only when that isn't its box; null is no region at all."""
    # A size without boxes starts with its rows as regions, which add nothing.
    if box_shape(size)[0] == 1 and not any("region" in cell for cell in cells):
        return b"", []
    labels = [it.get("region", box) for it, box in zip(cells, usual_regions(size), strict=True)]
    return variants.read_regions(labels, size)


def _read_marks(cells: list[Item], givens: list[int], size: int, about: About) -> Iterator[Clue]:
    for index, (cell, given) in enumerate(zip(cells, givens, strict=True)):
        marks = listed(cell.get("givenPencilMarks"), object, APP)
        digits = [read_digit(mark, APP, size) for mark in marks]
        # A given hides the marks in its cell, and overrules them.
        if digits and given in (0, *digits):
            yield Clue("candidates", [index], digits=digits)
        if parity := str(cell.get("parity") or "").lower():
            yield Clue(
                parity if parity in ("odd", "even") else variants.refuse_form("parity"), [index]
            )
        if cell.get("c") and str(cell["c"]).upper() != "#FFFFFF":
            about.draw("c", cell["c"])


def _without_our_words(rules: Rules, text: str) -> tuple[Rules, str]:
    """The rules, and the text less the sentences that we would export for exactly those rules."""
    for language in LANGUAGES if text else ():
        if text.endswith(ours := write_sentences(rules, language)):
            return rules, text.removesuffix(ours).strip()
        if text == first_release_sentences(rules, language):
            # In that release, disjoint groups followed the usual boxes even in a jigsaw.
            if Clue("disjoint") in rules.clues and not rules.has_usual_boxes:
                others = [clue for clue in rules.clues if clue.kind != "disjoint"]
                rules = rules.with_clues(variants.as_extra_regions("disjoint", rules.size) + others)
            return rules, ""
    return rules, text
