"""the verdict, conflict and repairs of a mistyped puzzle in Chromium, in plain solves"""

from statistics import median

from benchmarks.harness import open_worker
from benchmarks.puzzles import Sets, samples
from benchmarks.report import print_table, print_target
from benchmarks.typos import time_diagnoses

TARGET = 300
_SETS = ("euler50", "top95", "easy", "minimal")


def run(sets: Sets) -> None:
    """Print each set's times, and the higher of the median ratios."""
    rows, ratios = [], []
    with open_worker() as worker:
        for name, lines in samples({name: sets[name] for name in _SETS if name in sets}).items():
            solve, diagnoses = worker.call(time_diagnoses, lines)
            ratios.append(median(diagnoses) / solve)
            times = [
                f"{1000 * seconds:.2f}" for seconds in (solve, median(diagnoses), max(diagnoses))
            ]
            rows.append([name, *times, f"{ratios[-1]:.0f}×"])
    print_table(["Set", "Solve, ms", "Diagnosis, ms", "Slowest, ms", "Ratio"], rows)
    worst = max(ratios)
    print_target(f"Highest median: {worst:.0f} solves", f"at most {TARGET}", worst <= TARGET)
