"""a new 9×9 in Chromium: classic by level, and each variant at medium"""

from statistics import median

from benchmarks.generate_times import time_new_puzzles
from benchmarks.harness import open_worker
from benchmarks.puzzles import Sets
from benchmarks.report import print_table, print_target
from solver.generator.variants import CLUE_VARIANTS

#: The most milliseconds for the median.
_TARGETS = {"easy": 1000, "medium": 1000, "hard": 1000, "expert": 5000}
_SEEDS = 25
_VARIANT_TARGET, _VARIANT_SEEDS = 3000, 3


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
    time_variants(sets[unit][:1])


def time_variants(lines: list[str]) -> None:
    """Print the time to generate a medium 9×9 of each variant in `CLUE_VARIANTS`."""
    times = {}
    with open_worker() as worker:
        for variant in CLUE_VARIANTS:
            recipe = {"size": 9, "variant": variant, "level": "medium"}
            requests = [recipe | {"seed": seed} for seed in range(_VARIANT_SEEDS)]
            times[variant] = [1000 * it for it in worker.call(time_new_puzzles, requests, lines)[1]]
    rows = [[name, f"{median(each):.0f}", f"{max(each):.0f}"] for name, each in times.items()]
    print_table(["Variant", "Median, ms", "Slowest, ms"], rows)
    figure = median(time for each in times.values() for time in each)
    print_target(
        f"a variant at medium: {figure:.0f} ms",
        f"under {_VARIANT_TARGET} ms",
        figure < _VARIANT_TARGET,
    )
