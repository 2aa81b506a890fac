"""Reading the JSON of f-puzzles, which SudokuPad reads too, by a table of our kinds of clue."""

from itertools import chain
from typing import NamedTuple

from solver.formats.apps import cosmetics, variant_rules
from solver.formats.apps.decoding import expect, listed, read_digit, require
from solver.formats.apps.metadata import ABOUT_KEYS
from solver.formats.apps.variant_rules import Draft, Item, refuse_form, refuse_rules, refuse_unknown
from solver.messages import LANGUAGES, Message
from solver.model.graphics_json import read_graphics
from solver.model.position import Position
from solver.rules.clue import Clue
from solver.rules.geometry import box_shape, usual_regions
from solver.rules.registry import kind_names, kind_of
from solver.rules.ruleset import Rules
from solver.rules.words import basic_sentence, rule_sentences

APP = "f-puzzles"


class Entry(NamedTuple):
    """A kind's key, and the layout of the items under it.

    A user script adds the keys that have a `look`. The sites draw nothing for those, so an export
    draws them itself.
    """

    key: str
    layout: str
    look: str = ""


# Rules for the whole grid have a key of their own, or are listed under "negative".
FLAGS = {"diagonal_down": "diagonal-", "diagonal_up": "diagonal+", "disjoint": "disjointgroups"}
FLAGS |= {kind: kind.replace("_", "") for kind in ("anti_knight", "anti_king", "non_consecutive")}
NEGATIVES = {"non_ratio": "ratio", "non_xv": "xv"}
ENTRIES = {
    **{kind: Entry(kind, "cell") for kind in ("odd", "even", "minimum", "maximum")},
    "row_index": Entry("rowindexer", "cells", "green"),
    "column_index": Entry("columnindexer", "cells", "red"),
    "different": Entry("extraregion", "cells"),
    "cage": Entry("killercage", "cells"),
    "white_dot": Entry("difference", "cells"),
    "black_dot": Entry("ratio", "cells"),
    "x": Entry("xv", "letter"),
    "v": Entry("xv", "letter"),
    "quadruple": Entry("quadruple", "digits"),
    "clone": Entry("clone", "halves"),
    "arrow": Entry("arrow", "arrow"),
    "thermo": Entry("thermometer", "lines"),
    "palindrome": Entry("palindrome", "lines"),
    "between": Entry("betweenline", "lines"),
    "slow_thermo": Entry("slowthermometer", "lines", "navy"),
    "whisper": Entry("whispers", "lines", "green"),
    "renban": Entry("renban", "lines", "purple"),
    "region_sum": Entry("regionsumline", "lines", "blue"),
    "entropic": Entry("entropicline", "lines", "orange"),
    "modular": Entry("modularline", "lines", "teal"),
    "nabner": Entry("nabner", "lines", "yellow"),
    "double_arrow": Entry("doublearrow", "lines", "red"),
    "zipper": Entry("zipperline", "lines", "pink"),
    "lockout": Entry("lockout", "lines", "brown"),
    "little_killer": Entry("littlekillersum", "diagonal"),
    "sandwich": Entry("sandwichsum", "outside"),
    "x_sum": Entry("xsum", "outside", "circle"),
    "skyscraper": Entry("skyscraper", "outside", "rectangle"),
}
# The members of an item, by its layout.
_FIELDS = {"cell": {"cell"}, "cells": {"cells", "unique"}, "halves": {"cells", "cloneCells"}}
_FIELDS |= {"letter": {"cells", "value"}, "digits": {"cells", "values"}, "lines": {"lines"}}
_FIELDS |= {"arrow": {"cells", "lines"}, "outside": {"cell"}}
_FIELDS |= {"diagonal": {"cell", "cells", "direction"}}
#: A little killer's steps, down and across.
DIRECTIONS = {"DR": (1, 1), "DL": (1, -1), "UR": (-1, 1), "UL": (-1, -1)}
#: On a cosmetic item of our exports that only approximates one of the graphics in "metadata".
COPY_KEY = "copiesGraphic"

