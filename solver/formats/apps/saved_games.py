"""Saved games: OpenSudoku's XML, SudoCue's .sdx, SadMan's .sdk, Simple Sudoku's .ss and HoDoKu."""

import io
import re
from collections.abc import Iterator
from xml.parsers import expat

from solver.formats.apps import decoding
from solver.formats.apps.decoding import ALL_NOTES, check_count, read_digits, read_notes, require
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.digits import mask_of
from solver.rules.ruleset import CLASSIC
from solver.rules.validate import quote

#: How much of a text decides its format.
HEAD = 4000

_SDX, _SDK, _SS, _HODOKU = "SudoCue", "SadMan Sudoku", "Simple Sudoku", "HoDoKu"
_OPENSUDOKU = "OpenSudoku"
_CHUNK = 1 << 16
_NAMES = ("id", "name", "note")
# An OpenSudoku cell, by version: its digit, one or two sets of notes, and whether it is editable.
_SAVED_CELLS = {
    "1": r"(\d)\|([\d,]{1,18}|-)()\|([01])\|",
    "2": r"(\d)\|(\d{1,3})()\|{1,2}([01])\|",
    "3": r"(\d)\|(\d{1,3})()\|([01])\|",
    "4": r"(\d)\|(\d{1,3})\|(\d{1,3})\|([01])\|",
    "5": r"(\d)\|(\d{1,3})\|(\d{1,3})\|\d\|([01])\|",
}
_SDX_ROW = re.compile(r"(?:(?:u[1-9]|[1-9]{1,9}|[0.])(?:\s+|$)){9}", re.IGNORECASE)
_SECTION = re.compile(r"^\[([A-Za-z ]+)\]$", re.MULTILINE)
_SAVED_SECTIONS = {"state", "pencilmarks", "colours", "colors"}
_SS_MOVE = re.compile(r"[IE][0-9]", re.IGNORECASE)
_NO_CONTENT = re.compile(r"|#.*|[-+|* ]{11,}")


def is_opensudoku(head: str) -> bool:
    """Tell whether the text is XML with OpenSudoku's root element."""
    return head.lstrip().startswith("<") and bool(re.search(r"(?i)<opensudoku\d?[\s>/]", head))


def find_opensudoku(text: str) -> Iterator[tuple[int, str, dict[str, str]]]:
    """Yield the line number, the data and the names of each game.

    This calls expat itself: defusedxml's parsers give no line numbers, and no limit on a tag.
    """
    parser, body = expat.ParserCreate("utf-8"), text.lstrip().encode(errors="replace")
    skipped = text.count("\n", 0, text.index("<"))
    games, path, folder = [], list[str](), list[str]()

    def enter(tag: str, stated: dict[str, str]) -> None:
        path.append(tag.lower())
        decoding.check_limit(len(path), decoding.DEEPEST, "apps.too_deep")
        values = {key.lower(): value for key, value in stated.items()}
        if path[-1] in ("folder", "name"):
            folder[:] = [values.get("name", "")]
        elif path[-1] == "game":
            folder[:] = ["".join(folder).strip()]
            names = {"folder": folder[0]} | {key: values.get(key, "") for key in _NAMES}
            source = {key: name for key, name in names.items() if name}
            games.append((parser.CurrentLineNumber + skipped, values.get("data", ""), source))

    def refuse_entity(*_details: object) -> None:
        raise PuzzleError(Message("apps.entity"))

    parser.StartElementHandler = enter
    parser.EndElementHandler = lambda _: path.pop()
    parser.CharacterDataHandler = lambda words: folder.append(words) if "name" in path else None
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_entity
    for start in range(0, len(body), _CHUNK):
        try:
            parser.Parse(body[start : start + _CHUNK], start + _CHUNK >= len(body))
        except expat.ExpatError as error:
            raise PuzzleError(Message("apps.xml", line=error.lineno + skipped)) from None
        finally:  # The games before a fault are kept.
            yield from games
            games.clear()
        # An unfinished tag is parsed anew with every chunk.
        decoding.check_limit(start - parser.CurrentByteIndex)


def read_opensudoku(data: str) -> Position:
    """Read a game's data, which is plain digits or a saved game."""
    header = re.match(r"(?i)\s*version: *(\d+)\s+", data)
    if not header:
        return Position(Puzzle(read_digits(data.strip(), _OPENSUDOKU)))
    if header[1] not in _SAVED_CELLS:
        raise PuzzleError(Message("apps.version", app=_OPENSUDOKU))
    pattern = re.compile(_SAVED_CELLS[header[1]], re.ASCII)
    body = data[header.end() :].strip().removesuffix("|") + "|"
    cells = pattern.findall(body)
    check_count(len(cells), _OPENSUDOKU)
    givens = [0 if editable == "1" else int(digit) for digit, _, _, editable in cells]
    if header[1] == "1":
        notes = [read_notes(marks.strip("-").split(","), _OPENSUDOKU) for _, marks, _, _ in cells]
    else:
        notes = [(int(marks) | int(more or 0)) << 1 for _, marks, more, _ in cells]
    require(not pattern.sub("", body) and max(notes) <= ALL_NOTES, _OPENSUDOKU)
    return Position(Puzzle(givens), [int(cell[0]) for cell in cells], notes)


def is_sdx(head: str) -> bool:
    """Tell whether the text opens with rows of candidates, with a "u" before some digit."""
    rows = [line for _, line in _lines(head)][: CLASSIC.size]
    return bool(re.search(r"\b[uU][1-9]\b", " ".join(rows)) and _SDX_ROW.fullmatch(rows[0]))


