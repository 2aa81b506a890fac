"""The part of our own links that follows "#". Also runs under MicroPython.

`p` holds the givens and `v` the format's version, 1 when absent. Every one-letter key is ours, so
an unknown one is refused: it might carry a rule. Longer keys are added by other apps, and ignored.
"""

from solver.messages import Message, PuzzleError
from solver.puzzle import Puzzle
from solver.rules import CLASSIC

VERSION = 1
_KEYS = ("p", "v")
_DECIMAL = "0123456789"
_HEX = "0123456789abcdefABCDEF"


def write_fragment(puzzle: Puzzle) -> str:
    """The fragment, without "#". Blanks are zeros, because chat apps cut trailing dots."""
    return "p=" + str(puzzle).replace(".", "0")


def read_fragment(fragment: str) -> "Puzzle | None":
    """The puzzle in a fragment, with or without "#"; None when it has no `p`."""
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
    return _read_givens(values["p"].replace(".", "0"))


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


def _read_givens(line: str) -> Puzzle:
    needed = CLASSIC.cell_count
    for cell, symbol in enumerate(line[:needed]):
        if symbol not in _DECIMAL:
            raise PuzzleError(Message("link.symbol", symbol=symbol, cell=CLASSIC.cell_name(cell)))
    if len(line) != needed:
        key = "link.cut_short" if len(line) < needed else "link.too_long"
        raise PuzzleError(Message(key, count=len(line), needed=needed))
    return Puzzle([int(symbol) for symbol in line])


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
