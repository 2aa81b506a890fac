"""JSON and literals, wherever they stand in a text. A long list is read item by item."""

import re
from collections.abc import Iterator
from itertools import count

from solver.formats.read import records
from solver.formats.read.json_stream import JsonStream
from solver.formats.read.puzzle_lines import is_full
from solver.formats.read.symbols import Symbols
from solver.formats.read.text import find_in_lines, split_lines
from solver.formats.read.titles import SOLUTION, Find, attach_solutions, role_of
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model import document

_LONGEST_WHOLE = 100_000  # Longer lists and objects are opened, not decoded at once.
_DEEPEST_OPENED = 8
_CELL = (
    r"""(?:["'][\w. *?-]{0,2}["']|-?\d\d?(?:\.\d*)?|[\w.]+\(\d+\)|(?i:none|null|nil|nan?)|[._])"""
)
_GAP = r"(?:[\s,;]|(?:#|//|%).*+|/\*.{0,200}?\*/)"
_OPEN = rf"[\[{{(]{_GAP}*+(?:[\w!.& ]{{0,20}}+(?:\[\] ?\w*+ ?)?(?=[\[{{(]))?"
# The brackets of a call are left outside, with its other arguments.
_OUTER = rf"(?:(?!\(){_OPEN})"
_RUN = rf"{_OPEN}(?:{_CELL}{_GAP}++){{26}}"  # More cells than any row has.
_LITERAL = (
    rf"{_OUTER}{{0,3}}(?:{_RUN}|{_OPEN}(?!{_RUN}){_OPEN}(?:{_CELL}{_GAP}++){{3}})"
    rf"|(?:\A|(?<== )){_OPEN}(?:{_CELL}{_GAP}*+){{16}}[\]}})](?![\s,]*[\[{{(])"  # A flat 4×4.
    rf"""|{_OUTER}{{0,3}}{_OPEN}(?:["'][\w. *?|-]{{4,80}}["']\]?{_GAP}++\[?){{3}}"""
    rf"""|{_OUTER}{{1,4}}(?:[\w"' -]{{1,40}},\s*){{0,3}}["'](?:[\w.*-]{{16}}|jiugong#|https?:)"""
    rf"""|{_OUTER}{{0,4}}\{{{_GAP}*+(?:"[^"\n]{{0,99}}"|'[^'\n]{{0,99}}'|\w+(?=: *["'\[\d]))\s*:"""
    r"|(?<=\n)\{\"(?![\w.]+\"[,}])|\A\[[^\[{\n]{0,200}\{|\A\[\s*\[(?:\s*\[|[^\]\n]*,|\s*\S+,)"
)
# Comments and links are passed over.
_START = re.compile(rf"(?m:^[ \t]*(?:#|//).*)|://\S*|(?=[\[{{(])(?P<stop>{_LITERAL})")
_OTHER_FORMAT = re.compile(r"\s*(?:<|(?:#.*\s+)*+\.[A-Z][a-z])")
_NAME = re.compile(r"(\w+)(?:\[\w*\]|[ \t])*+(?::[^=\n]*)?(?:=|<-|:)[^=\n]*\s*\Z")
_PUZZLES = re.compile(r"""\[(?=\s*(?:\{|\[\s*[\["{]|["'][^"']{16}|\[(?:[^\],]*,){15}))""")
_OBJECT = re.compile(r"""\{(?=\s*["'])""")
# A line of JSON lines that is cut after a key must not take the next as its value.
_KEY = re.compile(r"""(["'])(.{0,200}?)\1\s*:(?!\s*\n\{)""")
_COMMA, _END = re.compile(r",\s*"), re.compile(r"[\]}]")
_NEXT_OBJECT = re.compile(r"(?P<stop>\n(?=\{))")


def claims(head: str) -> bool:
    """Check whether text that starts like this is JSON, or has a puzzle in brackets."""
    return not _OTHER_FORMAT.match(head) and any(it["stop"] for it in _START.finditer(head))


