"""The links and saved states of sudoku.coach."""

import re

from solver.formats.apps import decoding
from solver.formats.apps.decoding import (
    ALL_NOTES,
    expect,
    listed,
    read_digits,
    read_givens,
    require,
)
from solver.formats.apps.variant_rules import Draft, Item, read_number, refuse_form, refuse_rules
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.rules.ruleset import CLASSIC

APP = "sudoku.coach"

_PREFIX = "SCv7_32_"
_KNOWN = r"gridSize|given(Digits|Constraints|Colours)|regions|meta|solution|colours|user.*"
_STYLE = re.compile("(?i)colour|opacity|thickness|size|offset|length|rotation|comment")
_FLAGS = {"diagonalNegative": "diagonal_down", "diagonalPositive": "diagonal_up"}
_FLAGS |= {"antiKnight": "anti_knight", "antiKing": "anti_king"}
# Segments that touch may be one clue, which changes the meaning of these kinds.
_JOINED = {"arrow": "arrow", "renban": "renban", "betweenLine": "between"}
_JOINED |= {"palindromeLine": "palindrome", "entropicLine": "entropic"}
_JOINED |= {"regionSumLine": "region_sum"}
_KINDS = {"cage": "cage", "killerCage": "cage", "twoCellSum": "sum", "thermometer": "thermo"}
_KINDS |= {"difference": "white_dot", "ratio": "black_dot", **_JOINED}
_KINDS |= {kind: kind for kind in ("whisper", "odd", "even", "minimum", "maximum")}
# The parameter or setting that holds a kind's value.
_VALUE_KEYS = {"cage": "sum", "sum": "sum", "black_dot": "ratio"}
_VALUE_KEYS |= {"white_dot": "difference", "whisper": "difference"}


def read_address(address: str) -> Position | None:
    """Read what follows the site's name, or a saved state alone. Return None for no puzzle."""
    if state := re.search(r"(SCv\d+_(?:32_)?)(\w*)", address):
        if state[1] != _PREFIX:
            raise PuzzleError(Message("apps.version", app=APP))
        return read_coach(decoding.load_json(decoding.unpack_zlib(state[2].rstrip("_"), APP), APP))
    if re.match(r"(/[\w-]+)?/s/\w", address):
        raise PuzzleError(Message("apps.short_id", app=APP))
    line = re.match(r"(?:/[\w-]+)?/(?:solver|play)/([\d.][\w.]*)", address)
    return read_givens(line[1], APP) if line else None


def read_coach(value: object) -> Position:
    """Read the position in decoded JSON."""
    data, draft = expect(value, dict, APP), Draft(CLASSIC.size, APP)
    if (size := expect(data.get("gridSize", draft.size), int, APP)) != draft.size:
        raise PuzzleError(Message("apps.size", size=size, app=APP))
    refuse_rules(key for key, it in data.items() if it and not re.fullmatch(_KNOWN, key))
    draft.about.add({"solution": data.get("solution")})
    for key, text in expect(data.get("meta"), dict, APP).items():
        is_rules = re.search("rule|description", key, re.IGNORECASE)
        draft.about.add({"rules" if is_rules else "title" if key == "name" else key: text})
    labels = listed(data.get("regions", list(CLASSIC.regions)), object, APP)
    require(len(labels) in (0, draft.cell_count), APP)
    draft.set_regions(labels)
    for layer in listed(data.get("givenConstraints"), dict, APP):
        _read_layer(layer, draft)
    require(data.keys() & {"gridSize", "givenDigits"}, APP)
    givens, entries = (
        read_digits(expect(data.get(key), str, APP) or "0" * draft.cell_count, APP)
        for key in ("givenDigits", "userDigits")
    )
    notes = [0] * draft.cell_count
    for key in ("userCellCandidates", "userBoxCandidates"):
        for cell, mask in enumerate(expect(data.get(key), str, APP).split("-")):
            require(cell < len(notes) and re.fullmatch(r"[0-9]{0,4}", mask), APP)
            notes[cell] |= int(mask or 0) & ~1
    require(max(notes) <= ALL_NOTES, APP)
    return draft.position(givens, entries, notes)


def _read_layer(layer: Item, draft: Draft) -> None:
    name, segments = expect(layer.get("type"), str, APP), listed(layer.get("segments"), dict, APP)
    if name in _FLAGS:
        draft.add(_FLAGS[name])
    elif name.startswith("cosmetic"):
        for segment in segments:
            draft.about.draw(name, expect(segment.get("parameters"), dict, APP).get("text"))
    else:
        refuse_rules([] if name in _KINDS else [name])
        default, seen = _value(layer.get("settings"), name, None), set[int]()
        for segment in segments:
            value = _value(segment.get("parameters"), name, default)
            cells = listed(segment.get("cells"), int, APP)
            if name in _JOINED and len(set(cells) - seen) < len(cells):
                refuse_form(name)
            seen.update(cells)
            if cells:
                draft.add(_KINDS[name], cells, read_number(value) or None)


def _value(stated: object, name: str, default: object) -> object:
    """Return a clue's value from its settings, and refuse other settings that aren't style."""
    data, value_key = expect(stated, dict, APP), _VALUE_KEYS.get(_KINDS[name])
    others = [key for key, it in data.items() if it and key != value_key]
    refuse_rules(f"{name}: {key}" for key in others if not _STYLE.search(key))
    return data.get(value_key, default)
