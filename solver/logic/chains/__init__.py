"""Chains of implications, rated as Sudoku Explainer 1.2.1 rates them.

Each technique yields its easiest step first, and looks for the others only if asked for more.
"""

from collections.abc import Iterator
from functools import partial

from solver.logic.board import Board
from solver.logic.chains import forcing, linear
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
    """Find cycles and forcing chains, which come back to the candidate they started from."""
    return easiest_first(board, linear.search)


def nishio(board: Board) -> Iterator[Step | None]:
    """Find assumptions that lead to a contradiction among the places of one digit."""
    return easiest_first(board, forcing.nishio)


def refutations(board: Board) -> Iterator[Step | None]:
    """Find the dynamic chains in which singles alone lead to a contradiction."""
    return easiest_first(board, forcing.clashes)


def multiple_chains(board: Board) -> Iterator[Step | None]:
    """Find facts that follow from every candidate of a cell, or every place in a house."""
    return easiest_first(board, forcing.multiple)


def dynamic_chains(board: Board) -> Iterator[Step | None]:
    """Find chains whose links may depend on several earlier links."""
    return easiest_first(board, partial(forcing.dynamic, plus=False))


def dynamic_plus_chains(board: Board) -> Iterator[Step | None]:
    """Find dynamic chains whose links may also be pointing, claiming, pairs and X-Wings."""
    return easiest_first(board, partial(forcing.dynamic, plus=True))