_ABOUT = {"title", "author", "solution", "successMessage"}
_DRAWINGS = ("line", "circle", "rectangle", "cage", "text")
_KNOWN = {"size", "grid", "ruleset", "negative", "metadata", *_ABOUT, *_DRAWINGS}
_KNOWN |= {"highlightConflicts", "disabledlogic", "truecandidatesoptions"}
_KNOWN |= {*FLAGS.values(), *(entry.key for entry in ENTRIES.values())}
_NOTES = ("centerPencilMarks", "cornerPencilMarks")
_CELL_KEYS = {"value", "given", "region", "givenPencilMarks", "parity", "c", "cArray", "highlight"}
_STYLE = {"outlineC", "fontC", "baseC", "width"}
_KINDS = {entry.key: kind for kind, entry in ENTRIES.items()}
_FIRST_KINDS = ["diagonal_down", "diagonal_up", "disjoint", "anti_knight", "anti_king"]
_FIRST_KINDS += ["different", "cage"]


def read_fpuzzles(value: object) -> Position:
    """Read the position in decoded JSON. A collection's record may hold it under "puzzle"."""
    data = expect(value, dict, APP)
    if "grid" not in data:
        refuse_unknown(data, {"puzzle", "id", "kind", "name", "source", *_ABOUT})
        data = expect(data.get("puzzle"), dict, APP)
    rows = listed(data.get("grid"), list, APP)
    size = len(rows)
    require(set(map(len, rows)) == {size} and data.get("size", size) in (size, str(size)), APP)
    draft, metadata = Draft(size, APP), expect(data.get("metadata"), dict, APP)
    cells = [it if isinstance(it, dict) else {"value": it, "given": True} for it in chain(*rows)]
    refuse_unknown(data, _KNOWN)
    refuse_unknown(metadata, {*ABOUT_KEYS, "graphics"})
    digits = [read_digit(cell.get("value"), APP, size) for cell in cells]
    # Where no cell says which it is, the digits are givens, unless cages can do without any.
    unmarked = not any("given" in cell for cell in cells) and not data.get("killercage")
    givens = [n if it.get("given", unmarked) else 0 for n, it in zip(digits, cells, strict=True)]
    draft.about.add({key: data.get(key) for key in _ABOUT})
    # A cell names its region only when that isn't its box. A size without boxes has none.
    if box_shape(size)[0] > 1 or any("region" in cell for cell in cells):
        boxes = usual_regions(size)
        draft.set_regions([cell.get("region", boxes[index]) for index, cell in enumerate(cells)])
    _read_clues(data, draft)
    for index, cell in enumerate(cells):
        _read_marks(cell, index, givens[index], draft)
    if words := expect(data.get("ruleset"), str, APP):
        draft.about.add({"rules": _without_our_words(words, draft)})
    draft.about.add(metadata)
    exact = read_graphics(listed(metadata.get("graphics"), object, APP))
    for graphic in exact:
        draft.about.draw(graphic.form, graphic.text, graphic)
    _note_drawings(data, draft, has_originals=bool(exact))
    return draft.position(givens, digits, [draft.notes(cell, _NOTES) for cell in cells])


def write_sentences(rules: Rules, language: str) -> str:
    """State the rules in our words, one a line, whatever the order of the clues."""
    order, lines = kind_names(), []
    for clue, sentence in rule_sentences(rules):
        if clue.kind in ENTRIES and (look := ENTRIES[clue.kind].look):
            sentence = Message("apps.with_look", rule=sentence, look=Message(f"apps.look_{look}"))
        lines.append((order.index(clue.kind), sentence.text(language)))
    return "\n".join([basic_sentence(rules).text(language), *(text for _, text in sorted(lines))])


