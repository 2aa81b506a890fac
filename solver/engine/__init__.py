"""The fast search. docs/engine.md gives the theory."""

from solver.engine.verdict import solve, solve_in_slices

__all__ = ["solve", "solve_in_slices"]
