"""The puzzles in a decoded value: a string, a grid, a list, a record or a program's document."""

import re
from itertools import filterfalse
from typing import Any

from solver.formats.read.arrays import grid_in
from solver.formats.read.extra_keys import ExtraKeys, describes
from solver.formats.read.known_records import (
    DETAIL_KEYS,
    GRID_KEY,
    PROGRESS_KEY,
    PUZZLE_KEY,
    SOLUTION_KEY,
    as_records,
    as_text,
    clean_value,
    needs_our_reader,
    read_app,
    read_ours,
    read_usual,
)
from solver.formats.read.puzzle_lines import is_full
from solver.formats.read.symbols import AmbiguousSymbolsError, Symbols
from solver.formats.read.text import read_lines, split_lines
from solver.formats.read.titles import PUZZLE, Find, attach_solutions
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model import document
from solver.model.position import Position
from solver.model.puzzle import Puzzle

SHORTEST_LINE = 16
#: Stands for the key of a list whose items are puzzles of our document.
OURS = "\0"

_NEUTRAL = re.compile(r"data|values?|cells|rows|digits|matrix|line|string|text", re.IGNORECASE)
_NO_GRID = re.compile(r"notes|candidates|pencil|mask|cage|region|columns|index", re.IGNORECASE)


def read(value: Any, key: str, symbols: Symbols) -> list[Reading]:
    """Read the puzzles in the value under that key. A fault costs only the puzzle that has it."""
    try:
        if key == OURS:
            source = value.get("source") if isinstance(value, dict) else None
            return [read_ours(value, ExtraKeys({"source": source}).source if source else {})]
        if isinstance(value, dict) and (usual := read_usual(value)):
            return [usual]
        if givens := clean_value(value):
            return [Reading(Position(Puzzle(givens)))]
        if not isinstance(value, list | dict):
            return _read_string(str(value), key, symbols)
        if grid := grid_in(value, symbols):
            return [Reading(grid)]
        if isinstance(value, dict):
            return _read_object(value, key, symbols)
        return _read_list(value, key, symbols)
    except AmbiguousSymbolsError:
        raise
    except PuzzleError as error:
        return [Reading(error.message, text=as_text(value))]
    except RecursionError:
        return [Reading(Message("data.too_deep"))]


def read_item(value: object, key: str, symbols: Symbols) -> list[Reading]:
    """Read like `read`, but return an error for a value that has no puzzle."""
    if readings := read(value, key, symbols):
        return readings
    source = ExtraKeys(value).source if isinstance(value, dict) else None
    text = as_text(value)
    return [Reading(Message("data.no_puzzle", value=text[:40]), source=source or None, text=text)]


def read_members(members: dict[str, Any], symbols: Symbols) -> tuple[ExtraKeys, list[Reading]]:
    """Read the puzzles under any of an object's keys. Return the other keys, and the readings."""
    keys = [key for key in members if not (_NO_GRID.match(key) or SOLUTION_KEY.fullmatch(key))]
    named, others = list(filter(PUZZLE_KEY.fullmatch, keys)), filterfalse(PROGRESS_KEY.match, keys)
    held: dict[str, list[Reading]] = {}
    # "givens" may be a count, so a named key is at fault only if no grid stands beside it.
    tries = (
        (named, read),
        (filter(GRID_KEY.fullmatch, keys), read),
        (named[:1], read_item),
        (others, read),
    )
    for group, reader in tries:
        held = held or {
            key: found for key in group if (found := reader(members[key], key, symbols))
        }
    rest = {key: value for key, value in members.items() if key not in held}
    if not any(map(PUZZLE_KEY.fullmatch, held)):
        rest |= _take_solutions(held, members)
    if is_by_name := len(held) > 1 and all(len(found) == 1 for found in held.values()):
        held = _by_name(held, members)
        rest = {key: value for key, value in rest.items() if key not in held}
    readings = [reading for found in held.values() for reading in found]
    for key, value in list(rest.items()):
        is_progress = PROGRESS_KEY.match(key) and len(readings) == 1
        if SOLUTION_KEY.fullmatch(key) and not isinstance(value, bool):
            del rest[key]
        elif is_progress or GRID_KEY.fullmatch(key):
            later = [it.found for it in read(value, key, symbols)]
            if later and is_progress:
                readings[0].found = _with_progress(readings[0].found, later[0])
            if later and (is_progress or isinstance(later[0], Position)):
                del rest[key]
    extras = ExtraKeys(rest)
    for reading in readings if is_by_name or len(readings) == 1 else ():
        reading.source = extras.source | (reading.source or {})
    return extras, readings


def _take_solutions(held: dict[str, list[Reading]], members: dict[str, Any]) -> dict[str, str]:
    """Take out the full grids that are no puzzles, where the keys don't say which is which."""
    grids = {key: it[0] for key, it in held.items() if len(it) == 1 and it[0].source is None}
    full = {
        key: str(it.found.puzzle)
        for key, it in grids.items()
        if isinstance(it.found, Position) and is_full(it.found)
    }
    if len(full) == len(held) == 1:
        [key] = full
        if len(members) == 1 or GRID_KEY.fullmatch(key) or _NEUTRAL.fullmatch(key):
            return {}
        held[key] = [Reading(Message("data.only_full", field=key[:40]), text=as_text(members))]
        return full
    if len(full) != 1 or len(grids) != 2:  # One beside one puzzle is its solution, right or not.
        kept = {
            id(it)
            for it in attach_solutions(as_find(it) for found in held.values() for it in found)
        }
        full = {key: text for key, text in full.items() if id(grids[key]) not in kept}
    for key in full:
        del held[key]
    return full