def read_data(chunks: Iterator[str], symbols: Symbols) -> Iterator[Reading]:
    """Yield the puzzles in brackets, and those in the text between."""
    return attach_solutions(_find_all(JsonStream(chunks), symbols))


def _find_all(stream: JsonStream, symbols: Symbols) -> Iterator[Find]:
    while True:
        line, text = stream.line, stream.take_until(_START)
        if len(text.strip()) >= records.SHORTEST_LINE:
            yield from find_in_lines(split_lines([text]), symbols, line - 1)
        if not stream.peek():
            return
        name = match[1] if (match := _NAME.search(text[-100:])) else ""
        place, role = Message("table.line", line=stream.line), role_of(name)
        # An object at the start of a line is a record, so it must give a result or an error.
        is_item = text[-1:] in ("", "\n") and stream.peek() == "{"
        for reading in _read_next(stream, symbols, [name], is_item=is_item):
            yield records.as_find(records.placed(reading, place), role)


def _read_next(
    stream: JsonStream, symbols: Symbols, path: list[str], *, is_item: bool
) -> Iterator[Reading]:
    """Read one value. `path` has a key, or "", for each bracket around it."""
    value = stream.value(_LONGEST_WHOLE)
    if isinstance(value, Message) and len(path) < _DEEPEST_OPENED:
        if stream.take(_PUZZLES):
            return _read_items(stream, symbols, path)
        if stream.take(_OBJECT):
            return _read_members(stream, symbols, path)
        value = stream.value()
    if isinstance(value, Message):
        stream.take_until(_NEXT_OBJECT)
        return iter([Reading(value)])
    return iter((records.read_item if is_item else records.read)(value, path[-1], symbols))


def _read_items(stream: JsonStream, symbols: Symbols, path: list[str]) -> Iterator[Reading]:
    for number in count(1):
        place, reading = records.item_place(number, path[-1]), None
        for reading in _read_next(stream, symbols, [*path, path[-1]], is_item=True):
            yield records.placed(reading, place)
        stream.take(_COMMA)
        if stream.peek() in ("]", "}", ""):
            has_reported = reading and isinstance(reading.found, Message)
            if not stream.take(_END) and not has_reported:
                yield Reading(Message("document.damaged", line=stream.line))
            return


def _read_members(stream: JsonStream, symbols: Symbols, path: list[str]) -> Iterator[Reading]:
    """Read an object that is long or damaged, and so may hold a long list of puzzles."""
    members: dict[str, object] = {}
    header, is_ours = None, False
    while True:
        match = stream.take(_KEY)
        key = match[2] if match else ""
        is_record = records.belongs_to_record(key, members)
        is_list = match and not is_record and stream.peek() in ("[", "{")
        value = match and (stream.value(_LONGEST_WHOLE) if is_list else stream.value())
        if match and not isinstance(value, Message):
            members[f"{key} (2)" if key in members else key] = value
            stream.take(_COMMA)
            continue
        is_closed = not match and stream.take(_END)
        if is_closed and not header:
            yield from records.read_item(members, path[-1], symbols)
            return
        if is_ours := is_ours or members.get("format") == "jiugong":
            document.puzzles_of({**members, "puzzles": [None]})
        extras, readings = records.read_members({} if is_record else members, symbols)
        if header and (late := extras.unknown + extras.remarks + extras.rules):
            raise PuzzleError(Message("data.late", line=stream.line, field=late[0][:200]))
        header, members = header or extras, {}
        yield from map(header.apply, readings)
        if not is_list:
            break
        inner = [*path, records.OURS if is_ours else key]
        found = _read_next(stream, symbols, inner, is_item=False)
        are_solutions = role_of(key) == SOLUTION
        yield from (header.apply(it) for it in found if not (are_solutions and is_full(it.found)))
        if not stream.take(_COMMA) and not stream.peek():
            return  # The list has reported where it was cut.
    if not is_closed:
        yield Reading(Message("document.damaged", line=stream.line))
        if stream.peek() != "{":
            stream.take_until(_NEXT_OBJECT)
