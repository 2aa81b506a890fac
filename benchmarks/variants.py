"""other sizes and variants in Chromium, compiling included"""

from pathlib import Path
from statistics import median

from benchmarks.harness import Worker, open_worker
from benchmarks.puzzles import Sets
from benchmarks.report import print_table, print_target
from benchmarks.variant_sets import load_lines, load_solved
from benchmarks.variant_times import classic_seconds, first_solve_seconds, solve_for
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle, from_line

TARGETS = {"diagonal": 20, "jigsaw": 20, "killer": 150, "16x16-minimal": 600}  # milliseconds
MOST_MEGABYTES = 500

_VERY_HARD_SECONDS = 4
_TRIES = 5  # A browser has no processor clock, so the fastest try stands for a quiet machine.


def run(sets: Sets, folder: Path | None) -> None:
    """Print each kind's times, and the worker's Cancel wait and memory on the hardest grids."""
    if folder is None:
        print("Skipped: it needs DIR/variants/.")
        return
    folder /= "variants"
    solved = load_solved(folder)
    kinds = {
        name: [puzzle for kind, puzzle, _ in solved if kind == name]
        for name in ("diagonal", "jigsaw", "killer")
    } | {name: load_lines(folder / f"{name}.txt") for name in ("16x16-minimal", "25x25-unique")}
    with open_worker() as worker:
        classic = 1000 * min(worker.call_each(classic_seconds, [(sets["top95"],)] * _TRIES))
        rows, medians = [], {}
        for name, puzzles in kinds.items():
            calls = [(_fragment(puzzle),) for puzzle in puzzles]
            tries = [worker.call_each(first_solve_seconds, calls) for _ in range(_TRIES)]
            times = [1000 * min(seconds) for seconds in zip(*tries, strict=True)]
            medians[name] = middle = median(times)
            rows.append([name, f"{middle:.0f}", f"{middle / classic:.0f}×", f"{max(times):.0f}"])
        print_table(["Kind", "Median, ms", "In solves of top95", "Slowest, ms"], rows)
        for name, target in TARGETS.items():
            print_target(f"{name}: {medians[name]:.0f} ms", f"{target} ms", medians[name] < target)
        _very_hard(worker, load_lines(folder / "25x25-very-hard.txt"))


def _very_hard(worker: Worker, puzzles: list[Puzzle]) -> None:
    runs = worker.call_each(solve_for, [(_fragment(each), _VERY_HARD_SECONDS) for each in puzzles])
    for puzzle, (solutions, _, _) in zip(puzzles, runs, strict=True):
        for digits in map(from_line, solutions or ()):
            kept = all(given in (0, d) for given, d in zip(puzzle.givens, digits, strict=True))
            if 0 in digits or not kept or puzzle.rules.clashes(digits):
                raise AssertionError(f"a wrong solution of {puzzle}")
    ended = sum(solutions is not None for solutions, _, _ in runs)
    print(f"25x25-very-hard: {ended} of {len(runs)} ended within {_VERY_HARD_SECONDS} s")
    print(f"Longest wait for Cancel: {1000 * max(run[1] for run in runs):.0f} ms")
    megabytes = runs[-1][2] / 1e6
    print_target(f"Memory: {megabytes:.0f} MB", f"{MOST_MEGABYTES} MB", megabytes < MOST_MEGABYTES)


def _fragment(puzzle: Puzzle) -> str:
    return write_fragment(Position(puzzle))
