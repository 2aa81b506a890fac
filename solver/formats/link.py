"""The part of our own links that follows "#". Also runs under MicroPython.

`p` holds the givens, `e` the entries, `n` the notes, and `v` the format's version, 1 when absent.
Every one-letter key is ours, so an unknown one is refused: it might carry a rule. Longer keys are
added by other apps, and ignored. The page and the worker exchange positions in this form too.
"""

from solver.messages import Message, PuzzleError
from solver.position import Position
from solver.puzzle import Puzzle, to_line
from solver.rules import CLASSIC

VERSION = 1
_KEYS = ("p", "e", "n", "v")
_DECIMAL = "0123456789"
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"
_HEX = "0123456789abcdefABCDEF"


def write_fragment(position: Position) -> str:
    """The fragment, without "#". Blanks are zeros, because chat apps cut trailing dots."""
    fragment = "p=" + str(position.puzzle).replace(".", "0")
    if any(position.entries):
        fragment += "&e=" + to_line(position.entries).replace(".", "0")
    if any(position.notes):
        pairs = [_BASE_32[mask >> 6] + _BASE_32[mask >> 1 & 31] for mask in position.notes]
        fragment += "&n=" + "".join(pairs)
    return fragment


def read_fragment(fragment: str) -> "Position | None":
    """The position in a fragment, with or without "#"; None when it has no `p`."""
    pairs = _our_pairs(fragment)
    values = dict(pairs)
    if "p" not in values:
        return None
    version = values.get("v", "1")
    if not 0 < len(version) < 10 or any(symbol not in _DECIMAL for symbol in version):
        raise PuzzleError(Message("link.damaged"))
    if int(version) > VERSION or any(key not in _KEYS for key in values):
        raise PuzzleError(Message("link.newer"))
    if int(version) < 1 or any(values[key] != value for key, value in pairs):
        raise PuzzleError(Message("link.damaged"))
    puzzle = Puzzle(_read_digits(values["p"]))
    entries = _read_digits(values["e"]) if "e" in values else b""
    return Position(puzzle, entries, _read_notes(values["n"]) if "n" in values else ())


def _our_pairs(fragment: str) -> "list[tuple[str, str]]":
    if "=" not in fragment:  # Some apps encode the whole fragment once more.
        fragment = _unquote(fragment)
    pairs = []
    for part in fragment.lstrip("#").split("?")[0].split("&"):
        pieces = part.split("=", 1)
        key = _unquote(pieces[0])
        if len(key) == 1 and "a" <= key.lower() <= "z":
            pairs.append((key, _unquote(pieces[1]) if len(pieces) > 1 else ""))
    return pairs


def _read_digits(line: str) -> bytes:
    line = line.replace(".", "0")
    needed = CLASSIC.cell_count
    for cell, symbol in enumerate(line[:needed]):
        if symbol not in _DECIMAL:
            raise PuzzleError(Message("link.symbol", symbol=symbol, cell=CLASSIC.cell_name(cell)))
    if len(line) != needed:
        key = "link.cut_short" if len(line) < needed else "link.too_long"
        raise PuzzleError(Message(key, count=len(line), needed=needed))
    return bytes([int(symbol) for symbol in line])


def _read_notes(text: str) -> "list[int]":
    if len(text) != 2 * CLASSIC.cell_count or any(symbol not in _BASE_32 for symbol in text):
        raise PuzzleError(Message("link.damaged"))
    masks = [int(text[start : start + 2], 32) << 1 for start in range(0, len(text), 2)]
    if max(masks) >> CLASSIC.size + 1:
        raise PuzzleError(Message("link.damaged"))
    return masks


def _unquote(text: str) -> str:
    """Decode %XX where it stands for ASCII, which is all that our values hold."""
    pieces = text.split("%")
    for index in range(1, len(pieces)):
        piece = pieces[index]
        if len(piece) > 1 and piece[0] in "234567" and piece[1] in _HEX:
            pieces[index] = chr(int(piece[:2], 16)) + piece[2:]
        else:
            pieces[index] = "%" + piece
    return "".join(pieces)
