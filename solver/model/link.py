"""The part of our own links that follows "#". Also runs under MicroPython.

docs/formats.md lists the keys. Every one-letter key is ours, so an unknown one is refused: it might
carry a rule. Longer keys are added by other apps, and ignored. The page saves positions, and sends
them to the worker, in this form too.
"""

from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle, to_line
from solver.rules.digits import SYMBOLS
from solver.rules.ruleset import CLASSIC, Rules
from solver.rules.variants import FLAGS, Variant, rules_for, variant_of

VERSION = 2
_KEYS = "pensrfxcv"
_FLAG_LETTERS = "dajnk"
_DECIMAL = "0123456789"
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"
_HEX = "0123456789abcdefABCDEF"
_DIGITS = "0" + SYMBOLS[1:]
_LONGEST = 20_000


def write_fragment(position: Position) -> str:
    """The fragment, without "#". Blanks are zeros, because chat apps cut trailing dots."""
    rules = position.puzzle.rules
    # The givens follow the rules, so that a link that is cut short can't lose a rule unnoticed.
    parts = [] if rules is CLASSIC else _write_variant(variant_of(rules))
    parts.append("p=" + str(position.puzzle).replace(".", "0"))
    if any(position.entries):
        parts.append("e=" + to_line(position.entries).replace(".", "0"))
    if any(position.notes):
        parts.append("n=" + _pack([mask >> 1 for mask in position.notes], _note_width(rules)))
    return "&".join(parts)


def _write_variant(variant: Variant) -> "list[str]":
    fields = (
        ("v", str(VERSION)),
        ("s", str(variant.size)),
        ("r", _pack(list(variant.regions), 1)),
        ("f", "".join([_FLAG_LETTERS[FLAGS.index(flag)] for flag in variant.flags])),
        ("x", "-".join([_pack(list(cells), 2) for cells in variant.extras])),
        ("c", "-".join([_pack([total] + list(cells), 2) for cells, total in variant.cages])),
    )
    return [f"{key}={value}" for key, value in fields if value]


def read_fragment(fragment: str) -> "Position | None":
    """The position in a fragment, with or without "#"; None when it holds nothing of ours.

    Its rules may be half drawn: see `variants.faults`.
    """
    _require(len(fragment) <= _LONGEST)
    pairs = _our_pairs(fragment)
    values = dict(pairs)
    if "p" not in values:
        if "v" in values:
            raise PuzzleError(Message("link.no_givens"))
        return None
    version = _number(values.get("v", "1"))
    if version > VERSION or any(key not in _KEYS for key in values):
        raise PuzzleError(Message("link.newer"))
    _require(version > 0 and all(values[key] == value for key, value in pairs))
    rules = _read_rules(values)
    entries = _read_digits(values["e"], rules) if "e" in values else b""
    notes = _unpack(values.get("n", ""), _note_width(rules), 1 << rules.size)
    _require("n" not in values or len(notes) == rules.cell_count)
    puzzle = Puzzle(_read_digits(values["p"], rules), rules)
    return Position(puzzle, entries, [mask << 1 for mask in notes])


def _read_rules(values: "dict[str, str]") -> Rules:
    if not any(key in values for key in "srfxc"):
        return CLASSIC
    size = Variant(_number(values.get("s", "9"))).size
    regions = _unpack(values.get("r", ""), 1, size)
    _require("r" not in values or len(regions) == size * size)
    if any(letter not in _FLAG_LETTERS for letter in values.get("f", "")):
        raise PuzzleError(Message("link.newer"))
    flags = [FLAGS[_FLAG_LETTERS.index(letter)] for letter in values.get("f", "")]
    extras = [_unpack(text, 2, size * size) for text in _groups(values, "x")]
    cages = [
        (_unpack(text[2:], 2, size * size), _unpack(text[:2], 2, 1024)[0])
        for text in _groups(values, "c")
    ]
    _require(all(cells for cells, _ in cages))
    return rules_for(Variant(size, regions=regions, flags=flags, extras=extras, cages=cages))


def _groups(values: "dict[str, str]", key: str) -> "list[str]":
    groups = values[key].split("-") if key in values else []
    _require(all(groups))
    return groups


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


def _read_digits(line: str, rules: Rules) -> bytes:
    line, symbols, needed = line.replace(".", "0"), _DIGITS[: rules.size + 1], rules.cell_count
    for cell, symbol in enumerate(line[:needed]):
        if symbol not in symbols:
            raise PuzzleError(Message("link.symbol", symbol=symbol, cell=rules.cell_name(cell)))
    if len(line) != needed:
        key = "link.cut_short" if len(line) < needed else "link.too_long"
        raise PuzzleError(Message(key, count=len(line), needed=needed))
    return bytes([symbols.index(symbol) for symbol in line])


def _note_width(rules: Rules) -> int:
    return (rules.size + 4) // 5


def _pack(numbers: "list[int]", width: int) -> str:
    shifts = range(5 * width - 5, -5, -5)
    return "".join([_BASE_32[number >> shift & 31] for number in numbers for shift in shifts])


def _unpack(text: str, width: int, bound: int) -> "list[int]":
    _require(len(text) % width == 0 and all(symbol in _BASE_32 for symbol in text))
    numbers = []
    for start in range(0, len(text), width):
        number = 0
        for symbol in text[start : start + width]:  # MicroPython's `int` takes "0b" for a prefix
            number = number * 32 + _BASE_32.index(symbol)
        _require(number < bound)
        numbers.append(number)
    return numbers


def _number(text: str) -> int:
    _require(0 < len(text) < 10 and all(symbol in _DECIMAL for symbol in text))
    return int(text)


def _require(sound: bool) -> None:
    if not sound:
        raise PuzzleError(Message("link.damaged"))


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
