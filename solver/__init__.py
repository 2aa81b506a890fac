"""Jiugong, a Sudoku solver."""

from solver.api import check, read, solve, solve_many
from solver.diagnose.diagnosis import Diagnosis
from solver.messages import PuzzleError
from solver.outcome import Outcome, Status
from solver.puzzle import Grid, Puzzle

__all__ = [
    "Diagnosis",
    "Grid",
    "Outcome",
    "Puzzle",
    "PuzzleError",
    "Status",
    "check",
    "read",
    "solve",
    "solve_many",
]
