"""published variants in CPython and in Chromium, compiling included, beside CP-SAT"""

import json
from pathlib import Path
from statistics import median
from typing import Any

import solver
from benchmarks import cp_sat
from benchmarks.harness import Worker, open_worker
from benchmarks.puzzles import Sets
from benchmarks.report import print_table, print_target
from benchmarks.variant_times import classic_seconds, cold_solve, solve_for
from solver.model.link import write_fragment
from solver.model.position import Position
from solver.model.puzzle import Puzzle
from solver.rules.clue import Clue

TIME_LIMIT = 10
FEWEST_ENDED, MOST_SOLVES, FEWEST_PAYLOADS = 52, 60, 33
MOST_MEGABYTES, LONGEST_WAIT = 300, 200

_TRIES = 5
_WATCHED_SECONDS = 3

Run = tuple[str, list[str], float]


def run(sets: Sets, folder: Path | None) -> None:
    """Print how many solves end in time, their median, and the worker's Cancel wait and memory."""
    if folder is None:
        print("Skipped: it needs DIR/variants/.")
        return
    lines = (folder / "variants" / "clues.jsonl").read_text("utf-8").splitlines()
    records = [json.loads(line) for line in lines]
    puzzles = [solver.solve(record["puzzle"], time_limit=0).puzzle for record in records]
    calls = [(write_fragment(Position(puzzle)), TIME_LIMIT) for puzzle in puzzles]
    unit = min(classic_seconds(sets["top95"]) for _ in range(_TRIES))
    runs = {
        "CPython": ([cold_solve(*call) for call in calls], unit),
        "CP-SAT, one worker": ([cp_sat.solve(puzzle, TIME_LIMIT) for puzzle in puzzles], unit),
    }
    with open_worker() as worker:
        unit = min(worker.call_each(classic_seconds, [(sets["top95"],)] * _TRIES))
        runs["Chromium worker"] = worker.call_each(cold_solve, calls), unit
        _report(records, runs)
        _watch(worker, "the set", puzzles)
        _watch(worker, "a 16×16 and a 25×25 ringed with outside clues", [*map(_ringed, (16, 25))])
    _payloads(folder / "variants" / "fpuzzles-payloads.tsv")


def _report(records: list[dict[str, Any]], runs: dict[str, tuple[list[Run], float]]) -> None:
    rows, figures = [], {}
    for name, (results, unit) in runs.items():
        for record, (status, solutions, _) in zip(records, results, strict=True):
            is_right = status == record["status"] and (
                status != "unique" or solutions == [record["solution"]]
            )
            if not is_right and status != "unfinished":
                raise AssertionError(f"{name} is wrong about {record['name']}")
        times = [seconds for status, _, seconds in results if status != "unfinished"]
        middle = median(seconds for _, _, seconds in results)
        ended = [sum(seconds <= limit for seconds in times) for limit in (1, TIME_LIMIT)]
        figures[name] = ended[1], middle / unit
        rows.append([name, *map(str, ended), f"{1000 * middle:.0f}", f"{middle / unit:.0f}×"])
    print_table(["", "In 1 s", f"In {TIME_LIMIT} s", "Median, ms", "In solves of top95"], rows)
    count, solves = figures["CPython"]
    print_target(f"Ended: {count} of {len(records)}", str(FEWEST_ENDED), count >= FEWEST_ENDED)
    print_target(f"Median: {solves:.0f} solves", str(MOST_SOLVES), solves <= MOST_SOLVES)


def _watch(worker: Worker, name: str, puzzles: list[Puzzle]) -> None:
    calls = [(write_fragment(Position(puzzle)), _WATCHED_SECONDS) for puzzle in puzzles]
    runs = worker.call_each(solve_for, calls)
    wait, megabytes = 1000 * max(each[1] for each in runs), runs[-1][2] / 1e6
    print(f"On {name}:")
    print_target(
        f"Longest wait for Cancel: {wait:.0f} ms", f"{LONGEST_WAIT} ms", wait <= LONGEST_WAIT
    )
    print_target(f"Memory: {megabytes:.0f} MB", f"{MOST_MEGABYTES} MB", megabytes < MOST_MEGABYTES)


def _ringed(size: int) -> Puzzle:
    """Build an empty grid with outside clues that compile slowly, as each needs its own diagram."""
    grid = Puzzle(bytes(size * size), size=size).rules
    rows = [Clue("sandwich", grid.row(n), 3 * n + size) for n in range(size)]
    columns = [Clue("x_sum", grid.column(n), 5 * n + size) for n in range(size)]
    return Puzzle(bytes(size * size), clues=rows + columns)


def _payloads(path: Path) -> None:
    rows = [line.split("\t") for line in path.read_text("ascii").splitlines()]
    solved = 0
    for payload, solution in rows:
        try:
            outcome = solver.solve(payload, time_limit=TIME_LIMIT)
        except solver.PuzzleError:
            continue
        # The file spells the digits above 9 in decimal too.
        found = ["".join(map(str, grid.digits)) for grid in outcome.solutions]
        if outcome.status != "unfinished" and found != [solution]:
            raise AssertionError(f"a wrong verdict on the puzzle whose solution is {solution}")
        solved += outcome.status == "unique"
    figure = f"f-puzzles links: {solved} of {len(rows)} solved, none wrongly"
    print_target(figure, str(FEWEST_PAYLOADS), solved >= FEWEST_PAYLOADS)
