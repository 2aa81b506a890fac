"""SudokuPad's links, and its own description of a puzzle, in which rules are only drawn."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from solver.formats.apps import variants
from solver.formats.apps.about import ABOUT_KEYS, About
from solver.formats.apps.digits import damaged, read_digit, read_notes, read_short, write_short
from solver.formats.apps.fpuzzles import read_fpuzzles
from solver.formats.apps.packed import expect, listed, load_json, unpack_lz
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue
from solver.rules.ruleset import Rules, rules_for
from solver.rules.validate import checked_size

APP = "SudokuPad"

# An id may begin like a payload by chance, but no payload is this short.
_LONGEST_ID = 12
_KEYS = {"ce": "cells", "re": "regions", "ca": "cages", "v": "value", "cs": "cellSize"}
_KEYS |= {"l": "lines", "a": "arrows", "o": "overlays", "u": "underlays", "t": "title"}
_KEYS |= {"te": "text"}
_DRAWINGS = ("lines", "arrows", "overlays", "underlays")
_KNOWN = {"id", "cellSize", "cells", "regions", "cages", "metadata", "metaData", "settings"}
_KNOWN |= {"global", *_DRAWINGS, *ABOUT_KEYS}
_NOTES = ("centremarks", "pencilMarks")
_KILLER = (None, "", "killer")
_FLAGS = {"antiknight": "anti_knight", "antiking": "anti_king"}
_SUFFIXES = {"*x": ("diagonal_down", "diagonal_up"), "*w": ("windoku",)}
_CAGE_KEYS = {"cells", "value", "sum", "unique", "hidden", "style", "type", "fontC", "outlineC"}
_CAGE_KEYS |= {"textColor", "borderColor"}
_COMPACT_TOKEN = re.compile(
    r"""'((?:[^'\\]++|\\.)*+)'?|"(?:[^"\\]++|\\.)*+"?|([#\w.+-]++)(:?)|(?<=[\[,])(?=,)|(?<=,)(?=])"""
)


def read_address(address: str, rest: str) -> Position | None:
    """The position in what follows the site's name; `rest` is the text after the link."""
    start = re.search(r"[?&]puzzle(id)?=", address) or re.match(r"/(sudoku/|puzzle/)?", address)
    name = re.split(r"[?&#]", address[start.end() :])[0].rstrip(".") if start else ""
    if not name:
        return None
    if prefix := re.match(r"fpuz(zles)?|(scl|ctc)(?=.{20})|(?=N4I.{20})", name):
        return read_packed(name[prefix.end() :] + rest, APP)
    if name.startswith("scf") and len(name) > _LONGEST_ID:
        after = re.match(r"(\*[A-Za-z0-9]+)*", rest)
        suffixes = re.findall(r"\*\w+", after[0] if after else "")
        variants.refuse_rules(it for it in suffixes if it not in _SUFFIXES)
        rules = rules_for(clues=[Clue(kind) for it in suffixes for kind in _SUFFIXES[it]])
        return Position(Puzzle(read_short(name[len("scf") :].rstrip("/_"), APP), rules))
    raise PuzzleError(Message("apps.short_id", app=APP))


def read_packed(text: str, app: str) -> Position:
    """The position in lz-string data of f-puzzles or SudokuPad."""
    text = unpack_lz(text, app)
    if re.match(r"\{\w", text):
        text = _COMPACT_TOKEN.sub(_to_json, text)
    data = expect(load_json(text, app), dict, app)
    if "formatVersion" in data:
        raise PuzzleError(Message("apps.program", app="SudokuMaker"))
    return read_fpuzzles(data) if "grid" in data else _read_drawn(_spelled_out(data))


def write_link(position: Position) -> str:
    """A link to the givens of a classic puzzle."""
    return f"https://sudokupad.app/scf{write_short(position.puzzle.givens)}"


