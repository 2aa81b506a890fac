"""The JSON of f-puzzles, which SudokuPad reads too."""

from typing import Any

from solver.formats.apps import variants
from solver.formats.apps.digits import damaged, read_digit, read_notes
from solver.formats.apps.packed import expect
from solver.position import Position
from solver.puzzle import Puzzle
from solver.rules import CLASSIC

APP = "f-puzzles"

_READ = {"size", "grid", "ruleset"}
_ABOUT = {"title", "author", "solution", "successMessage"}
_SETTINGS = {"highlightConflicts", "disabledlogic", "truecandidatesoptions"}
_DRAWINGS = {"text", "line", "circle", "rectangle", "cage"}
_NOTES = ("centerPencilMarks", "cornerPencilMarks")
_CELL_KEYS = {"value", "given", "region", *_NOTES, "c", "cArray", "highlight"}


def read_fpuzzles(value: object) -> Position:
    """The position in decoded JSON."""
    data = expect(value, dict, APP)
    rows = [expect(row, list, APP) for row in expect(data.get("grid"), list, APP)]
    if not rows or {len(row) for row in rows} != {len(rows)}:
        raise damaged(APP)
    if data.get("size", len(rows)) not in (len(rows), str(len(rows))):
        raise damaged(APP)
    variants.check_size(len(rows))
    cells = [
        cell if isinstance(cell, dict) else {"value": cell, "given": True}
        for row in rows
        for cell in row
    ]
    variants.refuse_rules(_rules(data, cells))
    variants.check_written_rules(expect(data.get("ruleset") or "", str, APP))
    digits = [read_digit(cell.get("value"), APP) for cell in cells]
    # Where no cell says which it is, the digits are givens, as in any plain grid.
    unmarked = not any("given" in cell for cell in cells)
    givens = [
        digit if cell.get("given", unmarked) else 0
        for digit, cell in zip(digits, cells, strict=True)
    ]
    notes = [
        read_notes([mark for key in _NOTES for mark in expect(cell.get(key) or [], list, APP)], APP)
        for cell in cells
    ]
    return Position(Puzzle(givens), digits, notes)


def _rules(data: dict[str, Any], cells: list[dict[str, Any]]) -> list[str]:
    rules = variants.keys_in_force(data, _READ | _ABOUT | _SETTINGS | _DRAWINGS)
    rules += [key for cell in cells for key in variants.keys_in_force(cell, _CELL_KEYS)]
    # Setters draw a killer cage as a cosmetic one too, and then only its sum gives it away.
    cages = [expect(cage, dict, APP) for cage in expect(data.get("cage") or [], list, APP)]
    if any(cage.get("cells") and str(cage.get("value")).strip().isdigit() for cage in cages):
        rules.append("cage")
    # A cell names its region, from 0, only when that isn't its box; null is no region at all.
    regions = {
        cell: cells[cell].get("region", house.number - 1)
        for house in CLASSIC.houses
        if house.kind == "box"
        for cell in house.cells
    }
    labels = [None if regions[cell] is None else str(regions[cell]) for cell in sorted(regions)]
    return rules if variants.are_boxes(labels) else ["jigsaw", *rules]
