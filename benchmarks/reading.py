"""reading the same puzzles from different containers, against one to a line"""

import csv
import io
import json
import time
from collections.abc import Callable

from benchmarks.puzzles import Sets, shuffled
from benchmarks.report import print_table, print_target
from solver.formats import read_text
from solver.model.position import Position

COUNT = 10_000
TARGET_RATIO = 3

_TRIES = 5


def run(sets: Sets) -> None:
    """Print each container's reading time, and its ratio to that of plain lines.

    The ratio leaves out the time that the standard library needs to parse the CSV or JSON.
    """
    lines = shuffled(next(iter(sets.values())), COUNT)
    digits = [line.replace(".", "0") for line in lines]
    grids = [[",".join(line[at : at + 9]) for at in range(0, 81, 9)] for line in digits]
    titled = [f"Puzzle {n}\n" + "\n".join(rows) + "\n" for n, rows in enumerate(grids, 1)]
    listed = [f"{n},Puzzle {n},{line}" for n, line in enumerate(lines, 1)]
    records = [{"id": n, "puzzle": line} for n, line in enumerate(lines, 1)]
    containers: dict[str, tuple[str, Callable[[str], object]]] = {
        "One to a line": ("\n".join(lines), len),
        "All on one line": (" ".join(lines), len),
        "Our CSV of grids": ("\n".join(titled), _parse_csv),
        "CSV with id and name": ("\n".join(["id,name,puzzle", *listed]), _parse_csv),
        "JSON strings": (json.dumps(lines), json.loads),
        "JSON records": (json.dumps(records), json.loads),
    }
    seconds = {name: _fastest(_read, text) for name, (text, _) in containers.items()}
    ratios = {
        name: (seconds[name] - _fastest(parse, text)) / seconds["One to a line"]
        for name, (text, parse) in containers.items()
    }
    rows = [[name, f"{seconds[name] * 1000:.0f}", f"{ratios[name]:.1f}×"] for name in containers]
    print_table(["Container", "ms", "Ratio"], rows)
    for name in ("All on one line", "Our CSV of grids"):
        figure, ratio = f"{name}: {ratios[name]:.1f}×", ratios[name]
        print_target(figure, f"at most {TARGET_RATIO}×", ratio <= TARGET_RATIO)


def _parse_csv(text: str) -> int:
    return sum(1 for _ in csv.reader(io.StringIO(text)))


def _read(text: str) -> None:
    count = sum(isinstance(reading.found, Position) for reading in read_text(text))
    if count != COUNT:
        raise AssertionError(f"Only {count} of {COUNT} puzzles were read")


def _fastest(work: Callable[[str], object], text: str) -> float:
    times = []
    for _ in range(_TRIES):
        start = time.process_time()
        work(text)
        times.append(time.process_time() - start)
    return min(times)
