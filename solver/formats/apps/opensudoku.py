"""OpenSudoku's XML: `game` elements under the root or in folders."""

import re
from collections.abc import Iterator

from solver.formats.apps.digits import check_count, check_notes, damaged, read_digits, read_notes
from solver.formats.apps.packed import LARGEST_UNPACKED, check_depth, check_length
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle

APP = "OpenSudoku"

_CHUNK = 1 << 16
# A saved game's cell, by version: its digit, one or two sets of notes, and whether it is editable.
_CELLS = {
    "1": r"(\d)\|([\d,]{1,18}|-)()\|([01])\|",
    "2": r"(\d)\|(\d{1,3})()\|{1,2}([01])\|",
    "3": r"(\d)\|(\d{1,3})()\|([01])\|",
    "4": r"(\d)\|(\d{1,3})\|(\d{1,3})\|([01])\|",
    "5": r"(\d)\|(\d{1,3})\|(\d{1,3})\|\d\|([01])\|",
}


def find_games(text: str) -> Iterator[tuple[int, str]]:
    """The line and the data of each game."""
    from xml.parsers import expat

    parser = expat.ParserCreate("utf-8")
    body = text.lstrip()
    skipped = text.count("\n", 0, len(text) - len(body))
    games: list[tuple[int, str]] = []
    depth = 0

    def enter(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        check_depth(depth)
        if name == "game":
            games.append((parser.CurrentLineNumber + skipped, attributes.get("data", "")))

    def leave(_name: str) -> None:
        nonlocal depth
        depth -= 1

    def refuse_entity(*_details: object) -> None:
        raise PuzzleError(Message("apps.entity"))

    parser.StartElementHandler = enter
    parser.EndElementHandler = leave
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_entity
    fed = 0
    for start in range(0, len(body), _CHUNK):
        chunk = body[start : start + _CHUNK].encode(errors="replace")
        fed += len(chunk)
        try:
            parser.Parse(chunk, start + _CHUNK >= len(body))
        except expat.ExpatError as error:
            yield from games
            raise PuzzleError(Message("apps.xml", line=error.lineno + skipped)) from None
        # An unfinished tag is parsed anew with every chunk.
        check_length(fed - parser.CurrentByteIndex, LARGEST_UNPACKED)
        yield from games
        games.clear()


def read_game(data: str) -> Position:
    """The position in a game's data: plain digits, or a saved game."""
    header = re.match(r"\s*version: *(\d+)\s+", data)
    if not header:
        return Position(Puzzle(read_digits(data.strip(), APP)))
    if header[1] not in _CELLS:
        raise PuzzleError(Message("apps.version", app=APP))
    pattern = re.compile(_CELLS[header[1]], re.ASCII)
    body = data[header.end() :].strip().removesuffix("|") + "|"
    cells = pattern.findall(body)
    check_count(len(cells), APP)
    if pattern.sub("", body):
        raise damaged(APP)
    givens, entries, notes = [], [], []
    for digit, marks, more_marks, editable in cells:
        givens.append(0 if editable == "1" else int(digit))
        entries.append(int(digit))
        if header[1] == "1":
            notes.append(read_notes(marks.strip("-").split(","), APP))
        else:
            notes.append(check_notes((int(marks) | int(more_marks or 0)) << 1, APP))
    return Position(Puzzle(givens), entries, notes)
