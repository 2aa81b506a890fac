"""Our document, and its puzzles alone, in lists or as JSON lines.

A document of version 1 holds nothing that the general readers can't read, and is left to them.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count
from math import isqrt
from typing import Any

from solver.formats.reading import Reading
from solver.formats.sizes.symbols import AmbiguousSymbolsError
from solver.formats.text.json_stream import JsonStream
from solver.messages import Message, PuzzleError
from solver.model.document import PUZZLE_KEYS, check_version, from_dict, is_document, puzzles_of
from solver.model.position import Position

ReadOther = Callable[[str], Iterator[Reading]]

_JSON_START = re.compile(r"^[ \t]*(\[\s*)?(?=\{)", re.MULTILINE)
_FORMAT = re.compile(r'"format"\s*:\s*"jiugong"')
_VERSION_1 = re.compile(r'"version"\s*:\s*"?1"?\s*[,}]')
_CLUES = re.compile(r'"clues"\s*:\s*\[\s*\{[^{}]*?"(kind|cells)"\s*:')
_OPENING = re.compile(
    r'\{\s*"format"\s*:\s*"jiugong"\s*,\s*"version"\s*:\s*([0-9]+)\s*,\s*"puzzles"\s*:\s*\['
)
_LIST_START = re.compile(r"\[(?=\s*\{)")
_COMMA, _LIST_END, _OBJECT_END = re.compile(","), re.compile(r"\]"), re.compile(r",?\s*\}")
_NEXT_OBJECT = re.compile(r"(?<=\n)\{")
_NEXT_JSON = re.compile(r"(?<=\n)[ \t]*(\[\s*)?\{")
# Among letters, 0 may be a digit, which only the general readers can tell.
_OUR_LINE = re.compile(r"[.0-9]+|[.1-9A-P]+")
_STATING_KEYS = frozenset(("size", "title", "author", "rules", "clues", "unread"))


def claims(head: str) -> bool:
    """Tell whether a text that starts like this is for `read_document`."""
    start = _JSON_START.search(head)
    if not start:
        return False
    if _CLUES.search(head) or (_FORMAT.search(head) and not _VERSION_1.search(head)):
        return True
    if head[: start.start()].strip():
        return False
    first = JsonStream([head[start.end() :]]).value()
    return _states_rules(first) or _read_if_ours(first) is not None


def read_document(chunks: Iterable[str], read_other: ReadOther) -> Iterator[Reading]:
    """Read each puzzle. `read_other` gets the records and the text between that aren't ours."""
    stream = JsonStream(chunks)
    while first := stream.peek():
        place = Message("read.line", line=stream.line)
        if opening := stream.take(_OPENING):
            check_version(opening[1].lstrip("0")[:9])
            if stream.peek() == "]":
                raise PuzzleError(Message("document.empty"))
            yield from _read_list(stream, _read_ours)
            if not stream.take(_OBJECT_END) and stream.peek() == ",":
                raise PuzzleError(Message("document.after_puzzles", line=stream.line))
        elif stream.take(_LIST_START):
            yield from _read_list(stream, lambda value, at: _read_record(value, at, read_other))
        elif first == "{":
            yield from _read_record(_next_value(stream), place, read_other)
        else:
            yield from _read_foreign(stream.take_until(_NEXT_JSON), place, read_other)


def _next_value(stream: JsonStream) -> object:
    value = stream.value()
    if isinstance(value, Message):
        stream.take_until(_NEXT_OBJECT)
    return value


def _read_list(
    stream: JsonStream, read: Callable[[object, Message], Iterable[Reading]]
) -> Iterator[Reading]:
    """Read from just inside a list to just past it."""
    for number in count(1):
        value = _next_value(stream)
        yield from read(value, Message("document.place", number=number))
        if isinstance(value, Message) and not stream.peek():
            return
        stream.take(_COMMA)
        if stream.take(_LIST_END):
            return


def _read_record(value: object, place: Message, read_other: ReadOther) -> Iterator[Reading]:
    if isinstance(value, dict) and is_document(value):
        for number, item in enumerate(puzzles_of(value), 1):
            yield from _read_ours(item, Message("document.place", number=number))
    elif isinstance(value, Message) or _states_rules(value):
        yield from _read_ours(value, place)
    elif position := _read_if_ours(value):
        yield Reading(position, place)
    else:
        readings = _read_foreign(json.dumps(value, ensure_ascii=False), place, read_other)
        yield from readings or [_placed(Message("document.no_givens"), place)]


def _read_foreign(text: str, place: Message, read_other: ReadOther) -> list[Reading]:
    try:
        return [_placed(reading.found, place) for reading in read_other(text)]
    except AmbiguousSymbolsError:
        raise
    except PuzzleError as error:
        return [_placed(error.message, place)]


def _read_ours(value: object, place: Message) -> list[Reading]:
    try:
        return [_placed(value if isinstance(value, Message) else from_dict(value), place)]
    except PuzzleError as error:
        return [_placed(error.message, place)]


def _placed(found: Position | Message, place: Message) -> Reading:
    if isinstance(found, Message):
        found = Message("document.at", place=place, cause=found)
    return Reading(found, place)


def _unwrap(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        return {}
    inner = value.get("puzzle")
    return inner if isinstance(inner, dict) else value


def _states_rules(value: object) -> bool:
    """Tell whether an object has our clues or regions, which no other reader would apply."""
    data = _unwrap(value)
    givens, regions, clues = data.get("puzzle"), data.get("regions"), data.get("clues")
    if isinstance(givens, str) and isinstance(regions, str):
        return True
    for clue in clues if isinstance(clues, list) else [clues]:
        if isinstance(clue, dict) and ("kind" in clue or "cells" in clue):
            return True
        # Other programs list their givens under "clues", but not in words.
        if isinstance(givens, str) and isinstance(clue, str) and clue.replace("_", "").isalpha():
            return True
    return False


def _read_if_ours(value: object) -> Position | None:
    """Other programs also write "puzzle" and "title". Theirs is read as ours if all of it fits."""
    if not isinstance(value, dict):
        return None
    data = _unwrap(value)
    givens = data.get("puzzle")
    has_our_keys = PUZZLE_KEYS.issuperset(data) and not _STATING_KEYS.isdisjoint(data)
    if has_our_keys and isinstance(givens, str) and _OUR_LINE.fullmatch(givens):
        sized = {"size": isqrt(len(givens)), **data}
        with suppress(PuzzleError):
            return from_dict(sized if data is value else {**value, "puzzle": sized})
    return None
