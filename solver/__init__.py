"""Jiugong, a Sudoku solver."""

from solver.api import read, solve, solve_many
from solver.messages import PuzzleError
from solver.outcome import Outcome, Status
from solver.puzzle import Grid, Puzzle

__all__ = ["Grid", "Outcome", "Puzzle", "PuzzleError", "Status", "read", "solve", "solve_many"]