def _first_release_sentences(rules: Rules, language: str) -> str:
    """Return the words that the first release exported with these rules."""
    kinds = {clue.kind.replace("windoku", "different") for clue in rules.clues}
    names = ["boxes" if rules.has_usual_boxes else "jigsaw"]
    names += [kind for kind in _FIRST_KINDS if kind in kinds] + ["totals"] * bool(rules.totals)
    return "\n".join(Message(f"apps.say_{it}", size=rules.size).text(language) for it in names)


def _read_marks(cell: Item, index: int, given: int, draft: Draft) -> None:
    refuse_unknown(cell, {*_CELL_KEYS, *_NOTES})
    marks = listed(cell.get("givenPencilMarks"), object, APP)
    digits = [read_digit(mark, APP, draft.size) for mark in marks]
    # A given hides the marks in its cell, and overrules them.
    if digits and given in (0, *digits):
        draft.add("candidates", [index], digits=digits)
    if parity := str(cell.get("parity") or "").lower():
        draft.add(parity if parity in ("odd", "even") else refuse_form("parity"), [index])
    if cell.get("c") and str(cell["c"]).upper() != "#FFFFFF":
        draft.about.draw("c", cell["c"], cosmetics.shading(index, cell["c"], draft))


def _without_our_words(text: str, draft: Draft) -> str:
    """Remove the sentences that we would export for exactly these rules."""
    rules = draft.rules()
    for language in LANGUAGES:
        if text.endswith(ours := write_sentences(rules, language)):
            return text.removesuffix(ours).strip()
        if text == _first_release_sentences(rules, language):
            # In that release, disjoint groups followed the usual boxes even in a jigsaw.
            others = [clue for clue in draft.clues if clue.kind != "disjoint"]
            if others != draft.clues and not rules.has_usual_boxes:
                draft.clues = variant_rules.as_extra_regions("disjoint", draft.size) + others
            return ""
    return text


def _read_clues(data: Item, draft: Draft) -> None:
    """Add the clues under the table's keys. An item that states nothing is only a drawing."""
    negative = [str(key) for key in listed(data.get("negative"), object, APP)]
    refuse_rules(f"negative: {key}" for key in negative if key not in NEGATIVES.values())
    draft.clues += [Clue(kind) for kind, key in FLAGS.items() if variant_rules.is_on(data.get(key))]
    draft.clues += [Clue(kind) for kind, key in NEGATIVES.items() if key in negative]
    for key, kind in _KINDS.items():
        shape, start = kind_of(kind).SHAPE, len(draft.clues)
        known = _FIELDS[ENTRIES[kind].layout] | _STYLE | ({"value"} if shape.value else set())
        for item in _items(data, key):
            if key != "killercage" or not draft.about.add_cage(item.get("value")):
                refuse_unknown(item, known, f"{key}: ")
                count = len(draft.clues)
                _read_item(kind, item, draft)
                if len(draft.clues) == count:
                    draft.about.draw(key)
        added = draft.clues[start:]
        # The negative rule then covers the ratios in use, and ours covers only 1:2.
        if key == "ratio" and key in negative and any(it.value not in (None, 2) for it in added):
            refuse_form("negative: ratio")
        if shape.name == "marks" and added:
            del draft.clues[start:]
            draft.add(kind, dict.fromkeys(cell for clue in added for cell in clue.cells))


def _read_item(kind: str, item: Item, draft: Draft) -> None:
    key, layout, _ = ENTRIES[kind]
    value = None if layout == "letter" else variant_rules.read_number(item.get("value"))
    cells = draft.cells([item.get("cell")] if layout == "cell" else item.get("cells"))
    if layout in ("lines", "arrow"):
        for line in map(draft.cells, listed(item.get("lines"), list, APP)):
            if len(line) > 1:
                _read_line(kind, line, cells, value, draft)
    elif layout in ("outside", "diagonal"):
        if value or (value == 0 and kind == "sandwich"):
            draft.add(kind, _inward(item, cells, draft), value)
    elif not cells:
        return
    elif layout == "letter":
        if letter := str(item.get("value") or "").lower():
            draft.add(letter if letter in ("x", "v") else refuse_form(key), cells)
    elif layout == "digits":
        if digits := listed(item.get("values"), object, APP):
            draft.add(kind, cells, digits=[read_digit(it, APP, draft.size) for it in digits])
    elif layout == "halves":
        copies = draft.cells(item.get("cloneCells"))
        require(len(copies) == len(cells), APP)
        draft.add(kind, cells + copies)
    elif item.get("unique", True):
        draft.add(kind, dict.fromkeys(cells), (value or None) if kind == "cage" else value)
    elif kind == "cage" and value:
        draft.add("sum", dict.fromkeys(cells), value)