def is_sdk(head: str) -> bool:
    """Tell whether the text has a [Puzzle] section and one of a saved game's."""
    names = set(map(_name, _SECTION.findall("\n".join(line for _, line in _lines(head)))))
    return "puzzle" in names and bool(names & _SAVED_SECTIONS)


def is_ss(head: str) -> bool:
    """Tell whether the text opens with a grid's row, and has a line that is a move."""
    lines = [line for _, line in _lines(head)]
    has_move = any(re.fullmatch(r"(?i)I[0-9]{3}|E[0-9]{5}", line) for line in lines)
    return has_move and bool(re.fullmatch("[0-9.]{9}", _cells(lines[0])))


def read_sdx(grid: str) -> Position:
    """Read an .sdx grid: a lone digit is a given, "u" marks an entry, and several are notes."""
    for number, row in enumerate(grid.split("\n"), 1):
        if not _SDX_ROW.fullmatch(row):
            raise PuzzleError(Message("apps.row", row=number, size=CLASSIC.size))
    cells = grid.replace(".", "0").split()
    check_count(len(cells), _SDX)
    givens = [int(cell) if len(cell) == 1 else 0 for cell in cells]
    entries = [0 if cell.isdigit() else int(cell[1]) for cell in cells]
    notes = [read_notes(cell, _SDX) if cell.isdigit() else 0 for cell in cells]
    return Position(Puzzle(givens), entries, notes)


def read_sdk(game: str) -> Position:
    """Read an .sdk game: givens in [Puzzle], all digits in [State], notes in [PencilMarks]."""
    parts = _SECTION.split(game)
    sections = {
        _name(name): rows.strip() for name, rows in zip(parts[1::2], parts[2::2], strict=True)
    }
    givens = read_digits(_cells(sections["puzzle"]), _SDK)
    state = read_digits(_cells(sections["state"]), _SDK) if sections.get("state") else givens
    for cell, (given, digit) in enumerate(zip(givens, state, strict=True)):
        if given and digit not in (0, given):
            raise PuzzleError(Message("apps.state", cell=CLASSIC.cell_name(cell)))
    marks = [row.split(",") for row in sections.get("pencilmarks", "").splitlines()]
    notes = [read_notes(cell.strip(" ."), _SDK) for row in marks for cell in row[: CLASSIC.size]]
    require(len(notes) in (0, CLASSIC.cell_count), _SDK)
    return Position(Puzzle(givens), state, notes)


def read_ss(game: str) -> Position:
    """Read an .ss game: a grid, then moves that enter ("I") or eliminate ("E") a digit."""
    lines = game.split("\n")
    givens = read_digits(_cells(*(line for line in lines if not _SS_MOVE.match(line))), _SS)
    digits, struck = bytearray(givens), []
    for line in filter(_SS_MOVE.match, lines):
        move = re.fullmatch(r"([IE])([0-7][0-9]|80)0{0,2}([0-9])", line.upper())
        if not move:
            raise PuzzleError(Message("apps.move", move=quote(line)))
        cell, digit = int(move[2]), int(move[3])
        if move[1] == "E":
            struck.append((cell, digit))
        else:
            digits[cell] = givens[cell] or digit
    return _with_struck(givens, bytes(digits), struck)


def read_hodoku(fields: str) -> Position:
    """Read a library line, from its grid on. A "+" comes before a player's digit."""
    grid, _, rest = fields.partition(":")
    digits = read_digits(re.sub(r"\+(?=[1-9])", "", grid), _HODOKU)
    candidates = rest.partition(":")[0].split()  # Each is a digit, a row and a column.
    require(all(re.fullmatch("[1-9]{3}", it) for it in candidates), _HODOKU)
    struck = [
        ((int(r) - 1) * CLASSIC.size + int(c) - 1, int(d)) for d, r, c in map(list, candidates)
    ]
    return _with_struck(read_digits(re.sub(r"\+[1-9]", "0", grid), _HODOKU), digits, struck)


def _with_struck(givens: bytes, digits: bytes, struck: list[tuple[int, int]]) -> Position:
    """Turn eliminated candidates, which these programs store, into the remaining notes."""
    if not struck:
        return Position(Puzzle(givens), digits)
    notes = [ALL_NOTES & ~mask_of(digits[peer] for peer in peers) for peers in CLASSIC.peers]
    for cell, digit in struck:
        notes[cell] &= ~(1 << digit)
    return Position(Puzzle(givens), digits, notes)


def _cells(*rows: str) -> str:
    return re.sub(r"[-_xX*]", "0", re.sub(r"[\s|!]", "", "".join(rows)))


def _name(header: str) -> str:
    return header.lower().replace(" ", "")


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines that are not empty, comments or borders."""
    lines = enumerate(map(str.strip, io.StringIO(text, newline=None)), 1)
    return (pair for pair in lines if not _NO_CONTENT.fullmatch(pair[1]))


def split_games(text: str) -> Iterator[tuple[int, str]]:
    """Yield each game's line number and text: a [Puzzle] section, or nine rows and any moves."""
    has_sections, start, rows = is_sdk(text[:HEAD]), 0, list[str]()
    for number, line in _lines(text):
        if has_sections:
            is_next = _name(line) == "[puzzle]" and "[puzzle]" in map(_name, rows)
        else:
            is_next = len(rows) >= CLASSIC.size and not _SS_MOVE.match(line)
        if is_next:
            yield start, "\n".join(rows)
            rows = []
        start = start if rows else number
        rows.append(line)
    yield start, "\n".join(rows)
