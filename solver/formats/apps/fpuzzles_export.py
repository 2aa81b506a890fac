"""Writing the JSON of f-puzzles. A rule that wouldn't read back the same is refused by name."""

import json
from collections.abc import Iterator
from math import dist
from string import ascii_uppercase
from typing import Any

from solver.formats.apps import fpuzzles
from solver.formats.apps.fpuzzles import APP, DIRECTIONS, ENTRIES, FLAGS, NEGATIVES, write_sentences
from solver.formats.apps.variant_rules import as_extra_regions
from solver.messages import Message, PuzzleError
from solver.model.graphics import CELL, STROKES, Graphic, unshown
from solver.model.graphics_json import graphic_to_dict
from solver.model.position import Position
from solver.model.puzzle import Grid
from solver.rules.clue import Clue, refuse_code
from solver.rules.digits import digits_in
from solver.rules.geometry import box_shape, usual_regions
from solver.rules.registry import kind_of
from solver.rules.ruleset import Rules
from solver.rules.words import kind_name

LARGEST_SIZE = 16  # of its editor; the format has no limit

_COLOURS = {"green": "#60C060", "purple": "#C060C0", "blue": "#2ECBFF", "navy": "#5A6FC0"}
_COLOURS |= {"orange": "#FFAA55", "teal": "#33BBAA", "yellow": "#E0CC30", "red": "#E06666"}
_COLOURS |= {"pink": "#FFAADD", "brown": "#B08860"}
# The shape at a line's ends, and which ends have it.
_ENDS = {
    "slow_thermo": ("circle", (0,)),
    "double_arrow": ("circle", (0, -1)),
    "lockout": ("rectangle", (0, -1)),
}
_BLACK, _WHITE = "#000000", "#FFFFFF"


def write_fpuzzles(position: Position, language: str, solution: Grid | None = None) -> str:
    """Write one line of ASCII JSON. The rules are in words too, since some have no drawing."""
    rules, details = position.puzzle.rules, position.puzzle.details
    refuse_code(rules.clues)
    clues, size = _expand_windoku(rules), rules.size
    cells = [_write_cell(position, cell) for cell in range(rules.cell_count)]
    graphics = [graphic_to_dict(graphic) for graphic in details.graphics]
    unread = {"remarks": [*details.remarks], "drawings": [*unshown(details)], "graphics": graphics}
    data: dict[str, Any] = {
        "size": size,
        "ruleset": f"{details.rules_text}\n\n{write_sentences(rules, language)}".lstrip(),
        "title": details.title,
        "author": details.author,
        "grid": [cells[start : start + size] for start in range(0, len(cells), size)],
        "solution": list(details.solution or (solution.digits if solution else b"")),
        "metadata": {key: texts for key, texts in unread.items() if texts},
    }
    # The format's negative rule covers every ratio in use, and ours covers only 1:2.
    other_ratio = any(it.kind == "black_dot" and it.value not in (None, 2) for it in clues)
    for clue in clues:
        if clue.kind == "candidates":
            for cell in clue.cells:
                cells[cell]["givenPencilMarks"] = list(clue.digits)
        elif clue.kind in FLAGS:
            data[FLAGS[clue.kind]] = True
        elif clue.kind in NEGATIVES and not (clue.kind == "non_ratio" and other_ratio):
            data.setdefault("negative", []).append(NEGATIVES[clue.kind])
        elif clue.kind in ENTRIES:
            for key, item in _write_clue(clue, rules, len(data.get("clone", ()))):
                data.setdefault(key, []).append(item)
    for key, item in filter(None, map(_cosmetic, details.graphics)):
        data.setdefault(key, []).append({**item, fpuzzles.COPY_KEY: True})
    if not rules.is_plain:
        read_back = _expand_windoku(fpuzzles.read_fpuzzles(data).puzzle.rules)
        kept = {meaning for clue in read_back for meaning in _meanings(clue, rules)}
        lost = [clue.kind for clue in clues if not kept.issuperset(_meanings(clue, rules))]
        if names := [kind_name(kind) for kind in dict.fromkeys(lost)]:
            raise PuzzleError(Message("apps.not_carried", app=APP, rules=names))
    return json.dumps({key: it for key, it in data.items() if it}, separators=(",", ":"))


def _expand_windoku(rules: Rules) -> list[Clue]:
    """List the clues, with windoku replaced by its windows."""
    clues = [clue for clue in rules.clues if clue.kind != "windoku"]
    return clues + (as_extra_regions("windoku", rules.size) if clues != [*rules.clues] else [])


def _meanings(clue: Clue, rules: Rules) -> list[tuple[object, ...]]:
    return kind_of(clue.kind).SHAPE.meanings(clue, rules)


