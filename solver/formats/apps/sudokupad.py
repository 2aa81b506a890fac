"""SudokuPad's links, and its own description of a puzzle, in which rules are only drawn."""

import json
import re
from collections.abc import Iterator
from typing import Any

from solver.formats.apps import variants
from solver.formats.apps.digits import damaged, read_digit, read_short, write_short
from solver.formats.apps.fpuzzles import read_fpuzzles
from solver.formats.apps.packed import expect, load_json, unpack_lz
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import Rules
from solver.rules.variants import Variant, rules_for

APP = "SudokuPad"

# An id may begin like a payload by chance, but no payload is this short.
_LONGEST_ID = 12
_KEYS = {"ce": "cells", "re": "regions", "ca": "cages", "v": "value", "cs": "cellSize"}
_KEYS |= {"l": "lines", "a": "arrows", "o": "overlays", "u": "underlays", "t": "title"}
_KNOWN = {"id", "cellSize", "cells", "regions", "cages", "metadata", "metaData", "settings"}
_ABOUT = {"title", "author", "rules", "solution", "source", "msgcorrect", "msgincorrect"}
_KILLER = (None, "", "killer")
_FLAGS = ("antiknight", "antiking")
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
        return Position(Puzzle(read_short(name[len("scf") :].rstrip("/_"), APP)))
    raise PuzzleError(Message("apps.short_id", app=APP))


def read_packed(text: str, app: str) -> Position:
    """The position in lz-string data of f-puzzles or SudokuPad."""
    text = unpack_lz(text, app)
    if re.match(r"\{\w", text):
        text = _COMPACT_TOKEN.sub(_to_json, text)
    data = expect(load_json(text, app), dict, app)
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
    rows = [expect(row, list, APP) for row in expect(data.get("cells"), list, APP)]
    if not rows or {len(row) for row in rows} != {len(rows)}:
        raise damaged(APP)
    cells = [_spelled_out(cell) for row in rows for cell in row]
    others = variants.keys_in_force(data, _KNOWN | _ABOUT)
    others += [key for cell in cells for key in variants.keys_in_force(cell, {"value"})]
    cages = list(map(_spelled_out, expect(data.get("cages") or [], list, APP)))
    about = expect(data.get("metadata") or data.get("metaData") or {}, dict, APP)
    written = [data.get("rules"), about.get("rules")]
    for cage in cages:
        # A cage without cells carries a line such as "title: Monday".
        key, _, text = str(cage.get("value", "")).partition(":")
        if key == "rules":
            written.append(text)
        elif key and key not in _ABOUT and not cage.get("cells"):
            others.append(key)
    variants.refuse_rules(others + variants.keys_in_force(about, {*_ABOUT, *_FLAGS}))
    words = "\n".join(str(text) for text in written if text)
    plain = Variant(len(rows))
    variant = plain.but(
        regions=variants.read_regions(_regions(data, plain.size), plain.size),
        flags=[flag for flag in _FLAGS if variants.is_on(about.get(flag))],
    )
    variant = variant.but(cages=list(_read_cages(cages, rules_for(variant), words)))
    givens = [read_digit(cell.get("value"), APP, plain.size) for cell in cells]
    return Position(Puzzle(givens, variants.honoured(variant, words)))


def _read_cages(
    cages: list[dict[str, Any]], rules: Rules, words: str
) -> Iterator[tuple[list[int], int]]:
    """A cage is a killer's if it has a sum, is marked as unique, or the written rules say so."""
    houses = {house.cells for house in rules.houses}
    for cage in cages:
        if not cage.get("cells") or str(cage.get("value")).partition(":")[0] in _ABOUT:
            continue
        cells = sorted(_cells(cage["cells"], rules.size))
        total = variants.read_total(cage.get("value") or cage.get("sum"))
        # Some setters' tools list the rows and columns as hidden cages.
        if not total and tuple(cells) in houses:
            continue
        others = variants.keys_in_force(cage, _CAGE_KEYS)
        others += [str(cage[key]) for key in ("type", "style") if cage.get(key) not in _KILLER]
        if not cage.get("unique", True):
            others.append("repeats")
        elif not (total or cage.get("unique") or re.search("(?i)cage|killer|虚线框", words)):
            others.append("drawncage")
        variants.refuse_rules(others)
        yield cells, total


def _regions(data: dict[str, Any], size: int) -> list[int | None]:
    regions = [_cells(region, size) for region in expect(data.get("regions") or [], list, APP)]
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
