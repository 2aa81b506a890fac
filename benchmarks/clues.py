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

_WARM_UPS = 5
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
    top95 = sets["top95"]
    # The unit is timed just before each puzzle, since a shared machine's speed keeps changing.
    runs = {
        "CPython": [(classic_seconds(top95), cold_solve(*call)) for call in calls],
        "CP-SAT, one worker": [
            (classic_seconds(top95), cp_sat.solve(puzzle, TIME_LIMIT)) for puzzle in puzzles
        ],
    }
    with open_worker() as worker:
        worker.call_each(classic_seconds, [(top95,)] * _WARM_UPS)
        runs["Chromium worker"] = [
            (worker.call(classic_seconds, top95), worker.call(cold_solve, *call)) for call in calls
        ]
        _report(records, runs)
        _watch(worker, "the set", puzzles)
        _watch(worker, "a 16×16 and a 25×25 ringed with outside clues", [*map(_ringed, (16, 25))])
    _payloads(folder / "variants" / "fpuzzles-payloads.tsv")


def _report(records: list[dict[str, Any]], runs: dict[str, list[tuple[float, Run]]]) -> None:
    rows, figures = [], {}
    for name, timed in runs.items():
        results = [result for _, result in timed]
        solves = median(seconds / unit for unit, (_, _, seconds) in timed)
        for record, (status, solutions, _) in zip(records, results, strict=True):
            is_right = status == record["status"] and (
                status != "unique" or solutions == [record["solution"]]
            )
            if not is_right and status != "unfinished":
                raise AssertionError(f"{name} is wrong about {record['name']}")
        times = [seconds for status, _, seconds in results if status != "unfinished"]
        middle = median(seconds for _, _, seconds in results)
        ended = [sum(seconds <= limit for seconds in times) for limit in (1, TIME_LIMIT)]
        figures[name] = ended[1], solves
        rows.append([name, *map(str, ended), f"{1000 * middle:.0f}", f"{solves:.0f}×"])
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
