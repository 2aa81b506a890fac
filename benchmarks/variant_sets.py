"""The outside puzzles of other sizes and variants, read without `solver.formats`."""

import json
from pathlib import Path

from solver.formats.apps.fpuzzles import read_fpuzzles
from solver.model.puzzle import Puzzle, from_line
from solver.rules.ruleset import rules_for


def load_solved(folder: Path) -> list[tuple[str, Puzzle, str]]:
    """Return the kind, the puzzle and the solution of each record in solved.jsonl."""
    records = map(json.loads, (folder / "solved.jsonl").read_text("utf-8").splitlines())
    return [(each["kind"], read_fpuzzles(each).puzzle, each["solution"]) for each in records]


def load_lines(path: Path) -> list[Puzzle]:
    """Load a file of classic puzzles, one a line, taking each size from the line's length."""
    lines = path.read_text("ascii").split()
    return [Puzzle(from_line(line), rules_for(round(len(line) ** 0.5))) for line in lines]
