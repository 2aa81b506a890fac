"""SudokuWiki's links."""

import re
from contextlib import suppress
from string import ascii_lowercase, digits

from solver.formats.apps.decoding import ALL_NOTES, check_count, read_givens, require
from solver.formats.apps.variant_rules import refuse_rules
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.digits import digits_in
from solver.rules.ruleset import CLASSIC

APP = "SudokuWiki"

_BASE_36 = digits + ascii_lowercase
# A cell's number is a given, a player's digit plus _ENTRY, or a candidate mask plus _NOTES.
_ENTRY = CLASSIC.size
_NOTES = 2 * CLASSIC.size
_CLASSIC_PAGE = re.compile(r"(print_?|mobile_?)?(sudoku)?(_?mobile|_?solver)?", re.IGNORECASE)


def read_address(address: str) -> Position | None:
    """Read what follows the site's name. Return None if it has no board."""
    if not (board := re.search(r"[?&]bd=([\w.]*)", address)):
        return None
    # Each variant has its own page, and only the page tells them apart.
    page = address.partition("?")[0].rpartition("/")[2].partition(".")[0]
    refuse_rules([] if _CLASSIC_PAGE.fullmatch(page) else [page])
    refuse_rules(re.findall(r"[?&](shape|jigmap)=", address))
    return read_code(board[1])


def read_code(code: str) -> Position:
    """Read plain digits, or either of the forms with two characters a cell."""
    if header := re.match(r"([A-Z])(\d)B", code):
        refuse_rules([] if header[1] == "S" else [header[0]])
        if int(header[2]) != CLASSIC.size:
            raise PuzzleError(Message("apps.size", size=int(header[2]), app=APP))
        numbers = _pairs(code[header.end() :], 36)
        givens = [n if n <= _ENTRY else 0 for n in numbers]
        entries = [n - _ENTRY if _ENTRY < n <= _NOTES else 0 for n in numbers]
        masks = [max(n - _NOTES, 0) << 1 for n in numbers]
    elif len(code.rstrip(".")) > CLASSIC.cell_count and re.search("[a-v]", code):
        # The older form: a candidate mask whose lowest bit marks a given.
        numbers = _pairs(code, 32)
        masks = [n & ~1 for n in numbers]
        entries = [digits_in(mask)[0] if mask.bit_count() == 1 else 0 for mask in masks]
        givens = [digit if n & 1 else 0 for n, digit in zip(numbers, entries, strict=True)]
        require(sum(n & 1 for n in numbers) == sum(map(bool, givens)), APP)
    else:
        return read_givens(code, APP)
    require(max(masks) <= ALL_NOTES, APP)
    # The site has no cell without candidates, so all of them stand for no notes.
    return Position(Puzzle(givens), entries, [0 if mask == ALL_NOTES else mask for mask in masks])


def read_bare(code: str) -> Position | None:
    """Read the older form without its link. Return None if the text isn't in that form."""
    if len(code) == 2 * CLASSIC.cell_count and re.fullmatch("[0-9a-v]+", code):
        with suppress(PuzzleError):
            position = read_code(code)
            return position if any(position.puzzle.givens) else None
    return None


def write_code(position: Position) -> str:
    """Write the newer form, which carries the player's progress."""
    cells = zip(position.puzzle.givens, position.entries, position.notes, strict=True)
    numbers = [
        given or (entry + _ENTRY if entry else ((notes or ALL_NOTES) >> 1) + _NOTES)
        for given, entry, notes in cells
    ]
    return "S9B" + "".join(_BASE_36[n // 36] + _BASE_36[n % 36] for n in numbers)


def _pairs(code: str, base: int) -> list[int]:
    code = code.rstrip("._").lower()
    check_count(len(code) // 2, APP)
    require(len(code) % 2 == 0 and set(code) <= set(_BASE_36[:base]), APP)
    return [int(code[start : start + 2], base) for start in range(0, len(code), 2)]
