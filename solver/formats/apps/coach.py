"""The links and saved states of sudoku.coach."""

import re
from typing import Any

from solver.formats.apps import variants
from solver.formats.apps.digits import check_notes, damaged, read_digits, without_full_stop
from solver.formats.apps.packed import expect, load_json, unpack_zlib
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

APP = "sudoku.coach"

_PREFIX = "SCv7_32_"
_KNOWN = {"gridSize", "givenDigits", "givenConstraints", "regions", "meta", "solution"}
_COLOURS = {"colours", "givenColours"}
_NOTES = ("userCellCandidates", "userBoxCandidates")


def read_address(address: str) -> Position | None:
    """The position in what follows the site's name."""
    if code := re.search(r"SCv\d+_\w*", address):
        return read_code(code[0])
    if re.match(r"(/[\w-]+)?/s/\w", address):
        raise PuzzleError(Message("apps.short_id", app=APP))
    if line := re.match(r"(?:/[\w-]+)?/(?:solver|play)/([\d.][\w.]*)", address):
        return Position(Puzzle(read_digits(without_full_stop(line[1]), APP)))
    return None


def read_code(code: str) -> Position:
    """The position in a saved state."""
    if not code.startswith(_PREFIX):
        raise PuzzleError(Message("apps.version", app=APP))
    return read_coach(load_json(unpack_zlib(code[len(_PREFIX) :].rstrip("_"), APP), APP))


def read_coach(value: object) -> Position:
    """The position in decoded JSON."""
    data = expect(value, dict, APP)
    variants.check_size(expect(data.get("gridSize", CLASSIC.size), int, APP), APP)
    variants.refuse_rules(_rules(data))
    for key, text in expect(data.get("meta") or {}, dict, APP).items():
        if text and re.search("rule|description", key, re.IGNORECASE):
            variants.check_written_rules(str(text))
    if not data.keys() & {"gridSize", "givenDigits"}:
        raise damaged(APP)
    givens, entries = (
        read_digits(expect(data.get(key) or "0" * CLASSIC.cell_count, str, APP), APP)
        for key in ("givenDigits", "userDigits")
    )
    notes = [0] * CLASSIC.cell_count
    for key in _NOTES:
        for cell, mask in enumerate(expect(data.get(key) or "", str, APP).split("-")):
            if cell >= len(notes) or not re.fullmatch(r"[0-9]{0,4}", mask):
                raise damaged(APP)
            notes[cell] |= check_notes(int(mask or 0) & ~1, APP)
    return Position(Puzzle(givens), entries, notes)


def _rules(data: dict[str, Any]) -> list[str]:
    rules = []
    if "regions" in data:
        regions = expect(data["regions"] or [], list, APP)
        if not variants.are_boxes(regions, CLASSIC.size):
            rules.append("jigsaw")
    for layer in expect(data.get("givenConstraints") or [], list, APP):
        kind = expect(expect(layer, dict, APP).get("type"), str, APP)
        if not kind.startswith("cosmetic"):
            rules.append(kind)
    others = variants.keys_in_force(data, _KNOWN | _COLOURS)
    return rules + [key for key in others if not key.startswith("user")]
