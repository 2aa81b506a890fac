"""New puzzles. docs/generating.md gives the method."""

from solver.maker.making import NewPuzzle, make
from solver.maker.recipe import Recipe

__all__ = ["NewPuzzle", "Recipe", "make"]
