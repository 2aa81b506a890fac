"""The clues and the drawings in f-puzzles' JSON."""

import re
from collections.abc import Iterator
from typing import Any

from solver.formats.apps import variants
from solver.formats.apps.about import About
from solver.formats.apps.digits import damaged, read_digit
from solver.formats.apps.fpuzzles_table import APP, DIRECTIONS, ENTRIES
from solver.formats.apps.packed import expect, listed
from solver.rules.clue import Clue
from solver.rules.geometry import Geometry
from solver.rules.registry import kind_of

Item = dict[str, Any]

DRAWINGS = ("line", "circle", "rectangle", "cage", "text")

_KINDS = {it.key: kind for kind, it in ENTRIES.items() if it.layout not in ("flag", "negative")}
_NEGATIVES = {it.key: kind for kind, it in ENTRIES.items() if it.layout == "negative"}
_STYLE = {"outlineC", "fontC", "baseC", "width"}
_FIELDS = {
    "cell": {"cell"},
    "cells": {"cells", "unique"},
    "letter": {"cells", "value"},
    "digits": {"cells", "values"},
    "halves": {"cells", "cloneCells"},
    "arrow": {"cells", "lines"},
    "lines": {"lines"},
    "diagonal": {"cell", "cells", "direction"},
    "outside": {"cell"},
}


def read_clues(data: Item, grid: Geometry, about: About) -> Iterator[Clue]:
    """The clues under the table's keys. An item that states nothing is only a drawing."""
    for kind, entry in ENTRIES.items():
        if entry.layout == "flag" and variants.is_on(data.get(entry.key)):
            yield Clue(kind)
    negative = [str(key) for key in listed(data.get("negative"), object, APP)]
    variants.refuse_rules(f"negative: {key}" for key in negative if key not in _NEGATIVES)
    yield from (Clue(_NEGATIVES[key]) for key in negative)
    for key, kind in _KINDS.items():
        shape, marked = kind_of(kind).SHAPE, list[int]()
        known = _FIELDS[ENTRIES[kind].layout] | _STYLE | ({"value"} if shape.value else set())
        for item in _items(data, key):
            if key == "killercage" and about.add_cage(item.get("value")):
                continue
            variants.refuse_rules(f"{key}: {it}" for it in variants.keys_in_force(item, known))
            clue = None
            for clue in _read_item(kind, item, grid):
                # The negative rule then covers the ratios in use, and ours covers only 1:2.
                if key == "ratio" and key in negative and clue.value not in (None, 2):
                    variants.refuse_form("negative: ratio")
                if shape.name == "marks":
                    marked += clue.cells
                else:
                    yield clue
            if clue is None:
                about.draw(key)
        if marked:
            yield Clue(kind, dict.fromkeys(marked))


def note_drawings(data: Item, about: About) -> None:
    """Count the cosmetic marks, except those that only draw one of the clues."""
    covered: dict[str, set[str]] = {}
    same = set()
    for key in _KINDS:
        for item in _items(data, key):
            for is_line, names in _places(item):
                covered.setdefault(key, set()).update(names)
                same |= {(is_line, names, ""), (is_line, names, str(item.get("value")))}
    for key in DRAWINGS:
        for item in _items(data, key):
            text = "" if item.get("value") is None else str(item["value"]).strip()
            if about.add_cage(text) or (key == "text" and not text):
                continue
            source = "lockout" if item.get("isLLConstraint") else item.get("fromConstraint")
            own = covered.get(str(source).lower().replace(" ", ""), set())
            for is_line, names in _places(item):
                if not (own and names <= own) and (is_line, names, text) not in same:
                    about.draw(key, text or source)


def _items(data: Item, key: str) -> list[Item]:
    return [item for item in listed(data.get(key), dict, APP) if not _is_leftover(item)]


def _is_leftover(item: Item) -> bool:
    """The editor leaves empty items behind, and circles whose arrows were deleted."""
    is_stated = item.get("value") or item.get("cell") or item.get("lines")
    return not is_stated and [] in (item.get("cells"), item.get("lines"))


