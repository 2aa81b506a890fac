"""The links and saved states of sudoku.coach."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from solver.formats.apps import variants
from solver.formats.apps.about import About
from solver.formats.apps.digits import check_notes, damaged, read_digits, without_full_stop
from solver.formats.apps.packed import expect, listed, load_json, unpack_zlib
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.ruleset import CLASSIC

APP = "sudoku.coach"

_PREFIX = "SCv7_32_"
_KNOWN = {"gridSize", "givenDigits", "givenConstraints", "regions", "meta", "solution"}
_COLOURS = {"colours", "givenColours"}
_NOTES = ("userCellCandidates", "userBoxCandidates")
_FLAGS = {"diagonalNegative": "diagonal_down", "diagonalPositive": "diagonal_up"}
_FLAGS |= {"antiKnight": "anti_knight", "antiKing": "anti_king"}
# A layer's kind, and the parameter or setting that holds its value.
_LAYERS = {
    "cage": ("cage", "sum"),
    "killerCage": ("cage", "sum"),
    "twoCellSum": ("sum", "sum"),
    "difference": ("white_dot", "difference"),
    "ratio": ("black_dot", "ratio"),
    "whisper": ("whisper", "difference"),
    "thermometer": ("thermo", ""),
    "arrow": ("arrow", ""),
    "renban": ("renban", ""),
    "betweenLine": ("between", ""),
    "palindromeLine": ("palindrome", ""),
    "entropicLine": ("entropic", ""),
    "regionSumLine": ("region_sum", ""),
    **{kind: (kind, "") for kind in ("odd", "even", "minimum", "maximum")},
}
# Segments that touch may be one clue, which changes the meaning of these kinds.
_JOINED = {"arrow", "renban", "between", "palindrome", "entropic", "region_sum"}
_STYLE = re.compile("(?i)colour|opacity|thickness|size|offset|length|rotation|comment")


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
    others = variants.keys_in_force(data, _KNOWN | _COLOURS)
    variants.refuse_rules(key for key in others if not key.startswith("user"))
    about = About()
    about.add({"solution": data.get("solution")})
    for key, text in expect(data.get("meta") or {}, dict, APP).items():
        is_rules = re.search("rule|description", key, re.IGNORECASE)
        about.add({"rules" if is_rules else "title" if key == "name" else key: text})
    labels = listed(data.get("regions", list(CLASSIC.regions)), object, APP)
    if len(labels) not in (0, CLASSIC.cell_count):
        raise damaged(APP)
    regions, extras = variants.read_regions(labels, CLASSIC.size)
    layers = [_read_layer(it, about) for it in listed(data.get("givenConstraints"), dict, APP)]
    rules = variants.build_rules(CLASSIC.size, regions, chain(extras, *layers))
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
    return Position(Puzzle(givens, rules).but(details=about.details(rules.size)), entries, notes)


def _read_layer(layer: dict[str, Any], about: About) -> Iterator[Clue]:
    name, segments = expect(layer.get("type"), str, APP), listed(layer.get("segments"), dict, APP)
    if name in _FLAGS:
        yield Clue(_FLAGS[name])
        return
    if name.startswith("cosmetic"):
        for segment in segments:
            about.draw(name, expect(segment.get("parameters") or {}, dict, APP).get("text"))
        return
    variants.refuse_rules([] if name in _LAYERS else [name])
    kind, value_key = _LAYERS[name]
    settings, seen = _stated(layer.get("settings"), name, value_key), set[int]()
    for segment in segments:
        value = (settings | _stated(segment.get("parameters"), name, value_key)).get(value_key)
        cells = listed(segment.get("cells"), int, APP)
        if kind in _JOINED and len(seen | set(cells)) < len(seen) + len(cells):
            variants.refuse_form(name)
        seen.update(cells)
        if cells:
            yield Clue(kind, cells, variants.read_number(value) or None)


def _stated(value: object, name: str, value_key: str) -> dict[str, Any]:
    """A layer's settings or a segment's parameters, if the others only say how it looks."""
    data: dict[str, Any] = expect(value or {}, dict, APP)
    others = variants.keys_in_force(data, {value_key})
    variants.refuse_rules(f"{name}: {key}" for key in others if not _STYLE.search(key))
    return {key: it for key, it in data.items() if key and key == value_key}
