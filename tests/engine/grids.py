"""Grids for the engine's tests, from tests/data/puzzles."""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "data" / "puzzles"

EASY = (FOLDER / "easy.txt").read_text().split()
HARD = (FOLDER / "hard.txt").read_text().split()
_VERDICTS = [row.split("\t") for row in (FOLDER / "verdicts.tsv").read_text().splitlines()]
#: No solution, and it takes a restart to show that.
BARREN = [line for line, status, note in _VERDICTS if (status, note) == ("none", "needs a restart")]
