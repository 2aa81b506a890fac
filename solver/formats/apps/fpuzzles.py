"""The JSON of f-puzzles, which SudokuPad reads too."""

import json
import re
from collections.abc import Iterable
from typing import Any

from solver.formats.apps import variants
from solver.formats.apps.digits import damaged, read_digit, read_notes
from solver.formats.apps.packed import expect
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Grid, Puzzle
from solver.rules.digits import digits_in
from solver.rules.geometry import usual_regions
from solver.rules.ruleset import Rules
from solver.rules.variants import Variant, variant_of

APP = "f-puzzles"
LARGEST_SIZE = 16  # of its editor; the format has no limit

# "+" is the diagonal that rises to the right.
_FLAGS = {
    "diagonal-": "diagonal",
    "diagonal+": "antidiagonal",
    "disjointgroups": "disjoint",
    "antiknight": "antiknight",
    "antiking": "antiking",
}
_READ = {"size", "grid", "ruleset", "extraregion", "killercage", *_FLAGS}
_ABOUT = {"title", "author", "solution", "successMessage"}
_SETTINGS = {"highlightConflicts", "disabledlogic", "truecandidatesoptions"}
_DRAWINGS = {"text", "line", "circle", "rectangle", "cage"}
_NOTES = ("centerPencilMarks", "cornerPencilMarks")
_CELL_KEYS = {"value", "given", "region", *_NOTES, "c", "cArray", "highlight"}
_GROUP_KEYS = {"cells", "outlineC", "fontC", "unique"}
_RECORD_KEYS = {"puzzle", "id", "kind", "name", "source", *_ABOUT}


def read_fpuzzles(value: object) -> Position:
    """The position in decoded JSON, which may stand under "puzzle" in a collection's record."""
    data = expect(value, dict, APP)
    if "grid" not in data:
        variants.refuse_rules(variants.keys_in_force(data, _RECORD_KEYS))
        data = expect(data.get("puzzle"), dict, APP)
    rows = [expect(row, list, APP) for row in expect(data.get("grid"), list, APP)]
    size = len(rows)
    if {len(row) for row in rows} != {size} or data.get("size", size) not in (size, str(size)):
        raise damaged(APP)
    cells = [
        cell if isinstance(cell, dict) else {"value": cell, "given": True}
        for row in rows
        for cell in row
    ]
    variants.refuse_rules(_other_rules(data, cells))
    rules = _read_rules(data, cells, Variant(size))
    digits = [read_digit(cell.get("value"), APP, size) for cell in cells]
    # Where no cell says which it is, the digits are givens, unless cages can do without any.
    unmarked = not any("given" in cell for cell in cells) and not data.get("killercage")
    givens = [
        digit if cell.get("given", unmarked) else 0
        for digit, cell in zip(digits, cells, strict=True)
    ]
    marks = [
        [m for key in _NOTES for m in expect(cell.get(key) or [], list, APP)] for cell in cells
    ]
    return Position(Puzzle(givens, rules), digits, [read_notes(it, APP, size) for it in marks])


def write_fpuzzles(position: Position, language: str, solution: Grid | None = None) -> str:
    """One line of ASCII JSON. The rules are in words too, since some have no drawing."""
    rules = position.puzzle.rules
    variant, size = variant_of(rules), rules.size
    cells = [_write_cell(position, cell) for cell in range(rules.cell_count)]
    for cell, (region, usual) in enumerate(zip(variant.regions, usual_regions(size), strict=False)):
        if region != usual:
            cells[cell]["region"] = region
    members = {
        "size": size,
        "ruleset": _write_ruleset(variant, language),
        "grid": [cells[start : start + size] for start in range(0, len(cells), size)],
        **{key: flag in variant.flags for key, flag in _FLAGS.items()},
        "extraregion": [_write_group(group, 0, rules) for group in variant.extras],
        "killercage": [_write_group(group, total, rules) for group, total in variant.cages],
        "solution": solution and list(solution.digits),
    }
    return json.dumps({key: it for key, it in members.items() if it}, separators=(",", ":"))


def _objects(data: dict[str, Any], key: str) -> list[dict[str, Any]]:
    """The groups of cells under a key. The editor leaves empty ones behind."""
    groups = [expect(group, dict, APP) for group in expect(data.get(key) or [], list, APP)]
    return [group for group in groups if group.get("cells") != []]


def _other_rules(data: dict[str, Any], cells: list[dict[str, Any]]) -> list[str]:
    rules = variants.keys_in_force(data, _READ | _ABOUT | _SETTINGS | _DRAWINGS)
    rules += [key for cell in cells for key in variants.keys_in_force(cell, _CELL_KEYS)]
    for key, known in (("extraregion", _GROUP_KEYS), ("killercage", {"value", *_GROUP_KEYS})):
        for group in _objects(data, key):
            rules += variants.keys_in_force(group, known)
            rules += ["repeats"] * (not group.get("unique", True))
    # A sum on a cosmetic cage is a rule, but its digits may be allowed to repeat.
    clues = "".join(str(cage.get("value") or "") for cage in _objects(data, "cage"))
    if any(symbol.isdigit() for symbol in clues):
        rules.append("drawncage")
    # Editors save a rule that f-puzzles lacks as a drawing that names it.
    drawings = [drawing for key in sorted(_DRAWINGS) for drawing in _objects(data, key)]
    rules += [str(it["fromConstraint"]) for it in drawings if it.get("fromConstraint")]
    return rules


def _read_rules(data: dict[str, Any], cells: list[dict[str, Any]], plain: Variant) -> Rules:
    size = plain.size
    # A cell names its region, from 0, only when that isn't its box; null is no region at all.
    labels = [it.get("region", box) for it, box in zip(cells, usual_regions(size), strict=True)]
    variant = plain.but(
        regions=variants.read_regions(labels, size),
        flags=[flag for key, flag in _FLAGS.items() if variants.is_on(data.get(key))],
        extras=[_read_cells(group, size) for group in _objects(data, "extraregion")],
        cages=[
            (_read_cells(cage, size), variants.read_total(cage.get("value")))
            for cage in _objects(data, "killercage")
        ],
    )
    return variants.honoured(variant, expect(data.get("ruleset") or "", str, APP))


def _read_cells(group: dict[str, Any], size: int) -> list[int]:
    cells = []
    for name in expect(group.get("cells"), list, APP):
        match = re.fullmatch("R([0-9]{1,2})C([0-9]{1,2})", expect(name, str, APP).upper())
        if not match:
            raise damaged(APP)
        cells.append(variants.cell_at(int(match[1]) - 1, int(match[2]) - 1, size))
    return cells


def _write_cell(position: Position, cell: int) -> dict[str, object]:
    given, entry, notes = position.puzzle.givens[cell], position.entries[cell], position.notes[cell]
    if given or entry:
        return {"value": given or entry, "given": bool(given)}
    return {_NOTES[0]: digits_in(notes)} if notes else {}


def _write_group(cells: Iterable[int], total: int, rules: Rules) -> dict[str, object]:
    names = [rules.cell_name(cell).upper() for cell in cells]
    return {"cells": names, "value": str(total)} if total else {"cells": names}


def _write_ruleset(variant: Variant, language: str) -> str:
    has_totals = any(total for _, total in variant.cages)
    names = ["jigsaw" if variant.regions else "boxes", *variant.flags]
    names += ["extras"] * bool(variant.extras) + ["cages"] * bool(variant.cages)
    names += ["totals"] * has_totals
    return "\n".join(Message(f"apps.say_{it}", size=variant.size).text(language) for it in names)
