"""An object that holds a puzzle, perhaps with its solution, progress and notes."""

import re

from solver.formats.cells import quote
from solver.formats.reading import Reading
from solver.formats.text.items import (
    Item,
    Notes,
)
from solver.formats.text.sequels import Find, Role, at_line, role_of
from solver.formats.text.symbols import mask_of
from solver.messages import Message
from solver.model.position import Position

PUZZLE_KEY = re.compile("puzzle|quiz(zes)?|givens|clues|question|mission|题目", re.IGNORECASE)


def read_record(items: list[Item]) -> list[Find]:
    """An object's grids. Where one is called the puzzle, the rest only describe it."""
    grids = [(key, value) for key, _, value in items if isinstance(value, Reading)]
    finds = [(role_of(key, Role.LINE), reading) for key, reading in grids]
    named = [reading for key, reading in grids if PUZZLE_KEY.fullmatch(key)]
    if not named:
        for key, line, value in items:
            if key == "puzzle" and isinstance(value, str) and not grids:
                fault = Message("read.not_a_puzzle", line=line, value=quote(value))
                return [(Role.PUZZLE, at_line(fault, line))]
        return sorted(finds, key=lambda find: find[0] is not Role.LINE)
    for _, line, value in items:
        if isinstance(value, dict) and isinstance(named[0].found, Position):
            named[0].found = _with_notes(named[0].found, value, line)
    progress = [find for find in finds if find[0] is Role.PROGRESS]
    return [(Role.PUZZLE, reading) for reading in named] + progress


def _with_notes(start: Position, notes: Notes, line: int) -> Position | Message:
    rules = start.puzzle.rules
    cells = {rules.cell_name(cell): cell for cell in range(rules.cell_count)}
    allowed = {str(digit) for digit in range(1, rules.size + 1)}
    masks = [0] * rules.cell_count
    for name, digits in notes.items():
        if name not in cells or not allowed.issuperset(digits):
            return Message("read.notes", line=line, cell=quote(name))
        masks[cells[name]] = mask_of(digits)
    return Position(start.puzzle, start.entries, masks)
