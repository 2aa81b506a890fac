"""how many published variants are explained without a search, and whether any step is false"""

import json
from pathlib import Path
from time import process_time

import solver
from benchmarks.puzzles import Sets
from benchmarks.report import print_table, print_target
from solver.hints.route import Leg, find_route
from solver.model.position import Position
from solver.model.puzzle import from_line

SECONDS = 15
TARGET_SHARE = 0.75


def run(_: Sets, folder: Path | None) -> None:
    """Walk each unique puzzle up to 9×9, given its solution, for at most `SECONDS`."""
    if not folder:
        print("This needs the outside sets.")
        return
    ends = {"Explained": 0, "Needed a search": 0, "Out of time": 0}
    steps = false = 0
    lines = (folder / "variants" / "clues.jsonl").read_text("utf-8").splitlines()
    for record in map(json.loads, lines):
        puzzle = solver.solve(record["puzzle"], time_limit=0).puzzle
        if puzzle.size > 9 or record["status"] != "unique":
            continue
        solution, legs = from_line(record["solution"]), list[Leg]()
        ends[_walk(Position(puzzle), solution, legs)] += 1
        steps += len(legs)
        false += sum(
            any(solution[cell] != digit for cell, digit in leg.step.place)
            or any(solution[cell] == digit for cell, digit in leg.step.remove)
            for leg in legs
        )
    print_table(["End", "Puzzles"], [[name, str(count)] for name, count in ends.items()])
    share = ends["Explained"] / sum(ends.values())
    print_target(f"Explained: {share:.0%}", f"at least {TARGET_SHARE:.0%}", share >= TARGET_SHARE)
    print_target(f"Steps against the solution: {false} of {steps}", "none", not false)


def _walk(start: Position, solution: bytes, legs: list[Leg]) -> str:
    deadline = process_time() + SECONDS
    for _ in find_route(start, solution, legs):
        if any(leg.step.technique == "search" for leg in legs[-3:]):
            break
        if process_time() > deadline:
            return "Out of time"
    return "Needed a search" if any(it.step.technique == "search" for it in legs) else "Explained"
