"""Records whose keys are known: the usual ones, ours, other programs' and pandas'."""

import json
import re
from functools import lru_cache
from typing import Any

from solver.formats.apps import coach, fpuzzles
from solver.formats.read.arrays import GIVEN_KEYS
from solver.formats.read.exact_grids import clean_array
from solver.formats.read.extra_keys import ExtraKeys, bare
from solver.formats.read.puzzle_lines import clean_line
from solver.formats.reading import Reading
from solver.messages import PuzzleError
from solver.model import document
from solver.model.details import LONGEST_NAME
from solver.model.position import Position
from solver.model.puzzle import Puzzle

PUZZLE_KEY = re.compile(r"puzzle|quiz(zes)?|givens|question|mission|题目", re.IGNORECASE)
GRID_KEY = re.compile(r"(puzzle|grid|board|sudoku)s?[_ ]?\d*|clues", re.IGNORECASE)
SOLUTION_KEY = re.compile(
    r"(\w*_)?(solution|solved|answer|答案|解答).*|\w*solutions?", re.IGNORECASE
)
PROGRESS_KEY = re.compile(r"(progress|entries|state|current|进度|当前).*", re.IGNORECASE)
DETAIL_KEYS = ("title", "author", "remarks", "drawings", "unread", "stored_solution")
_FPUZZLES_RULES = {"ruleset", *fpuzzles.FLAGS.values()}
_READ = {*DETAIL_KEYS, *_FPUZZLES_RULES, "format", "size", "regions", "notes"}
_USUAL_OURS = {"puzzle", "size", "clues", "title", "author", "source"}
_USUAL_OURS |= {"solution", "status", "rating", "level", "place", "error"}


def clean_value(value: object) -> bytes | None:
    """Return the givens if the value is plainly one 9×9, or else None."""
    if isinstance(value, str):
        return clean_line(value)
    return clean_array(value) if isinstance(value, list) else None


def _usual_position(record: dict[str, Any], key: str) -> Position | None:
    """Read a plain 9×9 under that key, with the record's title and author."""
    title, author = record.get("title", ""), record.get("author", "")
    are_names = type(title) is type(author) is str and len(title + author) <= LONGEST_NAME
    givens = clean_value(record.get(key)) if are_names else None
    return Position(Puzzle(givens, title=title, author=author)) if givens else None


def read_usual(record: dict[str, Any]) -> Reading | None:
    """Read a 9×9 with plain metadata. Its keys are checked once, as files hold millions."""
    key, others = _usual_keys(tuple(record))
    if not key or not (position := _usual_position(record, key)):
        return None
    extras = ExtraKeys(
        {it: record[it] for it in record if it in others or type(record[it]) is bool}
    )
    if extras.unknown or extras.rules:
        return None
    return extras.apply(Reading(position, source=extras.source))


@lru_cache(64)
def _usual_keys(keys: tuple[str, ...]) -> tuple[str, set[str]]:
    named = [key for key in keys if PUZZLE_KEY.fullmatch(key) or key in ("grid", "board")]
    others = {key for key in keys if key not in named and not SOLUTION_KEY.fullmatch(key)}
    needs_care = len(named) != 1 or any(
        PROGRESS_KEY.match(key) or GRID_KEY.match(key) or key.lower() in _READ
        for key in others - {"title", "author"}
    )
    return ("" if needs_care else named[0]), others


def read_app(members: dict[str, Any]) -> Position | None:
    """Read the object if it is another program's, or else return None."""
    if "givenDigits" in members or "givenConstraints" in members:
        return coach.read_coach(members)
    inner = members["puzzle"] if isinstance(members.get("puzzle"), dict) else members
    rows = inner.get("grid")
    if not (isinstance(rows, list) and rows and isinstance(rows[0], list) and rows[0]):
        return None
    keys = {key for cell in rows[0] if isinstance(cell, dict) for key in cell}
    if not GIVEN_KEYS.isdisjoint(map(bare, keys - {"given"})):  # F-puzzles has only this one.
        return None
    clues = [inner.get(entry.key) for entry in fpuzzles.ENTRIES.values()]
    has_clues = any(isinstance(it, list) and dict in map(type, it) for it in clues)
    has_rules = has_clues or not _FPUZZLES_RULES.isdisjoint(inner)
    return fpuzzles.read_fpuzzles(members) if has_rules or isinstance(rows[0][0], dict) else None


def as_records(members: dict[str, Any]) -> list[Any]:
    """List the rows of a table of puzzles in pandas' form "split", "index" or "columns"."""
    columns, rows = members.get("columns"), members.get("data")
    if isinstance(columns, list) and isinstance(rows, list):
        names = list(map(str, columns))
        if any(map(PUZZLE_KEY.fullmatch, names)) and all(isinstance(row, list) for row in rows):
            return [dict(zip(names, row, strict=False)) for row in rows]
    if not all(isinstance(it, dict) for it in members.values()):
        return []
    if all(map(str.isdigit, members)):
        return list(members.values())
    labels: dict[str, Any] = next(
        (it for key, it in members.items() if PUZZLE_KEY.fullmatch(key)), {}
    )
    if all(map(str.isdigit, labels)) and all(len(str(it)) > 9 for it in list(labels.values())[:1]):
        return [{key: it.get(label) for key, it in members.items()} for label in labels]
    return []


def needs_our_reader(ours: dict[str, Any]) -> bool:
    """Tell whether a record has our clues, graphics, regions or size, besides its digits."""
    givens, clues = ours.get("puzzle"), ours.get("clues")
    if isinstance(ours.get("graphics"), list) and ours["graphics"]:
        return True
    # Other programs list their givens under "clues", or count them.
    for clue in clues if isinstance(clues, list) else [clues]:
        if isinstance(clue, dict) and ("kind" in clue or "cells" in clue):
            return True
        if givens and isinstance(clue, str) and clue.replace("_", "").isalpha():
            return True
    if not isinstance(givens, str):
        return False
    size = ours.get("size")
    is_sized = isinstance(size, int) and size * size == len(givens) != 81
    is_our_line = re.fullmatch(r"[.0-9]+|[.1-9A-P]+", givens) is not None
    return isinstance(ours.get("regions"), str) or (is_sized and is_our_line)


def read_ours(value: Any, source: dict[str, str] | None = None) -> Reading:
    """Read one puzzle of our document."""
    is_usual = isinstance(value, dict) and _USUAL_OURS.issuperset(value)
    is_usual = is_usual and value.get("size", 9) == 9 and value.get("clues", []) == []
    try:
        position = _usual_position(value, "puzzle") if is_usual else None
        return Reading(position or document.from_dict(value), source=source)
    except PuzzleError as error:
        givens = value.get("puzzle") or value.get("text") if isinstance(value, dict) else value
        return Reading(error.message, source=source, text=as_text(givens))


def as_text(value: object) -> str:
    """Write a value back as text, for a bad record to keep."""
    return (value or "") if isinstance(value, str | None) else json.dumps(value, ensure_ascii=False)
