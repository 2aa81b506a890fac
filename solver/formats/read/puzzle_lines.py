"""Read puzzles written on one *line*: a symbol for each cell, or a link."""

import re
from collections.abc import Sequence
from math import isqrt

from solver.formats import apps
from solver.formats.read.cells import count_repeats, respell, symbol_of
from solver.formats.read.exact_grids import CELL_COUNTS, wrong_count
from solver.formats.read.symbols import Symbols, strays, with_usual_marks
from solver.formats.reading import Reading
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle

#: Anything shorter is more likely a number or a few rows than a puzzle cut short.
SHORTEST = 30
_REPEATS_FROM_ONE_TYPO = 3

DIGITS = bytes.maketrans(b".0123456789", b"\0" + bytes(range(10)))
_CELL = r"[0-9.*_xX?-]"
_SLOTS = "".join(f"[{digit}.0]" for digit in range(1, 10))
#: One row of a grid that has a slot for every candidate. The lookahead only makes it fail sooner.
SLOTTED_ROW = re.compile(f"(?={_SLOTS})(?:(?![.0]{{9}}){_SLOTS}){{9}}")
_SLOTTED_GRID = re.compile(f"(?:{_SLOTS}){{81}}")
_OTHER = 255
_ONLY_DIGITS = bytes(DIGITS[code] if code in b".0123456789" else _OTHER for code in range(256))
_WORD = re.compile(rf"[^\s,;:|/\\\"'`()\[\]{{}}<>=#&、\u2e80-\u9fff]{{{SHORTEST},}}")
_PADDED = re.compile(
    r"(?:[0-9]+\.)?[*_-]*((?=[1-9]*0)[0-9]{81})[.?!*_-]*|[*_-]*((?=[1-9]*[.0])[0-9.]{81})[?!*_-]*"
)
_GAP = r"[\s,;|/\"'、]+"
_GROUPED = re.compile(rf"(?<![A-Za-z])(?<!{_CELL}){_CELL}++(?:{_GAP}{_CELL}++){{2,}}")
_ROUNDED = re.compile(r"\W*[0-9](?:[.,][0-9]+)?[eE]\+?(?:[67][0-9]|80)\W*")
_SENTENCE = re.compile(r"[A-Za-z]{2}\W+[A-Za-z]{2}|[\u2e80-\u9fff]{2}")
_ADDRESS = re.compile(r"https?://[^\s\"<>\]\u2e80-\u9fff]+")


def clean_line(text: str) -> bytes | None:
    """Return the givens if the text is exactly one 9×9 in digits and dots, or else None."""
    if len(text) != 81 or not text.isascii():
        return None
    givens = text.encode().translate(_ONLY_DIGITS)
    # After 80 digits, a lone dot is more likely a full stop.
    is_other = _OTHER in givens or text.find(".") == 80 or SLOTTED_ROW.match(text)
    return None if is_other else givens


def is_full(found: Position | Message) -> bool:
    """Check whether this is a grid without a blank."""
    return isinstance(found, Position) and 0 not in found.puzzle.givens


def lines_in(text: str, symbols: Symbols, beside: str = "") -> list[Reading]:
    """Find the puzzles in the text, faulty ones too. `beside` may be the solution."""
    if givens := clean_line(text.strip()):
        return [Reading(Position(Puzzle(givens)))]
    try:
        if position := apps.read_line(text):
            return [Reading(position)]
    except PuzzleError as error:
        return [Reading(error.message)]
    if all(clean := list(map(clean_line, text.split()))) and clean:
        return [Reading(Position(Puzzle(givens))) for givens in clean if givens]
    text = _ADDRESS.sub(" ", respell(text)).replace("\\_", "_").replace("\\*", "*")
    if _ROUNDED.fullmatch(text):
        return [Reading(Message("read.rounded", value=text.strip()))]
    words = [word for word in _WORD.finditer(text) if _looks_like_puzzle(word[0])]
    beside = next((word[0] for word in words[1:2] if "." not in word[0]), beside)
    found = [_read_word(word, symbols, beside) for word in words]
    if any(isinstance(each.found, Position) for each in found):
        # Beside a puzzle, a much shorter run is an id.
        least = max(len(word[0]) for word in words) * 0.85
        return [
            each for each, word in zip(found, words, strict=True) if len(word[0]) > min(least, 72)
        ]
    return _read_grouped(text, symbols) or found


