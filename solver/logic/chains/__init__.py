"""Chains of implications, rated as Sudoku Explainer 1.2.1 rates them.

Each technique yields its easiest step first, and looks for the others only if asked for more.
"""

from collections.abc import Iterator
from functools import partial

from solver.logic.board import Board
from solver.logic.chains import branching, linear
from solver.logic.chains.ranking import easiest_first
from solver.logic.step import Step

__all__ = [
    "cycles_and_chains",
    "dynamic_chains",
    "dynamic_plus_chains",
    "multiple_chains",
    "nishio",
    "refutations",
]


def cycles_and_chains(board: Board) -> Iterator[Step | None]:
    """Single chains that come back to the candidate they started from."""
    return easiest_first(board, linear.search)


def nishio(board: Board) -> Iterator[Step | None]:
    """A supposition that breaks the placing of one digit."""
    return easiest_first(board, branching.nishio)


def refutations(board: Board) -> Iterator[Step | None]:
    """Suppositions that singles alone bring to a contradiction: a part of the dynamic chains."""
    return easiest_first(board, branching.clashes)


def multiple_chains(board: Board) -> Iterator[Step | None]:
    """Chains from every candidate of a cell, or every place in a house, that end alike."""
    return easiest_first(board, branching.multiple)


def dynamic_chains(board: Board) -> Iterator[Step | None]:
    """Chains whose links may rest on several earlier links."""
    return easiest_first(board, partial(branching.dynamic, plus=False))


def dynamic_plus_chains(board: Board) -> Iterator[Step | None]:
    """Dynamic chains whose links may also be pointing, claiming, pairs and X-Wings."""
    return easiest_first(board, partial(branching.dynamic, plus=True))