def _to_json(token: re.Match[str]) -> str:
    """The compact spelling has bare keys, single quotes, t and f, and nothing for {}."""
    quoted, word, colon = token.groups()
    if quoted is not None:
        return json.dumps(quoted.replace("\\n", "\n").replace("\\", ""))
    if word is None:
        return token[0] or "{}"
    if not colon and re.fullmatch(r"t|f|true|false|null|-?\d{1,9}", word):
        return {"t": "true", "f": "false"}.get(word, word)
    return json.dumps(word) + colon


def _spelled_out(value: object) -> dict[str, Any]:
    data: dict[str, Any] = expect(value or {}, dict, APP)
    return {_KEYS.get(key, key): item for key, item in data.items()}


def _read_drawn(data: dict[str, Any]) -> Position:
    rows = listed(data.get("cells"), list, APP)
    if not rows or {len(row) for row in rows} != {len(rows)}:
        raise damaged(APP)
    size, cells = checked_size(len(rows)), list(map(_spelled_out, chain(*rows)))
    metadata = expect(data.get("metadata") or data.get("metaData") or {}, dict, APP)
    flags = [key for key in variants.keys_in_force(metadata, ABOUT_KEYS) if key not in _FLAGS]
    flags += [key for key in _FLAGS if variants.is_on(metadata.get(key))]
    flags += listed(data.get("global"), str, APP)
    others = variants.keys_in_force(data, _KNOWN) + [key for key in flags if key not in _FLAGS]
    others += [key for cell in cells for key in variants.keys_in_force(cell, {"value", *_NOTES})]
    variants.refuse_rules(others)
    about = About()
    about.add(metadata)
    about.add(data)
    regions, clues = variants.read_regions(_regions(data, size), size)
    clues += [Clue(_FLAGS[key]) for key in dict.fromkeys(flags)]
    cages = _read_cages(data, rules_for(size, regions), about)
    rules = variants.build_rules(size, regions, chain(clues, cages))
    for key in _DRAWINGS:
        for drawing in listed(data.get(key), object, APP):
            about.draw(key, _spelled_out(drawing).get("text"))
    givens = [read_digit(cell.get("value"), APP, size) for cell in cells]
    notes = [chain(*(listed(it.get(key), object, APP) for key in _NOTES)) for it in cells]
    puzzle = Puzzle(givens, rules).but(details=about.details(size))
    return Position(puzzle, b"", [read_notes(it, APP, size) for it in notes])


def _read_cages(data: dict[str, Any], plain: Rules, about: About) -> Iterator[Clue]:
    """A cage is a killer's if it has a sum or is marked as one. Any other is a drawing."""
    houses = {house.cells for house in plain.houses}
    for cage in map(_spelled_out, listed(data.get("cages"), object, APP)):
        text = str(cage.get("value") or cage.get("sum") or "").strip()
        if about.add_cage(text):
            continue
        cells = tuple(sorted(set(_cells(cage.get("cells") or [], plain.size))))
        if not cells:
            variants.refuse_rules([text.partition(":")[0]] if text else [])
            continue
        # Some setters' tools list the rows and columns as hidden cages.
        if text in ("", "0") and cells in houses:
            continue
        variants.refuse_rules(variants.keys_in_force(cage, _CAGE_KEYS))
        styles = [cage.get("type"), cage.get("style")]
        is_plain = re.fullmatch("[0-9]{0,9}", text) and all(it in _KILLER for it in styles)
        if is_plain and cage.get("unique", int(text or 0) or "killer" in styles):
            yield Clue("cage", cells, int(text or 0) or None)
        else:
            about.draw("cages", text)


def _regions(data: dict[str, Any], size: int) -> list[int | None]:
    regions = [_cells(region, size) for region in listed(data.get("regions"), list, APP)]
    numbers = {cell: number for number, cells in enumerate(regions) for cell in cells}
    if sum(map(len, regions)) > len(numbers):
        variants.refuse_rules(["extraregion"])
    return [numbers.get(cell) for cell in range(size * size)]


def _cells(pairs: object, size: int) -> list[int]:
    cells = []
    for pair in expect(pairs, list, APP):
        if len(expect(pair, list, APP)) != 2:
            raise damaged(APP)
        cells.append(variants.cell_at(expect(pair[0], int, APP), expect(pair[1], int, APP), size))
    return cells