def read_other_size(cells: Sequence[str], symbols: Symbols) -> Position | Message | None:
    """Read cells as a puzzle that isn't 9×9. Return None if they look like an id or a 9×9."""
    marks = list(map(symbol_of, cells))
    size = isqrt(len(marks))
    if len(marks) not in CELL_COUNTS or size == 9 or len(misfits := strays(marks)) > 1:
        return None
    if size == 4 and marks.count(".") <= size and not symbols.has_seen(size):
        # Ids and phone numbers have no dots to speak of, and seldom keep the rules.
        givens = sum(mark.isdigit() and mark != "0" for mark in marks)
        if misfits or givens < size or count_repeats(marks):
            return None
    elif size < 9 and count_repeats(marks) > _REPEATS_FROM_ONE_TYPO and not symbols.has_seen(size):
        return None  # A 9×9 that was cut short.
    return symbols.read(marks) if set(cells) - set("-_*") else None


def _looks_like_puzzle(word: str) -> bool:
    """Check whether a word looks like a puzzle: nearly all digits and blanks, or a large grid."""
    if not word.strip(".*_xX?+~0-"):  # A rule, unless it is an empty grid.
        return len(word) in CELL_COUNTS and not word.strip(".0")
    if len(re.findall(_CELL, word)) >= 0.9 * len(word):
        return True
    blanks = max(map(word.count, ".0-_*xX"))
    if not 130 < len(word) < 660 or not re.fullmatch(r"[\w.*?-]+", word):
        return len(word) == 81 and len(set(word) - set("123456789")) == 1
    if len(word) not in CELL_COUNTS:
        return blanks > len(word) // 5
    return blanks > len(word) // 5 or count_repeats(word.upper()) < isqrt(len(word))


def _read_word(match: re.Match[str], symbols: Symbols, beside: str) -> Reading:
    word = match[0]
    body = word.rstrip("?!")
    body = body.rstrip(".") if "." not in body.rstrip(".") else body
    # Punctuation after a line is no cell, unless the line uses that mark for its blanks.
    blanks = set(body) & set(".0*_xX?-")
    word = body if blanks and blanks.isdisjoint(word[len(body) :]) else word
    if len(word) != 81 and (padded := _PADDED.fullmatch(word)):
        word = padded[1] or padded[2]
    before = match.string[max(match.start() - 100, 0) : match.start()]
    if word.endswith(".") and _SENTENCE.search(before):
        if len(word) - 1 in CELL_COUNTS:
            assumed = (Message("read.assumed_full_stop"),)
            return Reading(_read_cells(word[:-1], symbols, beside), assumed=assumed)
        if len(word) == 81 and count_repeats(word):
            return Reading(Message("read.full_stop"))
    return Reading(_read_cells(word, symbols, beside))


def _read_cells(word: str, symbols: Symbols, beside: str) -> Position | Message:
    if givens := clean_line(word):
        return Position(Puzzle(givens))
    if _SLOTTED_GRID.fullmatch(word):
        return symbols.read(with_usual_marks(slotted_cells(word)))
    if len(word) == 2 * 81 and all(
        a in (b, ".", "0") for a, b in zip(word, word[81:], strict=False)
    ):
        word = word[:81]  # Its solution follows without a gap.
    if len(word) < 81 and (small := read_other_size(word, symbols)):
        return small
    if len(word) < 81 or len(word) not in CELL_COUNTS:
        lost_zeros = len(word) < 81 and word.isdigit() and word[0] != "0" and "0" in word
        fault = wrong_count(len(word))
        return Message("read.lost_zeros", fault=fault) if lost_zeros else fault
    solution = list(map(symbol_of, beside)) if len(beside) == len(word) > 81 else []
    return symbols.read(with_usual_marks(list(map(symbol_of, word))), solution)


def slotted_cells(text: str) -> list[str]:
    """Split text that has nine slots a cell into each cell's candidates."""
    return [re.sub("[.0]", "", text[at : at + 9]) for at in range(0, len(text), 9)]


def _read_grouped(text: str, symbols: Symbols) -> list[Reading]:
    """Read puzzles whose cells are set apart one by one, or in threes, rows or bands."""
    if small := read_other_size(re.split(_GAP, text.strip()), symbols):
        return [Reading(small)]
    found: list[Position | Message] = []
    for match in _GROUPED.finditer(text):
        groups = re.split(_GAP, match[0])
        width = len(groups[len(groups) // 2])
        if len(groups[0]) != width:  # The number of a list's item.
            del groups[0]
        if len(groups[-1]) != width and width * (len(groups) - 1) == 81:  # A rating.
            del groups[-1]
        cells = "".join(groups)
        if len(cells) >= 2 * SHORTEST and cells.strip(".*_xX?-"):
            is_uneven = len(cells) == 81 and any(len(group) != width for group in groups)
            found.append(Message("read.uneven") if is_uneven else _read_cells(cells, symbols, ""))
    return list(map(Reading, found))
