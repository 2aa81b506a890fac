"""a new classic 9×9 in Chromium, by level"""

from statistics import median

from benchmarks.generate_times import time_new_puzzles
from benchmarks.harness import open_worker
from benchmarks.puzzles import Sets
from benchmarks.report import print_table, print_target

#: The most milliseconds for the median.
_TARGETS = {"easy": 1000, "medium": 1000, "hard": 1000, "expert": 5000}
_SEEDS = 25


def run(sets: Sets) -> None:
    """Print each level's times, also in solves of top95 or else of the project's own puzzles."""
    unit = "top95" if "top95" in sets else "minimal"
    rows, medians = [], {}
    with open_worker() as worker:
        for level in _TARGETS:
            recipe = {"size": 9, "variant": "classic", "level": level}
            requests = [recipe | {"seed": seed} for seed in range(_SEEDS)]
            solve, times = worker.call(time_new_puzzles, requests, sets[unit])
            medians[level] = middle = median(times)
            figures = [f"{1000 * seconds:.0f}" for seconds in (middle, max(times))]
            rows.append([level, *figures, f"{middle / solve:.0f}×"])
    print_table(["Level", "Median, ms", "Slowest, ms", f"Median in {unit} solves"], rows)
    for level, target in _TARGETS.items():
        figure = 1000 * medians[level]
        print_target(f"{level}: {figure:.0f} ms", f"under {target} ms", figure < target)
