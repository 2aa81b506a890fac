"""The part of our own links that follows "#". Also runs under MicroPython.

docs/reference/stored.md lists the keys. Every one-letter key is ours, so an unknown one is refused:
it might carry a rule. Longer keys are added by other apps, and ignored. The page saves positions,
and sends them to the worker, in this form too.
"""

from solver.messages import Message, PuzzleError
from solver.model.details import NO_DETAILS
from solver.model.link_fields import pack, read_number, require, unpack
from solver.model.position import Position
from solver.model.puzzle import Puzzle, to_line
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import CLASSIC, Rules

VERSION = 4
LONGEST_FRAGMENT = 400_000
#: These lead a classic game's link, so that every release knows it for ours even when it is cut.
CLASSIC_KEYS = ["v=1", "s=9"]
#: By version, from 1.
_KEYS = ("pensrfxcv", "pensrfxcv", "pensrktawudov", "pensrktawudogv")
_HEX = "0123456789abcdefABCDEF"
_DIGITS = "0" + SYMBOLS[1:]
# What a sentence may put after a link. An address bar spells the Chinese marks as %XX.
_PUNCTUATION = ".,;:!)]}>'\"。、\uff0c\uff1b\uff1a\uff01\uff1f\uff09】》」”"


def link_version(puzzle: Puzzle) -> int:
    """Return the earliest version that can carry the puzzle, which is the one we write."""
    if puzzle.rules is CLASSIC and not puzzle.details:
        return 1
    from solver.model.link_rules import version_for

    return version_for(puzzle)


def write_fragment(position: Position) -> str:
    """Write the fragment, without "#". Blanks are zeros, because chat apps cut trailing dots."""
    puzzle, version = position.puzzle, link_version(position.puzzle)
    givens, progress = ["p=" + str(puzzle).replace(".", "0")], []
    if any(position.entries):
        progress.append("e=" + to_line(position.entries).replace(".", "0"))
    if any(position.notes):
        notes = [mask >> 1 for mask in position.notes]
        progress.append("n=" + pack(notes, _note_width(puzzle.rules)))
    # A link that is cut short lacks some givens, so what comes before them can't be lost unnoticed.
    if version == 1:
        return "&".join(CLASSIC_KEYS + progress + givens if progress else givens)
    from solver.model.link_rules import write_rules

    return "&".join(write_rules(puzzle, version) + progress + givens)


def read_fragment(fragment: str) -> "Position | None":
    """Read a fragment, with or without "#". Return None if it holds nothing of ours.

    Its rules may be half drawn: see `rules/faults.py`.
    """
    require(len(fragment) <= LONGEST_FRAGMENT)
    pairs = _our_pairs(fragment)
    values = dict(pairs)
    if "p" not in values:
        if "v" in values or "e" in values or "n" in values:
            raise PuzzleError(Message("link.no_givens"))
        return None
    version = read_number(values.get("v", "1"))
    require(version > 0)
    if version > VERSION or any(key not in _KEYS[version - 1] for key in values):
        raise PuzzleError(Message("link.newer"))
    require(all(values[key] == value for key, value in pairs))
    rules, details = CLASSIC, NO_DETAILS
    if values.get("s", "9") != "9" or any(key not in "pensv" for key in values):
        from solver.model.link_rules import read_details, read_rules

        rules = read_rules(values)
        details = read_details(values, rules.size)
    entries = _read_digits(values["e"], rules) if "e" in values else b""
    notes = unpack(values.get("n", ""), _note_width(rules), 1 << rules.size)
    require("n" not in values or len(notes) == rules.cell_count)
    puzzle = Puzzle(_read_digits(values["p"], rules), rules).but(details=details)
    return Position(puzzle, entries, [mask << 1 for mask in notes])


def _our_pairs(fragment: str) -> "list[tuple[str, str]]":
    if "=" not in fragment:  # Some apps encode the whole fragment once more.
        fragment = _unquote(fragment)
    pairs = []
    for part in fragment.lstrip("#").split("?")[0].split("&"):
        pieces = part.split("=", 1)
        key = _unquote(pieces[0])
        if len(key) == 1 and "a" <= key.lower() <= "z":
            pairs.append((key, _unquote(pieces[1]) if len(pieces) > 1 else ""))
    if pairs:
        key, value = pairs[-1]
        bare = _strip_punctuation(value)
        # Among digits a dot may be a blank, which `_read_digits` can tell by the count.
        dots = len(value) - len(bare) - len(value[len(bare) :].lstrip("."))
        pairs[-1] = (key, bare + "." * dots if key in "pe" else bare)
    return pairs


def _strip_punctuation(value: str) -> str:
    if "%" in value:
        for mark in _PUNCTUATION:
            code = "".join([f"%{byte:02X}" for byte in mark.encode()])
            value = value.replace(code, mark).replace(code.lower(), mark)
    end = len(value)
    while (
        end and value[end - 1] in _PUNCTUATION
    ):  # MicroPython's `rstrip` takes bytes, not characters
        end -= 1
    return value[:end]


def _read_digits(line: str, rules: Rules) -> bytes:
    symbols, needed = _DIGITS[: rules.size + 1], rules.cell_count
    bare = line.rstrip(".")
    if len(line) > needed and len(bare) == needed:
        line = bare
    elif line[needed:] == ".":
        line = line[:needed]
    line = line.replace(".", "0")
    for cell, symbol in enumerate(line[:needed]):
        if symbol not in symbols:
            raise PuzzleError(Message("link.symbol", symbol=symbol, cell=rules.cell_name(cell)))
    if len(line) != needed:
        key = "link.cut_short" if len(line) < needed else "link.too_long"
        raise PuzzleError(Message(key, count=len(line), needed=needed))
    return bytes([symbols.index(symbol) for symbol in line])


def _note_width(rules: Rules) -> int:
    return (rules.size + 4) // 5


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