def _places(item: Item) -> list[tuple[bool, frozenset[str]]]:
    """Each line or other group of cells in an item. Those of a drawing may be anywhere."""
    lines = item["lines"] if isinstance(item.get("lines"), list) else []
    groups = [(True, line) for line in lines]
    groups = groups or [(False, item.get("cell") or item.get("cells"))]
    groups += [(False, item["cloneCells"])] if "cloneCells" in item else []
    return [
        (is_line, frozenset(map(str, names if isinstance(names, list) else [names])))
        for is_line, names in groups
    ]


def _read_lines(kind: str, item: Item, grid: Geometry) -> Iterator[Clue]:
    """Each line is a clue of its own. An arrow's lines start inside its circle."""
    value, head = variants.read_number(item.get("value")), _cells(item.get("cells"), grid.size)
    if kind == "lockout" and value is None:
        value = grid.size // 2
    for names in listed(item.get("lines"), list, APP):
        if len(line := _cells(names, grid.size)) < 2:
            continue
        if kind != "arrow":
            yield Clue(kind, _opened(kind, line, grid), value)
        elif line[0] in head:
            yield Clue(kind, head + line[1:], head=len(head) if len(head) > 1 else None)
        else:
            variants.refuse_form(ENTRIES[kind].key)


def _read_item(kind: str, item: Item, grid: Geometry) -> Iterator[Clue]:
    key, layout, _ = ENTRIES[kind]
    size, value = grid.size, None if layout == "letter" else variants.read_number(item.get("value"))
    if layout in ("lines", "arrow"):
        yield from _read_lines(kind, item, grid)
    elif layout in ("outside", "diagonal"):
        if value or (value == 0 and kind == "sandwich"):
            yield Clue(kind, _inward(item, size), value)
    elif not (cells := _cells([item.get("cell")] if layout == "cell" else item.get("cells"), size)):
        return
    elif layout == "letter":
        if letter := str(item.get("value") or "").lower():
            yield Clue(letter if letter in ("x", "v") else variants.refuse_form(key), cells)
    elif layout == "digits":
        if digits := listed(item.get("values"), object, APP):
            yield Clue(kind, cells, digits=[read_digit(it, APP, size) for it in digits])
    elif layout == "halves":
        if len(copies := _cells(item.get("cloneCells"), size)) != len(cells):
            raise damaged(APP)
        yield Clue(kind, cells + copies)
    elif item.get("unique", True):
        yield Clue(kind, dict.fromkeys(cells), (value or None) if kind == "cage" else value)
    elif kind == "cage" and value:
        yield Clue("sum", dict.fromkeys(cells), value)


def _opened(kind: str, line: list[int], grid: Geometry) -> list[int]:
    """A drawn loop names its first cell twice, where our kinds would count it twice."""
    if kind in ("renban", "nabner"):
        return list(dict.fromkeys(line))
    if kind == "region_sum" and line[0] == line[-1] and grid.regions:
        regions = [grid.regions[cell] for cell in line]
        start = next((at for at, region in enumerate(regions) if region != regions[0]), 1)
        return line[start:] + line[1:start]
    return line


def _inward(item: Item, size: int) -> list[int]:
    row, column = _place(item.get("cell"))
    step = (row < 0) - (row >= size), (column < 0) - (column >= size)
    if "direction" in item:
        step = DIRECTIONS.get(str(item["direction"]).upper(), (0, 0))
    elif cells := _cells(item.get("cells"), size):
        return cells
    if step == (0, 0):
        raise damaged(APP)
    return variants.ray(row + step[0], column + step[1], *step, size)


def _cells(names: object, size: int) -> list[int]:
    places = map(_place, variants.within_limit(listed(names, str, APP)))
    return [variants.cell_at(row, column, size) for row, column in places]


def _place(name: object) -> tuple[int, int]:
    match = re.fullmatch("R([0-9]{1,2})C([0-9]{1,2})", expect(name, str, APP).upper())
    if not match:
        raise damaged(APP)
    return int(match[1]) - 1, int(match[2]) - 1
