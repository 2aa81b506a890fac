"""one hint in Chromium, at the hardest step of a puzzle's path"""

from statistics import median

import solver
from benchmarks.harness import open_worker
from benchmarks.hint_times import time_hints
from benchmarks.puzzles import Sets, spaced
from benchmarks.report import print_table, print_target
from solver.formats import to_position
from solver.jobs.runner import JOBS
from solver.model.link import write_fragment
from solver.work import finish

#: Ratings from, ratings below, and the most milliseconds for the median.
_BANDS = ((1.0, 5.0, 50), (5.0, 7.5, 500))
_PUZZLES = 50


def run(sets: Sets, rated: dict[str, float | None]) -> None:
    """Print each band's times, also in solves of top95 or else of the project's own puzzles."""
    ratings = {line: known or solver.rate(line).rating or 0 for line, known in rated.items()}
    unit = "top95" if "top95" in sets else "minimal"
    rows, medians = [], []
    with open_worker() as worker:
        for low, high, target in _BANDS:
            lines = spaced([line for line in ratings if low <= ratings[line] < high], _PUZZLES)
            positions = list(map(_hardest_position, lines))
            solve, times = worker.call(time_hints, positions, sets[unit])
            middle = median(times)
            medians.append((high, 1000 * middle, target))
            figures = [f"{1000 * seconds:.1f}" for seconds in (middle, max(times))]
            rows.append([f"{low} to below {high}", *figures, f"{middle / solve:.0f}×"])
    print_table(["Rating", "Median, ms", "Slowest, ms", f"Median in {unit} solves"], rows)
    for high, figure, target in medians:
        print_target(f"Below {high}: {figure:.1f} ms", f"under {target} ms", figure < target)


def _hardest_position(line: str) -> str:
    """Return the position before the puzzle's hardest step, as a link's fragment.

    Most steps of any path are singles, so timing them all would make the median too low.
    """
    args = {"position": write_fragment(to_position(line))}
    ratings = [rating or 0 for rating in finish(JOBS["path"](args))["ratings"]]
    return str(finish(JOBS["hint"](args | {"step": ratings.index(max(ratings))}))["before"])
