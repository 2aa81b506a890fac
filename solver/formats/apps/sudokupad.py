"""SudokuPad's links, and its own description of a puzzle, in which rules are only drawn."""

import json
import re
from itertools import chain
from string import ascii_lowercase, ascii_uppercase, digits

from solver.formats.apps import cosmetics, decoding, fpuzzles
from solver.formats.apps.decoding import expect, listed, read_digit, read_givens, require
from solver.formats.apps.metadata import ABOUT_KEYS
from solver.formats.apps.variant_rules import Draft, Item, is_on, refuse_rules, refuse_unknown
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.rules.clue import Clue
from solver.rules.ruleset import rules_for

APP = "SudokuPad"

# An id may begin like a payload by chance, but no payload is this short.
_LONGEST_ID = 12
# In the short code, a symbol's index is its digit, plus ten for each blank that follows it.
_SHORT = digits + ascii_uppercase + ascii_lowercase[:24]
_EXPANDED = {ord(symbol): str(n % 10) + "0" * (n // 10) for n, symbol in enumerate(_SHORT)}
_SUFFIXES = {"*x": ("diagonal_down", "diagonal_up"), "*w": ("windoku",)}
_KEYS = {"ce": "cells", "re": "regions", "ca": "cages", "v": "value", "cs": "cellSize"}
_KEYS |= {"l": "lines", "a": "arrows", "o": "overlays", "u": "underlays"}
_KEYS |= {"t": "title", "te": "text", "wp": "wayPoints", "ct": "center", "r": "rounded"}
_KEYS |= {"c": "color", "c1": "borderColor", "c2": "backgroundColor", "w": "width", "h": "height"}
_KEYS |= {"th": "thickness", "fs": "fontSize", "d2": "d"}
_DRAWINGS = ("underlays", "lines", "arrows", "overlays")  # from the bottom up
_KNOWN = {"id", "cellSize", "cells", "regions", "cages", "metadata", "metaData", "settings"}
_KNOWN |= {"global", *_DRAWINGS, *ABOUT_KEYS}
_BACKGROUND = ("bgimage", "bgimageopacity", "bgimagetarget")
_NOTES = ("centremarks", "pencilMarks")
_KILLER = (None, "", "killer")
_FLAGS = {"antiknight": "anti_knight", "antiking": "anti_king"}
_CAGE_KEYS = {"cells", "value", "sum", "unique", "hidden", "style", "type", "fontC", "outlineC"}
_CAGE_KEYS |= {"textColor", "borderColor"}
_COMPACT_TOKEN = re.compile(
    r"""'((?:[^'\\]++|\\.)*+)'?|"(?:[^"\\]++|\\.)*+"?|([#\w.+-]++)(:?)|(?<=[\[,])(?=,)|(?<=,)(?=])"""
)


def read_address(text: str) -> Position | None:
    """Read the text that follows the site's name. Return None if it names no puzzle."""
    address = re.split(r"[^\w./?#&=+%~$-]", text, maxsplit=1, flags=re.ASCII)[0]
    rest = text[len(address) :]
    start = re.search(r"[?&]puzzle(id)?=", address) or re.match(r"/(sudoku/|puzzle/)?", address)
    name = re.split(r"[?&#]", address[start.end() :])[0].rstrip(".") if start else ""
    if not name:
        return None
    if prefix := re.match(r"fpuz(zles)?|(scl|ctc)(?=.{20})|(?=N4I.{20})", name):
        return read_packed(name[prefix.end() :] + rest, APP)
    if not name.startswith("scf") or len(name) <= _LONGEST_ID:
        raise PuzzleError(Message("apps.short_id", app=APP))
    suffixes = re.findall(r"\*[A-Za-z0-9]+", re.split(r"[^*\w]", rest, maxsplit=1)[0])
    refuse_rules(it for it in suffixes if it not in _SUFFIXES)
    rules = rules_for(clues=[Clue(kind) for it in suffixes for kind in _SUFFIXES[it]])
    return Position(read_short(name.removeprefix("scf").rstrip("/_"), APP).puzzle.but(rules=rules))


def read_query(text: str) -> Position:
    """Read an f-puzzles link, from its "load=" on."""
    if not text.startswith("load="):
        raise PuzzleError(Message("apps.short_id", app=fpuzzles.APP))
    return read_packed(text.removeprefix("load="))


def read_short(code: str, app: str = "Sudoku Exchange") -> Position:
    """Read the short code, which Sudoku Exchange has too. Plain digits are a case of it."""
    return read_givens(code.translate(_EXPANDED), app)


def write_short(line: str) -> str:
    """Write the short code for a line of digits with 0 for a blank."""
    runs = re.findall("(.)(0{0,5})", line)
    return "".join(_SHORT[int(digit) + 10 * len(blanks)] for digit, blanks in runs)


def read_packed(text: str, app: str = fpuzzles.APP) -> Position:
    """Read the lz-string data of f-puzzles or SudokuPad."""
    text = decoding.unpack_lz(text, app)
    if re.match(r"\{\w", text):
        text = _COMPACT_TOKEN.sub(_to_json, text)
    data = expect(decoding.load_json(text, app), dict, app)
    if "formatVersion" in data:
        raise PuzzleError(Message("apps.program", app="SudokuMaker"))
    return fpuzzles.read_fpuzzles(data) if "grid" in data else _read_drawn(_expand_keys(data))


def _to_json(token: re.Match[str]) -> str:
    """Expand the compact form: bare keys, single quotes, t and f, and nothing for {}."""
    quoted, word, colon = token.groups()
    if quoted is not None:
        return json.dumps(quoted.replace("\\n", "\n").replace("\\", ""))
    if word is None:
        return token[0] or "{}"
    if not colon and re.fullmatch(r"t|f|true|false|null|0|-?[1-9]\d{0,8}", word):
        return {"t": "true", "f": "false"}.get(word, word)
    return json.dumps(word) + colon


def _expand_keys(value: object) -> Item:
    return {_KEYS.get(key) or key: item for key, item in expect(value, dict, APP).items()}


def _read_drawn(data: Item) -> Position:
    rows = listed(data.get("cells"), list, APP)
    require(set(map(len, rows)) == {len(rows)}, APP)
    draft, cells = Draft(len(rows), APP), list(map(_expand_keys, chain(*rows)))
    metadata = _expand_keys(data.get("metadata") or data.get("metaData"))
    refuse_unknown(data, _KNOWN)
    refuse_unknown(metadata, {*ABOUT_KEYS, *_FLAGS, *_BACKGROUND})
    flags = [key for key in _FLAGS if is_on(metadata.get(key))]
    flags += listed(data.get("global"), str, APP)
    refuse_rules(key for key in flags if key not in _FLAGS)
    for cell in cells:
        refuse_unknown(cell, {"value", "given", *_NOTES})
    draft.about.add(metadata)
    draft.about.add(data)
    regions = [_cells(region, draft) for region in listed(data.get("regions"), list, APP)]
    numbers = {cell: number for number, region in enumerate(regions) for cell in region}
    refuse_rules(["extraregion"] if sum(map(len, regions)) > len(numbers) else [])
    draft.set_regions([numbers.get(cell) for cell in range(draft.cell_count)])
    draft.clues += [Clue(_FLAGS[key]) for key in dict.fromkeys(flags)]
    _read_cages(data, draft)
    for key in _DRAWINGS:
        for item in map(_expand_keys, listed(data.get(key), object, APP)):
            if not cosmetics.is_invisible(key, item):
                draft.about.draw(key, item.get("text"), cosmetics.from_sudokupad(key, item, draft))
    if metadata.get("bgimage"):  # It is on another site, and may show clues.
        draft.about.draw("bgimage")
    givens = [read_digit(cell.get("value"), APP, draft.size) for cell in cells]
    return draft.position(givens, b"", [draft.notes(cell, _NOTES) for cell in cells])


def _read_cages(data: Item, draft: Draft) -> None:
    """Add the cages that have a sum or are marked as a killer's. Any other is a drawing."""
    houses = {house.cells for house in rules_for(draft.size, draft.regions).houses}
    for cage in map(_expand_keys, listed(data.get("cages"), object, APP)):
        text = str(cage.get("value") or cage.get("sum") or "").strip()
        if draft.about.add_cage(text):
            continue
        cells = tuple(sorted(set(_cells(cage.get("cells"), draft))))
        refuse_rules([text.partition(":")[0]] if text and not cells else [])
        # Some setters' tools list the rows and columns as hidden cages.
        if not cells or (text in ("", "0") and cells in houses):
            continue
        refuse_unknown(cage, _CAGE_KEYS)
        styles = [cage.get("type"), cage.get("style")]
        is_plain = re.fullmatch("[0-9]{0,9}", text) and all(it in _KILLER for it in styles)
        if is_plain and cage.get("unique", int(text or 0) or "killer" in styles):
            draft.add("cage", cells, int(text or 0) or None)
        else:
            draft.about.draw("cages", text, cosmetics.cage(cells, cage, text, draft))
            if text and cage.get("unique") is False:
                draft.about.add({"remarks": "cages: unique: false"})


def _cells(value: object, draft: Draft) -> list[int]:
    pairs = listed(value, list, APP)
    require(all(len(pair) == 2 for pair in pairs), APP)
    return [draft.cell(*listed(pair, int, APP)) for pair in pairs]
