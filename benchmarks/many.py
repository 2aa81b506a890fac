"""puzzles a second with solve_many, on 20,000 shuffled easy puzzles"""

import solver
from benchmarks.chromium import JAVASCRIPT, time_javascript
from benchmarks.harness import open_worker
from benchmarks.puzzles import Sets, shuffled
from benchmarks.race import WARM_UP_SECONDS, race_many
from benchmarks.report import print_table, print_target

COUNT = 20_000


def run(sets: Sets) -> None:
    """Print the rates on the easiest set, and the two ratios."""
    name, lines = next(iter(sets.items()))
    lines = shuffled(lines, COUNT)
    many, loop = race_many(lines)
    with open_worker() as worker:
        worker_many, worker_loop = worker.call(race_many, lines)
        time_javascript(worker.page, lines, WARM_UP_SECONDS)
        javascript, answers = time_javascript(worker.page, lines, seconds=1)
    if answers != [str(outcome.solutions[0]) for outcome in solver.solve_many(lines)]:
        raise AssertionError(f"{JAVASCRIPT} disagrees on {name}")
    print_table(
        [name, "solve_many", "A loop of solve", JAVASCRIPT],
        [
            ["CPython", f"{many:,.0f}", f"{loop:,.0f}", ""],
            ["Chromium", f"{worker_many:,.0f}", f"{worker_loop:,.0f}", f"{javascript:,.0f}"],
        ],
    )
    for where, ratio, rival, target in [
        ("CPython", many / loop, "a loop of solve", 4),
        ("Chromium", worker_many / javascript, JAVASCRIPT, 3),
    ]:
        print_target(f"{where}: {ratio:.1f}× {rival}", f"at least {target}×", ratio >= target)
