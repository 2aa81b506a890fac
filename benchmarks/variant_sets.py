"""The outside puzzles of other sizes and variants, read without `solver.formats`."""

import json
from pathlib import Path
from typing import Any

from solver.puzzle import Puzzle, from_line
from solver.variants import Variant, rules_for, usual_regions

_FLAGS = {
    "diagonal-": "diagonal",
    "diagonal+": "antidiagonal",
    "disjointgroups": "disjoint",
    "antiknight": "antiknight",
    "antiking": "antiking",
}


def load_solved(folder: Path) -> list[tuple[str, Puzzle, str]]:
    """The kind, the puzzle and the solution of each record in solved.jsonl."""
    records = map(json.loads, (folder / "solved.jsonl").read_text("utf-8").splitlines())
    return [(each["kind"], _puzzle(each["puzzle"]), each["solution"]) for each in records]


def load_lines(path: Path) -> list[Puzzle]:
    """Plain puzzles, one a line."""
    lines = path.read_text("ascii").split()
    return [Puzzle(from_line(line), rules_for(Variant(round(len(line) ** 0.5)))) for line in lines]


def _puzzle(data: dict[str, Any]) -> Puzzle:
    size = data["size"]

    def cells(group: dict[str, Any]) -> list[int]:
        places = [name[1:].split("C") for name in group["cells"]]
        return [(int(row) - 1) * size + int(column) - 1 for row, column in places]

    grid = [cell for row in data["grid"] for cell in row]
    variant = Variant(
        size,
        regions=[c.get("region", box) for c, box in zip(grid, usual_regions(size), strict=True)],
        flags=[flag for key, flag in _FLAGS.items() if data.get(key)],
        extras=map(cells, data.get("extraregion", [])),
        cages=[(cells(cage), int(cage.get("value") or 0)) for cage in data.get("killercage", [])],
    )
    return Puzzle([c["value"] if c.get("given") else 0 for c in grid], rules_for(variant))
