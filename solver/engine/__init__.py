"""The fast search. docs/contributing/engine.md gives the theory."""

from solver.engine.many import LARGEST_BATCH, STREAM_BATCH, solve_batch
from solver.engine.verdict import solve, solve_in_slices

__all__ = ["LARGEST_BATCH", "STREAM_BATCH", "solve", "solve_batch", "solve_in_slices"]