def _read_line(
    kind: str, line: list[int], head: list[int], value: int | None, draft: Draft
) -> None:
    """Add a line's clue. An arrow starts in its circle, and a loop repeats its first cell."""
    if kind == "arrow":
        if line[0] not in head:
            refuse_form(kind)
        draft.add(kind, head + line[1:], head=len(head) if len(head) > 1 else None)
        return
    if kind in ("renban", "nabner"):
        line = list(dict.fromkeys(line))
    elif kind == "region_sum" and line[0] == line[-1] and draft.regions:
        regions = [draft.regions[cell] for cell in line]
        start = next((at for at, region in enumerate(regions) if region != regions[0]), 1)
        line = line[start:] + line[1:start]
    draft.add(kind, line, draft.size // 2 if kind == "lockout" and value is None else value)


def _inward(item: Item, cells: list[int], draft: Draft) -> list[int]:
    row, column = draft.place(item.get("cell"))
    step = (row < 0) - (row >= draft.size), (column < 0) - (column >= draft.size)
    if "direction" in item:
        step = DIRECTIONS.get(str(item["direction"]).upper(), (0, 0))
    elif cells:
        return cells
    require(step != (0, 0), APP)
    return draft.ray(row + step[0], column + step[1], *step)


def _note_drawings(data: Item, draft: Draft, *, has_originals: bool) -> None:
    """Keep the cosmetic marks, except those that only draw one of the clues."""
    covered, same = dict[str, set[str]](), set()
    for key in _KINDS:
        for item in _items(data, key):
            for is_line, names, _ in _places(item):
                covered.setdefault(key, set()).update(names)
                same |= {(is_line, names, ""), (is_line, names, str(item.get("value")))}
    for key in _DRAWINGS:
        for item in _items(data, key):
            if has_originals and item.get(COPY_KEY):
                continue
            text = "" if item.get("value") is None else str(item["value"]).strip()
            if draft.about.add_cage(text) or (key == "text" and not text):
                continue
            source = "lockout" if item.get("isLLConstraint") else item.get("fromConstraint")
            own = covered.get(str(source).lower().replace(" ", ""), set())
            for is_line, names, in_order in _places(item):
                if not (own and names <= own) and (is_line, names, text) not in same:
                    graphic = cosmetics.from_fpuzzles(key, item, in_order, text, draft)
                    draft.about.draw(key, text or source, graphic)
                    draft.about.add({"remarks": graphic and source})


def _items(data: Item, key: str) -> list[Item]:
    """List a key's items, without the empty ones and bare circles that the editor leaves."""
    return [
        item
        for item in listed(data.get(key), dict, APP)
        if any(map(item.get, ("value", "cell", "lines")))
        or [] not in (item.get("cells"), item.get("lines"))
    ]


def _places(item: Item) -> list[tuple[bool, frozenset[str], object]]:
    """List each line or other group of an item's cells: is it a line, its set, and as written."""
    lines = item["lines"] if isinstance(item.get("lines"), list) else []
    groups = [(True, line) for line in lines] or [(False, item.get("cell") or item.get("cells"))]
    groups += [(False, item["cloneCells"])] if "cloneCells" in item else []
    return [
        (is_line, frozenset(map(str, names if isinstance(names, list) else [names])), names)
        for is_line, names in groups
    ]
