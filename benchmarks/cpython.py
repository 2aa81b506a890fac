"""puzzles a second in CPython, with uniqueness proved"""

from statistics import geometric_mean

from benchmarks.puzzles import Sets, samples
from benchmarks.race import race
from benchmarks.report import print_table, print_target

TARGET = 100


def run(sets: Sets) -> None:
    """Print each set's rates, and the mean ratio."""
    rows, ratios = [], []
    for name, lines in samples(sets).items():
        ours, theirs = race(lines)
        ratios.append(ours / theirs)
        rows.append([name, str(len(lines)), f"{ours:,.0f}", f"{theirs:,.1f}", f"{ratios[-1]:.0f}×"])
    print_table(["Set", "Puzzles", "Jiugong", "sudokutools", "Ratio"], rows)
    mean = geometric_mean(ratios)
    print_target(f"Geometric mean: {mean:.0f}× sudokutools", f"at least {TARGET}×", mean >= TARGET)
