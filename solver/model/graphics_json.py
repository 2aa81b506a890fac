"""Drawn marks as the document holds them, with lengths in cells."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from solver.messages import Message, PuzzleError
from solver.model.graphics import CELL, MOST, NO_COLOUR, Graphic
from solver.rules.validate import quote

_LENGTHS = ("width", "height", "font")
_COLOURS = ("colour", "fill")
_KEYS = {"form", "points", *_LENGTHS, "angle", *_COLOURS, "text", "decoration"}
_OPAQUE = "ff"


def graphic_to_dict(graphic: Graphic) -> dict[str, object]:
    """Convert a graphic to JSON data, without the keys that are empty."""
    colours = {key: getattr(graphic, key) for key in _COLOURS}
    members = {
        "form": graphic.form,
        "points": [[x / CELL, y / CELL] for x, y in graphic.points],
        **{key: getattr(graphic, key) / CELL for key in _LENGTHS},
        "angle": graphic.angle,
        **{key: "#" + it.removesuffix(_OPAQUE) for key, it in colours.items() if it != NO_COLOUR},
        "text": graphic.text,
        "decoration": graphic.is_decoration,
    }
    return {key: value for key, value in members.items() if value}


def read_graphics(items: Iterable[object]) -> list[Graphic]:
    """Read a document's marks. An error names the first faulty one."""
    graphics = []
    for number, item in enumerate(items, 1):
        try:
            graphics.append(_read_graphic(item))
        except PuzzleError as error:
            raise PuzzleError(Message("graphic.at", number=number, cause=error.message)) from None
    return graphics


def _read_graphic(item: Any) -> Graphic:
    _require(isinstance(item, Mapping), "form")
    for key in item:
        if key not in _KEYS:
            raise PuzzleError(Message("document.unknown_key", field=quote(key)))
    points, is_decoration = item.get("points"), item.get("decoration", False)
    _require(isinstance(points, list | tuple), "points")
    _require(all(isinstance(it, list | tuple) and len(it) == 2 for it in points), "points")
    _require(isinstance(is_decoration, bool), "decoration")
    fields: dict[str, Any] = {key: _scaled(item.get(key, 0), key) for key in _LENGTHS}
    fields |= {key: _read_colour(item[key], key) for key in _COLOURS if key in item}
    return Graphic(
        item.get("form"),
        [(_scaled(x, "points"), _scaled(y, "points")) for x, y in points],
        angle=_scaled(item.get("angle", 0), "angle", 1) % 360,
        text=item.get("text", ""),
        is_decoration=is_decoration,
        **fields,
    )


def _scaled(value: Any, key: str, scale: int = CELL) -> int:
    _require(type(value) in (int, float) and abs(value) <= MOST, key)
    return round(float(value) * scale)


def _read_colour(value: Any, key: str) -> str:
    _require(isinstance(value, str) and re.fullmatch("#([0-9a-fA-F]{2}){3,4}", value), key)
    return str(value[1:].lower() + _OPAQUE)[: len(NO_COLOUR)]


def _require(is_sound: object, key: str) -> None:
    if not is_sound:
        raise PuzzleError(Message("graphic.field", field=key))
