"""Jiugong, a Sudoku solver."""

from typing import TYPE_CHECKING

from solver.lazy import export_on_first_use

if TYPE_CHECKING:
    from solver.api import check, explain, generate, rate, read, solve, solve_many, trace
    from solver.diagnose.diagnosis import Diagnosis
    from solver.engine.tracing import SearchStep
    from solver.formats.read.symbols import AmbiguousSymbolsError
    from solver.generator.result import NewPuzzle
    from solver.hints.results import Explanation, Hint, Rating
    from solver.messages import PuzzleError
    from solver.model.outcome import Outcome, Status
    from solver.model.puzzle import Grid, Puzzle
    from solver.rules.clue import Clue, Rule

__all__ = [
    "AmbiguousSymbolsError",
    "Clue",
    "Diagnosis",
    "Explanation",
    "Grid",
    "Hint",
    "NewPuzzle",
    "Outcome",
    "Puzzle",
    "PuzzleError",
    "Rating",
    "Rule",
    "SearchStep",
    "Status",
    "check",
    "explain",
    "generate",
    "rate",
    "read",
    "solve",
    "solve_many",
    "trace",
]

export_on_first_use(
    __name__, "messages", "model.outcome", "rules.clue", "api", "hints.results", "engine.tracing"
)
