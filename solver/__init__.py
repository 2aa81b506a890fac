"""Jiugong, a Sudoku solver."""

from solver.api import solve
from solver.messages import PuzzleError
from solver.outcome import Outcome, Status
from solver.puzzle import Grid, Puzzle

__all__ = ["Grid", "Outcome", "Puzzle", "PuzzleError", "Status", "solve"]
