"""hints on published variants: how many are explained, any false step, and their speed"""

import json
from pathlib import Path
from statistics import median, quantiles
from time import process_time

import solver
from benchmarks.harness import open_worker
from benchmarks.hint_times import time_later_hints
from benchmarks.puzzles import Sets
from benchmarks.report import print_table, print_target
from solver.hints.solving_path import PathStep, find_path
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import from_line

SECONDS = 15
TARGET_SHARE = 0.75
TARGET_HINT_MS, TARGET_WINDOKU_SECONDS = 500, 5
_X_WINDOKU = {"diagonal_down", "diagonal_up", "windoku"}


def run(sets: Sets, folder: Path | None) -> None:
    """Print how many unique puzzles up to 9×9 are explained, any false steps, and hint times.

    Each path is found with the solution known, and is cut off after `SECONDS`.
    """
    if not folder:
        print("This needs the outside sets.")
        return
    ends = {"Explained": 0, "Needed a search": 0, "Out of time": 0}
    paths, false = [], 0
    for record in _records(folder / "variants" / "clues.jsonl"):
        puzzle = solver.solve(record["puzzle"], time_limit=0).puzzle
        if puzzle.size > 9 or record["status"] != "unique":
            continue
        solution, path_steps = from_line(record["solution"]), list[PathStep]()
        end = _walk(Position(puzzle), solution, path_steps)
        ends[end] += 1
        paths.append(path_steps)
        false += sum(
            any(solution[cell] != digit for cell, digit in path_step.step.place)
            or any(solution[cell] == digit for cell, digit in path_step.step.remove)
            for path_step in path_steps
        )
    print_table(["End", "Puzzles"], [[name, str(count)] for name, count in ends.items()])
    share = ends["Explained"] / sum(ends.values())
    print_target(f"Explained: {share:.0%}", f"at least {TARGET_SHARE:.0%}", share >= TARGET_SHARE)
    print_target(
        f"Steps against the solution: {false} of {sum(map(len, paths))}", "none", not false
    )
    _time_windoku(folder, sets["top95"])
    _time_hints(paths)


def _records(path: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def _time_windoku(folder: Path, unit: list[str]) -> None:
    for record in _records(folder / "variants" / "solved.jsonl"):
        puzzle = solver.solve(json.dumps(record["puzzle"]), time_limit=0).puzzle
        if {clue.kind for clue in puzzle.clues} == _X_WINDOKU:
            started = process_time()
            solver.explain(puzzle)
            seconds = process_time() - started
            for line in unit:
                solver.solve(line)
            solves = seconds * len(unit) / (process_time() - started - seconds)
            print_target(
                f"The X-windoku's path: {seconds:.1f} s, or {solves:.0f} solves of top95",
                f"under {TARGET_WINDOKU_SECONDS} s",
                seconds < TARGET_WINDOKU_SECONDS,
            )


def _time_hints(paths: list[list[PathStep]]) -> None:
    """Print the time of a hint in Chromium at each path's hardest step, as most are singles."""
    times = []
    with open_worker() as worker:
        for path_steps in filter(None, paths):
            hardest = max(path_steps, key=lambda path_step: path_step.tenths or 0)
            positions = [
                write_fragment(path_step.position) for path_step in (path_steps[0], hardest)
            ]
            times += [1000 * it for it in worker.call(time_later_hints, positions)]
    middle, slow = median(times), quantiles(times, n=10)[-1]
    print_target(
        f"The hardest hint of {len(times)} paths: median {middle:.0f} ms, 90% in {slow:.0f} ms",
        f"a median under {TARGET_HINT_MS} ms",
        middle < TARGET_HINT_MS,
    )


def _walk(start: Position, solution: bytes, path_steps: list[PathStep]) -> str:
    deadline = process_time() + SECONDS
    for _ in find_path(start, solution, path_steps):
        if any(path_step.step.technique == "search" for path_step in path_steps[-3:]):
            break
        if process_time() > deadline:
            return "Out of time"
    return (
        "Needed a search"
        if any(it.step.technique == "search" for it in path_steps)
        else "Explained"
    )
