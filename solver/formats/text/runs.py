"""Whole puzzles within one line of text, among ids, ratings, quotes and comments."""

import re

from solver.formats.fit import count_repeats, is_proper
from solver.formats.text.sequels import extends, with_progress
from solver.formats.text.symbols import (
    BLANKS,
    SYMBOL,
    digits_of,
    mostly_cells,
    pencilled,
    stray_symbol,
)
from solver.messages import Message
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

_SIZE, _CELLS = CLASSIC.size, CLASSIC.cell_count
# Anything shorter is more likely a number or a few rows than a puzzle cut short.
_SHORTEST = 30
_SLOTS = "".join(f"[{digit}.0]" for digit in range(1, _SIZE + 1))
_SLOTTED_CELL = f"(?![.0]{{{_SIZE}}}){_SLOTS}"
SLOTTED_ROW = re.compile(f"(?:{_SLOTTED_CELL}){{{_SIZE}}}")
_SUKAKU = re.compile(f"(?:{_SLOTS}){{{_CELLS}}}")
# A lone dot at the end may be a full stop.
_CLEAN = re.compile(
    rf"(?!{SLOTTED_ROW.pattern})[0-9.]{{{_CELLS - 1}}}(?:[0-9]|(?<![0-9]{{{_CELLS - 1}}})\.)"
)
_SENTENCE = re.compile(r"[A-Za-z]{2}\W+[A-Za-z]{2}|[\u2e80-\u9fff]{2}")
# An id before, and a solution or a remark after, neither long enough to be another puzzle.
_LISTED = re.compile(
    rf"(?:[0-9a-f]{{1,20}}[.)]?[ \t,;]+)??({_CLEAN.pattern})"
    rf"(?:[ \t,;:]+[1-9]{{{_CELLS}}})?(?:[ \t,;].{{0,{_SHORTEST - 1}}})?"
)
_WORD = re.compile(rf"[^\s,;:|/\\\"'`()\[\]{{}}<>=#&、\u2e80-\u9fff]{{{_SHORTEST},}}")
_PADDED = re.compile(
    rf"(?:[0-9]+\.)?[*_-]*((?=[1-9]*0)[0-9]{{{_CELLS}}})[.?!*_-]*"
    rf"|[*_-]*((?=[1-9]*[.0])[0-9.]{{{_CELLS}}})[?!*_-]*"
)
ROUNDED = re.compile(r"\W*([0-9](?:[.,][0-9]+)?[eE]\+?[67][0-9]|[0-9](?:[.,][0-9]+)?[eE]\+?80)\W*")
_GAP = r"[\s,;|/\"'、]+"
_GROUPED = re.compile(rf"(?<![A-Za-z])(?<!{SYMBOL}){SYMBOL}++(?:{_GAP}{SYMBOL}++){{2,}}")


def clean_line(line: str) -> bytes | None:
    """The givens, if the line is one puzzle in digits and dots and nothing else."""
    return digits_of(line) if _CLEAN.fullmatch(line) else None


def listed_line(line: str) -> bytes | None:
    """The givens, if the line is laid out as in most long lists. Much faster than `read_runs`."""
    listed = _LISTED.fullmatch(line)
    return digits_of(listed[1]) if listed else None


def has_run(text: str) -> bool:
    """Whether the text has an unbroken run of cells that was meant as a puzzle."""
    return any(map(_is_run, _WORD.findall(text)))


def read_runs(line: str, number: int) -> list[Position | Message]:
    """The puzzles in a line, without the solution or progress that stands beside one."""
    if rounded := ROUNDED.fullmatch(line):
        return [Message("read.rounded", line=number, value=rounded[1])]
    words = [word for word in _WORD.findall(line) if _is_run(word)]
    found = [_read_in_line(word, line, number) for word in words]
    if any(isinstance(item, Position) for item in found):
        # Beside a puzzle, a much shorter run is an id.
        found = [item for item, word in zip(found, words, strict=True) if len(word) > _CELLS - 9]
    elif grouped := _read_grouped(line, number):
        return grouped
    return _fold(found)


def _is_run(word: str) -> bool:
    if word.strip(BLANKS + "+~"):
        return mostly_cells(word, 0.9)
    return len(word) == _CELLS and not word.strip(".0")


def _read_in_line(word: str, line: str, number: int) -> Position | Message:
    """The run, without the punctuation that ends its sentence."""
    body = word.rstrip("?!")
    if "." not in body.rstrip("."):
        body = body.rstrip(".")
    blanks = set(body).intersection(BLANKS)
    if blanks and blanks.isdisjoint(word[len(body) :]):
        word = body
    found = _read_word(word, number)
    if not word.endswith(".") or not _SENTENCE.search(line.partition(word)[0]):
        return found
    # Where dots are blanks, only the digits can tell whether the last is a full stop.
    if isinstance(found, Position):
        is_doubtful = len(word) == _CELLS and count_repeats(found.puzzle.givens)
        return Message("read.full_stop", line=number) if is_doubtful else found
    shorter = _read_word(word[:-1], number)
    if isinstance(shorter, Message) or count_repeats(shorter.puzzle.givens):
        return found
    return shorter if is_proper(shorter.puzzle.givens) else found


def _read_word(word: str, number: int) -> Position | Message:
    if len(word) != _CELLS and (padded := _PADDED.fullmatch(word)):
        word = padded[1] or padded[2]
    if fault := stray_symbol(word, number):
        return fault
    if len(word) == _CELLS:
        return Position(Puzzle(digits_of(word)))
    if _SUKAKU.fullmatch(word):
        return pencilled(slotted_cells(word))
    if len(word) == 2 * _CELLS:
        first, second = digits_of(word[:_CELLS]), digits_of(word[_CELLS:])
        if 0 not in second and extends(second, first):
            return Position(Puzzle(first))
    return Message("read.run_length", line=number, count=len(word))


def slotted_cells(text: str) -> list[str]:
    """The candidates of each cell, from text that has a slot for every digit."""
    return [re.sub("[.0]", "", text[at : at + _SIZE]) for at in range(0, len(text), _SIZE)]


def _read_grouped(line: str, number: int) -> list[Position | Message]:
    """Cells set apart one by one, or in threes, rows or bands."""
    found: list[Position | Message] = []
    for match in _GROUPED.finditer(line):
        groups = re.split(_GAP, match[0])
        width = len(groups[len(groups) // 2])
        if len(groups[0]) != width:  # The number of a list's item.
            del groups[0]
        if len(groups[-1]) != width and width * (len(groups) - 1) == _CELLS:  # A rating.
            del groups[-1]
        cells = "".join(groups)
        if len(cells) < 2 * _SHORTEST or not cells.strip(BLANKS.replace("0", "")):
            continue
        if len(cells) != _CELLS:
            found.append(Message("read.run_length", line=number, count=len(cells)))
        elif any(len(group) != width for group in groups):
            found.append(Message("read.uneven", line=number))
        else:
            found.append(Position(Puzzle(digits_of(cells))))
    return found


def _fold(found: list[Position | Message]) -> list[Position | Message]:
    kept = found[:1]
    for item in found[1:]:
        last = kept[-1]
        if isinstance(item, Message):
            kept.append(item)
        elif isinstance(last, Message):
            kept += [item] if 0 in item.puzzle.givens else []
        elif 0 not in item.puzzle.givens:
            continue
        elif 0 not in last.puzzle.givens:
            kept[-1] = item
        elif item != last and extends(item.puzzle.givens, last.puzzle.givens):
            kept[-1] = with_progress(last, item)
        else:
            kept.append(item)
    return kept