def _by_name(held: dict[str, list[Reading]], members: dict[str, Any]) -> dict[str, list[Reading]]:
    """Label each puzzle with its key, and report blank entries or words between puzzles."""
    entries, to_come = {}, len(held)
    for key, value in members.items():
        to_come -= key in held
        is_word = isinstance(value, str) and len(value) < SHORTEST_LINE
        is_between = is_word and 0 < to_come < len(held)
        if key in held:
            [reading] = held[key]
        elif (is_between or value in ("", None)) and not describes(key):
            text = as_text(value)
            cause = Message("data.no_puzzle", value=text) if text else Message("data.empty")
            reading = Reading(cause, text=text)
        else:
            continue
        if isinstance(reading.found, Message):
            reading.found = Message("data.under", field=key[:40], cause=reading.found)
        reading.source = {"key": key} | (reading.source or {})
        entries[key] = [reading]
    return entries


def belongs_to_record(key: str, members: dict[str, object]) -> bool:
    """Tell whether an object with this next key is one puzzle, which must be read whole."""
    names = ("puzzle", "quiz", "givens", "grid", "board", "clues")
    return key.lower() in names or any(it in members or it.title() in members for it in names)


def item_place(number: int, key: str) -> Message:
    """Name the place of a list's item."""
    if key in ("", OURS, "puzzles"):
        return Message("document.place", number=number)
    return Message("data.item", number=number, field=key[:40])


def placed(reading: Reading, place: Message) -> Reading:
    """Set the reading's place, unless it has a closer one, and return it."""
    if reading.place is None:
        reading.place = place
        if isinstance(reading.found, Message):
            reading.found = Message("document.at", place=place, cause=reading.found)
    return reading


def as_find(reading: Reading, role: str = "") -> Find:
    """Mark a record as a puzzle, even if it completes its neighbour. Keep its source."""
    return (role if reading.source is None else PUZZLE), reading


def _read_string(text: str, key: str, symbols: Symbols) -> list[Reading]:
    is_named = not key or PUZZLE_KEY.fullmatch(key) or GRID_KEY.fullmatch(key) or ".." in text
    if len(text) < (SHORTEST_LINE if is_named else 30):
        return []
    readings = list(read_lines(split_lines([text]), symbols))
    for reading in readings:
        reading.place, reading.source = None, None
        if isinstance(fault := reading.found, Message):
            is_one_line = fault.key == "read.at" and "\n" not in text
            cause = fault.args["cause"] if is_one_line else Message("data.in_text", cause=fault)
            reading.found, reading.text = cause, text
    return readings


def _read_list(items: list[Any], key: str, symbols: Symbols) -> list[Reading]:
    readings, is_list = [], key.lower() in (OURS, "puzzles", "grids", "boards", "sudokus")
    for number, item in enumerate(items, 1):
        is_row = isinstance(item, list) and len(item) < SHORTEST_LINE
        if is_row and any(isinstance(it, str) and len(it) > 30 for it in item):
            item = {f"#{at}": it for at, it in enumerate(item, 1)}
        found = read_item(item, key.removesuffix("s") if is_row else key, symbols)
        is_list = is_list or (isinstance(item, dict) and "puzzle" in map(str.lower, item))
        is_list = is_list or any(not _is_missing(it.found) for it in found)
        readings += [placed(it, item_place(number, key)) for it in found]
    return readings if is_list else []


def _read_object(members: dict[str, Any], key: str, symbols: Symbols) -> list[Reading]:
    if len(members) == 1 and SOLUTION_KEY.fullmatch(min(members)):
        return read(next(iter(members.values())), key, symbols)
    if members.get("format") == "jiugong":
        return _read_list(document.puzzles_of(members), OURS, symbols)
    if position := read_app(members):
        return [Reading(position, source={})]
    if table := as_records(members):
        return read(table, key, symbols)
    ours = {k.lower(): v for k, v in members.items() if k.lower() in document.PUZZLE_KEYS}
    if needs_our_reader(ours):
        used = {*document.PUZZLE_KEYS} - {"source", "level", "rating"}
        extras = ExtraKeys({k: v for k, v in members.items() if k.lower() not in used})
        return [extras.apply(read_ours(ours, extras.source))]
    stated = {k: v for k, v in ours.items() if v and k in DETAIL_KEYS and isinstance(v, str | list)}
    if isinstance(ours.get("notes"), dict):
        stated["notes"] = ours["notes"]
    if isinstance(regions := ours.get("regions"), list) and regions:
        labels = [str(it) for row in regions for it in (row if isinstance(row, list) else [row])]
        numbers = {label: number for number, label in enumerate(dict.fromkeys(labels))}
        stated["regions"] = [numbers[label] for label in labels]
    rest = {k: v for k, v in members.items() if isinstance(v, str) or k.lower() not in stated}
    extras, readings = read_members(rest, symbols)
    readings = list(map(extras.apply, readings))
    if len(readings) > 1:
        stated = {k: v for k, v in stated.items() if k not in ("title", "author")}
    for reading in readings if stated or extras.rules else ():
        if isinstance(found := reading.found, Position):
            solution = ours.get("solution") if len(readings) == 1 else None
            whole = found.puzzle.to_dict() | document.progress_to_dict(found)
            reading.found = read_ours({"solution": solution} | whole | stated).found
    return readings


def _with_progress(start: Position | Message, later: Position | Message) -> Position | Message:
    if isinstance(start, Message) or isinstance(later, Message):
        return start if isinstance(start, Message) else later
    pairs = zip(start.puzzle.givens, later.digits, strict=False)
    if start.puzzle.size != later.puzzle.size or any(a and b and a != b for a, b in pairs):
        return Message("data.other_progress")
    return Position(start.puzzle, later.digits, later.notes)


def _is_missing(found: Position | Message) -> bool:
    return isinstance(found, Message) and found.key == "data.no_puzzle"
