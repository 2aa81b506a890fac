"""SudokuWiki's links."""

import re
from string import ascii_lowercase, digits

from solver.formats.apps import variants
from solver.formats.apps.digits import (
    ALL_NOTES,
    check_count,
    check_notes,
    damaged,
    read_digits,
    without_full_stop,
    write_digits,
)
from solver.messages import PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.digits import digits_in
from solver.rules.ruleset import CLASSIC

APP = "SudokuWiki"

_BASE_36 = digits + ascii_lowercase
_PREFIX = "S9B"
# A cell's number is a given, a player's digit plus _ENTRY, or a candidate mask plus _NOTES.
_ENTRY = CLASSIC.size
_NOTES = 2 * CLASSIC.size
_CLASSIC_PAGE = re.compile(r"(print_?|mobile_?)?(sudoku)?(_?mobile|_?solver)?", re.IGNORECASE)
_RULE_OF_LETTER = {"X": "diagonal", "J": "jigsaw"}


def read_address(address: str) -> Position | None:
    """The position in what follows the site's name."""
    board = re.search(r"[?&]bd=([\w.]*)", address)
    if not board:
        return None
    # Each variant has its own page, and only the page tells them apart.
    page = address.partition("?")[0].rpartition("/")[2].partition(".")[0]
    if not _CLASSIC_PAGE.fullmatch(page):
        variants.refuse_rules([page])
    if re.search(r"[?&](shape|jigmap)=", address):
        variants.refuse_rules(["jigsaw"])
    return read_code(board[1])


def read_code(code: str) -> Position:
    """The position in plain digits, or in either of the forms with two characters a cell."""
    if header := re.match(r"([A-Z])(\d)B", code):
        if header[1] != _PREFIX[0]:
            variants.refuse_rules([_RULE_OF_LETTER.get(header[1], header[0])])
        variants.check_size(int(header[2]), APP)
        return _read_numbered(_pairs(code[header.end() :], 36))
    if len(code.rstrip(".")) > CLASSIC.cell_count and re.search("[a-v]", code):
        return _read_flagged(_pairs(code, 32))
    return Position(Puzzle(read_digits(without_full_stop(code), APP)))


def read_bare(code: str) -> Position | None:
    """The position in the older form without its link; None if these characters aren't that."""
    try:
        position = _read_flagged(_pairs(code, 32))
    except PuzzleError:
        return None
    return position if any(position.puzzle.givens) else None


def write_link(position: Position) -> str:
    """A link to the site's solver, with the player's progress."""
    code = write_digits(position.puzzle.givens)
    if position.has_progress:
        cells = zip(position.puzzle.givens, position.entries, position.notes, strict=True)
        numbers = [
            given or (entry + _ENTRY if entry else ((notes or ALL_NOTES) >> 1) + _NOTES)
            for given, entry, notes in cells
        ]
        code = _PREFIX + "".join(_BASE_36[n // 36] + _BASE_36[n % 36] for n in numbers)
    return f"https://www.sudokuwiki.org/sudoku.htm?bd={code}"


def _pairs(code: str, base: int) -> list[int]:
    code = code.rstrip("._").lower()
    check_count(len(code) // 2, APP)
    if len(code) % 2 or not set(code) <= set(_BASE_36[:base]):
        raise damaged(APP)
    return [int(code[start : start + 2], base) for start in range(0, len(code), 2)]


def _read_numbered(numbers: list[int]) -> Position:
    givens = [n if n <= _ENTRY else 0 for n in numbers]
    entries = [n - _ENTRY if _ENTRY < n <= _NOTES else 0 for n in numbers]
    return _position(givens, entries, [max(n - _NOTES, 0) << 1 for n in numbers])


def _read_flagged(numbers: list[int]) -> Position:
    """The older form: a candidate mask whose lowest bit marks a given."""
    masks = [n & ~1 for n in numbers]
    placed = [digits_in(mask)[0] if mask.bit_count() == 1 else 0 for mask in masks]
    givens = [digit if n & 1 else 0 for n, digit in zip(numbers, placed, strict=True)]
    if sum(n & 1 for n in numbers) != sum(map(bool, givens)):
        raise damaged(APP)
    return _position(givens, placed, masks)


def _position(givens: list[int], entries: list[int], masks: list[int]) -> Position:
    # The site has no cell without candidates, so all of them stand for no notes.
    notes = [0 if mask == ALL_NOTES else check_notes(mask, APP) for mask in masks]
    return Position(Puzzle(givens), entries, notes)
