"""Saved games in text: SudoCue's .sdx, and SadMan's .sdk with sections."""

import io
import re
from collections.abc import Iterator

from solver.formats.apps.digits import check_count, damaged, read_digits, read_notes
from solver.messages import Message, PuzzleError
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.ruleset import CLASSIC

_SDX = "SudoCue"
_SDK = "SadMan Sudoku"
_SDX_CELL = re.compile(r"[uU][1-9]|[1-9]{1,9}|[0.]")
_SECTION = re.compile(r"\[([A-Za-z ]+)\]")
_SAVED_SECTIONS = {"state", "pencilmarks", "colours", "colors"}


def is_sdx(head: str) -> bool:
    """Whether the text opens with rows of candidates, with a "u" before some player's digit."""
    rows = next(find_sdx_grids(head), (0, ""))[1].splitlines()
    return (
        bool(rows)
        and all(map(_SDX_CELL.fullmatch, rows[0].split()))
        and len(rows[0].split()) == CLASSIC.size
        and any(re.search(r"\b[uU][1-9]\b", row) for row in rows)
    )


def find_sdx_grids(text: str) -> Iterator[tuple[int, str]]:
    """The first line and the rows of each grid."""
    rows: list[tuple[int, str]] = []
    for row in _lines(text):
        rows.append(row)
        if len(rows) == CLASSIC.size:
            yield _joined(rows)
            rows = []
    if rows:
        yield _joined(rows)


def read_sdx(grid: str) -> Position:
    """A lone digit is a given, "u" marks a player's digit, and several digits are notes."""
    rows = [row.split() for row in grid.splitlines()]
    for number, row in enumerate(rows, 1):
        if len(row) != CLASSIC.size or not all(map(_SDX_CELL.fullmatch, row)):
            raise PuzzleError(Message("apps.row", row=number, size=CLASSIC.size))
    cells = [cell.replace(".", "0") for row in rows for cell in row]
    check_count(len(cells), _SDX)
    givens = [int(cell) if len(cell) == 1 else 0 for cell in cells]
    entries = [0 if cell.isdigit() else int(cell[1]) for cell in cells]
    notes = [read_notes(cell, _SDX) if cell.isdigit() else 0 for cell in cells]
    return Position(Puzzle(givens), entries, notes)


def is_sdk(head: str) -> bool:
    """Whether the text has a [Puzzle] section and one of a saved game's."""
    names = {_section(line) for _, line in _lines(head)}
    return "puzzle" in names and bool(names & _SAVED_SECTIONS)


def find_sdk_games(text: str) -> Iterator[tuple[int, str]]:
    """The first line and the text of each [Puzzle] section, with the sections after it."""
    lines: list[tuple[int, str]] = []
    for number, line in _lines(text):
        if _section(line) == "puzzle":
            if lines:
                yield _joined(lines)
            lines = [(number, line)]
        elif lines:
            lines.append((number, line))
    if lines:
        yield _joined(lines)


def read_sdk(game: str) -> Position:
    """[Puzzle] holds the givens, [State] the player's digits too, and [PencilMarks] the notes."""
    sections: dict[str, list[str]] = {}
    rows: list[str] = []
    for line in game.split("\n"):
        if name := _section(line):
            rows = sections.setdefault(name, [])
        else:
            rows.append(line)
    givens = _section_digits(sections["puzzle"])
    state = _section_digits(sections["state"]) if sections.get("state") else givens
    for cell, (given, digit) in enumerate(zip(givens, state, strict=True)):
        if given and digit not in (0, given):
            raise PuzzleError(Message("apps.state", cell=CLASSIC.cell_name(cell)))
    marks = [row.split(",") for row in sections.get("pencilmarks", [])]
    notes = [read_notes(cell.strip(" ."), _SDK) for row in marks for cell in row[: CLASSIC.size]]
    if notes and len(notes) != CLASSIC.cell_count:
        raise damaged(_SDK)
    return Position(Puzzle(givens), state, notes)


def _section_digits(rows: list[str]) -> bytes:
    line = "".join(row for row in rows if not re.fullmatch(r"[-+|* ]{11,}", row))
    return read_digits(re.sub(r"[-_xX*]", "0", re.sub(r"[\s|]", "", line)), _SDK)


def _section(line: str) -> str | None:
    header = _SECTION.fullmatch(line)
    return header[1].lower().replace(" ", "") if header else None


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The numbered lines that are neither empty nor comments."""
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if (line := line.strip()) and not line.startswith("#"):
            yield number, line


def _joined(lines: list[tuple[int, str]]) -> tuple[int, str]:
    return lines[0][0], "\n".join(line for _, line in lines)
