"""a new puzzle of each size and variant in CPython, at the hardest level on offer"""

from statistics import mean
from time import process_time

import solver
from benchmarks.puzzles import Sets
from benchmarks.report import print_table
from solver.generator.offers import OFFERS, VARIANTS
from solver.generator.symmetry import SYMMETRIES
from solver.generator.variants import CLUE_VARIANTS
from solver.rules.geometry import SIZES


def run(_: Sets) -> None:
    """Print the mean processor seconds over one puzzle of each symmetry."""
    variants = [
        variant for variant in VARIANTS if variant not in CLUE_VARIANTS
    ]  # See tools/offers.py.
    rows = [[variant, *(_measure(size, variant) for size in SIZES)] for variant in variants]
    print_table(["", *(f"{size}×{size}" for size in SIZES)], rows)


def _measure(size: int, variant: str) -> str:
    if (size, variant) not in OFFERS:
        return ""
    level, times = OFFERS[size, variant][-1], []
    for symmetry in SYMMETRIES:
        started = process_time()
        solver.generate(size=size, variant=variant, level=level, symmetry=symmetry, seed=0)
        times.append(process_time() - started)
    return f"{level} {mean(times):.2f}"