def _write_cell(position: Position, cell: int) -> dict[str, object]:
    rules, given = position.puzzle.rules, position.puzzle.givens[cell]
    digit, notes = given or position.entries[cell], position.notes[cell]
    item: dict[str, object] = {"value": digit, "given": bool(given)} if digit else {}
    item |= {"centerPencilMarks": digits_in(notes)} if notes else {}
    region = rules.regions[cell] if rules.regions else None
    is_usual = box_shape(rules.size)[0] > 1 and region == usual_regions(rules.size)[cell]
    return item if is_usual else {**item, "region": region}


def _write_clue(clue: Clue, rules: Rules, clones: int) -> Iterator[tuple[str, object]]:
    """Yield the clue's items and those that draw it, each with its key."""
    key, layout, look = ENTRIES[clue.kind]
    names = [name.upper() for name in rules.cell_names(clue.cells)]
    shape = kind_of(clue.kind).SHAPE
    is_marked = clue.value not in (None, shape.default(rules) or None)
    value = {"value": str(clue.value)} if is_marked else {}
    style = {"fromConstraint": key, "outlineC": _COLOURS.get(look, _BLACK), "fontC": _BLACK}
    match layout:
        case "cell":
            yield from ((key, {"cell": name}) for name in names)
        case "cells":
            yield key, {"cells": names, **value}
            if look:
                yield "cage", {"cells": names, **style}
        case "letter":
            yield key, {"cells": names, "value": clue.kind.upper()}
        case "digits":
            yield key, {"cells": names, "values": list(clue.digits)}
        case "halves":
            first, second = names[: len(names) // 2], names[len(names) // 2 :]
            yield key, {"cells": first, "cloneCells": second}
            style["value"] = ascii_uppercase[clones % 26] + str(clones // 26 or "")
            yield from (("cage", {"cells": half, **style}) for half in (first, second))
        case "arrow":
            head, places = clue.head or 1, [divmod(cell, rules.size) for cell in clue.cells]
            start = min(range(head), key=lambda at: dist(places[at], places[head]))
            yield key, {"cells": names[:head], "lines": [[names[start], *names[head:]]]}
        case "lines":
            yield key, {"lines": [names], **(value if clue.kind == "whisper" else {})}
            if look:
                yield "line", {"lines": [names], "width": 0.3, **style}
            if value:
                yield "text", {"cells": names[:2], "size": 0.4, **value, **style}
            figure, ends = _ENDS.get(clue.kind, ("", ()))
            size = 0.55 if figure == "rectangle" else 0.8
            bulb = {"baseC": _WHITE, "width": size, "height": size, "angle": 45, **style}
            yield from ((figure, {"cells": [names[end]], **bulb}) for end in ends)
        case _:
            name, step = _margin(clue.cells, rules.size)
            ways = [way for way, move in DIRECTIONS.items() if move == step]
            diagonal = {"cells": names, "direction": ways[0]} if ways else {}
            yield key, {"cell": name, **diagonal, **value}
            if look:
                frame = {"baseC": _WHITE, "width": 0.8, "height": 0.8}
                yield look, {"cells": [name], **frame, **value, **style}


def _cosmetic(graphic: Graphic) -> tuple[str, dict[str, object]] | None:
    """Approximate a graphic. The sites have no arrowheads, and place things only in cells."""
    colours = {"outlineC": graphic.colour, "baseC": graphic.fill, "fontC": graphic.colour}
    item: dict[str, object] = {key: "#" + it.removesuffix("ff") for key, it in colours.items()}
    if graphic.form in STROKES:
        if any(at % CELL == 0 for point in graphic.points for at in point):
            return None
        names = [f"R{y // CELL + 1}C{x // CELL + 1}" for x, y in graphic.points]
        item |= {"lines": [names], "width": 2 * graphic.width / CELL}
        return ("line", item) if "-" not in "".join(names) else None
    # A place between cells is the middle of those that it touches.
    nudges = (-CELL // 4, CELL // 4)
    places = [(y + n, x + n) for x, y in graphic.points for n in nudges]
    names = list(dict.fromkeys(f"R{y // CELL + 1}C{x // CELL + 1}" for y, x in places))
    item |= {"cells": names, "value": graphic.text, "angle": graphic.angle}
    if graphic.form == "text":
        item["size"] = 2 * graphic.font / CELL
    elif graphic.form != "cage":
        item |= {"width": graphic.width / CELL, "height": graphic.height / CELL, "fontC": _BLACK}
    return (graphic.form, item) if "-" not in "".join(names) else None


def _margin(cells: tuple[int, ...], size: int) -> tuple[str, tuple[int, int]]:
    """Return the name of an outside clue's place, and its step into the grid."""
    row, column = divmod(cells[0], size)
    down = 1 if row == 0 else -1
    across = -1 if column == 0 else 1
    if len(cells) > 1:
        down, across = cells[1] // size - row, cells[1] % size - column
    return f"R{row - down + 1}C{column - across + 1}", (down, across)
