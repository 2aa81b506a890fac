"""Titles, headers and labels: the cells that say what a grid or a column is."""

import re

from solver.formats.cells import clean
from solver.formats.table.block import SIZE, Block, Spot

_ROLES = {
    "solution": r"(solutions?|answers?|solved|答案|解答)",
    "progress": r"(progress|进度)",
    "puzzle": r"(puzzles?|quiz(zes)?|questions?|题目|第\s*\d+\s*题)",
}
_TITLES = {
    role: re.compile(words + r"[\s#\d:\uff1a]*", re.IGNORECASE) for role, words in _ROLES.items()
}


def role_of(value: object) -> str | None:
    """What a title or a header calls its grid: "puzzle", "progress", "solution" or nothing."""
    text = clean(value) if isinstance(value, str) else ""
    return next((role for role, title in _TITLES.items() if title.fullmatch(text)), None)


def find_title_rows(block: Block) -> set[int]:
    """The rows that no grid can cross: text where the grids' columns are, and no digit."""
    used_rows = {row for row, _ in block.digits}
    used_columns = {column for _, column in block.digits}
    return {
        row
        for (row, column), text in block.texts.items()
        if row not in used_rows
        and ((column in used_columns and not _is_row_label(block, row, column)) or role_of(text))
    }


def find_number_labels(block: Block) -> tuple[frozenset[Spot], frozenset[Spot]]:
    """Cells that count up along a row, and down a column: perhaps a header, and an index."""
    numbers = dict(block.digits)
    for spot, value in (block.texts | block.bare_notes).items():
        if re.fullmatch(r"[0-9]{1,9}(\.0)?", text := str(value)):
            numbers[spot] = int(float(text))
    return _counting(numbers, 0, 1), _counting(numbers, 1, 0)


def _counting(numbers: dict[Spot, int], down: int, across: int) -> frozenset[Spot]:
    labels: set[Spot] = set()
    for (row, column), first in sorted(numbers.items()):
        # What follows a line of labels is the grid, even if it counts up too.
        if (row, column) in labels or (row - across, column - down) in labels:
            continue
        run: list[Spot] = []
        while numbers.get((row, column)) == first + len(run):
            run.append((row, column))
            row, column = row + down, column + across
        if len(run) >= SIZE:
            labels.update(run)
    return frozenset(labels)


def _is_row_label(block: Block, row: int, column: int) -> bool:
    return any(
        all((top + step, column) in block.texts for step in range(SIZE))
        for top in range(row - SIZE + 1, row + 1)
    )
